#include "world/play/handling.h"

#include <algorithm>

#include "world/model/contains.h"
#include "world/play/deeds.h"
#include "world/play/doors.h"
#include "world/play/triggers.h"

namespace world {
namespace {

/// Whether every trigger of the item targets enemies, so that using it with none would waste it.
bool needs_foe(const ItemKind& kind) {
  return !kind.triggers.empty() &&
         std::all_of(kind.triggers.begin(), kind.triggers.end(), [](const Trigger& trigger) {
           return std::any_of(
               trigger.effects.begin(), trigger.effects.end(),
               [](const Effect& one) { return one.aim == Aim::Enemy || one.aim == Aim::Enemies; });
         });
}

bool has_foe(const State& state, HeroId id) {
  const std::vector<Creature> creatures = state.creatures_in(state.hero(id).room);
  return state.fight_of(id) != nullptr ||
         (!state.world.room(state.hero(id).room).peaceful &&
          std::any_of(creatures.begin(), creatures.end(),
                      [&](Creature one) { return !state.world.kind(one).peaceful; }));
}

/// The fallbacks for `use`: a consumable's own verb, such as `drink`, or unlocking with a key.
std::optional<bool> use_otherwise(Change& change, HeroId id, Item item, const Thing& with) {
  for (const std::string_view verb : verb::kConsuming) {
    if (change.world.kind(item).consumable && try_touch(change, {id, item, verb, with})) {
      return true;
    }
  }
  const Thing lock = is_nothing(with) ? lock_fitted_by(change, id, item) : with;
  const auto* way = std::get_if<Way>(&lock);
  const bool has_key = way == nullptr || change.exit(way->room, way->direction)->key;
  return has_key ? work_lid(change, id, verb::kUnlock, lock, item) : std::nullopt;
}

bool explain_nothing(Change& change, HeroId id, const deed::Handle& deed) {
  if (tell_failure(change, {id, deed.what, deed.verb, deed.with}) ||
      (!is_nothing(deed.with) && tell_failure(change, {id, deed.with, deed.verb, deed.what}))) {
    return false;
  }
  const auto* item = std::get_if<Item>(&deed.what);
  const std::vector<const Cue*> cues = item != nullptr && is_nothing(deed.with)
                                           ? change.world.kind(*item).cues()
                                           : std::vector<const Cue*>();
  const bool elsewhere = std::any_of(cues.begin(), cues.end(), [&](const Cue* cue) {
    return cue->verb == deed.verb && !matches(change, *cue, {id, deed.what, deed.verb, {}});
  });
  if (!elsewhere && deed.verb == verb::kSearch) {
    return change.refuse(id, Refusal::NothingFound);
  }
  return change.refuse(id, elsewhere ? Refusal::WrongPlace : Refusal::NothingHappens, deed.what);
}

/// Fires the verb on the room and everything in it, skipping what an earlier trigger removed.
bool touch_all(Change& change, HeroId id, std::string_view verb, std::string_view phrase) {
  const RoomId room = change.hero(id).room;
  bool any = false;
  for (const Thing& owner : trigger_owners(change, id)) {
    const auto* item = std::get_if<Item>(&owner);
    const bool is_fixture = is_nothing(owner) || std::holds_alternative<Way>(owner);
    if (change.hero(id).room != room || !answers_to(change, room, owner, verb) ||
        (!is_fixture && !change.is_at_hand(id, owner)) ||
        (verb == verb::kSearch && item != nullptr && change.carries(id, *item))) {
      continue;
    }
    const Touch touch{id, owner, verb, {}, {}, phrase};
    // Announce no search of the room or an exit: naming a hidden exit would give it away.
    any = (verb == verb::kSearch && !is_fixture && try_touch(change, touch)) ||
          fire(change, touch) || any;
  }
  return any;
}

}  // namespace

bool is_usable(const State& state, HeroId id, Item item) {
  return state.world.kind(item).carry == Carry::Never || state.carries(id, item);
}

bool try_touch(Change& change, const Touch& touch) {
  if (!would_fire(change, touch)) {
    return false;
  }
  change.tell_room(change.hero(touch.hero).room,
                   event::Handled{touch.hero, std::string(touch.verb), touch.what, touch.with});
  fire(change, touch);
  return true;
}

bool handle(Change& change, HeroId id, const deed::Handle& deed) {
  if (deed.verb.starts_with('!') || (!is_nothing(deed.what) && !change.is_at_hand(id, deed.what)) ||
      (!is_nothing(deed.with) && !change.is_at_hand(id, deed.with))) {
    return change.refuse(id, Refusal::NotHere);
  }
  const auto* item = std::get_if<Item>(&deed.what);
  const auto* tool = std::get_if<Item>(&deed.with);
  const bool opening = deed.verb == verb::kOpen || deed.verb == verb::kUnlock;
  const Item* used = opening ? tool : item;
  const bool must_hold = opening || deed.verb == verb::kUse ||
                         (item != nullptr && change.world.kind(*item).consumable &&
                          contains(verb::kConsuming, deed.verb));
  if (used != nullptr && must_hold && !is_usable(change, id, *used)) {
    return change.refuse(id, Refusal::NotTaken, *used);
  }

  if (item != nullptr && change.world.kind(*item).consumable &&
      needs_foe(change.world.kind(*item)) && is_nothing(deed.with) && !has_foe(change, id)) {
    return change.refuse(id, Refusal::NoEnemy);
  }
  // "Break the door with the axe" can be the axe's trigger.
  const auto by_tool = [&] {
    return tool != nullptr && deed.verb != verb::kUse &&
           try_touch(change, {id, *tool, deed.verb, deed.what});
  };
  if (std::holds_alternative<Way>(deed.what) && by_tool()) {
    return true;
  }
  if (const std::optional<bool> done = work_lid(change, id, deed.verb, deed.what, deed.with)) {
    return *done;
  }
  if (try_touch(change, {id, deed.what, deed.verb, deed.with}) || by_tool() ||
      (opening && tool != nullptr && try_touch(change, {id, *tool, verb::kUse, deed.what}))) {
    return true;
  }
  if (deed.verb == verb::kUse && item != nullptr) {
    if (const std::optional<bool> done = use_otherwise(change, id, *item, deed.with)) {
      return *done;
    }
  }
  return explain_nothing(change, id, deed);
}

bool search(Change& change, HeroId id) {
  return touch_all(change, id, verb::kSearch, {}) || change.refuse(id, Refusal::NothingFound);
}

void say(Change& change, HeroId id, const std::string& phrase) {
  const std::vector<Thing> owners = trigger_owners(change, id);
  const bool forceful = std::any_of(owners.begin(), owners.end(), [&](const Thing& owner) {
    return is_forceful(change, {id, owner, verb::kSay, {}, {}, phrase});
  });
  forceful ? attempt(change, id, deed::Speak{phrase})
           : static_cast<void>(speak(change, id, phrase));
}

bool speak(Change& change, HeroId id, const std::string& phrase) {
  return touch_all(change, id, verb::kSay, phrase);
}

void examine(Change& change, HeroId id, const order::Examine& order) {
  if (!change.is_at_hand(id, order.what)) {
    change.refuse(id, Refusal::NotHere);
    return;
  }
  const auto* item = std::get_if<Item>(&order.what);
  const Noun* noun = change.noun(order.what);
  const std::size_t variant = noun != nullptr ? change.variant(noun->details, id) : 0;
  if (item == nullptr) {
    change.tell({id}, event::Examined{order.what, variant});
    change.behold();
    fire(change, {id, order.what, verb::kExamine, {}});
    return;
  }
  const bool reads = order.reading && would_fire(change, {id, *item, verb::kRead, {}});
  const Touch touch{id, *item, reads ? verb::kRead : verb::kExamine, {}};
  // Using up a scroll, or examining something that harms or heals, costs a turn in a fight.
  if ((reads && change.world.kind(*item).consumable) ||
      (change.fight_of(id) != nullptr && is_forceful(change, touch))) {
    attempt(change, id, deed::Handle{std::string(touch.verb), *item, {}});
    return;
  }
  // An item with no details but a trigger shows only the trigger's text, not "nothing special".
  if (!text_of(change.world.kind(*item).noun.details, variant).empty() ||
      !try_touch(change, touch)) {
    change.tell({id}, event::Examined{order.what, variant});
    change.behold();
    fire(change, touch);
  }
}

}  // namespace world
