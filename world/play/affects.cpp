#include "world/play/affects.h"

#include <algorithm>
#include <utility>

#include "world/model/contains.h"
#include "world/play/attributes.h"
#include "world/play/damage.h"

namespace world {

namespace {

/// Rolls beyond this many use the mean, so that a long stretch of time stays cheap.
constexpr int kMostRolls = 50;

int roll_times(Change& change, const Roll& roll, std::int64_t times) {
  std::int64_t total = std::max<std::int64_t>(0, times - kMostRolls) * roll.mean();
  for (int i = 0; i < times && i < kMostRolls; ++i) {
    total += change.roll(roll);
  }
  return capped(total);
}

Affect* find_affect(CombatState& combat, AffectId id) {
  const auto found = std::find_if(combat.affects.begin(), combat.affects.end(),
                                  [&](const Affect& one) { return one.kind == id; });
  return found == combat.affects.end() ? nullptr : &*found;
}

void apply_affect_ticks(Change& change, const Cause& cause, const Thing& who, const Affect& affect,
                        int ticks, bool in_fight) {
  const AffectKind& kind = change.world.affects.at(affect.kind);
  const std::int64_t times = std::int64_t{ticks} * affect.stacks;
  if (kind.heal) {
    heal(change, cause.room, who, roll_times(change, kind.heal, times));
  }
  if (kind.mana) {
    restore_mana(change, cause.room, who, roll_times(change, kind.mana, times));
  }
  event::Struck blow =
      resisted(change, cause.room, who, roll_times(change, kind.damage, times), kind.type);
  blow.affect = affect.kind;
  if (!in_fight && std::holds_alternative<HeroId>(who)) {
    blow.damage = std::min(blow.damage, health_of(change, cause.room, who) - 1);
  }
  if (blow.damage > 0) {
    Cause whose = cause;
    whose.hero = std::holds_alternative<Creature>(who) && change.is_playing(affect.by) ? affect.by
                                                                                       : cause.hero;
    apply_damage(change, whose, blow);
  }
}

}  // namespace

void apply_affect(Change& change, const Cause& cause, const Thing& who, AffectId id) {
  const auto* creature = std::get_if<Creature>(&who);
  if (health_of(change, cause.room, who) == 0 ||
      (creature != nullptr && contains(change.world.kind(*creature).immunities, id))) {
    return;
  }
  const AffectKind& kind = change.world.affects.at(id);
  const CombatState& before = combat_state_of(change, cause.room, who);
  if (kind.stuns && creature == nullptr &&
      (before.stun_immune || has_affect_with(change, before, &AffectKind::stuns))) {
    return;
  }
  const std::optional<Fight>& fight = change.room(cause.room).fight;
  const bool own_turn = fight && fight->acting == who;
  CombatState& combat = change.edit_combat_state(cause.room, who);
  const int stacks = std::min(stacks_of(combat, id) + 1, kind.most_stacks);
  Affect* had = find_affect(combat, id);
  (had != nullptr ? *had : combat.affects.emplace_back()) = {
      id,       kind.duration,
      stacks,   0,
      own_turn, change.world.is_shared() && is_nothing(cause.self) ? cause.hero : HeroId()};
  change.tell_room(cause.room, event::Affected{who, id, stacks});
}

void end_affect(Change& change, RoomId room, const Thing& who, AffectId id) {
  if (stacks_of(combat_state_of(change, room, who), id) > 0) {
    std::erase_if(change.edit_combat_state(room, who).affects,
                  [&](const Affect& one) { return one.kind == id; });
    change.tell_room(room, event::Affected{who, id, 0});
  }
}

int absorb(Change& change, RoomId room, const Thing& who, int damage) {
  if (combat_state_of(change, room, who).affects.empty()) {
    return 0;
  }
  int absorbed = 0;
  for (Affect& affect : change.edit_combat_state(room, who).affects) {
    if (const AffectKind* kind = find_in(change.world.affects, affect.kind)) {
      const int taken =
          std::clamp(kind->shield * affect.stacks - affect.absorbed, 0, damage - absorbed);
      affect.absorbed += taken;
      absorbed += taken;
    }
  }
  return absorbed;
}

void end_spent_shields(Change& change, RoomId room, const Thing& who) {
  for (const Affect& affect : std::vector(combat_state_of(change, room, who).affects)) {
    const AffectKind* kind = find_in(change.world.affects, affect.kind);
    if (kind != nullptr && kind->shield > 0 && affect.absorbed >= kind->shield * affect.stacks) {
      end_affect(change, room, who, affect.kind);
    }
  }
}

void tick_affects(Change& change, const Cause& cause, const Thing& who, int ticks, bool in_fight) {
  const CombatState before = combat_state_of(change, cause.room, who);
  for (const auto& [skill, left] : before.cooldowns) {
    std::map<SkillId, int>& cooldowns = change.edit_combat_state(cause.room, who).cooldowns;
    left > ticks ? static_cast<void>(cooldowns[skill] = left - ticks)
                 : static_cast<void>(cooldowns.erase(skill));
  }
  for (const Affect& affect : before.affects) {
    // An earlier affect may have killed the bearer, or ended this one.
    if (!change.world.affects.contains(affect.kind) ||
        stacks_of(combat_state_of(change, cause.room, who), affect.kind) == 0) {
      continue;
    }
    Affect& live = *find_affect(change.edit_combat_state(cause.room, who), affect.kind);
    if (std::exchange(live.fresh, false) && in_fight) {
      continue;
    }
    const int felt = std::min(ticks, live.left);
    const bool ends = (live.left -= felt) == 0;
    apply_affect_ticks(change, cause, who, affect, felt, in_fight);
    if (ends) {
      end_affect(change, cause.room, who, affect.kind);
    }
  }
}

}  // namespace world
