#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace world::chart {

/// The nodes' positions along one axis, kept consistent with a growing set of minimum gaps.
class Axis {
 public:
  /// A checkpoint for go_back().
  struct Moment {
    std::size_t moves = 0;
    std::size_t demands = 0;
  };

  explicit Axis(std::vector<int> positions)
      : positions_(std::move(positions)), demands_(positions_.size()) {}

  [[nodiscard]] int operator[](std::size_t node) const { return positions_[node]; }

  /// Keeps `high` at least `gap` past `low` from now on, pushing along whatever must move. Changes
  /// nothing and returns false if that is impossible, or takes more than is left of `work`.
  bool demand(std::size_t low, std::size_t high, int gap, std::int64_t& work);

  [[nodiscard]] Moment now() const { return {moves_.size(), demanders_.size()}; }
  void go_back(Moment moment);

 private:
  using Entry = std::pair<std::size_t, int>;

  std::vector<int> positions_;
  std::vector<std::vector<Entry>> demands_;  ///< By `low`: each `high` and its gap.
  std::vector<Entry> moves_;                 ///< Each node moved, and where it was.
  std::vector<std::size_t> demanders_;
};

}  // namespace world::chart
