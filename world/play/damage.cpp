#include "world/play/damage.h"

#include <algorithm>
#include <utility>

#include "world/play/affects.h"
#include "world/play/attributes.h"
#include "world/play/creatures.h"
#include "world/play/effects.h"
#include "world/play/rewards.h"
#include "world/play/triggers.h"

namespace world {

namespace {

using Result = event::Struck::Result;

void wound_hero(Change& change, RoomId room, HeroId id, const event::Struck& blow) {
  Hero& hero = change.heroes.edit(id);
  hero.wounds = blow.health_left > 0 ? hero.wounds + blow.damage : blow.most_health;
  if (blow.health_left > 0) {
    return;
  }
  hero.down = true;
  change.note_occupancy(room);
  hero.resting = false;
  hero.combat.affects.clear();
  if (change.fight_of(id) != nullptr) {
    find_fighter(*change.rooms.edit(room).fight, id)->queued.reset();
  }
  change.tell_room(room, event::Fell{id});
  change.fights_to_advance.insert(room);
  fire_event(change, {id, {}, verb::kFall, {}});
}

void begin_phases(Change& change, const Cause& cause, Creature creature) {
  const std::vector<Phase>& phases = change.world.kind(creature).phases;
  while (change.is_in(cause.room, creature)) {
    const auto begun = static_cast<std::size_t>(change.creature(cause.room, creature).phases);
    if (begun >= phases.size() ||
        change.health(cause.room, creature) * std::int64_t{100} >
            std::int64_t{phases[begun].below} * stats_of(change, cause.room, creature).hp) {
      return;
    }
    ++change.edit_creature(cause.room, creature).phases;
    run_effects(change, {cause.hero, cause.room, creature, {}}, phases[begun].effects);
  }
}

}  // namespace

event::Struck resisted(const State& state, RoomId room, const Thing& target, int damage,
                       const std::string& type) {
  const Stats stats = stats_of(state, room, target);
  event::Struck blow{.target = target,
                     .most_health = stats.hp,
                     .type = type,
                     .resistance = stats.resistance(type)};
  if (stats.hp == 0 || (damage > 0 && blow.resistance >= 100)) {
    blow.result = Result::Immune;
  } else if (damage <= 0) {
    blow.result = Result::Harmless;
  } else {
    blow.damage = std::max(1, capped(std::int64_t{damage} * (100 - blow.resistance) / 100));
  }
  blow.health_left = std::max(0, health_of(state, room, target) - blow.damage);
  return blow;
}

void apply_damage(Change& change, const Cause& cause, event::Struck blow) {
  const RoomId room = cause.room;
  const int health = health_of(change, room, blow.target);
  if (health == 0) {
    return;
  }
  if (blow.result == Result::Wound) {
    blow.absorbed = absorb(change, room, blow.target, blow.damage);
    blow.damage -= blow.absorbed;
    blow.result = blow.damage == 0 ? Result::Absorbed : blow.result;
  }
  blow.health_left = std::max(0, health - blow.damage);
  change.tell_room(room, blow);
  if (blow.absorbed > 0) {
    end_spent_shields(change, room, blow.target);
  }
  if (blow.damage == 0) {
    return;
  }
  if (const auto* id = std::get_if<HeroId>(&blow.target)) {
    wound_hero(change, room, *id, blow);
    return;
  }
  const Creature creature = std::get<Creature>(blow.target);
  if (change.world.is_shared() && !is_wild(change, room, cause.self)) {
    int& done = change.edit_creature(room, creature).wounded_by[cause.hero];
    done = capped(std::int64_t{done} + std::min(blow.damage, health));
  }
  if (blow.health_left == 0) {
    kill(change, cause.hero, room, creature);
    return;
  }
  change.rooms.edit(room).wounds[creature.id] += blow.damage;
  if (change.world.has_active_creatures) {
    change.edit_creature(room, creature).foe = cause.hero;
  }
  if (change.world.scaling_hp > 0) {
    int& heroes = change.edit_creature(room, creature).heroes;
    heroes = std::max(heroes, heroes_against(change, room));
  }
  begin_phases(change, cause, creature);
}

void heal(Change& change, RoomId room, const Thing& who, int amount) {
  const int most = stats_of(change, room, who).hp;
  const int before = health_of(change, room, who);
  const auto* id = std::get_if<HeroId>(&who);
  const int after = std::min(most, before + amount);
  if (after <= before || (id == nullptr && before == 0)) {
    return;
  }
  if (id != nullptr) {
    // Wounds may be more than the most health, if that has dropped.
    int& wounds = change.heroes.edit(*id).wounds;
    wounds = before == 0 ? most - after : std::max(0, wounds - amount);
  } else if (after < most) {
    change.rooms.edit(room).wounds[std::get<Creature>(who).id] = most - after;
  } else {
    change.rooms.edit(room).wounds.erase(std::get<Creature>(who).id);
  }
  change.tell_room(room,
                   event::Healed{who, after - before,
                                 id != nullptr && before > 0 ? change.health(*id) : after, false});
  if (id != nullptr && std::exchange(change.heroes.edit(*id).down, false)) {
    change.note_occupancy(room);
    change.tell_room(room, event::Rose{*id});
  }
}

void restore_mana(Change& change, RoomId room, const Thing& who, int amount) {
  const int most = stats_of(change, room, who).mana;
  const int before = mana_of(change, room, who);
  if (const int after = std::min(most, before + amount); after > before) {
    int& spent = change.edit_combat_state(room, who).mana_spent;
    spent = std::max(0, spent - amount);
    change.tell_room(room, event::Healed{who, after - before, after, true});
  }
}

void restore_fully(Change& change, HeroId id) {
  Hero& hero = change.heroes.edit(id);
  hero.wounds = 0;
  if (std::exchange(hero.down, false)) {
    change.note_occupancy(hero.room);
  }
  hero.combat.mana_spent = 0;
}

}  // namespace world
