#pragma once

#include <cstdint>
#include <vector>

#include "world/model/world.h"

namespace world {

struct Balance {
  std::vector<ClassId> party;  ///< ClassId() in a world with no classes.
  int runs = 0;
  int wins = 0;
  double rounds = 0;  ///< The mean.
  double health = 0;  ///< The mean share of the party's health that is left after a win.
};

/// Those that the world declares; else one for each room with something to fight.
[[nodiscard]] std::vector<Encounter> encounters_of(const World& world);
/// Each class in ones, twos and threes, then one of each.
[[nodiscard]] std::vector<std::vector<ClassId>> parties_of(const World& world);
/// Plays the fight by the real rules, with the automatic player.
[[nodiscard]] Balance simulate(const World& world, const Encounter& encounter,
                               const std::vector<ClassId>& party, int runs, std::uint64_t seed);

/// What an encounter gives a class; null if it says nothing.
template <class Id>
[[nodiscard]] const std::vector<Id>* declared(const std::map<ClassId, std::vector<Id>>& lists,
                                              ClassId id) {
  const std::vector<Id>* own = find_in(lists, id);
  return own != nullptr ? own : find_in(lists, ClassId());
}

}  // namespace world
