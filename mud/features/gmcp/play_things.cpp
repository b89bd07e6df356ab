// What can be done with the room, and with each thing at hand.

#include <algorithm>
#include <array>

#include "mud/features/gmcp/play.h"
#include "mud/realm/player.h"
#include "mud/view/hero_view.h"
#include "world/model/contains.h"
#include "world/play/triggers.h"

namespace mud {
namespace {

constexpr std::size_t kMostVerbsSent = 12;
constexpr std::size_t kMostContentsSent = 200;  ///< Of all containers together.
constexpr std::size_t kMostPlayersSent = 20;

using VerbNames = std::vector<std::string_view>;

std::string_view lid_name(world::OpenState state) {
  constexpr std::array<std::string_view, 3> kNames{"open", "closed", "locked"};
  return kNames.at(static_cast<std::size_t>(state));
}

/// Whether a client offers the verb for any thing of this sort. Listing such a verb would only
/// give away which things have a trigger for it.
bool goes_without_saying(const world::State& state, const world::Thing& thing,
                         std::string_view verb) {
  namespace verbs = world::verb;
  constexpr std::array kForAll{verbs::kExamine, verbs::kSearch, verbs::kUse, verbs::kGive};
  constexpr std::array kForLids{verbs::kOpen, verbs::kClose, verbs::kLock, verbs::kUnlock};
  if (world::is_nothing(thing)) {
    return verb == verbs::kSearch;
  }
  if (world::contains(kForAll, verb)) {
    return true;
  }
  if (const auto* item = std::get_if<world::Item>(&thing)) {
    const world::ItemKind& kind = state.world.kind(*item);
    return (kind.carry != world::Carry::Never && (verb == verbs::kTake || verb == verbs::kDrop)) ||
           (!kind.slot.empty() && (verb == verbs::kWear || verb == verbs::kRemove)) ||
           (kind.is_container && world::contains(kForLids, verb));
  }
  return std::holds_alternative<world::ExitRef>(thing) && world::contains(kForLids, verb);
}

/// The world's own verbs for a thing, or for the room. No condition is looked at, so the list does
/// not tell when or where one would work.
VerbNames own_verbs(const Viewpoint& view, const world::Thing& thing) {
  const world::State& state = view.reader.state;
  VerbNames verbs;
  const auto note = [&](const std::string& verb) {
    if (verbs.size() < kMostVerbsSent && state.world.verbs.contains(verb) &&
        !goes_without_saying(state, thing, verb) && !world::contains(verbs, verb)) {
      verbs.emplace_back(verb);
    }
  };
  for (const world::Trigger& trigger : triggers_of(state, view.room(), thing)) {
    if (!trigger.is_synonym) {
      note(trigger.pattern.verb);
    }
  }
  if (const auto* item = std::get_if<world::Item>(&thing)) {
    for (const world::Part& part : state.world.kind(*item).parts) {
      for (const world::TriggerPattern& pattern : part.patterns) {
        note(pattern.verb);
      }
    }
  }
  return verbs;
}

void write_verbs(const Viewpoint& view, const VerbNames& verbs, Message& message) {
  message.array("verbs");
  for (const std::string_view verb : verbs) {
    message.object().text("verb", verb).text("name", view.reader.verb(verb)).end();
  }
  message.end();
}

/// `space` is how many more things the message may list inside containers.
void write_container(const Viewpoint& view, world::Item container, std::size_t& space,
                     Message& message) {
  const world::State& state = view.reader.state;
  const world::OpenState lid = state.open_state(container);
  message.text("state", lid_name(lid)).flag("corpse", state.world.kind(container).is_corpse);
  if (lid != world::OpenState::Open) {
    return;
  }
  const std::vector<world::Item> inside = state.contents(container);
  const std::size_t listed = std::min(inside.size(), space);
  space -= listed;
  message.number("gold", state.gold_in(container)).array("contents");
  for (const world::Item item : std::span(inside).first(listed)) {
    message.object().text("id", id_of(item)).text("name", view.reader.name(item)).end();
  }
  message.end();
}

ListEntries item_details(const Viewpoint& view, const std::vector<world::Item>& items,
                         std::size_t& space) {
  ListEntries entries;
  for (const world::Item item : first_things(items)) {
    const world::ItemKind& kind = view.reader.state.world.kind(item);
    const VerbNames verbs = own_verbs(view, item);
    const Text uses = describe_uses(view.reader, kind);
    if (verbs.empty() && uses.empty() && !kind.consumable && !kind.is_container) {
      continue;
    }
    Message message;
    message.object().text("uses", uses).flag("consumable", kind.consumable);
    write_verbs(view, verbs, message);
    if (kind.is_container) {
      write_container(view, item, space, message);
    }
    entries.emplace_back(item.id, message.finish());
  }
  return entries;
}

ListEntries room_details(const Viewpoint& view, std::size_t& space) {
  const world::State& state = view.reader.state;
  ListEntries entries = item_details(view, state.items_in(view.room()), space);
  const std::vector<world::Creature> creatures = state.creatures_in(view.room());
  for (const world::Creature creature : first_things(creatures)) {
    if (const VerbNames verbs = own_verbs(view, creature); !verbs.empty()) {
      Message message;
      write_verbs(view, verbs, message.object());
      entries.emplace_back(creature.id, message.finish());
    }
  }
  return entries;
}

void write_doors(const Viewpoint& view, Message& message) {
  const world::State& state = view.reader.state;
  message.array("doors");
  for (const world::Exit& exit : state.world.room(view.room()).exits) {
    if (!state.is_visible(exit)) {
      continue;
    }
    const world::ExitRef way{view.room(), exit.direction};
    const VerbNames verbs = own_verbs(view, way);
    if (exit.closable || state.is_locked(exit) || !exit.noun().name.empty() || !verbs.empty()) {
      message.object().text("direction", short_name(exit.direction));
      message.text("name", view.reader.name(way)).text("state", lid_name(state.open_state(exit)));
      write_verbs(view, verbs, message.flag("closable", exit.closable));
      message.end();
    }
  }
  message.end();
}

/// The party comes first, so that no crowd can push it off the list.
void write_players_here(const Viewpoint& view, Message& message) {
  const world::State& state = view.reader.state;
  std::vector<world::HeroId> heroes = state.companions(view.player.id);
  for (const world::HeroId id : state.heroes_seen_in(view.room(), kMostPlayersSent + 1)) {
    if (!world::contains(heroes, id)) {
      heroes.push_back(id);
    }
  }
  std::erase(heroes, view.player.id);
  heroes.resize(std::min(heroes.size(), kMostPlayersSent));
  message.array("players");
  for (const world::HeroId id : heroes) {
    message.text({}, view.reader.names.name_of(id));
  }
  message.end();
}

}  // namespace

ThingList list_play_things(const Viewpoint& view) {
  RoomLists::Lists& room = view.rooms.seen_from(view);
  std::size_t space = kMostContentsSent - room.contents_listed;
  if (!room.details) {
    room.details = room_details(view, space);
    room.contents_listed = kMostContentsSent - space;
  }
  return {
      {}, &*room.details, item_details(view, view.reader.state.hero(view.player.id).items, space)};
}

void write_play_room(const Viewpoint& view, Message& message) {
  const bool lit = view.reader.state.is_lit(view.room());
  write_verbs(view, lit ? own_verbs(view, {}) : VerbNames(), message);
  write_doors(view, message);
  write_players_here(view, message);
}

}  // namespace mud
