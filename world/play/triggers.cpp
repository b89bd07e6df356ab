#include "world/play/triggers.h"

#include <algorithm>
#include <utility>

#include "world/model/contains.h"
#include "world/model/footprint.h"
#include "world/play/clock.h"
#include "world/play/conditions.h"
#include "world/play/effects.h"
#include "world/play/items.h"
#include "world/play/outlines.h"
#include "world/play/own_state.h"
#include "world/play/sequences.h"
#include "world/play/split.h"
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
  return {
      id.value ^
      (is_nothing(interaction.what) && !trigger.of_game ? room_of(state, interaction).value : 0)};
}

struct Firing {
  const Trigger* trigger = nullptr;
  HeroId actor;
  HeroId story;  ///< The key of the story that records its delay and its `once`.
};

/// In a shared world, a `change` trigger whose condition holds without a hero is recorded in the
/// world's own story. It has an actor only if the hero who made the change is in the room.
Firing firing_of(const State& state, const Trigger& trigger, const Interaction& interaction) {
  if ((interaction.verb != verb::kChange && interaction.verb != verb::kGameChange) ||
      !state.world.is_shared() || !interaction.hero || !holds(state, trigger.condition, HeroId())) {
    return {&trigger, interaction.hero, interaction.hero};
  }
  return {&trigger,
          state.hero(interaction.hero).room == interaction.room ? interaction.hero : HeroId(),
          {}};
}

Cause cause_for(const State& state, const Trigger& trigger, const Interaction& interaction) {
  const bool is_body = std::holds_alternative<HeroId>(interaction.with) ||
                       std::holds_alternative<Creature>(interaction.with);
  const TriggerPattern& pattern = trigger.pattern;
  return {interaction.hero,
          room_of(state, interaction),
          std::holds_alternative<Creature>(interaction.what) ? interaction.what : Thing(),
          is_body && interaction.verb != verb::kGive ? interaction.with : Thing(),
          trigger.once || trigger.cooldown > 0,
          interaction.what,
          trigger.script,
          trigger.of_game,
          interaction.only != nullptr,
          std::string(pattern.phrases.empty() ? interaction.text : interaction.phrase),
          interaction.number,
          trigger.id};
}

/// In real seconds.
std::int64_t cooldown_left(const State& state, const Firing& firing,
                           const Interaction& interaction) {
  const Trigger& trigger = *firing.trigger;
  const std::int64_t* since = trigger.cooldown > 0 ? find_in(state.story(firing.story).fired,
                                                             once_key(state, trigger, interaction))
                                                   : nullptr;
  return since != nullptr ? seconds_left(state, *since, trigger.cooldown) : 0;
}

/// A pet answers only to its own hero, except in a fight.
bool is_others_pet(const State& state, const Interaction& interaction) {
  const HeroId master = state.master_of(room_of(state, interaction), interaction.what);
  return master && interaction.hero && master != interaction.hero &&
         interaction.verb != verb::kRound && interaction.verb != verb::kDeath;
}

enum class Standing : std::uint8_t { Ready, Failing, Cooling };

std::vector<Firing> matching(const State& state, const Interaction& interaction,
                             Standing wanted = Standing::Ready) {
  std::vector<Firing> firings;
  for (const Trigger& trigger : triggers_of(state, room_of(state, interaction), interaction.what)) {
    if ((interaction.only != nullptr && interaction.only != &trigger) ||
        !matches(state, trigger.pattern, interaction) || is_others_pet(state, interaction)) {
      continue;
    }
    const Firing firing = firing_of(state, trigger, interaction);
    const auto is_spent_for = [&](HeroId id) {
      return state.story(id).spent.contains(once_key(state, trigger, interaction));
    };
    // A save of store version 3 has every `once` in a hero's story.
    if (trigger.once && (is_spent_for(firing.story) || is_spent_for(interaction.hero))) {
      continue;
    }
    const Standing standing =
        cooldown_left(state, firing, interaction) > 0 ? Standing::Cooling
        : holds(state, trigger.condition, cause_for(state, trigger, interaction))
            ? Standing::Ready
            : Standing::Failing;
    if (standing == wanted) {
      firings.push_back(firing);
    }
  }
  return firings;
}

bool is_given(const TriggerPattern& pattern, const Interaction& interaction) {
  switch (pattern.takes) {
    case Takes::Nothing:
      return interaction.text.empty() || interaction.verb == verb::kSay;
    case Takes::Number:
      return interaction.number.has_value();
    case Takes::Text:
      return !interaction.text.empty();
    case Takes::Anything:
    case Takes::AnyNumber:
      break;
  }
  return true;
}

bool any_combat_effect(const Effects& effects) {
  bool found = false;
  each_effect(effects, [&](const Effect& /*effect*/, const EffectFootprint& does) {
    found = found || does.lowers(Subject::Health) || does.raises(Subject::Health) ||
            does.raises(Subject::Mana) || does.raises(Subject::Affect) || does.call != nullptr;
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

void run_trigger(Change& change, const Firing& firing, const Interaction& interaction) {
  const Trigger& trigger = *firing.trigger;
  if (trigger.once || trigger.delay > 0 || trigger.cooldown > 0) {
    note_outline(change, trigger.list);
  }
  if (trigger.once && !change.edit_story(firing.story)
                           .spent.insert(once_key(change, trigger, interaction))
                           .second) {
    return;
  }
  if (trigger.cooldown > 0) {
    change.edit_story(firing.story).fired[once_key(change, trigger, interaction)] =
        change.progress().date;
  }
  Cause cause = cause_for(change, trigger, interaction);
  cause.hero = firing.actor;
  if (trigger.delay == 0) {
    run_effects(change, cause, trigger.effects);
    return;
  }
  begin_countdown(change, firing.actor);
  const PendingTrigger waiting{
      stable_id(change, trigger.list, trigger.id),
      trigger.delay,
      firing.actor,
      std::holds_alternative<Item>(interaction.what) && is_nothing(cause.aimed) ? RoomId()
                                                                                : cause.room,
      cause.aimed,
      cause.owner,
      cause.text,
      cause.number};
  std::vector<PendingTrigger>& pending = change.edit_story(firing.story).pending;
  std::erase_if(pending, [&](const PendingTrigger& one) {
    return one.trigger == waiting.trigger && one.room == waiting.room;
  });
  pending.size() < kMostPending ? pending.push_back(waiting)
                                : change.tell({}, event::Runaway{cause.room});
}

}  // namespace

Triggers triggers_of(const State& state, RoomId room, const Thing& what) {
  if (const auto* item = std::get_if<Item>(&what)) {
    return Triggers(state.world.kind(*item).triggers);
  }
  if (const auto* creature = std::get_if<Creature>(&what)) {
    return Triggers(state.world.kind(*creature).triggers);
  }
  if (const auto* way = std::get_if<ExitRef>(&what)) {
    return Triggers(state.world.room(way->room).exit(way->direction)->triggers());
  }
  return is_nothing(what) ? Triggers(state.world.room(room).triggers, state.world.triggers)
                          : Triggers();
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
  const Triggers triggers = triggers_of(state, room, what);
  return std::any_of(triggers.begin(), triggers.end(),
                     [&](const Trigger& one) { return one.pattern.verb == verb; });
}

bool matches(const State& state, const TriggerPattern& pattern, const Interaction& interaction) {
  const RoomId room = room_of(state, interaction);
  return pattern.verb == interaction.verb && is_given(pattern, interaction) &&
         (!pattern.room || pattern.room == room) &&
         (pattern.world.empty() || pattern.world == interaction.text) &&
         (pattern.phrases.empty() || contains(pattern.phrases, interaction.phrase)) &&
         std::visit(FindTarget{state, interaction, room}, pattern.target);
}

bool would_fire(const State& state, const Interaction& interaction) {
  return !matching(state, interaction).empty() || !parts_yielded(state, interaction).empty();
}

bool tell_failure(Change& change, const Interaction& interaction) {
  for (const Firing& firing : matching(change, interaction, Standing::Failing)) {
    if (!firing.trigger->failure.empty()) {
      const std::string& text = firing.trigger->failure;
      change.tell(
          {interaction.hero},
          event::Told{text,
                      blanks_for(change, cause_for(change, *firing.trigger, interaction), text)});
      return true;
    }
  }
  return false;
}

bool tell_cooldown(Change& change, const Interaction& interaction) {
  const std::vector<Firing> cooling = matching(change, interaction, Standing::Cooling);
  if (!cooling.empty()) {
    change.tell({interaction.hero},
                event::TooSoon{cooldown_left(change, cooling.front(), interaction)});
  }
  return !cooling.empty();
}

bool refuse_repeat(Change& change, const Interaction& interaction) {
  const Triggers triggers = triggers_of(change, room_of(change, interaction), interaction.what);
  return std::any_of(triggers.begin(), triggers.end(),
                     [&](const Trigger& one) {
                       return is_under_way(change, interaction.hero, one.id, interaction.what) &&
                              matches(change, one.pattern, interaction);
                     }) &&
         !change.refuse(interaction.hero, Refusal::TooMuchWaiting);
}

bool is_vetoed(Change& change, const Interaction& interaction) {
  return !would_fire(change, interaction) && tell_failure(change, interaction);
}

bool has_combat_effect(const State& state, const Interaction& interaction) {
  const std::vector<Firing> triggers = matching(state, interaction);
  return std::any_of(triggers.begin(), triggers.end(),
                     [](const Firing& one) { return any_combat_effect(one.trigger->effects); });
}

bool only_tells(const State& state, const Interaction& interaction) {
  bool does_more = !parts_yielded(state, interaction).empty() || uses_up(state, interaction);
  bool tells = false;
  for (const Firing& firing : matching(state, interaction)) {
    tells = tells || (firing.trigger->delay == 0 &&
                      std::any_of(firing.trigger->effects.begin(), firing.trigger->effects.end(),
                                  [](const Effect& one) {
                                    const EffectFootprint does = footprint_of(one);
                                    // A script words its own answer.
                                    return one.chance == 100 &&
                                           (does.text != nullptr || does.call != nullptr);
                                  }));
    each_effect(firing.trigger->effects,
                [&](const Effect& /*effect*/, const EffectFootprint& does) {
                  does_more = does_more || !does.writes().empty();
                });
  }
  return tells && !does_more;
}

bool fire(Change& change, const Interaction& interaction, const std::function<void()>& first) {
  const std::vector<Firing> triggers = matching(change, interaction);
  const std::vector<ItemId> parts = parts_yielded(change, interaction);
  if (triggers.empty() && parts.empty()) {
    return interaction.hero && tell_failure(change, interaction);
  }
  // Effects may move the hero.
  Interaction here = interaction;
  here.room = room_of(change, interaction);
  if (change.trigger_depth >= kDeepestTriggers || ++change.triggers_fired > kMostTriggersAtOnce) {
    if (std::exchange(change.triggers_fired, kMostTriggersAtOnce + 1) <= kMostTriggersAtOnce + 1) {
      change.tell({}, event::Runaway{here.room});
    }
    ++change.triggers_fired;
    return false;
  }

  if (first) {
    first();
  }
  const auto* item = std::get_if<Item>(&interaction.what);
  if (parts.empty() && uses_up(change, interaction) && change.is_at_hand(interaction.hero, *item)) {
    change.tell({}, event::Lost{interaction.hero, *item, true});
    destroy_item(change, interaction.hero, *item);
  }
  ++change.trigger_depth;
  for (const Firing& firing : triggers) {
    run_trigger(change, firing, here);
  }
  --change.trigger_depth;
  if (item != nullptr && !parts.empty() &&
      (change.carries(interaction.hero, *item) ||
       change.lies_in(change.hero(interaction.hero).room, *item))) {
    come_apart(change, interaction.hero, *item, parts);
  }
  return true;
}

void fire_event(Change& change, const Interaction& interaction) {
  if (answers_to(change, room_of(change, interaction), interaction.what, interaction.verb)) {
    const bool before = std::exchange(change.in_event, true);
    change.undoable([&] { fire(change, interaction); });
    change.in_event = before;
  }
}

void fire_in_background(Change& change, const Interaction& interaction) {
  if (change.trigger_depth > 0) {
    fire_event(change, interaction);
    return;
  }
  const int fired = std::exchange(change.triggers_fired, 0);
  fire_event(change, interaction);
  change.triggers_fired = fired;
}

void fire_on_bystanders(Change& change, HeroId id, std::string_view verb) {
  const RoomId room = change.hero(id).room;
  for (const Creature& creature : change.creatures_in(room)) {
    const std::optional<Fight>& fight = change.room(room).fight;
    if (answers_to(change, room, creature, verb) && change.is_at_hand(id, creature) &&
        !change.is_asleep(room, creature) && !change.master_of(room, creature) &&
        (!fight || find_fighter(*fight, creature) == nullptr)) {
      fire_in_background(change, {id, creature, verb, {}});
    }
  }
}

void fire_change_triggers(Change& change, HeroId id) {
  const auto check = [&](std::string_view verb, RoomId room) {
    if (const Interaction interaction{id, {}, verb, {}, room}; would_fire(change, interaction)) {
      fire_event(change, interaction);
    }
  };
  // What a hero has in a draft sets off nothing outside it.
  const ZoneId draft = id ? change.world.draft_at(change.hero(id).room) : ZoneId();
  for (const RoomId room : change.world.change_trigger_rooms) {
    if (!draft || change.world.draft_at(room) == draft) {
      check(verb::kChange, room);
    }
  }
  if (!change.world.triggers.empty()) {
    check(verb::kGameChange, id ? change.hero(id).room : change.world.start);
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
    const bool has_room = change.world.rooms.contains(one.room);
    if (const Trigger* trigger = find_in(change.world.delayed, current_id(change, one.trigger));
        trigger != nullptr && (has_room || actor)) {
      Cause cause{actor,
                  has_room ? one.room : change.hero(actor).room,
                  {},
                  one.aimed,
                  false,
                  one.owner,
                  trigger->script,
                  trigger->of_game,
                  false,
                  one.text,
                  one.number};
      if (bring_up_to_date(change, cause)) {
        change.undoable([&] { run_effects(change, cause, trigger->effects); });
      }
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

bool is_overheard(const State& state, HeroId id) {
  for (const Thing& owner :
       state.world.scripts.empty() ? std::vector<Thing>() : trigger_owners(state, id)) {
    for (const Trigger& trigger : triggers_of(state, state.hero(id).room, owner)) {
      if (trigger.pattern.verb == verb::kSay && trigger.pattern.takes == Takes::Anything) {
        return true;
      }
    }
  }
  return false;
}

void reset_once_triggers(Change& change, HeroId id) {
  for (const Thing& owner : trigger_owners(change, id)) {
    for (const Trigger& trigger : triggers_of(change, change.hero(id).room, owner)) {
      for (const HeroId story : {id, HeroId()}) {
        const TriggerId key = once_key(change, trigger, {id, owner, {}, {}});
        change.edit_story(story).spent.erase(key);
        change.edit_story(story).fired.erase(key);
      }
    }
  }
}

}  // namespace world
