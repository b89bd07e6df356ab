#pragma once

#include "world/play/state.h"

// The game's day, which follows from State::now() alone, and the real date.
namespace world {

/// The hours since the midnight before the game began.
[[nodiscard]] std::int64_t hours_at(const Day& day, std::int64_t now);
/// The first point of time in one of those hours.
[[nodiscard]] std::int64_t start_of_hour(const Day& day, std::int64_t hours);
/// From 0 to 23.
[[nodiscard]] int hour_of(const State& state);

/// What is left of `length` real seconds that began on the date `since`; 0 if they are over.
[[nodiscard]] std::int64_t seconds_left(const State& state, std::int64_t since, int length);

}  // namespace world
