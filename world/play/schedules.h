#pragma once

#include "world/play/change.h"
#include "world/play/paths.h"

// Creatures with a route or hours. Where one should be follows from the clock, so one that nobody
// is near need not move: it is put in its place when somebody comes.
namespace world {

/// The entry of its `hours` that a creature is keeping; null if it has none, or is on its way.
[[nodiscard]] const Shift* shift_kept(const State& state, RoomId room, Creature creature);

/// Whether it has a route or hours, and nothing keeps it from them.
[[nodiscard]] bool keeps_schedule(const State& state, RoomId room, Creature creature);
/// Moves it towards its place: all the way, or as far as the first step that a hero sees.
void keep_schedule(Change& change, RoomId room, Creature creature,
                   const std::vector<HeroId>& unaware);
/// Does that for the creatures from far off that are due in one of these rooms.
void fetch_expected(Change& change, const Paths& near, const std::vector<HeroId>& unaware);
/// Call before a hero comes into a room.
void bring_schedules_up_to_date(Change& change, RoomId room);
/// Holds a creature up for a while, to talk.
void linger(Change& change, RoomId room, Creature creature);

}  // namespace world
