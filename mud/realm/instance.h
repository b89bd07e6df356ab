#pragma once

#include <map>
#include <memory>
#include <optional>

#include "mud/base/clock.h"
#include "mud/store/game_id.h"
#include "world/play/state.h"

namespace mud {

struct Party;

/// A game that is running: a shared world, or one party's copy of an adventure.
struct Instance {
  /// A fight's wait for a turn or a round.
  struct Wait {
    Wait(Clock& clock, std::function<void()> ring) : alarm(clock, std::move(ring)) {}

    Alarm alarm;
    std::uint64_t turn = 0;
    Time since{};
  };

  Instance(GameId known_as, std::shared_ptr<const world::World> rules, world::Game so_far)
      : id(known_as), world(std::move(rules)), game(std::move(so_far)) {}

  [[nodiscard]] world::State state() const { return {*world, game}; }
  /// Whether it is an adventure in which anything has been done.
  [[nodiscard]] bool has_progress() const {
    return !world->is_shared() &&
           (game.progress.clock > 0 || !game.rooms.empty() || !game.doors.empty() ||
            !game.containers.empty() || !game.statuses.empty() || !game.counters.empty() ||
            !game.outlines.empty() || !game.own.empty());
  }

  GameId id;
  std::shared_ptr<const world::World> world;
  world::Game game;
  Party* party = nullptr;  ///< Whose adventure it is. Null in a shared world.
  GameId copied_from;      ///< The parked game that it has been split from. Not saved.
  Time last_logout{};
  std::uint64_t version = 0;  ///< Differs after each action, and from any other game's.

  // Set by Timers.
  std::map<world::RoomId, Wait> waits;
  std::map<std::pair<world::PartyId, world::RoomId>, Alarm> votes;
  std::optional<Alarm> tick;
  Time next_tick{};
};

}  // namespace mud
