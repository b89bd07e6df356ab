#include "world/play/clock.h"

#include <cstdlib>

namespace world {

std::int64_t hours_at(const Day& day, std::int64_t now) {
  return day.start_hour + now * kHoursInDay / day.points;
}

std::int64_t start_of_hour(const Day& day, std::int64_t hours) {
  const std::int64_t scaled = (hours - day.start_hour) * day.points;
  return scaled / kHoursInDay + (scaled % kHoursInDay > 0 ? 1 : 0);
}

int hour_of(const State& state) {
  return static_cast<int>(
      (hours_at(state.world.day, state.now()) - state.game.progress.hours_behind) % kHoursInDay);
}

std::int64_t seconds_left(const State& state, std::int64_t since, int length) {
  // A calendar that was years ahead, and has been put right, must not cost years of waiting.
  const std::int64_t passed = state.game.progress.date - since;
  return std::abs(passed) < length ? length - passed : 0;
}

}  // namespace world
