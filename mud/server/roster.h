#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "mud/server/player.h"
#include "mud/server/waiting_guests.h"
#include "mud/view/reader.h"

namespace mud {

struct Realm;

/// The players, and their coming, going and falling silent.
class Roster final : public HeroNames {
 public:
  using ByName = std::map<std::string, Player*, std::less<>>;

  explicit Roster(Realm& realm);

  [[nodiscard]] Player* find(world::HeroId id) const;
  /// By folded name.
  [[nodiscard]] const ByName& connected() const { return connected_; }
  /// The connected player with this name; or, unless it is someone else's whole name, the only one
  /// whose name starts so.
  [[nodiscard]] Player* find_connected(std::string_view name) const;
  [[nodiscard]] std::string_view name_of(world::HeroId id) const override;
  /// By their whole name: someone connected, or a guest who may come back.
  [[nodiscard]] Player* find_named(std::string_view name) const;
  /// Call for every account at the start.
  void note_name(std::string_view name);
  /// Call for each new account. If it is a guest's, they become its owner, connected or not.
  void enrol(const Account& account);

  /// How a session came by its account, if not by a password.
  struct Return {
    std::string token_hash;
    std::int64_t heard;  ///< The number of the last line of chat that it has; 0 if unknown.
  };

  /// Gives the session its hero: the one already in play, if there is one, taken over from any
  /// other connection; else the one in the start world.
  void log_in(Session& session, const Account& account, bool is_guest, const Return& by = {});
  /// The player's session is over. Unless they have quit, as a guest or in a safe place, their
  /// hero waits for them. The player may be destroyed.
  void log_out(Player& player, bool quit);
  /// Starts the time for which a player with no session is waited for.
  void wait_for(Player& player, bool quit);
  /// The account has been given another password: ends its session and its tokens.
  void shut_out(world::HeroId id);
  /// Makes a disconnected player for a hero who is in play in a game that has been revived.
  void seat(const Account& account, Stage& stage);
  /// Makes a player who was in play before a restart. They have no stage and no session yet.
  Player& restore(const Account& account, bool is_guest, const std::string& network = {});
  /// Gives a player a session, with no word said.
  void connect(Player& player, Session& session);
  [[nodiscard]] std::vector<Player*> all() const;
  /// Shows a line to those who are connected and have at least this role.
  void tell_staff(Role least, Key key, const Arguments& arguments = {}) const;
  /// Destroys a disconnected player without telling their game.
  void unseat(world::HeroId id);
  /// Takes a disconnected player out of play, and destroys them. A guest is gone for good.
  void retire(Player& player);

  /// Keeps the end of an adventure for a member who was not connected to see it.
  void keep_ending(const Player& player);

  /// Call for each line that the player sends.
  void note_activity(Player& player);
  /// Tells a connected player what their game has been keeping for them.
  void catch_up(Player& player);
  void set_presence(Player& player, world::Presence presence);

  std::unordered_map<world::HeroId, Text> missed_endings;

 private:
  static constexpr std::size_t kAtHand = 1U << 14U;

  Player& add(const Account& account, bool is_guest);
  void welcome_back(Player& player);
  void on_alarm(Player& player);
  void on_absence(Player& player);
  void keep_guest(Player& guest);
  void rename(Player& player, const std::string& name);
  void look_for_news();
  void take_roles(const std::map<world::HeroId, Role>& staff);
  void erase_account(world::HeroId id);

  Realm& realm_;
  std::unordered_map<world::HeroId, std::unique_ptr<Player>> players_;
  /// The player last found for each remainder of an id. Output looks up every hero that it names,
  /// and this spares it the map's cache misses.
  mutable std::vector<Player*> at_hand_ = std::vector<Player*>(kAtHand);
  ByName connected_;
  WaitingGuests waiting_guests_;
  std::unordered_set<std::size_t> account_names_;  ///< Hashes, of folded names.

  std::map<world::HeroId, Role> staff_;  ///< As of the last news.
  Alarm news_;
};

}  // namespace mud
