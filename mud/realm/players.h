#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "mud/base/observers.h"
#include "mud/realm/player.h"
#include "mud/realm/waiting_guests.h"
#include "mud/view/reader.h"
#include "world/model/ordered.h"

namespace mud {

struct Environment;

/// Owns the players who are in memory, and finds them by id or name.
class Players final : public HeroNames {
 public:
  using ByName = std::map<std::string, Player*, std::less<>>;

  explicit Players(Environment& env) : env_(env) {}

  // Each of these is null if there is no such player.
  [[nodiscard]] Player* find(world::HeroId id) const;
  /// The connected player with this name; or, unless it is someone else's whole name, the only one
  /// whose name starts so. With a `seeker`, only among those whom they can see.
  [[nodiscard]] Player* find_connected(std::string_view name, const Player* seeker = nullptr) const;
  /// Null unless they are connected.
  [[nodiscard]] Player* find_connected(world::HeroId id) const;
  /// By their whole name: someone connected, or a guest who may come back.
  [[nodiscard]] Player* find_named(std::string_view name) const;

  [[nodiscard]] std::string_view name_of(world::HeroId id) const override;
  /// By folded name.
  [[nodiscard]] const ByName& connected() const { return connected_; }
  [[nodiscard]] std::vector<Player*> all() const;
  /// The builders and admins among them.
  [[nodiscard]] const std::set<world::HeroId>& staff() const { return staff_; }
  /// Shows a line to those who are connected and have at least this role.
  void tell_staff(Role least, Key key, const Arguments& arguments = {}) const;

  /// Makes a player who is not connected and is in no game yet. Their place is kept as if they had
  /// just lost their connection.
  Player& add(const Account& account, bool is_guest, const std::string& network = {});
  /// Destroys a disconnected player without telling their game.
  void remove(world::HeroId id);
  void connect(Player& player, Client& client);
  void disconnect(Player& player);
  void rename(Player& player, const std::string& name);
  void set_role(Player& player, Role role);
  /// Call for every account, so that its name is never taken for the start of another.
  void note_name(std::string_view name);
  /// Whether the name has been noted. The account may have gone since.
  [[nodiscard]] bool is_account(std::string_view name) const;

  /// Every account's has been noted. Until then, only whole names match.
  bool knows_names = false;
  WaitingGuests waiting_guests;
  /// What a player is shown at their next login: how their adventure ended, or that they were
  /// kicked out of it.
  std::unordered_map<world::HeroId, Text> login_notices;

  Observers<Player&> on_alarm;
  Observers<const Player&> on_disconnected;
  Observers<world::HeroId> on_removed;
  /// Adds to a name in `who`. The viewer is null before login.
  Observers<const Player&, const Player*, const Catalogue&, Text&> on_listed;

 private:
  Environment& env_;
  world::IdMap<world::HeroId, std::unique_ptr<Player>> players_;
  ByName connected_;
  std::set<world::HeroId> staff_;
  std::unordered_set<std::size_t> account_names_;  ///< Hashes of folded names.
};

}  // namespace mud
