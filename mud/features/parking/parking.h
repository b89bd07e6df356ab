#pragma once

#include "mud/base/jobs.h"
#include "mud/features/feature.h"
#include "mud/store/game_id.h"
#include "mud/view/text.h"

namespace mud {

class Database;
class GameLoader;
class Instances;
class Panes;
class Parties;
class Players;
class Saver;
class Storage;
class VerbTable;
struct Command;
struct Environment;
struct Instance;
struct Party;
struct Player;
struct Worlds;

/// `park` and `resume`: adventures that are put aside, by choice or at a checkpoint. The game knows
/// for whom it is kept; the table only finds it again.
class Parking final : public Feature {
 public:
  static constexpr std::string_view kName = "parking";
  static std::vector<Migration> migrations();

  Parking(const Environment& env, Storage& storage, const Worlds& worlds, Players& players,
          Instances& instances, Parties& parties, Saver& saver, GameLoader& loader, Panes& panes,
          VerbTable& verbs);

 private:
  struct Parked {
    GameId game;
    std::string world;
    std::int64_t time = 0;
    std::string party;  ///< The names, with commas.
    std::string place;
    bool is_left_behind = false;  ///< Some of the party have gone on with a copy.
  };
  using List = std::vector<Parked>;

  /// The oldest first.
  [[nodiscard]] static List read_list(Database& database, world::HeroId id);
  /// Once all that has happened is on disk.
  void with_lists(const std::vector<world::HeroId>& ids, Done<std::vector<List>> done);
  [[nodiscard]] Text title_of(const Parked& parked) const;
  [[nodiscard]] Text place_of(const Parked& parked) const;
  void note_parked(const Party& party, const Instance& adventure, bool by_choice);
  void forget(world::HeroId id, GameId game);
  /// Also takes their hero out of it.
  void give_up(world::HeroId id, GameId game);
  void give_up_surplus(world::HeroId id);
  void send_pane(const Player& player);

  void park(const Command& command);
  void resume(const Command& command);
  void show_list(const Command& command, const List& list) const;
  void choose(const Command& command, const List& list);
  void go_back(const Command& command, const Parked& parked);
  /// Gives those who are going a copy, so that nothing that they do is done to the rest.
  Instance& split(Instance& adventure, const std::vector<world::HeroId>& going);

  const Environment& env_;
  Storage& storage_;
  const Worlds& worlds_;
  const Players& players_;
  Instances& instances_;
  Parties& parties_;
  Saver& saver_;
  GameLoader& loader_;
  const Panes& panes_;
};

}  // namespace mud
