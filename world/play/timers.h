#pragma once

#include "world/play/change.h"
#include "world/play/paths.h"

// The triggers that the clock sets off: timers, which run only near heroes, and hours.
namespace world {

/// Whether the passing of ticks can set anything off.
[[nodiscard]] bool has_clockwork(const State& state);
/// Runs the waits, hours and timers of the ticks that have passed since State::now() was `before`.
/// `near` is from rooms_near_heroes().
void run_clockwork(Change& change, const std::vector<RoomId>& near, std::int64_t before);

void set_date(Change& change, std::int64_t date);

/// Whether timers have done so much in this action that a rest should end.
[[nodiscard]] bool is_overworked(const Change& change);

}  // namespace world
