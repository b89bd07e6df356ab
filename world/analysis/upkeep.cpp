#include "world/analysis/upkeep.h"

#include <algorithm>

#include "world/model/contains.h"
#include "world/play/advancement.h"
#include "world/play/attacks.h"
#include "world/play/attributes.h"
#include "world/play/items.h"
#include "world/play/tactics.h"

namespace world {
namespace {

int worth_of(const Stats& stats) {
  return 4 * (stats.damage.mean() + stats.strength + stats.power + stats.defence) + stats.hp +
         (stats.accuracy + stats.evasion + stats.critical) / 2;
}

int worth_of(const ItemKind& kind) { return 4 * kind.damage.mean() + worth_of(kind.stats); }

bool is_remedy(const ItemKind& kind) {
  return kind.consumable &&
         std::any_of(kind.triggers.begin(), kind.triggers.end(), [](const Trigger& one) {
           return !one.effects.empty() &&
                  std::all_of(one.effects.begin(), one.effects.end(), [](const Effect& effect) {
                    const EffectFootprint does = footprint_of(effect);
                    return does.raises(Subject::Health) || does.text != nullptr;
                  });
         });
}

/// Whether it is better than all of these that go in its place.
bool is_best(const State& state, HeroId id, Item item, const std::vector<Item>& rivals) {
  const ItemKind& kind = state.world.kind(item);
  return (!kind.slot.empty() || kind.damage) && may_use(state, id, kind) && worth_of(kind) > 0 &&
         std::all_of(rivals.begin(), rivals.end(), [&](Item rival) {
           const ItemKind& other = state.world.kind(rival);
           const bool competes =
               kind.damage ? static_cast<bool>(other.damage) : other.slot == kind.slot;
           return !competes || !may_use(state, id, other) || worth_of(other) < worth_of(kind);
         });
}

bool is_worth_taking(const State& state, HeroId id, Item item) {
  const ItemKind& kind = state.world.kind(item);
  const bool fits =
      kind.carry == Carry::Inventory || (kind.carry == Carry::Hand && !state.held_by(id));
  return fits && !kind.answers_to(verb::kTake) && state.hero(id).items.size() < kMostCarried / 2 &&
         (is_remedy(kind) || is_best(state, id, item, state.hero(id).items));
}

std::optional<Order> gear_up(const State& state, HeroId id, const Relevance& relevance) {
  const Hero& hero = state.hero(id);
  for (const Item& item : state.items_in(hero.room)) {
    const ItemKind& kind = state.world.kind(item);
    if (!relevance.is_tested(item.kind) && is_worth_taking(state, id, item)) {
      return turn_action::Take{{item}};
    }
    if (!kind.is_container || state.open_state(item) != OpenState::Open) {
      continue;
    }
    if (kind.is_corpse && state.gold_in(item) > 0) {
      return turn_action::Take{{}, {}, item};
    }
    for (const Item& inside : state.contents(item)) {
      if (!relevance.is_tested(inside.kind) && is_worth_taking(state, id, inside)) {
        return turn_action::Take{{inside}, {}, item};
      }
    }
  }
  const std::vector<Item> worn = worn_by(state, id);
  for (const Item& item : hero.items) {
    const ItemKind& kind = state.world.kind(item);
    if (!kind.slot.empty() && kind.triggers.empty() && !contains(worn, item) &&
        is_best(state, id, item, worn)) {
      return turn_action::Equip{{item}};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Act> next_blow(const State& state) {
  for (const HeroId id : players_of(state.game)) {
    const Fight* fight = state.fight_of(id);
    if (fight == nullptr || state.is_down(id) ||
        (fight->waiting_for ? fight->waiting_for != id
                            : find_fighter(*fight, id)->queued.has_value())) {
      continue;
    }
    const Thing foe = chosen_foe(state, id, {});
    const Plan plan = is_nothing(foe) ? Plan() : best_plan(state, state.hero(id).room, id, foe);
    if (plan.remedy) {
      return Act{id, turn_action::Handle{std::string(verb::kUse), *plan.remedy}};
    }
    return plan.skill ? Act{id, turn_action::Cast{plan.skill,
                                                  state.world.skills.at(plan.skill).is_hostile()
                                                      ? plan.target
                                                      : Thing()}}
                      : Act{id, turn_action::Attack{foe}};
  }
  return std::nullopt;
}

std::optional<Act> next_upkeep(const State& state, HeroId id, const Relevance& relevance,
                               int weariness) {
  if (state.is_down(id) || state.fight_of(id) != nullptr || needs_class(state, id)) {
    return std::nullopt;
  }
  if (const std::optional<Order> order = gear_up(state, id, relevance)) {
    return Act{id, *order};
  }
  const HeroClass* hero_class = class_of(state, id);
  for (const Branch& branch : hero_class != nullptr && skill_points(state, id) > 0
                                  ? hero_class->branches
                                  : std::vector<Branch>()) {
    for (const SkillId skill : branch.skills) {
      if (!why_cannot_learn(state, id, skill)) {
        return Act{id, order::Learn{skill}};
      }
    }
  }
  const std::int64_t wounds = state.hero(id).wounds;
  const bool is_weary =
      wounds > 0 && wounds * 100 >= std::int64_t{weariness} * stats_of(state, id).hp;
  return is_weary && state.world.rest_hp > 0 ? std::optional(Act{id, order::Rest{}}) : std::nullopt;
}

int strength_of(const State& state) {
  int strength = 0;
  for (const HeroId id : players_of(state.game)) {
    int weapon = 0;
    for (const Item& item : state.hero(id).items) {
      weapon = std::max(weapon, state.world.kind(item).damage.mean());
    }
    strength += 4 * weapon + worth_of(stats_of(state, id));
  }
  return strength;
}

}  // namespace world
