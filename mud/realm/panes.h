#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "world/model/ids.h"

namespace mud {

class Database;
class Instances;
class Players;
class Storage;
struct Player;

/// A structured message that says the whole present state of something that a feature keeps.
struct Pane {
  std::string_view name;
  /// Sends it to a connected player, now or once the store has been read.
  std::function<void(const Player&)> send;
  /// May be empty. A cheap digest of the game's part in it; it is sent again when that changes.
  std::function<std::uint64_t(const Player&)> digest;
};

/// The features' panes. A client that wants one is sent it at login, and whenever it changes.
class Panes {
 public:
  /// Has Client::refresh_panes() called for each player whom an action concerns.
  Panes(Storage& storage, const Players& players, Instances& instances);

  void add(Pane pane) { all_.push_back(std::move(pane)); }
  [[nodiscard]] const std::vector<Pane>& all() const { return all_; }

  /// Sends it again. Does nothing unless the player is connected and wants it.
  void refresh(world::HeroId id, std::string_view name) const;
  /// Sends the message that `write` makes on the store's thread, if the player is still connected.
  void send_from_store(const Player& player, std::function<std::string(Database&)> write) const;

 private:
  Storage& storage_;
  const Players& players_;
  std::vector<Pane> all_;
};

}  // namespace mud
