#pragma once

#include <map>
#include <string>

#include "mud/features/feature.h"

namespace mud {

class Instances;
class Parties;
struct Instance;
struct Party;
struct Player;
struct Worlds;

/// Tells the shared worlds of the adventures that each player has won. The heroes themselves keep
/// the count. The home world's is raised in the transaction that ends the adventure, so no crash
/// can lose a win or repeat one; any other learns of it when the hero next comes there.
class Wins final : public Feature {
 public:
  static constexpr std::string_view kName = "wins";
  Wins(const Worlds& worlds, Instances& instances, Parties& parties);

 private:
  /// The highest counts that the player's heroes have.
  [[nodiscard]] std::map<std::string, int> wins_of(const Player& player) const;
  void credit(const Party& party, const Instance& adventure);

  const Worlds& worlds_;
  Instances& instances_;
};

}  // namespace mud
