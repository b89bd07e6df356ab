#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "mud/base/rate_limit.h"
#include "mud/features/channels/rosters.h"
#include "mud/features/feature.h"

namespace mud {

class GameLoader;
class Instances;
class Logins;
class Options;
class Panes;
class Players;
class Speech;
class Storage;
class VerbTable;
struct Access;
struct Command;
struct Environment;
struct Library;
struct Player;

/// The channels that players make, and those for newcomers and for staff. Their rosters are stored,
/// and what is said on them never is.
class Channels final : public Feature {
 public:
  static constexpr std::string_view kName = "channels";
  static std::vector<Migration> migrations() { return {Roster::create_tables}; }
  static std::vector<FeatureSetting> settings();
  static std::vector<AccountRows> account_rows();

  Channels(Environment& env, const Library& library, Storage& storage, const Access& access,
           Players& players, Speech& speech, Instances& instances, GameLoader& loader,
           Logins& logins, Options& options, Panes& panes, VerbTable& verbs);

 private:
  static constexpr std::string_view kNewbie = "newbie";
  static constexpr std::string_view kPane = "Community.Channels";
  using Memberships = std::vector<Membership>;
  /// The account is that of the player who is named, if one is.
  using RosterChange = std::function<Notice(Roster&, Database&, const Account&)>;

  [[nodiscard]] const Memberships& memberships_of(world::HeroId id) const;
  void remember(world::HeroId id, Memberships memberships);
  [[nodiscard]] Text describe_invitations(const Player& player) const;
  void send_pane(const Player& player) const;

  /// Null unless the first word of a line means one of the player's channels.
  [[nodiscard]] const Membership* addressed(const Command& command, const std::string& word) const;
  void speak(const Command& command, const Membership& channel, std::string_view text);
  /// `newbie` and `staff`.
  void speak_to_all(const Command& command);
  void list(const Command& command);

  // In managing.cpp.
  void manage(const Command& command);
  [[nodiscard]] bool is_fit_name(const Command& command, std::string_view name) const;
  /// Changes a roster, and then has those whom that concerns read theirs again.
  void change(const Command& command, std::string_view channel, std::string_view player,
              RosterChange how);

  const Library& library_;
  Storage& storage_;
  const Access& access_;
  const Players& players_;
  Speech& speech_;
  Instances& instances_;
  const Panes& panes_;
  RateLimit lines_;
  RateLimit changes_;
  std::unordered_map<world::HeroId, Memberships> of_players_;  ///< Of those in memory.
  /// Of those, the members of each channel.
  std::map<std::string, std::set<world::HeroId>> members_;
};

}  // namespace mud
