#pragma once

#include <deque>
#include <optional>
#include <queue>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "world/analysis/outing.h"
#include "world/analysis/planning/prover.h"

namespace world {

/// Looks for a win by the real rules and the game's own dice, led by relaxed plans. It tries first
/// the errands that such a plan has, and all else only when those get nowhere. To fail proves
/// nothing.
class Planner {
 public:
  /// `bans` are of what is known to be no part of any win.
  Planner(const Expedition& expedition, Game start, planning::Bans bans = {.turnout = true});

  /// Begins with the errands of this topic, if there are any. Call it before advance().
  void prefer(planning::Topic topic);
  /// Goes on for about this much of planning::Machine::work.
  void advance(std::size_t work);
  [[nodiscard]] bool has_won() const { return winner_.has_value(); }
  [[nodiscard]] bool is_done() const {
    return has_won() || (queues_[kErrands].empty() && queues_[kAnything].empty());
  }

  /// Of the win: each outing's acts, and which of them it was for.
  [[nodiscard]] std::vector<std::pair<Acts, std::size_t>> outings_made() const;
  [[nodiscard]] Acts acts() const;
  /// The fewest deeds that have seemed to be left.
  [[nodiscard]] int nearest() const { return nearest_; }
  /// What remained to be changed where it came nearest to a win.
  [[nodiscard]] planning::Suspects suspects() const;
  [[nodiscard]] const Expedition& expedition() const { return expedition_; }
  [[nodiscard]] std::size_t states() const { return nodes_.size(); }
  /// An estimate.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  enum Queue : std::uint8_t { kErrands, kAnything, kNovel };
  static constexpr std::size_t kRoot = SIZE_MAX;

  using Rank = std::tuple<int, int, int, std::size_t>;  ///< It ends with the node.

  struct Node {
    Trip trip;
    std::size_t parent = kRoot;
    std::vector<planning::Errand> errands;
    Rank rank;
    int deeds = 0;
    int detours = 0;  ///< The outings that were no errand, since the last that got nearer.
    bool has_run_errands = false;
    bool has_free_gain = false;
  };

  void add(Trip trip, std::size_t parent, bool is_errand = true);
  /// Whether some variable has a value that none has had with so few deeds left.
  bool is_novel(const Trip& trip, int deeds);
  [[nodiscard]] std::vector<std::vector<HeroId>> bands_of(const Game& game) const;
  void expand(Queue queue);

  Expedition expedition_;
  planning::Relaxation relaxation_;
  planning::Bans bans_;
  std::deque<Node> nodes_;
  std::array<std::priority_queue<Rank, std::vector<Rank>, std::greater<>>, 3> queues_;
  std::unordered_map<std::uint64_t, int> least_burnt_;  ///< For each state that has been seen.
  std::unordered_map<std::uint64_t, int> least_deeds_;  ///< For each value of each variable.
  int nearest_ = INT32_MAX;
  std::vector<int> lacking_;  ///< Estimate::facts, there.
  int stalls_ = 0;            ///< The expansions since it last got nearer.
  std::size_t bytes_ = 0;
  std::optional<std::size_t> winner_;
};

}  // namespace world
