#pragma once

#include <cstdint>
#include <vector>

#include "world/model/world.h"

namespace world {

/// The results of simulating one encounter many times with one party.
struct Balance {
  std::vector<ClassId> party;  ///< ClassId() in a world with no classes.
  int runs = 0;
  int wins = 0;
  double rounds = 0;  ///< The mean.
  double health = 0;  ///< The mean share of the party's health that is left after a win.
};

/// The encounters that the world declares; else one for each room with something to fight.
[[nodiscard]] std::vector<Encounter> encounters_of(const World& world);
/// The parties to simulate: one, two and three heroes of each class, then one of every class.
[[nodiscard]] std::vector<std::vector<ClassId>> parties_of(const World& world);
/// Plays the fight by the real rules, with the automatic player.
[[nodiscard]] Balance simulate(const World& world, const Encounter& encounter,
                               const std::vector<ClassId>& party, int runs, std::uint64_t seed);

/// An encounter's gear or skills for a class, else its default list, else null.
template <class Id>
[[nodiscard]] const std::vector<Id>* declared(const std::map<ClassId, std::vector<Id>>& lists,
                                              ClassId id) {
  const std::vector<Id>* own = find_in(lists, id);
  return own != nullptr ? own : find_in(lists, ClassId());
}

}  // namespace world
