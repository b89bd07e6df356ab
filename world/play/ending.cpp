#include "world/play/ending.h"

#include <algorithm>

#include "world/play/conditions.h"

namespace world {
bool judge(Change& change) {
  Outcome& outcome = change.progress().outcome;
  if (outcome != Outcome::Undecided || change.world.is_shared()) {
    return outcome != Outcome::Undecided;
  }
  const std::vector<HeroId> party = change.heroes_in(change.progress().scene);
  const auto wins = [&](HeroId id) {
    return change.world.win && holds(change, *change.world.win, id);
  };
  const auto loses = [&](HeroId id) {
    return change.is_down(id) || (change.world.lose && holds(change, *change.world.lose, id));
  };
  if (std::any_of(party.begin(), party.end(), wins)) {
    outcome = Outcome::Victory;
  } else if (!party.empty() && std::all_of(party.begin(), party.end(), loses)) {
    outcome = Outcome::Defeat;
  }
  return outcome != Outcome::Undecided;
}

}  // namespace world
