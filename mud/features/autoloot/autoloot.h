#pragma once

#include <vector>

#include "mud/features/feature.h"
#include "world/model/ids.h"

namespace mud {

class Instances;
class Players;
struct Player;

/// `set autoloot on`: when a fight ends, empties the corpses that the player has earned.
class Autoloot final : public Feature {
 public:
  static constexpr std::string_view kName = "autoloot";

  Autoloot(Players& players, Instances& instances);

 private:
  void loot(Player& player);

  Instances& instances_;
  std::vector<world::HeroId> due_;  ///< Those who saw a fight end in the action that is being told.
};

}  // namespace mud
