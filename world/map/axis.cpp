#include "world/map/axis.h"

#include <queue>

namespace world::chart {

bool Axis::demand(std::size_t low, std::size_t high, int gap, std::int64_t& work) {
  const Moment before = now();
  std::queue<Entry> pushes;
  pushes.emplace(high, positions_[low] + gap);
  for (; !pushes.empty(); pushes.pop()) {
    const auto [node, least] = pushes.front();
    if (positions_[node] >= least) {
      continue;
    }
    // A push that cycles back to `low` means that the demands contradict each other.
    if (node == low || work <= 0) {
      go_back(before);
      return false;
    }
    moves_.emplace_back(node, std::exchange(positions_[node], least));
    for (const auto& [next, next_gap] : demands_[node]) {
      pushes.emplace(next, least + next_gap);
      --work;
    }
  }
  demands_[low].emplace_back(high, gap);
  demanders_.push_back(low);
  return true;
}

void Axis::go_back(Moment moment) {
  for (; moves_.size() > moment.moves; moves_.pop_back()) {
    positions_[moves_.back().first] = moves_.back().second;
  }
  for (; demanders_.size() > moment.demands; demanders_.pop_back()) {
    demands_[demanders_.back()].pop_back();
  }
}

}  // namespace world::chart
