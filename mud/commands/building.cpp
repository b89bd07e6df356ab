#include <algorithm>

#include "mud/commands/core_verbs.h"
#include "mud/commands/finder.h"
#include "mud/commands/picking.h"
#include "mud/session/pager.h"
#include "mud/view/inspection.h"
#include "world/edit/permissions.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

using KindId = std::variant<world::ItemId, world::CreatureId>;

std::optional<KindId> find_kind(const Command& command) {
  Finder<KindId> finder(command, command.rest);
  for (const auto& [id, kind] : command.state().world.items) {
    if (!kind.is_corpse) {
      finder.consider(id, kind.key, kind.noun.name);
    }
  }
  for (const auto& [id, kind] : command.state().world.creatures) {
    finder.consider(id, kind.key, kind.noun.name);
  }
  return finder.result();
}

/// Says why not, if the room is in another builder's zone.
/// In this room, or in all of the world.
bool may_conjure(const Command& command, bool everywhere = false) {
  const world::World& world = command.state().world;
  const bool is_admin = command.player.role == Role::Admin || command.is_offline();
  std::vector<world::ZoneId> zones = everywhere ? world.zone_order : std::vector<world::ZoneId>();
  zones.push_back(everywhere ? world::ZoneId() : world.room(command.hero().room).zone);
  const bool may = std::all_of(zones.begin(), zones.end(), [&](world::ZoneId zone) {
    return world::edit::may_conjure(world, {command.player.name, is_admin}, zone);
  });
  if (!may) {
    command.say("build.not_yours"_msg);
  }
  return may;
}

void go_to(const Command& command) {
  if (command.lacks_argument()) {
    return;
  }
  const world::State state = command.state();
  Finder<world::RoomId> finder(command, command.rest);
  for (const auto& [id, room] : state.world.rooms) {
    finder.consider(id, room.key, room.name);
  }
  if (const Player* other = command.players().find_connected(command.rest);
      other != nullptr && other->instance == command.player.instance) {
    finder.consider(state.hero(other->id).room, other->name, other->name);
  }
  if (const std::optional<world::RoomId> room = finder.result()) {
    command.act(world::builder_action::Goto{*room});
  }
}

void reset(const Command& command) {
  const std::string what = command.words().word_meant(command.rest);
  if (what.empty() || what == "room") {
    if (may_conjure(command)) {
      command.act(world::builder_action::ResetRoom{});
    }
  } else if (what == "game") {
    const bool shared = command.state().world.is_shared();
    if ((!shared || may_conjure(command, true)) &&
        command.go_ahead(shared || command.player.instance->has_progress(),
                         shared ? "confirm.reset_world"_msg : "confirm.reset_adventure"_msg)) {
      command.act(world::builder_action::ResetGame{});
    }
  } else {
    command.usage();
  }
}

void spawn(const Command& command) {
  if (const std::optional<KindId> kind =
          command.lacks_argument() || !may_conjure(command) ? std::nullopt : find_kind(command)) {
    command.act(world::builder_action::Spawn{*kind});
  }
}

void purge(const Command& command) {
  if (!may_conjure(command)) {
    return;
  }
  if (const std::optional<world::Thing> what =
          command.rest.empty() ? world::Thing() : pick(command, command.rest)) {
    command.act(world::builder_action::Purge{*what});
  }
}

void heal(const Command& command) {
  const std::optional<world::Thing> who =
      command.rest.empty() ? command.player.id : pick(command, command.rest, is<world::HeroId>);
  if (who) {
    is<world::HeroId>(*who)
        ? command.act(world::builder_action::Heal{std::get<world::HeroId>(*who)})
        : command.usage();
  }
}

void flag(const Command& command) {
  std::string_view name = command.rest;
  // A status may have spaces in it, so the other words are taken from the end.
  const auto take_last = [&](std::string_view word) {
    const std::size_t space = name.rfind(' ');
    const bool found =
        space != std::string_view::npos && world::fold(name.substr(space + 1)) == word;
    name = found ? world::trimmed(name.substr(0, space)) : name;
    return found;
  };
  const bool on_hero = take_last("hero");
  const bool on = take_last("on");
  const bool off = !on && take_last("off");
  if (command.lacks_argument()) {
    return;
  }
  const world::State state = command.state();
  Finder<world::StatusId> finder(command, name);
  for (const auto& [id, key] : state.world.status_names) {
    finder.consider(id, key, key);
  }
  if (const std::optional<world::StatusId> status = finder.result()) {
    const bool is_set = (on_hero ? command.hero().statuses : state.game.statuses).contains(*status);
    command.act(world::builder_action::Flag{*status, on || (!off && !is_set), on_hero});
  }
}

}  // namespace

void inspect_world(const Command& command) {
  const Reader reader = command.reader();
  if (command.rest.empty()) {
    page(command.session, inspect_room(reader));
  } else if (!match(reader, command.rest, within_reach(command), command.player.it)
                  .things.empty()) {
    if (const std::optional<world::Thing> thing = pick(command, command.rest)) {
      command.session.show(inspect_thing(reader, *thing));
    }
  } else if (const std::optional<KindId> kind = find_kind(command)) {
    const world::World& world = reader.state.world;
    const auto say = [&](const auto& found) {
      command.say("inspect.elsewhere"_msg, {{"id", Text::literal(found.key)},
                                            {"name", Text::literal(found.noun.name)},
                                            {"origin", Text::literal(found.origin)}});
    };
    const auto* item = std::get_if<world::ItemId>(&*kind);
    item != nullptr ? say(world.items.at(*item))
                    : say(world.creatures.at(std::get<world::CreatureId>(*kind)));
  }
}

Topic builder_verbs() {
  return for_staff(Role::Builder, 0,
                   {"builder",
                    {
                        {"goto", {}, go_to},
                        {"inspect", {}, inspect_world},
                        {"reset", {}, reset, Verb::kTypedWhole},
                        {"spawn", {}, spawn},
                        {"purge", {}, purge, Verb::kTypedWhole},
                        {"heal", {}, heal},
                        {"flag", {}, flag},
                    }});
}

}  // namespace mud
