#include "world/play/ending.h"

#include <algorithm>

#include "world/play/audience.h"
#include "world/play/conditions.h"

namespace world {
bool check_ending(Change& change) {
  Outcome& outcome = change.progress().outcome;
  if (outcome != Outcome::Undecided || change.world.is_shared()) {
    return outcome != Outcome::Undecided;
  }
  const std::vector<HeroId> party = everyone(change);
  if (party.empty()) {
    return false;
  }
  const auto counts = [&](bool met, bool& waived) {
    waived = met && (waived || change.reconciling);
    return met && !waived;
  };
  const auto is_down = [&](HeroId id) { return change.is_down(id); };
  const auto wins = [&](HeroId id) {
    return change.world.win && holds(change, *change.world.win, id);
  };
  const auto loses = [&](HeroId id) {
    return change.is_down(id) || (change.world.lose && holds(change, *change.world.lose, id));
  };
  const bool won =
      counts(std::any_of(party.begin(), party.end(), wins), change.progress().win_waived);
  const bool lost =
      counts(std::all_of(party.begin(), party.end(), loses), change.progress().loss_waived);
  if (won) {
    outcome = Outcome::Victory;
  } else if (lost || std::all_of(party.begin(), party.end(), is_down)) {
    outcome = Outcome::Defeat;
  }
  return outcome != Outcome::Undecided;
}

}  // namespace world
