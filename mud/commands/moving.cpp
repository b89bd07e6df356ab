#include <algorithm>

#include "mud/commands/core_verbs.h"
#include "mud/commands/following.h"
#include "mud/commands/going.h"
#include "mud/commands/ways.h"
#include "mud/commands/world_verbs.h"
#include "mud/session/pager.h"
#include "mud/view/map_view.h"
#include "mud/view/room_view.h"

namespace mud {
namespace {

void step(const Command& command) {
  if (command.rest.find_first_of("0123456789") != 0) {
    set_out(command, {*world::direction_named(command.verb)});
    return;
  }
  // "north 3", and "n 2e".
  const std::string verb(command.verb);
  const std::string rest(command.rest);
  if (!run_steps(command, whole_number(rest) ? rest + verb : verb + rest)) {
    command.say("move.steps"_msg, {{"most", world::order::kMostSteps}});
  }
}

void map(const Command& command) {
  page(command.session,
       describe_map(command.reader(), std::min(command.session.layout().width, kMostWidth)));
}

void recall(const Command& command) { command.act(world::order::Recall{}); }

void areas(const Command& command) {
  const Reader reader = command.reader();
  const world::World& world = reader.state.world;
  Text text;
  for (const world::ZoneId id : world.zone_order) {
    const world::Zone& zone = world.zones.at(id);
    if (zone.draft && !reader.state.is_staff) {
      continue;
    }
    const Text name = reader.title(zone.name).styled(Style::Title);
    text.add_line(
        command.words().say(zone.credits.empty() ? "areas.plain"_msg : "areas.credited"_msg,
                            {{"name", name}, {"credits", Text::literal(zone.credits)}}));
  }
  if (const world::Zone* here = world::find_in(world.zones, world.room(command.hero().room).zone)) {
    text.add_line(command.words().say("areas.here"_msg, {{"name", reader.title(here->name)}}));
  }
  page(command.session, text.empty() ? command.words().say("areas.none"_msg) : text);
}

void exits(const Command& command) {
  if (const std::string_view place = command.phrases[Slot::Place];
      !place.empty() && tell_whereabouts(command, places_named(command, place))) {
    return;
  }
  const world::RoomId room = command.hero().room;
  Text text;
  for (const world::Exit& exit : command.state().world.room(room).exits) {
    if (command.state().is_visible(exit)) {
      text.add_line(describe_exit(command.reader(), {room, exit.direction}));
    }
  }
  command.session.show(text.empty() ? command.words().say("exit.none"_msg) : text);
}

}  // namespace

Topic moving_verbs() {
  Topic topic{"move", {}};
  for (const world::DirectionWords& direction : world::kDirections) {
    topic.verbs.push_back({direction.name, {direction.abbreviation}, step});
  }
  topic.verbs.insert(topic.verbs.end(), {
                                            {"go", {"move", "enter"}, go},
                                            {"in", {}, go_in, Verb::kYields},
                                            {"out", {}, go_out, Verb::kYields},
                                            {"back", {}, go_back, Verb::kYields},
                                            {"follow", {}, follow},
                                            {"lose", {}, lose, Verb::kOnline | Verb::kTypedWhole},
                                            {"exits", {"ex"}, exits},
                                            {"map", {}, map},
                                            {"areas", {}, areas},
                                            {"recall", {}, recall},
                                            {"open", {}, handle},
                                            {"close", {}, handle},
                                            {"lock", {}, handle},
                                            {"unlock", {}, handle},
                                        });
  return topic;
}

}  // namespace mud
