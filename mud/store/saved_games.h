#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mud/store/account.h"
#include "mud/store/game_id.h"
#include "world/load/report.h"
#include "world/save/parts.h"

namespace mud {

class Database;
class Store;

/// What the server knows of a party and its game does not.
struct SavedParty {
  world::PartyId id;
  std::string code;
  world::PartyMode adventure_mode = world::PartyMode::Vote;
  world::PartyMode shared_mode = world::PartyMode::Free;
};

/// A game as it is read: whole. As it is written: what has changed.
struct SavedGame {
  GameId id;
  std::string world;
  bool shared = false;
  std::vector<world::SavedPart> parts;
  std::vector<SavedParty> parties;

  // Only when read.
  std::vector<Account> players;        ///< Of the heroes who were in play.
  std::vector<world::HeroId> orphans;  ///< Heroes with no account: guests, and the deleted.
};

using Sources = std::map<std::string, std::shared_ptr<const std::vector<world::Source>>>;

struct SaveBatch {
  std::int64_t time = 0;  ///< By the store's own clock: see SavedGames::last_written().
  std::vector<SavedGame> changed;
  std::vector<GameId> ended;

  Sources sources;  ///< The files of worlds that have loaded, by world id.
  std::vector<std::function<void(Database&)>> other_writes;  ///< For the same transaction.
};

/// The games in a store, and the last good source of each world. Blocks, and throws StoreError.
class SavedGames {
 public:
  explicit SavedGames(Store& store) : store_(store) {}

  /// In one transaction.
  void write(const SaveBatch& batch);
  /// Keeps a damaged game's rows where nothing will look for them.
  void set_aside(GameId id);
  /// Games are dated in seconds of a server's running, which carry on from this at each start.
  /// Unlike the calendar's, they never jump.
  [[nodiscard]] std::int64_t last_written();
  /// Deletes the adventures not written in the last `kept` seconds, but for `spared`, and counts
  /// them.
  std::size_t expire(std::int64_t now, std::int64_t kept, const std::vector<GameId>& spared);
  /// Of the files that there are, with their sizes: those that have not grown in `kept` seconds.
  [[nodiscard]] std::vector<std::string> stale_recordings(
      const std::map<std::string, std::int64_t>& files, std::int64_t now, std::int64_t kept);

  [[nodiscard]] SavedGame game(GameId id) { return read(static_cast<std::int64_t>(id.value)); }
  [[nodiscard]] std::vector<SavedGame> shared_games();
  [[nodiscard]] std::vector<GameId> games_of(const std::string& world);
  /// In play or not.
  [[nodiscard]] std::vector<GameId> adventures_with(world::HeroId hero);
  [[nodiscard]] std::optional<SavedGame> adventure(GameId id);
  [[nodiscard]] std::optional<SavedGame> adventure_of(world::HeroId hero);
  [[nodiscard]] std::optional<SavedGame> adventure_with_code(std::string_view code);

  [[nodiscard]] std::vector<world::Source> source_of(const std::string& world);
  /// The ids of those that have one.
  [[nodiscard]] std::vector<std::string> worlds_copied();
  /// Each world that has a saved game, and whether that is a shared one.
  [[nodiscard]] std::vector<std::pair<std::string, bool>> worlds_played();

 private:
  [[nodiscard]] SavedGame read(std::int64_t id);

  Store& store_;
};

}  // namespace mud
