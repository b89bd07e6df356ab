#pragma once

#include <map>
#include <unordered_map>

#include "mud/base/rate_limit.h"
#include "mud/features/feature.h"
#include "mud/view/catalogue.h"

namespace mud {

class Database;
class GameLoader;
class Logins;
class Options;
class Panes;
class Players;
class Storage;
class VerbTable;
struct Access;
struct Command;
struct Environment;
struct Player;

/// `friends`: two players who have each added the other are told of each other's comings and
/// goings. With `set strangers off`, a player takes messages from friends only.
class Friends final : public Feature {
 public:
  static constexpr std::string_view kName = "friends";
  static std::vector<Migration> migrations();
  static std::vector<FeatureSetting> settings();
  static std::vector<AccountRows> account_rows();

  Friends(Environment& env, Storage& storage, Access& access, Players& players, GameLoader& loader,
          Logins& logins, Options& options, Panes& panes, VerbTable& verbs);

 private:
  enum class Tie : std::uint8_t { Asked = 1, Asking = 2, Mutual = 3 };
  struct Friend {
    std::string name;
    Tie tie = Tie::Mutual;
  };
  using Circle = std::map<world::HeroId, Friend>;

  [[nodiscard]] static Circle read_circle(Database& database, world::HeroId id);
  [[nodiscard]] const Circle& circle_of(world::HeroId id) const;
  /// "online", "offline", "asked" or "asking"; empty for a request from someone who is ignored.
  [[nodiscard]] std::string_view state_of(const Player& player, world::HeroId id,
                                          const Friend& one) const;
  /// In order of name.
  [[nodiscard]] std::vector<Text> those_who_are(const Player& player, std::string_view state) const;
  /// A line for each of these states that anyone is in.
  [[nodiscard]] Text describe(const Player& player,
                              std::initializer_list<std::string_view> states) const;
  void reread(world::HeroId id);
  void announce(const Player& player, Key news);
  void welcome(const Player& player);
  void send_pane(const Player& player) const;

  void run(const Command& command);
  void change(const Command& command, std::string_view name, bool adds);

  Storage& storage_;
  const Players& players_;
  const Panes& panes_;
  RateLimit limit_;
  std::unordered_map<world::HeroId, Circle> circles_;  ///< Of the players in memory.
};

}  // namespace mud
