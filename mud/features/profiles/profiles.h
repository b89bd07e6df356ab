#pragma once

#include <unordered_map>

#include "mud/base/rate_limit.h"
#include "mud/features/feature.h"
#include "mud/view/catalogue.h"

namespace mud {

class Database;
class GameLoader;
class Instances;
class OfflineHeroes;
class Panes;
class Players;
class Session;
class Storage;
class VerbTable;
struct Access;
struct Command;
struct Environment;
struct Player;

/// `title`, `description` and `finger`: what players show of themselves.
class Profiles final : public Feature {
 public:
  static constexpr std::string_view kName = "profiles";
  static std::vector<Migration> migrations();
  static std::vector<FeatureSetting> settings();
  static std::vector<AccountRows> account_rows();

  Profiles(Environment& env, Storage& storage, Access& access, Players& players,
           Instances& instances, GameLoader& loader, OfflineHeroes& offline, Panes& panes,
           VerbTable& verbs);

 private:
  /// These numbers are in stores.
  enum class TitleKind : std::uint8_t { Latest = 0, Earned = 1, Own = 2, None = 3 };
  struct Profile {
    TitleKind kind = TitleKind::Latest;
    std::string title;  ///< An earned one is as its world words it.
    std::string description;
  };
  /// What `finger` reads.
  struct Record;

  [[nodiscard]] static Profile read_profile(Database& database, world::HeroId id);
  [[nodiscard]] Profile profile_of(world::HeroId id) const;
  /// In any shared world, each with its translations. The account's heroes must be in memory.
  [[nodiscard]] std::vector<Text> earned_titles(world::HeroId id) const;
  /// The name with its title.
  [[nodiscard]] Text titled(const Catalogue& words, const Text& name, world::HeroId id,
                            const Profile& profile, bool with_own_words) const;
  void show_description(const Player& viewer, const Player& seen) const;
  void keep(const Command& command, const Profile& profile, const Text& done);
  void send_pane(const Player& player) const;

  void title(const Command& command);
  void show_titles(const Command& command) const;
  void description(const Command& command);
  void finger(const Command& command);
  void show_record(Session& session, const Record& record) const;

  const Environment& env_;
  Storage& storage_;
  const Access& access_;
  const Players& players_;
  Instances& instances_;
  OfflineHeroes& offline_;
  const Panes& panes_;
  RateLimit changes_;
  std::unordered_map<world::HeroId, Profile> profiles_;  ///< Of the players in memory.
};

}  // namespace mud
