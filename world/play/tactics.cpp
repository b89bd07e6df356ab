#include "world/play/tactics.h"

#include <algorithm>

#include "world/model/contains.h"
#include "world/model/footprint.h"
#include "world/play/attacks.h"
#include "world/play/attributes.h"
#include "world/play/damage.h"
#include "world/play/skills.h"

namespace world {

namespace {

/// The score of an option, in hundredths of a point of damage.
using Worth = std::int64_t;
constexpr Worth kPoint = 100;
/// An affect is scored over at most this many turns.
constexpr int kLookaheadTurns = 4;
constexpr std::size_t kEnoughAllies = 4;

/// Scores the options that one fighter has for a turn.
class PlanScorer {
 public:
  PlanScorer(const State& state, RoomId room, const Thing& who, const Thing& foe)
      : state_(state), room_(room), who_(who), foe_(foe) {}

  [[nodiscard]] Worth blow(const Thing& target, int percent) const {
    const event::Struck struck = compute_attack(
        state_, room_, who_, target, best_attack(state_, room_, who_, target).weapon, percent);
    return damage(target, struck.damage) * chance_to_hit(state_, room_, who_, target) / 100;
  }

  [[nodiscard]] Worth skill(SkillId id, const Thing& aimed) const {
    const Skill& used = state_.world.skills.at(id);
    Worth worth = 0;
    for (const Thing& target : skill_targets(state_, room_, who_, used, aimed)) {
      Worth harm = used.weapon_percent > 0 ? blow(target, used.weapon_percent) : 0;
      harm += used.damage ? damage(target, compute_skill_damage(state_, room_, who_, id, target,
                                                                used.damage.mean())
                                               .damage)
                          : 0;
      worth += harm;
      worth += used.heal ? healing(used.is_hostile() ? who_ : target,
                                   used.heal.mean() + stats_of(state_, room_, who_).power)
                         : 0;
      if (!used.is_hostile() || harm < kPoint * health_of(state_, room_, target)) {
        worth += effects(used.effects, target);
      }
    }
    return worth;
  }

  [[nodiscard]] Worth effects(const Effects& all, const Thing& aimed) const {
    Worth worth = 0;
    for (const Effect& one : all) {
      std::vector<Thing> targets{aimed};
      if (one.applies_to == EffectTarget::Self ||
          (one.applies_to == EffectTarget::Hero && std::holds_alternative<HeroId>(who_))) {
        targets = {who_};
      } else if (one.applies_to == EffectTarget::Enemies) {
        targets = opponents(state_, *state_.room(room_).fight, who_);
      }
      for (const Thing& target : targets) {
        worth += effect(one, target) * one.chance / 100;
      }
    }
    return worth;
  }

  [[nodiscard]] Worth healing(const Thing& target, int amount) const {
    const int most = stats_of(state_, room_, target).hp;
    const int health = health_of(state_, room_, target);
    return health * 2 < most ? 2 * kPoint * std::min(amount, most - health) : 0;
  }

 private:
  [[nodiscard]] bool is_foe(const Thing& target) const {
    return target == foe_ || is_wild(state_, room_, target) != is_wild(state_, room_, who_);
  }

  [[nodiscard]] Worth damage(const Thing& target, std::int64_t amount) const {
    return kPoint * std::min<std::int64_t>(amount, health_of(state_, room_, target));
  }

  /// What an affect is worth to its bearer; negative if it harms them.
  [[nodiscard]] Worth affect_worth(const AffectKind& kind, const Thing& bearer) const {
    const int turns = std::min(kind.duration, kLookaheadTurns);
    const Stats& stats = kind.stats;
    const Worth steady = kPoint * (Worth{stats.strength} + stats.power + stats.defence) +
                         kPoint / 10 * (Worth{stats.accuracy} + stats.evasion + stats.critical);
    const int ticks = resisted(state_, room_, bearer, kind.damage.mean(), kind.type).damage;
    const Worth lost_turn =
        kind.stuns
            ? kPoint * best_attack(state_, room_, bearer, is_foe(bearer) ? who_ : foe_).damage
            : 0;
    return turns * (steady - lost_turn) + kPoint * kind.shield +
           healing(bearer, kind.heal.mean() * turns) - damage(bearer, Worth{ticks} * turns);
  }

  [[nodiscard]] Worth effect(const Effect& one, const Thing& target) const {
    const Worth side = is_foe(target) ? -1 : 1;
    const CombatState& combat = combat_state_of(state_, room_, target);
    if (const auto* apply = std::get_if<effect::Apply>(&one.what)) {
      const AffectKind& kind = state_.world.affects.at(apply->affect);
      const auto* creature = std::get_if<Creature>(&target);
      const bool useless =
          stacks_of(combat, apply->affect) >= kind.most_stacks ||
          health_of(state_, room_, target) == 0 ||
          (creature != nullptr && contains(state_.world.kind(*creature).immunities, apply->affect));
      return useless ? 0 : side * affect_worth(kind, target);
    }
    if (const auto* cure = std::get_if<effect::Cure>(&one.what)) {
      return -side * stacks_of(combat, cure->affect) *
             affect_worth(state_.world.affects.at(cure->affect), target) / 2;
    }
    if (const auto* hurt = std::get_if<effect::Hurt>(&one.what)) {
      return -side *
             damage(target, resisted(state_, room_, target, hurt->roll.mean(), hurt->type).damage);
    }
    if (const auto* mend = std::get_if<effect::Heal>(&one.what)) {
      return side * healing(target, mend->roll.mean());
    }
    if (const auto* choice = std::get_if<effect::Choose>(&one.what)) {
      return effects(choice->then, target);
    }
    const bool summons =
        std::holds_alternative<effect::Spawn>(one.what) && std::holds_alternative<Creature>(who_);
    return summons && allies_of(state_, room_, who_).size() < kEnoughAllies
               ? 2 * blow(foe_, 100) + 1
               : 0;
  }

  const State& state_;
  RoomId room_;
  const Thing& who_;
  const Thing& foe_;
};

/// The healing consumable that scores highest, if it beats `best` and the hero is below a third of
/// their hp.
std::optional<Item> best_remedy(const State& state, HeroId id, const PlanScorer& scorer,
                                Worth& best) {
  std::optional<Item> remedy;
  if (state.health(id) * std::int64_t{3} >= stats_of(state, id).hp) {
    return remedy;
  }
  for (const Item& item : state.hero(id).items) {
    const ItemKind& kind = state.world.kind(item);
    for (const Trigger& trigger : kind.triggers) {
      const bool heals =
          std::any_of(trigger.effects.begin(), trigger.effects.end(),
                      [](const Effect& one) { return footprint_of(one).raises(Subject::Health); });
      if (const Worth worth =
              heals && kind.consumable && contains(verb::kConsuming, trigger.pattern.verb)
                  ? scorer.effects(trigger.effects, id)
                  : 0;
          worth > best) {
        best = worth;
        remedy = item;
      }
    }
  }
  return remedy;
}

}  // namespace

Plan best_plan(const State& state, RoomId room, const Thing& who, const Thing& foe) {
  const PlanScorer scorer(state, room, who, foe);
  Plan plan{.target = foe};
  Worth best = scorer.blow(foe, 100);
  for (const SkillId id : skills_of(state, room, who)) {
    const Skill& skill = state.world.skills.at(id);
    if (why_cannot_cast(state, room, who, id)) {
      continue;
    }
    for (const Thing& target : skill.reach == SkillTarget::Ally
                                   ? allies_of(state, room, who)
                                   : std::vector{skill.is_hostile() ? foe : who}) {
      if (const Worth worth = scorer.skill(id, target); worth > best) {
        best = worth;
        plan = {id, {}, target};
      }
    }
  }
  if (const auto* id = std::get_if<HeroId>(&who)) {
    plan.remedy = best_remedy(state, *id, scorer, best);
  }
  return plan;
}

bool can_hurt(const State& state, RoomId room, const Thing& who, const Thing& foe) {
  const std::vector<SkillId> skills = skills_of(state, room, who);
  return hurts(best_attack(state, room, who, foe)) ||
         std::any_of(skills.begin(), skills.end(), [&](SkillId id) {
           const Skill& skill = state.world.skills.at(id);
           const auto wounds = [&](const Effect& one) {
             const EffectFootprint does = footprint_of(one);
             return std::any_of(does.writes().begin(), does.writes().end(),
                                [&](const Write& write) {
                                  return write.lowers(Subject::Health) ||
                                         (write.raises(Subject::Affect) &&
                                          state.world.affects.at({write.id}).damage);
                                });
           };
           return skill.is_hostile() && skill.cost <= mana_of(state, room, who) &&
                  ((skill.damage &&
                    hurts(compute_skill_damage(state, room, who, id, foe, skill.damage.mean()))) ||
                   (std::holds_alternative<HeroId>(foe) &&
                    std::any_of(skill.effects.begin(), skill.effects.end(), wounds)));
         });
}

}  // namespace world
