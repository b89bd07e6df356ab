#pragma once

#include <map>
#include <string>

#include "mud/store/account_data.h"
#include "mud/store/game_id.h"

namespace mud {

class Database;
class GameLoader;
class Players;
class Saver;
struct Instance;

/// Who has played and won each day's adventure. A player's rows are in memory while they are.
class Attempts {
 public:
  static void create_table(Database& database);
  [[nodiscard]] static AccountRows account_rows();

  Attempts(Players& players, Saver& saver, GameLoader& loader);

  /// Counts the game against each of its party, once any of its time has passed.
  void note_play(const Instance& instance);
  /// False if the player has won that day's adventure before.
  bool note_win(const Instance& instance, world::HeroId id);
  /// Whether the player has played no other game of that day's adventure.
  [[nodiscard]] bool is_first(const Instance& instance, world::HeroId id) const;
  void forget(const std::string& world);

 private:
  struct Attempt {
    GameId game;  ///< The first that they played.
    bool has_replayed = false;
    bool has_won = false;
  };
  using ByWorld = std::map<std::string, Attempt>;

  void write(world::HeroId id, const std::string& world, const Attempt& attempt);

  Saver& saver_;
  std::map<world::HeroId, ByWorld> by_player_;
};

}  // namespace mud
