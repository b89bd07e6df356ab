#include "mud/host/replayer.h"

#include <array>
#include <stdexcept>

#include "mud/host/phrasing.h"
#include "mud/view/event_groups.h"
#include "mud/view/layout.h"
#include "mud/view/narration.h"
#include "mud/view/room_view.h"
#include "world/text/unicode.h"

namespace mud {

Replayer::Replayer(const RecordingHead& head, const world::World& world, const Catalogue& words)
    : world_(world), words_(words), game_(world::open_parts(head.snapshot)), names_(head.names) {}

std::string_view Replayer::name_of(world::HeroId id) const {
  const std::string* name = world::find_in(names_, id);
  return name != nullptr ? std::string_view(*name) : "?";
}

void Replayer::show(world::HeroId id, const Text& text, std::string& output) const {
  if (text.empty() || (!viewer.empty() && world::fold(viewer) != world::fold(name_of(id)))) {
    return;
  }
  const std::string lines = lay_out(text, {});
  const std::string prefix = viewer.empty() ? world::printable(name_of(id)) + "| " : "";
  for (std::string_view rest = lines; !rest.empty();) {
    output.append(prefix).append(world::take_line(rest)).append("\n");
  }
}

std::string Replayer::opening() const {
  std::string output;
  const world::State state{world_, game_};
  for (const auto& [id, hero] : game_.heroes) {
    try {
      show(id, hero.playing ? describe_room({words_, *this, state, id}, hero.room, false) : Text(),
           output);
    } catch (const std::out_of_range&) {
      // The snapshot is from just before a reload, and has something that the world has not.
    }
  }
  return output;
}

bool Replayer::play(const RecordedAction& recorded, std::string& output) {
  for (const auto& [id, name] : recorded.names) {
    names_[id] = name;
  }
  try {
    world::Touched touched;
    const world::State state{world_, game_};
    Scenes scenes;
    const auto capture_scene = [&](const world::Event& event) {
      for (const world::HeroId id : event.witnesses) {
        scenes.capture_scene({words_, *this, state, id}, event);
      }
    };
    const std::vector<world::Event> events =
        world::apply(world_, game_, recorded.action, &touched, capture_scene);
    for (const EventGroup& event_group : group_events(events)) {
      for (const world::HeroId id : event_group.event->witnesses) {
        show(id,
             state.is_playing(id) ? narrate({words_, *this, state, id}, event_group, scenes)
                                  : Text(),
             output);
      }
    }
    return digest_of(game_, touched) == recorded.digest;
  } catch (const std::out_of_range&) {
    return false;  // It names something that this world has not.
  }
}

std::string Replayer::describe(const world::Action& action) const {
  if (const auto* act = std::get_if<world::action::Act>(&action)) {
    std::vector<std::string> lines;
    try {
      lines = phrasings({world_, game_}, act->order);
    } catch (const std::out_of_range&) {
      lines = {"something with a thing that this world has not"};
    }
    return std::string(name_of(act->hero)) + ": " + (lines.empty() ? "an order" : lines.front());
  }
  // In the order of world::Action.
  constexpr std::array kKinds{
      "heroes entering", "",         "a change of party", "a turn's time running out",
      "time passing",    "a reload", "a reopening",       "a vote's time running out",
      "the date"};
  return kKinds.at(action.index());
}

}  // namespace mud
