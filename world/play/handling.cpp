#include "world/play/handling.h"

#include <algorithm>

#include "world/model/contains.h"
#include "world/play/doors.h"
#include "world/play/fight.h"
#include "world/play/triggers.h"
#include "world/play/turn_actions.h"

namespace world {
namespace {

/// Whether every trigger of the item targets enemies, so that using it with none would waste it.
bool needs_foe(const ItemKind& kind) {
  return !kind.triggers.empty() &&
         std::all_of(kind.triggers.begin(), kind.triggers.end(), [](const Trigger& trigger) {
           return std::any_of(trigger.effects.begin(), trigger.effects.end(),
                              [](const Effect& one) {
                                return one.applies_to == EffectTarget::Enemy ||
                                       one.applies_to == EffectTarget::Enemies;
                              });
         });
}

bool has_foe(const State& state, HeroId id) {
  const std::vector<Creature> creatures = state.creatures_in(state.hero(id).room);
  return state.fight_of(id) != nullptr ||
         (!state.world.room(state.hero(id).room).peaceful &&
          std::any_of(creatures.begin(), creatures.end(),
                      [&](Creature one) { return is_fair_game(state, state.hero(id).room, one); }));
}

/// The fallbacks for `use`: a consumable's own verb, such as `drink`, or unlocking with a key.
std::optional<bool> use_otherwise(Change& change, HeroId id, Item item, const Thing& with) {
  for (const std::string_view verb : verb::kConsuming) {
    if (change.world.kind(item).consumable && try_interaction(change, {id, item, verb, with})) {
      return true;
    }
  }
  const Thing lock = is_nothing(with) ? lock_fitted_by(change, id, item) : with;
  const auto* way = std::get_if<ExitRef>(&lock);
  const bool has_key = way == nullptr || change.exit(way->room, way->direction)->key;
  return has_key ? try_door_verb(change, id, verb::kUnlock, lock, item) : std::nullopt;
}

Interaction interaction_of(HeroId id, const turn_action::Handle& deed) {
  return {.hero = id,
          .what = deed.what,
          .verb = deed.verb,
          .with = deed.with,
          .text = deed.text,
          .number = deed.number};
}

bool explain_nothing(Change& change, HeroId id, const turn_action::Handle& turn_action) {
  if (const HeroId master = change.master_of(change.hero(id).room, turn_action.what);
      master && master != id) {
    return change.refuse(id, Refusal::NotYourPet, turn_action.what);
  }
  if (tell_cooldown(change, interaction_of(id, turn_action)) ||
      tell_failure(change, interaction_of(id, turn_action)) ||
      (!is_nothing(turn_action.with) &&
       tell_failure(change, {id, turn_action.with, turn_action.verb, turn_action.what}))) {
    return false;
  }
  const auto* item = std::get_if<Item>(&turn_action.what);
  const std::vector<const TriggerPattern*> patterns =
      item != nullptr && is_nothing(turn_action.with) ? change.world.kind(*item).patterns()
                                                      : std::vector<const TriggerPattern*>();
  const bool elsewhere =
      std::any_of(patterns.begin(), patterns.end(), [&](const TriggerPattern* pattern) {
        return pattern->verb == turn_action.verb &&
               !matches(change, *pattern, interaction_of(id, turn_action));
      });
  if (!elsewhere && turn_action.verb == verb::kSearch) {
    return change.refuse(id, Refusal::NothingFound);
  }
  return change.refuse(id, elsewhere ? Refusal::WrongPlace : Refusal::NothingHappens,
                       turn_action.what);
}

/// Fires the verb on the room and everything in it, skipping what an earlier trigger removed.
bool fire_on_all(Change& change, HeroId id, std::string_view verb,
                 const turn_action::Speak& speech) {
  const RoomId room = change.hero(id).room;
  bool any = false;
  for (const Thing& owner : trigger_owners(change, id)) {
    const auto* item = std::get_if<Item>(&owner);
    const bool is_fixture = is_nothing(owner) || std::holds_alternative<ExitRef>(owner);
    if (change.hero(id).room != room || !answers_to(change, room, owner, verb) ||
        (!is_fixture && !change.is_at_hand(id, owner)) ||
        (verb == verb::kSearch && item != nullptr && change.carries(id, *item))) {
      continue;
    }
    const Interaction interaction{id, owner, verb, {}, {}, speech.phrase, speech.said};
    // Announce no search of the room or an exit: naming a hidden exit would give it away.
    any = refuse_repeat(change, interaction) ||
          (verb == verb::kSearch && !is_fixture && try_interaction(change, interaction)) ||
          fire(change, interaction) || any;
  }
  return any;
}

}  // namespace

bool is_usable(const State& state, HeroId id, Item item) {
  return state.world.kind(item).carry == Carry::Never || state.carries(id, item);
}

bool try_interaction(Change& change, const Interaction& interaction) {
  if (!would_fire(change, interaction)) {
    return false;
  }
  if (refuse_repeat(change, interaction)) {
    return true;
  }
  change.tell_room(change.hero(interaction.hero).room,
                   event::Handled{interaction.hero, std::string(interaction.verb), interaction.what,
                                  interaction.with, only_tells(change, interaction)});
  fire(change, interaction);
  return true;
}

bool handle(Change& change, HeroId id, const turn_action::Handle& turn_action) {
  if (turn_action.verb.starts_with('!') ||
      (!is_nothing(turn_action.what) && !change.is_at_hand(id, turn_action.what)) ||
      (!is_nothing(turn_action.with) && !change.is_at_hand(id, turn_action.with))) {
    return change.refuse(id, Refusal::NotHere);
  }
  const auto* item = std::get_if<Item>(&turn_action.what);
  const auto* tool = std::get_if<Item>(&turn_action.with);
  const bool opening = turn_action.verb == verb::kOpen || turn_action.verb == verb::kUnlock;
  const Item* used = opening ? tool : item;
  const bool must_hold = opening || turn_action.verb == verb::kUse ||
                         (item != nullptr && change.world.kind(*item).consumable &&
                          contains(verb::kConsuming, turn_action.verb));
  if (used != nullptr && must_hold && !is_usable(change, id, *used)) {
    return change.refuse(id, Refusal::NotTaken, *used);
  }

  if (item != nullptr && change.world.kind(*item).consumable &&
      needs_foe(change.world.kind(*item)) && is_nothing(turn_action.with) && !has_foe(change, id)) {
    return change.refuse(id, Refusal::NoEnemy);
  }
  // "Break the door with the axe" can be the axe's trigger.
  const auto by_tool = [&] {
    return tool != nullptr && turn_action.verb != verb::kUse &&
           try_interaction(change, {id, *tool, turn_action.verb, turn_action.what});
  };
  if (std::holds_alternative<ExitRef>(turn_action.what) && by_tool()) {
    return true;
  }
  if (const std::optional<bool> done =
          try_door_verb(change, id, turn_action.verb, turn_action.what, turn_action.with)) {
    return *done;
  }
  if (try_interaction(change, interaction_of(id, turn_action)) || by_tool() ||
      (opening && tool != nullptr &&
       try_interaction(change, {id, *tool, verb::kUse, turn_action.what}))) {
    return true;
  }
  if (turn_action.verb == verb::kUse && item != nullptr) {
    if (const std::optional<bool> done = use_otherwise(change, id, *item, turn_action.with)) {
      return *done;
    }
  }
  return explain_nothing(change, id, turn_action);
}

bool search(Change& change, HeroId id) {
  return fire_on_all(change, id, verb::kSearch, {}) || change.refuse(id, Refusal::NothingFound);
}

void say(Change& change, HeroId id, const turn_action::Speak& speech) {
  const std::vector<Thing> owners = trigger_owners(change, id);
  const bool forceful = std::any_of(owners.begin(), owners.end(), [&](const Thing& owner) {
    return has_combat_effect(change, {id, owner, verb::kSay, {}, {}, speech.phrase, speech.said});
  });
  if (!forceful) {
    speak(change, id, speech);
  } else if (!speech.phrase.empty() || (change.fight_of(id) == nullptr && !change.is_down(id))) {
    // Mere talk in a fight must not take the place of a blow, and so is not overheard.
    attempt(change, id, speech);
  }
}

bool speak(Change& change, HeroId id, const turn_action::Speak& speech) {
  return fire_on_all(change, id, verb::kSay, speech);
}

void examine(Change& change, HeroId id, const order::Examine& order) {
  if (is_nothing(order.what)) {
    // Looking round is free, and so must not heal or harm in a fight.
    const Interaction looking{id, {}, verb::kExamine, {}};
    if (change.fight_of(id) == nullptr || !has_combat_effect(change, looking)) {
      fire(change, looking);
    }
    return;
  }
  if (!change.is_at_hand(id, order.what)) {
    change.refuse(id, Refusal::NotHere);
    return;
  }
  const auto* item = std::get_if<Item>(&order.what);
  const Noun* noun = change.noun(order.what);
  const std::size_t variant = noun != nullptr ? change.variant(noun->details, id, order.what) : 0;
  if (item == nullptr) {
    change.tell({id}, event::Examined{order.what, variant});
    change.capture_scene();
    fire(change, {id, order.what, verb::kExamine, {}});
    return;
  }
  const bool reads = order.reading && would_fire(change, {id, *item, verb::kRead, {}});
  const Interaction interaction{id, *item, reads ? verb::kRead : verb::kExamine, {}};
  // Using up a scroll, or examining something that harms or heals, costs a turn in a fight.
  if ((reads && change.world.kind(*item).consumable) ||
      (change.fight_of(id) != nullptr && has_combat_effect(change, interaction))) {
    attempt(change, id, turn_action::Handle{std::string(interaction.verb), *item, {}});
    return;
  }
  // An item with no details but a trigger shows only the trigger's text, not "nothing special".
  if (!text_of(change.world.kind(*item).noun.details, variant).empty() ||
      !try_interaction(change, interaction)) {
    change.tell({id}, event::Examined{order.what, variant});
    change.capture_scene();
    fire(change, interaction);
  }
}

}  // namespace world
