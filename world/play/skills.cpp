#include "world/play/skills.h"

#include <algorithm>

#include "world/model/contains.h"
#include "world/play/attacks.h"
#include "world/play/attributes.h"
#include "world/play/damage.h"
#include "world/play/effects.h"

namespace world {

namespace {

/// The default target of a friendly skill: the most wounded ally if it heals, else the hero.
Thing obvious_ally(const State& state, HeroId id, const Skill& skill) {
  HeroId neediest = id;
  const auto share = [&](HeroId one) {
    return std::int64_t{1000} * state.health(one) / stats_of(state, one).hp;
  };
  for (const HeroId one : skill.heal ? state.companions(id) : std::vector<HeroId>()) {
    neediest = share(one) < share(neediest) ? one : neediest;
  }
  return neediest;
}

void reach(Change& change, Cause cause, SkillId id, const Thing& target) {
  const Skill& skill = change.world.skills.at(id);
  const Thing who = cause.doer();
  const RoomId room = cause.room;
  cause.aimed = target;
  if (const auto* hero = std::get_if<HeroId>(&target); hero != nullptr && !is_nothing(cause.self)) {
    cause.hero = *hero;
  }
  if (skill.weapon_percent > 0 &&
      !roll_attack(change, room, who, target, best_attack(change, room, who, target).weapon,
                   skill.weapon_percent)) {
    return;
  }
  if (skill.damage) {
    apply_damage(change, cause,
                 compute_skill_damage(change, room, who, id, target, change.roll(skill.damage)));
  }
  if (skill.heal) {
    // A hostile skill that heals is a drain: it heals its user.
    heal(change, room, skill.is_hostile() ? who : target,
         change.roll(skill.heal) + stats_of(change, room, who).power);
  }
  run_effects(change, cause, skill.effects);
}

}  // namespace

std::optional<Refusal> why_cannot_cast(const State& state, RoomId room, const Thing& who,
                                       SkillId id) {
  if (!contains(skills_of(state, room, who), id) || state.world.skills.at(id).passive) {
    return Refusal::UnknownSkill;
  }
  if (combat_state_of(state, room, who).cooldowns.contains(id)) {
    return Refusal::CoolingDown;
  }
  return mana_of(state, room, who) < state.world.skills.at(id).cost ? std::optional(Refusal::NoMana)
                                                                    : std::nullopt;
}

std::vector<Thing> allies_of(const State& state, RoomId room, const Thing& who) {
  if (const auto* id = std::get_if<HeroId>(&who)) {
    const std::vector<HeroId> party = state.companions(*id);
    return {party.begin(), party.end()};
  }
  if (const HeroId master = state.master_of(room, who)) {
    return {who, master};
  }
  std::vector<Thing> allies;
  const std::optional<Fight>& fight = state.room(room).fight;
  for (const Creature& creature : state.creatures_in(room)) {
    if (who == Thing(creature) ||
        (fight && find_fighter(*fight, creature) != nullptr && is_wild(state, room, creature))) {
      allies.emplace_back(creature);
    }
  }
  return allies;
}

std::vector<Thing> skill_targets(const State& state, RoomId room, const Thing& who,
                                 const Skill& skill, const Thing& target) {
  if (const std::optional<Fight>& fight = state.room(room).fight;
      skill.reach == SkillTarget::Enemies && fight) {
    return opponents(state, *fight, who);
  }
  if (skill.reach == SkillTarget::Allies) {
    return allies_of(state, room, who);
  }
  return {skill.reach == SkillTarget::Self ? who : target};
}

event::Struck compute_skill_damage(const State& state, RoomId room, const Thing& who, SkillId id,
                                   const Thing& target, int roll) {
  const Skill& skill = state.world.skills.at(id);
  const int damage = std::max(1, roll + stats_of(state, room, who).power);
  const int percent = is_wild(state, room, who) ? state.world.scaling_damage : 0;
  event::Struck blow =
      resisted(state, room, target, scaled(state, room, damage, percent), skill.type);
  blow.attacker = who;
  blow.rolled = true;
  blow.skill = id;
  return blow;
}

void use_skill(Change& change, const Cause& cause, SkillId id) {
  const Skill& skill = change.world.skills.at(id);
  const Thing who = cause.doer();
  const std::optional<Fight>& fight = change.room(cause.room).fight;
  CombatState& combat = change.edit_combat_state(cause.room, who);
  combat.mana_spent += skill.cost;
  if (skill.cooldown > 0) {
    // The turn in which it is used does not count.
    combat.cooldowns[id] = skill.cooldown + (fight && fight->acting == who ? 1 : 0);
  }

  const bool aimed =
      skill.reach == SkillTarget::Enemy || (skill.reach == SkillTarget::Ally && cause.aimed != who);
  change.tell_room(cause.room, event::Cast{who, id, aimed ? cause.aimed : Thing()});
  for (const Thing& target : skill_targets(change, cause.room, who, skill, cause.aimed)) {
    if (is_there(change, cause.room, who) && is_there(change, cause.room, target) &&
        (!skill.is_hostile() || health_of(change, cause.room, target) > 0)) {
      reach(change, cause, id, target);
    }
  }
}

bool cast(Change& change, HeroId id, const turn_action::Cast& turn_action) {
  const RoomId room = change.hero(id).room;
  if (const std::optional<Refusal> why = why_cannot_cast(change, room, id, turn_action.skill)) {
    return change.refuse(id, *why);
  }
  const Skill& skill = change.world.skills.at(turn_action.skill);
  Thing target = is_nothing(turn_action.target) || skill.reach != SkillTarget::Ally
                     ? obvious_ally(change, id, skill)
                     : turn_action.target;
  if (skill.is_hostile()) {
    target = chosen_foe(change, id, turn_action.target);
    if (is_nothing(target)) {
      return change.refuse(id, Refusal::NoEnemy);
    }
    find_fighter(*change.rooms.edit(room).fight, id)->target = target;
  } else if (!std::holds_alternative<HeroId>(target) || !change.is_at_hand(id, target)) {
    return change.refuse(id, Refusal::BadTarget);
  }
  use_skill(change, {id, room, {}, target}, turn_action.skill);
  return true;
}

}  // namespace world
