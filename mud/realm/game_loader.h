#pragma once

#include <functional>
#include <optional>
#include <string>

#include "mud/base/jobs.h"
#include "mud/store/saved_games.h"

namespace mud {

class Instances;
class Parties;
class Players;
class Saver;
class Storage;
class Timers;
struct Instance;
struct Worlds;

/// Runs saved games again, fitted to their worlds as those are now. A damaged game is set aside.
class GameLoader {
 public:
  GameLoader(Storage& storage, const Worlds& worlds, Players& players, Instances& instances,
             Timers& timers, Parties& parties, Saver& saver)
      : storage_(storage),
        worlds_(worlds),
        players_(players),
        instances_(instances),
        timers_(timers),
        parties_(parties),
        saver_(saver) {}

  /// Its players are made, disconnected, and its parties are whole.
  void load(const SavedGame& saved);
  /// For a game that was running until a restart in place, and whose players have been made
  /// already: nobody has left, and votes and turns carry on.
  void resume(const SavedGame& saved);

  // These load the unfinished adventure of a hero, or of a party, unless it is running or there is
  // none. They give true either way, unless the store fails.
  void load_adventure_of(world::HeroId hero, Done<bool> done);
  void load_adventure_with_code(const std::string& code, Done<bool> done);

 private:
  void find_and_load(std::function<std::optional<SavedGame>(Store&)> find, Done<bool> done);
  void open(const SavedGame& saved, const world::Action& opening,
            const std::function<void(Instance&)>& add_players);

  Storage& storage_;
  const Worlds& worlds_;
  Players& players_;
  Instances& instances_;
  Timers& timers_;
  Parties& parties_;
  Saver& saver_;
};

}  // namespace mud
