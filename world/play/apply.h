#pragma once

#include <set>
#include <vector>

#include "world/play/event.h"
#include "world/play/game.h"

namespace world {

/// The parts of a Game that actions have modified, and that therefore need saving.
struct Touched {
  bool any = false;  ///< False if only time has passed.
  std::set<HeroId> heroes;
  std::set<RoomId> rooms;
  std::set<PartyId> parties;
  std::set<ThingId> containers;
  std::set<HeroId> stories;
  std::set<ListId> outlines;
  std::set<ThingId> own;
  std::set<Id<Checkpoint>> checkpoints;
  bool used_dice = false;  ///< A random roll other than initiative was made.

  void add(const Touched& more);
};

/// The rules: the one way in which a Game changes. Reads no clock, file or global, so the same
/// arguments always give the same result. An impossible action gives event::Refused.
/// If it throws, the game is as it was.
std::vector<Event> apply(const World& world, Game& game, const Action& action,
                         Touched* touched = nullptr, const SceneObserver& scene_observer = {},
                         const PlayGate& play_gate = {});

}  // namespace world
