#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "mud/replay/recorder.h"
#include "mud/server/clock.h"
#include "mud/store/saved_games.h"
#include "mud/view/reader.h"
#include "mud/view/telling.h"
#include "world/play/event.h"

namespace world {
struct Touched;
}

namespace mud {

struct Party;
struct Player;
struct Realm;

/// A game that is running: its World, its Game, and the alarms that stand in for time.
struct Stage {
  /// A fight's wait for a turn or a round.
  struct Wait {
    Wait(Clock& clock, std::function<void()> ring) : alarm(clock, std::move(ring)) {}

    Alarm alarm;
    std::uint64_t turn = 0;
    Time since{};
  };

  Stage(GameId known_as, std::shared_ptr<const world::World> rules, world::Game so_far)
      : id(known_as), world(std::move(rules)), game(std::move(so_far)) {}

  [[nodiscard]] world::State state() const { return {*world, game}; }
  /// Whether it is an adventure in which anything has been done.
  [[nodiscard]] bool has_progress() const {
    return !world->is_shared() &&
           (game.progress.clock > 0 || !game.rooms.empty() || !game.doors.empty() ||
            !game.containers.empty() || !game.statuses.empty() || !game.counters.empty() ||
            !game.outlines.empty());
  }

  GameId id;
  std::shared_ptr<const world::World> world;
  world::Game game;
  Party* party = nullptr;  ///< Whose adventure it is.
  Time last_logout{};
  Reel reel;
  std::map<world::RoomId, Wait> waits;
  std::map<std::pair<world::PartyId, world::RoomId>, Alarm> votes;
  std::optional<Alarm> tick;
};

/// Runs the games: applies actions, words their events for each witness, and keeps their time.
class Stages {
 public:
  explicit Stages(Realm& realm) : realm_(realm) {}

  /// The game of the start world.
  Stage& start();
  /// A new game of an adventure, or the one game of a shared world.
  Stage& open(const std::shared_ptr<const world::World>& world);
  /// Runs a game that has already begun.
  Stage& adopt(GameId id, const std::shared_ptr<const world::World>& world, world::Game game);
  [[nodiscard]] Stage* find(GameId id) const;
  [[nodiscard]] std::vector<GameId> ids() const;
  [[nodiscard]] std::size_t count() const { return stages_.size(); }
  /// Destroys an adventure now, and leaves its save as it is.
  void discard(const Stage& stage) { stages_.erase(GameId(stage.id)); }
  /// Ends an adventure. It is destroyed by the next settle().
  void close(Stage& stage);
  /// Sends home the parties whose adventures have ended. Call when no command is under way.
  void settle();

  /// Moves every game of a world onto this version of it.
  void swap_world(const std::shared_ptr<const world::World>& world);

  void apply(Stage& stage, const world::Action& action);
  void deliver(Stage& stage, const std::vector<world::Event>& events, const Scenes& scenes = {});
  /// Starts the time for the vote that this hero has cast, if it still stands.
  void time_vote(Stage& stage, world::HeroId id);
  void act(Player& player, world::Order order);
  /// Takes players out of their games, and into this one together.
  void travel(const std::vector<Player*>& players, Stage& to);
  /// Erases a hero from every shared world, leaving their things where they last stood.
  void forget(world::HeroId id);

  [[nodiscard]] Reader reader(const Player& player) const;

 private:
  /// Null unless they are connected, and in this game.
  [[nodiscard]] Player* audience(const Stage& stage, world::HeroId id) const;
  /// Does what an event asks of whoever runs the game.
  void heed(Stage& stage, const world::Event& event);
  void note_taking_part(const Stage& stage, const world::event::Any& event);
  void tell(const Stage& stage, const Passage& passage, const Scenes& scenes);
  void wait(Stage& stage, const world::event::Waiting& waiting);
  /// For changes that no event tells of, such as healing.
  void wake_panels(const Stage& stage, const world::Touched& touched) const;
  void keep_ticking(Stage& stage);
  void keep_score(const Stage& stage);

  Realm& realm_;
  std::unordered_map<GameId, std::unique_ptr<Stage>> stages_;
  std::map<std::string, Stage*> shared_;
  Stage* start_ = nullptr;
  std::vector<Stage*> ended_;
  std::vector<Stage*> closed_;
};

}  // namespace mud
