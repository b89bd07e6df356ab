#include "world/play/deeds.h"

#include "world/play/blows.h"
#include "world/play/containers.h"
#include "world/play/fight.h"
#include "world/play/growth.h"
#include "world/play/handling.h"
#include "world/play/items.h"
#include "world/play/movement.h"
#include "world/play/skills.h"
#include "world/play/trade.h"

namespace world {
namespace {

struct Perform {
  Change& change;
  HeroId id;

  bool operator()(const deed::Take& deed) const { return take(change, id, deed); }
  bool operator()(const deed::Drop& deed) const { return drop(change, id, deed); }
  bool operator()(const deed::Give& deed) const { return give(change, id, deed); }
  bool operator()(const deed::Handle& deed) const { return handle(change, id, deed); }
  bool operator()(deed::Search /*search*/) const { return search(change, id); }
  bool operator()(const deed::Attack& deed) const { return strike(change, id, deed); }
  bool operator()(deed::Flee /*flee*/) const { return flee(change, id); }
  bool operator()(const deed::Cast& deed) const { return cast(change, id, deed); }
  bool operator()(const deed::Equip& deed) const { return equip(change, id, deed); }
  bool operator()(const deed::Put& deed) const { return put_in(change, id, deed); }
  bool operator()(deed::Loot /*loot*/) const { return loot(change, id); }
  bool operator()(const deed::Speak& deed) const { return speak(change, id, deed.phrase); }
  bool operator()(const deed::Pay& deed) const { return pay(change, id, deed); }
};

bool can_flee(Change& change, HeroId id) {
  if (change.fight_of(id) == nullptr) {
    return change.refuse(id, Refusal::NotFighting);
  }
  return way_back(change, id) != nullptr || change.refuse(id, Refusal::NoWayBack);
}

/// A hostile skill starts a fight, as an attack does.
bool can_cast(Change& change, HeroId id, const deed::Cast& deed) {
  if (const std::optional<Refusal> why = hindrance(change, change.hero(id).room, id, deed.skill)) {
    return change.refuse(id, *why);
  }
  return !change.world.skills.at(deed.skill).is_hostile() ||
         pick_fight(change, id, {deed.target, {}});
}

}  // namespace

void attempt(Change& change, HeroId id, const Deed& deed) {
  if (change.is_down(id)) {
    change.refuse(id, Refusal::Down);
    return;
  }
  const bool was_fighting = change.fight_of(id) != nullptr;
  const auto* attack = std::get_if<deed::Attack>(&deed);
  const auto* skill = std::get_if<deed::Cast>(&deed);
  if ((attack != nullptr && !pick_fight(change, id, *attack)) ||
      (skill != nullptr && !can_cast(change, id, *skill)) ||
      (std::holds_alternative<deed::Flee>(deed) && !can_flee(change, id))) {
    return;
  }
  if (change.fight_of(id) == nullptr) {
    perform(change, id, deed);
    return;
  }
  Fight& fight = *change.rooms.edit(change.hero(id).room).fight;
  std::optional<Deed>& kept = find_fighter(fight, id)->kept;
  if (was_fighting && fight.waiting_for != id) {
    change.tell({id}, event::DeedKept{kept && *kept != deed});
  }
  kept = deed;
}

bool perform(Change& change, HeroId id, const Deed& deed) {
  return std::visit(Perform{change, id}, deed);
}

}  // namespace world
