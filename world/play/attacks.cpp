#include "world/play/attacks.h"

#include <algorithm>
#include <tuple>

#include "world/model/contains.h"
#include "world/play/attributes.h"
#include "world/play/damage.h"
#include "world/play/effects.h"

namespace world {
namespace {

constexpr int kLeastChanceToHit = 5;
constexpr int kDarknessPenalty = 25;

}  // namespace

event::Struck compute_attack(const State& state, RoomId room, const Thing& attacker,
                             const Thing& target, std::optional<Item> weapon, int percent,
                             std::optional<DamageRoll> luck) {
  const World& world = state.world;
  const Stats own = stats_of(state, room, attacker);
  const Roll& dice = weapon ? world.kind(*weapon).damage : own.damage;
  const std::string& type = weapon ? world.kind(*weapon).type : own.type;
  const DamageRoll thrown = luck.value_or(DamageRoll{dice.mean(), false});

  int damage = capped((std::int64_t{thrown.roll} * (thrown.critical ? 2 : 1) + own.strength) *
                      percent / 100);
  if (is_wild(state, room, attacker)) {
    damage = scaled(state, room, damage, world.scaling_damage);
  }
  damage = dice ? std::max(1, damage - stats_of(state, room, target).defence) : 0;

  event::Struck blow = resisted(state, room, target, damage, type);
  blow.attacker = attacker;
  blow.weapon = weapon;
  blow.rolled = dice.count > 0;
  blow.critical = thrown.critical;
  const auto* victim = std::get_if<Creature>(&target);
  if (victim != nullptr && weapon && contains(world.kind(*victim).weaknesses, type)) {
    blow.result = event::Struck::Result::Weakness;
    blow.damage = state.health(room, *victim);
    blow.health_left = 0;
  }
  return blow;
}

event::Struck best_attack(const State& state, RoomId room, const Thing& attacker,
                          const Thing& target) {
  event::Struck best = compute_attack(state, room, attacker, target, std::nullopt);
  const auto* id = std::get_if<HeroId>(&attacker);
  if (id == nullptr) {
    return best;
  }
  // Prefer a wielded weapon that does damage, then the most damage dealt, then the best mean roll.
  const auto rank = [&](const event::Struck& blow, bool wielded, const Roll& dice) {
    return std::tuple(wielded && hurts(blow), blow.damage, dice.mean());
  };
  auto best_rank = rank(best, false, stats_of(state, *id).damage);
  for (const Item& item : state.hero(*id).items) {
    const ItemKind& kind = state.world.kind(item);
    if ((!kind.damage && kind.type.empty()) || !may_use(state, *id, kind)) {
      continue;
    }
    event::Struck blow = compute_attack(state, room, attacker, target, item);
    if (blow.result == event::Struck::Result::Weakness) {
      return blow;
    }
    const auto its_rank = rank(
        blow, kind.slot == kWeaponSlot && contains(state.hero(*id).worn, item.id), kind.damage);
    if (its_rank > best_rank) {
      best_rank = its_rank;
      best = std::move(blow);
    }
  }
  return best;
}

int chance_to_hit(const State& state, RoomId room, const Thing& attacker, const Thing& target) {
  const int darkness =
      std::holds_alternative<HeroId>(attacker) && !state.is_lit(room) ? kDarknessPenalty : 0;
  return std::clamp(100 + stats_of(state, room, attacker).accuracy - darkness -
                        stats_of(state, room, target).evasion,
                    kLeastChanceToHit, 100);
}

Cause cause_of(const State& state, RoomId room, const Thing& doer, const Thing& target) {
  if (const auto* id = std::get_if<HeroId>(&doer)) {
    return {*id, room, {}, target};
  }
  const Thing& friendly = is_wild(state, room, doer) ? target : doer;
  const auto* id = std::get_if<HeroId>(&friendly);
  return {id != nullptr ? *id : state.master_of(room, friendly), room, doer, target};
}

bool roll_attack(Change& change, RoomId room, const Thing& attacker, const Thing& target,
                 std::optional<Item> weapon, int percent) {
  if (!change.chance(chance_to_hit(change, room, attacker, target))) {
    change.tell_room(room, event::Struck{attacker, target, weapon, event::Struck::Result::Miss});
    return false;
  }
  const Stats own = stats_of(change, room, attacker);
  const DamageRoll luck{change.roll(weapon ? change.world.kind(*weapon).damage : own.damage),
                        change.chance(own.critical)};
  const event::Struck blow = compute_attack(change, room, attacker, target, weapon, percent, luck);
  const Cause cause = cause_of(change, room, attacker, target);
  const int before = health_of(change, room, target);
  apply_damage(change, cause, blow);

  if (health_of(change, room, target) < before) {
    if (weapon) {
      run_effects(change, cause, change.world.kind(*weapon).on_hit);
    } else if (const auto* creature = std::get_if<Creature>(&attacker)) {
      run_effects(change, cause, change.world.kind(*creature).on_hit);
    }
  }
  return true;
}

bool hurts(const event::Struck& blow) { return blow.damage > 0; }

std::vector<Thing> opponents(const State& state, const Fight& fight, const Thing& of) {
  const auto* self = std::get_if<HeroId>(&of);
  const Fighter* own = self == nullptr ? find_fighter(fight, of) : nullptr;
  // The hero on whose side it fights; unset for a wild creature.
  const HeroId side = self != nullptr ? *self : own != nullptr ? own->master : HeroId();
  const auto is_opposed = [&](const Fighter& fighter) {
    if (const auto* other = std::get_if<HeroId>(&fighter.who)) {
      return !state.is_down(*other) &&
             (!side || (self != nullptr && contains(fight.duels, std::pair<HeroId, HeroId>(
                                                                     std::minmax(*self, *other)))));
    }
    return !side != !fighter.master && state.is_in(state.hero(side ? side : fighter.master).room,
                                                   std::get<Creature>(fighter.who));
  };
  std::vector<Thing> found;
  for (const Fighter& fighter : fight.order) {
    if (is_opposed(fighter)) {
      found.push_back(fighter.who);
    }
  }
  return found;
}

Thing chosen_foe(const State& state, HeroId id, const Thing& named) {
  const Fight* fight = state.fight_of(id);
  if (fight == nullptr) {
    return {};
  }
  const std::vector<Thing> foes = opponents(state, *fight, id);
  if (foes.empty() || contains(foes, named)) {
    return foes.empty() ? Thing() : named;
  }
  const auto can_hurt = [&](const Thing& foe) {
    return hurts(best_attack(state, state.hero(id).room, id, foe));
  };
  if (const Thing& last = find_fighter(*fight, id)->target;
      contains(foes, last) && can_hurt(last)) {
    return last;
  }
  const auto vulnerable = std::find_if(foes.begin(), foes.end(), can_hurt);
  return vulnerable != foes.end() ? *vulnerable : foes.front();
}

bool strike(Change& change, HeroId id, const turn_action::Attack& attack) {
  const RoomId room = change.hero(id).room;
  const Thing target = chosen_foe(change, id, attack.target);
  if (is_nothing(target)) {
    return change.refuse(id, Refusal::NoEnemy);
  }
  if (attack.weapon && !change.carries(id, *attack.weapon)) {
    return change.refuse(id, Refusal::NotCarried, *attack.weapon);
  }
  find_fighter(*change.rooms.edit(room).fight, id)->target = target;
  roll_attack(change, room, id, target,
              attack.weapon ? attack.weapon : best_attack(change, room, id, target).weapon);
  return true;
}

}  // namespace world
