#include "world/play/turn_actions.h"

#include "world/play/advancement.h"
#include "world/play/attacks.h"
#include "world/play/containers.h"
#include "world/play/fight.h"
#include "world/play/handling.h"
#include "world/play/items.h"
#include "world/play/movement.h"
#include "world/play/skills.h"
#include "world/play/time.h"
#include "world/play/trade.h"

namespace world {
namespace {

struct Perform {
  Change& change;
  HeroId id;

  bool operator()(const turn_action::Take& turn_action) const {
    return take(change, id, turn_action);
  }
  bool operator()(const turn_action::Drop& turn_action) const {
    return drop(change, id, turn_action);
  }
  bool operator()(const turn_action::Give& turn_action) const {
    return give(change, id, turn_action);
  }
  bool operator()(const turn_action::Handle& turn_action) const {
    return handle(change, id, turn_action);
  }
  bool operator()(turn_action::Search /*search*/) const { return search(change, id); }
  bool operator()(const turn_action::Attack& turn_action) const {
    return strike(change, id, turn_action);
  }
  bool operator()(turn_action::Flee /*flee*/) const { return flee(change, id); }
  bool operator()(const turn_action::Cast& turn_action) const {
    return cast(change, id, turn_action);
  }
  bool operator()(const turn_action::Equip& turn_action) const {
    return equip(change, id, turn_action);
  }
  bool operator()(const turn_action::Put& turn_action) const {
    return put_in(change, id, turn_action);
  }
  bool operator()(const turn_action::Junk& turn_action) const {
    return junk(change, id, turn_action);
  }
  bool operator()(turn_action::Wait /*wait*/) const { return wait(change, id); }
  bool operator()(turn_action::Loot /*loot*/) const { return loot(change, id); }
  bool operator()(const turn_action::Speak& turn_action) const {
    return speak(change, id, turn_action);
  }
  bool operator()(const turn_action::Tip& turn_action) const {
    return tip(change, id, turn_action);
  }
  bool operator()(const turn_action::Pay& turn_action) const {
    return pay(change, id, turn_action);
  }
};

bool can_flee(Change& change, HeroId id) {
  if (change.fight_of(id) == nullptr) {
    return change.refuse(id, Refusal::NotFighting);
  }
  return way_back(change, id) != nullptr || change.refuse(id, Refusal::NoWayBack);
}

/// A hostile skill starts a fight, as an attack does.
bool can_cast(Change& change, HeroId id, const turn_action::Cast& turn_action) {
  if (const std::optional<Refusal> why =
          why_cannot_cast(change, change.hero(id).room, id, turn_action.skill)) {
    return change.refuse(id, *why);
  }
  return !change.world.skills.at(turn_action.skill).is_hostile() ||
         start_attack(change, id, {turn_action.target, {}});
}

}  // namespace

void attempt(Change& change, HeroId id, const TurnAction& turn_action) {
  if (change.is_down(id)) {
    change.refuse(id, Refusal::Down);
    return;
  }
  const bool was_fighting = change.fight_of(id) != nullptr;
  const auto* attack = std::get_if<turn_action::Attack>(&turn_action);
  const auto* skill = std::get_if<turn_action::Cast>(&turn_action);
  if ((attack != nullptr && !start_attack(change, id, *attack)) ||
      (skill != nullptr && !can_cast(change, id, *skill)) ||
      (std::holds_alternative<turn_action::Flee>(turn_action) && !can_flee(change, id))) {
    return;
  }
  if (change.fight_of(id) == nullptr) {
    perform(change, id, turn_action);
    return;
  }
  Fight& fight = *change.rooms.edit(change.hero(id).room).fight;
  std::optional<TurnAction>& queued = find_fighter(fight, id)->queued;
  if (was_fighting && fight.waiting_for != id) {
    change.tell({id}, event::ActionQueued{queued && *queued != turn_action});
  }
  queued = turn_action;
}

bool perform(Change& change, HeroId id, const TurnAction& turn_action) {
  bool done = false;
  return change.undoable([&] { done = std::visit(Perform{change, id}, turn_action); }) && done;
}

}  // namespace world
