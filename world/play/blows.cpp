#include "world/play/blows.h"

#include <algorithm>

#include "world/model/contains.h"
#include "world/play/creatures.h"

namespace world {
namespace {

using Result = event::Struck::Result;

void land(Change& change, RoomId room, const event::Struck& blow) {
  change.tell_room(room, blow);
  if (!hurts(blow)) {
    return;
  }
  if (const auto* id = std::get_if<HeroId>(&blow.target)) {
    change.heroes.edit(*id).wounds = change.world.hero.hp - blow.health_left;
    if (blow.health_left == 0) {
      find_fighter(*change.rooms.edit(room).fight, *id)->kept.reset();
      change.tell_room(room, event::Fell{*id});
    }
    return;
  }
  const Creature creature = std::get<Creature>(blow.target);
  RoomState& state = change.rooms.edit(room);
  if (blow.health_left > 0) {
    state.wounds[creature.id] += blow.damage;
  } else {
    remove_creature(change, room, creature);
    change.tell_room(room, event::Died{creature});
  }
}

}  // namespace

event::Struck weigh_blow(const State& state, RoomId room, const Thing& attacker,
                         const Thing& target, std::optional<Item> weapon) {
  const World& world = state.world;
  event::Struck blow{attacker, target, weapon, Result::Wound, world.hero.damage, 0};
  if (weapon) {
    blow.damage = world.kind(*weapon).damage;
  } else if (const auto* creature = std::get_if<Creature>(&attacker)) {
    blow.damage = world.kind(*creature).stats.damage;
  }
  const auto* victim = std::get_if<Creature>(&target);
  const int health =
      victim != nullptr ? state.health(room, *victim) : state.health(std::get<HeroId>(target));
  if (victim != nullptr && weapon &&
      contains(world.kind(*victim).weaknesses, world.kind(*weapon).type)) {
    blow.result = Result::Weakness;
    blow.damage = health;
  } else if (victim != nullptr && world.kind(*victim).stats.hp == 0) {
    blow.result = Result::Immune;
    blow.damage = 0;
  } else if (blow.damage == 0) {
    blow.result = Result::Harmless;
  }
  blow.health_left = std::max(0, health - blow.damage);
  return blow;
}

event::Struck best_blow(const State& state, RoomId room, const Thing& attacker,
                        const Thing& target) {
  event::Struck best = weigh_blow(state, room, attacker, target, std::nullopt);
  const auto* id = std::get_if<HeroId>(&attacker);
  if (id == nullptr) {
    return best;
  }
  int most_damage = state.world.hero.damage;
  for (const Item& item : state.hero(*id).items) {
    const event::Struck blow = weigh_blow(state, room, attacker, target, item);
    if (blow.result == Result::Weakness) {
      return blow;
    }
    if (state.world.kind(item).damage > most_damage) {
      most_damage = state.world.kind(item).damage;
      best = blow;
    }
  }
  return best;
}

bool hurts(const event::Struck& blow) { return blow.damage > 0; }

std::vector<Thing> opponents(const State& state, const Fight& fight, const Thing& of) {
  const auto* self = std::get_if<HeroId>(&of);
  std::vector<Thing> found;
  for (const Fighter& fighter : fight.order) {
    const auto* other = std::get_if<HeroId>(&fighter.who);
    const bool opposed =
        other == nullptr
            ? self != nullptr
            : !state.is_down(*other) &&
                  (self == nullptr ||
                   contains(fight.duels, std::pair<HeroId, HeroId>(std::minmax(*self, *other))));
    if (opposed) {
      found.push_back(fighter.who);
    }
  }
  return found;
}

bool strike(Change& change, HeroId id, const deed::Attack& attack) {
  const RoomId room = change.hero(id).room;
  Fight& fight = *change.rooms.edit(room).fight;
  const std::vector<Thing> foes = opponents(change, fight, id);
  if (foes.empty()) {
    return change.refuse(id, Refusal::NoEnemy);
  }
  if (attack.weapon && !change.carries(id, *attack.weapon)) {
    return change.refuse(id, Refusal::NotCarried, *attack.weapon);
  }
  const auto can_hurt = [&](const Thing& foe) { return hurts(best_blow(change, room, id, foe)); };
  Thing& target = find_fighter(fight, id)->target;
  if (contains(foes, attack.target)) {
    target = attack.target;
  } else if (!contains(foes, target) || !can_hurt(target)) {
    const auto vulnerable = std::find_if(foes.begin(), foes.end(), can_hurt);
    target = vulnerable != foes.end() ? *vulnerable : foes.front();
  }
  land(change, room,
       attack.weapon ? weigh_blow(change, room, id, target, attack.weapon)
                     : best_blow(change, room, id, target));
  return true;
}

void strike_back(Change& change, RoomId room, Creature creature) {
  const std::vector<Thing> foes = opponents(change, *change.room(room).fight, creature);
  if (!foes.empty()) {
    const Thing& target = foes[change.progress().dice.below(foes.size())];
    land(change, room, best_blow(change, room, creature, target));
  }
}

}  // namespace world
