#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "mud/base/clock.h"
#include "mud/base/jobs.h"
#include "mud/store/saved_games.h"

namespace mud {

class Instances;
class Parties;
class Players;
class Saver;
class Storage;
class Timers;
struct Environment;
struct Instance;
struct Worlds;

/// Runs saved games again, fitted to their worlds as those are now. A damaged game is set aside.
class GameLoader {
 public:
  /// Reads what must be in memory while a player is. It runs on the store's thread, and what it
  /// returns then runs on the loop. Players::on_removed says when to let go of it.
  using PlayerReader = std::function<std::function<void()>(Database&, world::HeroId)>;

  static constexpr std::chrono::seconds kBetweenSweeps{10};

  GameLoader(Environment& env, Storage& storage, const Worlds& worlds, Players& players,
             Instances& instances, Timers& timers, Parties& parties, Saver& saver);

  void add_reader(PlayerReader reader) { readers_.push_back(std::move(reader)); }
  /// Runs the readers on this thread, for a player who has come through a restart in place.
  void read_player_now(world::HeroId id);

  /// Its players are made, disconnected, and its parties are whole but for those `left_out`.
  void load(const SavedGame& saved, const std::set<world::HeroId>& left_out = {});
  /// For a game that was running until a restart in place, and whose players have been made
  /// already: nobody has left, and votes and turns carry on.
  void resume(const SavedGame& saved);

  // These load an unfinished adventure, unless it is running or there is none. They give true
  // either way, unless the store fails.
  /// Also all else that the player needs to log in.
  void load_player(world::HeroId hero, Done<bool> done);
  void load_adventure(GameId id, Done<bool> done);
  void load_adventure_with_code(const std::string& code, Done<bool> done);

  /// Takes a deleted account's hero out of each adventure that has one, running or not.
  void erase_from_adventures(world::HeroId hero);

 private:
  void find_and_load(std::function<std::optional<SavedGame>(Store&)> find, Done<bool> done,
                     world::HeroId player = {});
  /// Unloads the parked adventures that are on disk, and ends those that are kept for nobody.
  void sweep();
  void open(const SavedGame& saved, const world::Action& opening,
            const std::function<void(Instance&)>& add_players);

  Storage& storage_;
  const Worlds& worlds_;
  Players& players_;
  Instances& instances_;
  Timers& timers_;
  Parties& parties_;
  Saver& saver_;
  std::vector<PlayerReader> readers_;
  Alarm next_sweep_;
};

}  // namespace mud
