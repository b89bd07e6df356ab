#pragma once

#include <functional>

#include "mud/features/feature.h"

namespace mud {

class Accounts;
class Instances;
class OfflineHeroes;
class Parties;
class Players;
class VerbTable;
struct Account;
struct Command;
struct Instance;

/// What an admin does to heroes: `inspect NAME`, `repair`, `transfer` and `invisible`.
class Repairs final : public Feature {
 public:
  static constexpr std::string_view kName = "repairs";
  Repairs(Accounts& accounts, const Players& players, Instances& instances, Parties& parties,
          OfflineHeroes& offline, VerbTable& verbs);

 private:
  using WithHero = std::function<void(const Command&, const Account&, Instance&)>;

  /// Finds their hero in the admin's shared world, or else the home world, bringing it from disk if
  /// need be. Apologises if there is none.
  void with_hero(const Command& command, std::string_view name, WithHero then);
  void inspect(const Command& command);
  void repair(const Command& command);
  void transfer(const Command& command);
  void turn_invisible(const Command& command);

  Accounts& accounts_;
  const Players& players_;
  Instances& instances_;
  Parties& parties_;
  OfflineHeroes& offline_;
};

}  // namespace mud
