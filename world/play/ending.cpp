#include "world/play/ending.h"

#include <algorithm>

namespace world {
namespace {

bool compare(int left, const Condition& condition) {
  switch (condition.comparison) {
    case Comparison::Less:
      return left < condition.number;
    case Comparison::AtMost:
      return left <= condition.number;
    case Comparison::Equal:
      return left == condition.number;
    case Comparison::Unequal:
      return left != condition.number;
    case Comparison::AtLeast:
      return left >= condition.number;
    case Comparison::More:
      return left > condition.number;
  }
  return false;
}

bool holds(const State& state, const std::optional<Condition>& condition, HeroId hero) {
  if (!condition) {
    return false;
  }
  switch (condition->of) {
    case Condition::Of::HeroHealth:
      return compare(state.health(hero), *condition);
    case Condition::Of::CreatureHealth:
      return compare(state.health(condition->room, condition->creature), *condition);
    case Condition::Of::CreatureDead:
      return state.health(condition->room, condition->creature) == 0;
    case Condition::Of::Scene:
      return (state.hero(hero).room == condition->room) ==
             (condition->comparison == Comparison::Equal);
  }
  return false;
}

}  // namespace

bool judge(Change& change) {
  Outcome& outcome = change.progress().outcome;
  if (outcome != Outcome::Undecided || change.world.is_shared()) {
    return outcome != Outcome::Undecided;
  }
  const std::vector<HeroId> party = change.heroes_in(change.progress().scene);
  const auto wins = [&](HeroId id) { return holds(change, change.world.win, id); };
  const auto loses = [&](HeroId id) {
    return change.is_down(id) || holds(change, change.world.lose, id);
  };
  if (std::any_of(party.begin(), party.end(), wins)) {
    outcome = Outcome::Victory;
  } else if (!party.empty() && std::all_of(party.begin(), party.end(), loses)) {
    outcome = Outcome::Defeat;
  }
  return outcome != Outcome::Undecided;
}

}  // namespace world
