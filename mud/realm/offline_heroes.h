#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "mud/base/clock.h"
#include "mud/base/jobs.h"
#include "mud/store/game_id.h"

namespace mud {

class Database;
class GameLoader;
class Instances;
class Players;
class Saver;
class Storage;
struct Environment;

/// Moves the heroes of shared worlds to disk soon after their players have left memory, and back
/// when they return. Either move is made in the transaction that saves the game.
class OfflineHeroes {
 public:
  static constexpr std::chrono::seconds kBetweenSweeps{10};

  OfflineHeroes(Environment& env, Storage& storage, const Players& players, Instances& instances,
                Saver& saver, GameLoader& loader);

  /// Has an account's heroes in their games, out of play, when `done` is called.
  void load(world::HeroId id, Done<bool> done);

 private:
  /// The function that this returns throws std::runtime_error if a hero is damaged.
  std::function<void()> read(Database& database, world::HeroId id);
  void bring_back(GameId game, world::HeroId id, const std::string& json, bool is_restored);
  void put_away(GameId game, world::HeroId id, const std::string& json);
  void sweep();

  Storage& storage_;
  const Players& players_;
  Instances& instances_;
  Saver& saver_;
  /// Those who have left their games, and are not yet known to be on disk.
  std::map<std::pair<world::HeroId, GameId>, std::shared_ptr<const std::string>> unsaved_;
  Alarm next_sweep_;
};

}  // namespace mud
