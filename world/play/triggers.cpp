#include "world/play/triggers.h"

#include <algorithm>
#include <utility>

#include "world/model/contains.h"
#include "world/model/footprint.h"
#include "world/play/conditions.h"
#include "world/play/effects.h"
#include "world/play/items.h"
#include "world/play/outlines.h"
#include "world/text/unicode.h"

namespace world {

namespace {

constexpr std::size_t kMostPending = 100;

/// Whether a pattern's target is at hand and, if the player named a target, is that one.
struct FindTarget {
  const State& state;
  const Interaction& interaction;
  RoomId room;

  template <class Things, class Kind>
  [[nodiscard]] bool among(const Things& things, Kind kind) const {
    return std::any_of(things.begin(), things.end(), [&](const auto& thing) {
      return thing.kind == kind &&
             (is_nothing(interaction.with) || interaction.with == Thing(thing));
    });
  }

  bool operator()(std::monostate /*anything*/) const { return true; }
  bool operator()(ItemId kind) const {
    return among(interaction.hero ? state.items_at_hand(interaction.hero) : state.items_in(room),
                 kind);
  }
  bool operator()(CreatureId kind) const { return among(state.creatures_in(room), kind); }
  bool operator()(DoorId door) const {
    const std::vector<Exit>& exits = state.world.room(room).exits;
    return std::any_of(exits.begin(), exits.end(), [&](const Exit& exit) {
      return exit.door == door && (is_nothing(interaction.with) ||
                                   interaction.with == Thing(ExitRef{room, exit.direction}));
    });
  }
};

RoomId room_of(const State& state, const Interaction& interaction) {
  return interaction.room ? interaction.room : state.hero(interaction.hero).room;
}

/// The key in Story::spent. Tiles of one legend entry share their triggers, but each tile has its
/// own `once`.
TriggerId once_key(const State& state, const Trigger& trigger, const Interaction& interaction) {
  const TriggerId id = stable_id(state, trigger.list, trigger.id);
  if (const auto* way = std::get_if<ExitRef>(&interaction.what)) {
    return {id.value ^ state.world.room(way->room).exit(way->direction)->door.value};
  }
  return {id.value ^ (is_nothing(interaction.what) ? room_of(state, interaction).value : 0)};
}

struct Firing {
  const Trigger* trigger = nullptr;
  HeroId actor;
  HeroId story;  ///< The key of the story that records its delay and its `once`.
};

/// In a shared world, a `change` trigger whose condition holds without a hero is recorded in the
/// world's own story. It has an actor only if the hero who made the change is in the room.
Firing firing_of(const State& state, const Trigger& trigger, const Interaction& interaction) {
  if (interaction.verb != verb::kChange || !state.world.is_shared() || !interaction.hero ||
      !holds(state, trigger.condition, {})) {
    return {&trigger, interaction.hero, interaction.hero};
  }
  return {&trigger,
          state.hero(interaction.hero).room == interaction.room ? interaction.hero : HeroId(),
          {}};
}

std::vector<Firing> matching(const State& state, const Interaction& interaction, bool condition) {
  std::vector<Firing> firings;
  for (const Trigger& trigger : triggers_of(state, room_of(state, interaction), interaction.what)) {
    if (!matches(state, trigger.pattern, interaction) ||
        holds(state, trigger.condition, interaction.hero) != condition) {
      continue;
    }
    const Firing firing = firing_of(state, trigger, interaction);
    const auto is_spent_for = [&](HeroId id) {
      return state.story(id).spent.contains(once_key(state, trigger, interaction));
    };
    // A save of store version 3 has every `once` in a hero's story.
    if (!trigger.once || (!is_spent_for(firing.story) && !is_spent_for(interaction.hero))) {
      firings.push_back(firing);
    }
  }
  return firings;
}

bool any_combat_effect(const Effects& effects) {
  bool found = false;
  each_effect(effects, [&](const Effect& /*effect*/, const EffectFootprint& does) {
    found = found || does.lowers(Subject::Health) || does.raises(Subject::Health) ||
            does.raises(Subject::Mana) || does.raises(Subject::Affect);
  });
  return found;
}

std::vector<ItemId> parts_yielded(const State& state, const Interaction& interaction) {
  std::vector<ItemId> parts;
  if (const auto* item = std::get_if<Item>(&interaction.what)) {
    for (const Part& part : state.world.kind(*item).parts) {
      if (std::any_of(part.patterns.begin(), part.patterns.end(),
                      [&](const TriggerPattern& pattern) {
                        return matches(state, pattern, interaction);
                      })) {
        parts.push_back(part.item);
      }
    }
  }
  return parts;
}

bool uses_up(const State& state, const Interaction& interaction) {
  const auto* item = std::get_if<Item>(&interaction.what);
  return item != nullptr && state.world.kind(*item).consumable &&
         contains(verb::kConsuming, interaction.verb);
}

void come_apart(Change& change, HeroId id, Item item, const std::vector<ItemId>& parts) {
  const RoomId room = change.hero(id).room;
  destroy_item(change, id, item);
  event::CameApart came_apart{item, {}};
  for (const ItemId kind : parts) {
    const Item part = make_item(change, kind, item.lender);
    const bool hidden = change.world.kind(part).hidden;
    leave_loose(change, room, part, hidden);
    if (!hidden || change.game.items.contains(kind)) {
      came_apart.parts.push_back(part);
    }
  }
  change.tell_room(room, std::move(came_apart));
}

void run_trigger(Change& change, const Firing& firing, const Interaction& interaction,
                 const Cause& cause) {
  const Trigger& trigger = *firing.trigger;
  if (trigger.once || trigger.delay > 0) {
    note_outline(change, trigger.list);
  }
  if (trigger.once && !change.edit_story(firing.story)
                           .spent.insert(once_key(change, trigger, interaction))
                           .second) {
    return;
  }
  if (trigger.delay == 0) {
    run_effects(change, {firing.actor, cause.room, cause.self, cause.aimed, trigger.once},
                trigger.effects);
    return;
  }
  const PendingTrigger waiting{
      stable_id(change, trigger.list, trigger.id), trigger.delay, firing.actor,
      std::holds_alternative<Item>(interaction.what) && is_nothing(cause.aimed) ? RoomId()
                                                                                : cause.room,
      cause.aimed};
  std::vector<PendingTrigger>& pending = change.edit_story(firing.story).pending;
  std::erase_if(pending, [&](const PendingTrigger& one) {
    return one.trigger == waiting.trigger && one.room == waiting.room;
  });
  pending.size() < kMostPending ? pending.push_back(waiting)
                                : change.tell({}, event::Runaway{cause.room});
}

}  // namespace

const std::vector<Trigger>& triggers_of(const State& state, RoomId room, const Thing& what) {
  static const std::vector<Trigger> none;
  if (const auto* item = std::get_if<Item>(&what)) {
    return state.world.kind(*item).triggers;
  }
  if (const auto* creature = std::get_if<Creature>(&what)) {
    return state.world.kind(*creature).triggers;
  }
  if (const auto* way = std::get_if<ExitRef>(&what)) {
    return state.world.room(way->room).exit(way->direction)->triggers();
  }
  return is_nothing(what) ? state.world.room(room).triggers : none;
}

std::vector<Thing> trigger_owners(const State& state, HeroId id) {
  const RoomId room = state.hero(id).room;
  std::vector<Thing> owners(1);
  for (const Item& item : state.items_at_hand(id)) {
    owners.emplace_back(item);
  }
  for (const Creature& creature : state.creatures_in(room)) {
    owners.emplace_back(creature);
  }
  for (const Exit& exit : state.world.room(room).exits) {
    owners.emplace_back(ExitRef{room, exit.direction});
  }
  return owners;
}

bool answers_to(const State& state, RoomId room, const Thing& what, std::string_view verb) {
  if (const auto* item = std::get_if<Item>(&what)) {
    return state.world.kind(*item).answers_to(verb);
  }
  const std::vector<Trigger>& triggers = triggers_of(state, room, what);
  return std::any_of(triggers.begin(), triggers.end(),
                     [&](const Trigger& one) { return one.pattern.verb == verb; });
}

bool matches(const State& state, const TriggerPattern& pattern, const Interaction& interaction) {
  const RoomId room = room_of(state, interaction);
  return pattern.verb == interaction.verb && (!pattern.room || pattern.room == room) &&
         (pattern.phrases.empty() || contains(pattern.phrases, interaction.phrase)) &&
         std::visit(FindTarget{state, interaction, room}, pattern.target);
}

bool would_fire(const State& state, const Interaction& interaction) {
  return !matching(state, interaction, true).empty() || !parts_yielded(state, interaction).empty();
}

bool tell_failure(Change& change, const Interaction& interaction) {
  for (const Firing& firing : matching(change, interaction, false)) {
    if (!firing.trigger->failure.empty()) {
      change.tell({interaction.hero}, event::Told{firing.trigger->failure});
      return true;
    }
  }
  return false;
}

bool is_vetoed(Change& change, const Interaction& interaction) {
  return !would_fire(change, interaction) && tell_failure(change, interaction);
}

bool has_combat_effect(const State& state, const Interaction& interaction) {
  const std::vector<Firing> triggers = matching(state, interaction, true);
  return std::any_of(triggers.begin(), triggers.end(),
                     [](const Firing& one) { return any_combat_effect(one.trigger->effects); });
}

bool only_tells(const State& state, const Interaction& interaction) {
  bool does_more = !parts_yielded(state, interaction).empty() || uses_up(state, interaction);
  bool tells = false;
  for (const Firing& firing : matching(state, interaction, true)) {
    tells = tells || (firing.trigger->delay == 0 &&
                      std::any_of(firing.trigger->effects.begin(), firing.trigger->effects.end(),
                                  [](const Effect& one) {
                                    return one.chance == 100 && footprint_of(one).text != nullptr;
                                  }));
    each_effect(firing.trigger->effects,
                [&](const Effect& /*effect*/, const EffectFootprint& does) {
                  does_more = does_more || !does.writes().empty();
                });
  }
  return tells && !does_more;
}

bool fire(Change& change, const Interaction& interaction) {
  const std::vector<Firing> triggers = matching(change, interaction, true);
  const std::vector<ItemId> parts = parts_yielded(change, interaction);
  if (triggers.empty() && parts.empty()) {
    return tell_failure(change, interaction);
  }
  const bool is_body = std::holds_alternative<HeroId>(interaction.with) ||
                       std::holds_alternative<Creature>(interaction.with);
  const Cause cause{interaction.hero, room_of(change, interaction),
                    std::holds_alternative<Creature>(interaction.what) ? interaction.what : Thing(),
                    is_body && interaction.verb != verb::kGive ? interaction.with : Thing()};
  if (change.trigger_depth >= kDeepestTriggers || ++change.triggers_fired > kMostTriggersAtOnce) {
    if (std::exchange(change.triggers_fired, kMostTriggersAtOnce + 1) <= kMostTriggersAtOnce + 1) {
      change.tell({}, event::Runaway{cause.room});
    }
    ++change.triggers_fired;
    return false;
  }

  const auto* item = std::get_if<Item>(&interaction.what);
  if (parts.empty() && uses_up(change, interaction) && change.is_at_hand(interaction.hero, *item)) {
    change.tell({}, event::Lost{interaction.hero, *item, true});
    destroy_item(change, interaction.hero, *item);
  }
  ++change.trigger_depth;
  for (const Firing& firing : triggers) {
    run_trigger(change, firing, interaction, cause);
  }
  --change.trigger_depth;
  if (item != nullptr && !parts.empty() &&
      (change.carries(interaction.hero, *item) ||
       change.lies_in(change.hero(interaction.hero).room, *item))) {
    come_apart(change, interaction.hero, *item, parts);
  }
  return true;
}

void fire_change_triggers(Change& change, HeroId id) {
  for (const RoomId room : change.world.change_trigger_rooms) {
    if (const Interaction interaction{id, {}, verb::kChange, {}, room};
        would_fire(change, interaction)) {
      fire(change, interaction);
    }
  }
}

void run_pending(Change& change, HeroId id, int ticks) {
  if (change.story(id).pending.empty()) {
    return;
  }
  std::vector<PendingTrigger> due;
  std::vector<PendingTrigger>& pending = change.edit_story(id).pending;
  for (PendingTrigger& one : pending) {
    if ((one.left -= ticks) <= 0) {
      due.push_back(one);
    }
  }
  std::erase_if(pending, [](const PendingTrigger& one) { return one.left <= 0; });
  std::stable_sort(due.begin(), due.end(), [](const PendingTrigger& a, const PendingTrigger& b) {
    return a.left < b.left;
  });
  for (const PendingTrigger& one : due) {
    const HeroId actor = change.is_playing(one.hero) ? one.hero : id;
    const auto* aimed = std::get_if<HeroId>(&one.aimed);
    const bool has_room = change.world.rooms.contains(one.room);
    if (const Effects* effects = find_in(change.world.delayed, current_id(change, one.trigger));
        effects != nullptr && (aimed == nullptr || change.is_playing(*aimed)) &&
        (has_room || actor)) {
      run_effects(change, {actor, has_room ? one.room : change.hero(actor).room, {}, one.aimed},
                  *effects);
    }
  }
}

void hand_pending_to_world(Change& change, HeroId id) {
  for (PendingTrigger one :
       change.world.is_shared() ? change.story(id).pending : std::vector<PendingTrigger>()) {
    one.hero = {};
    if (one.room && change.story({}).pending.size() < kMostPending) {
      change.edit_story({}).pending.push_back(one);
    }
  }
}

std::optional<std::string> phrase_heard(const State& state, HeroId id, std::string_view said) {
  std::optional<std::string> heard;
  std::string padded;
  for (const Thing& owner : trigger_owners(state, id)) {
    for (const Trigger& trigger : triggers_of(state, state.hero(id).room, owner)) {
      for (const std::string& phrase : trigger.pattern.phrases) {
        padded = padded.empty() ? " " + phrase_of(said) + " " : padded;
        if (padded.find(" " + phrase + " ") != std::string::npos &&
            phrase.size() > heard.value_or("").size()) {
          heard = phrase;
        }
      }
    }
  }
  return heard;
}

void reset_once_triggers(Change& change, HeroId id) {
  for (const Thing& owner : trigger_owners(change, id)) {
    for (const Trigger& trigger : triggers_of(change, change.hero(id).room, owner)) {
      for (const HeroId story : {id, HeroId()}) {
        change.edit_story(story).spent.erase(once_key(change, trigger, {id, owner, {}, {}}));
      }
    }
  }
}

}  // namespace world
