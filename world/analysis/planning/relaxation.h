#pragma once

#include <cstdint>
#include <map>
#include <queue>
#include <vector>

#include "world/analysis/planning/graph.h"
#include "world/analysis/planning/situation.h"

namespace world::planning {

/// Some writes to one counter, such as those for dropping a treasure at home and taking it again.
struct Share {
  Code first = kNone;
  int most = 0;  ///< That they ever add up to.
};

/// What is known to be no part of any win, or is being done without.
struct Bans {
  List<int> sites;  ///< By code: kNone, or else the caller's number for why.
  int node = kNone;
  bool turnout = false;  ///< Nobody joins or leaves.
  std::map<Code, Share> shares;

  [[nodiscard]] bool has(Code site) const {
    return site != kNone && !sites.empty() && sites[site] != kNone;
  }
};

/// Finds what can come about in a Graph from some situation, and the cheapest way to each.
class Relaxation {
 public:
  explicit Relaxation(const Graph& explored);

  /// True if the goal can be reached. Stops there unless `fully`.
  bool explore(const Situation& from, const Bans& bans, bool fully = false);

  /// A change, made once or as often as it can be.
  struct Use {
    int change = kNone;
    std::int64_t times = 1;
  };

  /// How far a counted variable can be taken.
  struct Span {
    std::int64_t least = 0;  ///< Of the values that it has, or can be set to.
    std::int64_t most = 0;
    std::int64_t down = 0;
    std::int64_t up = 0;
    // The same for what is added just after it is set.
    std::int64_t least_anew = 0;
    std::int64_t most_anew = 0;
    std::int64_t down_anew = 0;
    std::int64_t up_anew = 0;
    std::vector<Use> uses;  ///< In the order that they were reached.

    [[nodiscard]] std::int64_t lowest() const {
      return std::min(least, least_anew - down_anew) - down;
    }
    [[nodiscard]] std::int64_t highest() const { return std::max(most, most_anew + up_anew) + up; }
  };
  static constexpr std::int64_t kEndless = std::int64_t{1} << 40U;

  struct Progress {
    int lacking = 0;
    int cost = 0;
    int order = 0;    ///< From 1, in the order that nodes were reached; 0 if it was not.
    Graph::Edge via;  ///< The last input that it waited for.
  };

  [[nodiscard]] bool reaches(int node) const { return progress[node].order > 0; }

  const Graph& graph;
  const Task& task = graph.task;
  const Situation* situation = nullptr;
  List<Progress> progress;
  List<Span> spans;  ///< By variable.

 private:
  void begin();
  void begin_fact(int node);
  void arrive(int node, int cost, Graph::Edge via);
  /// kEndless if there is no limit.
  std::int64_t times_of(const Graph::Change& change);
  /// How many can yet be made, or kEndless.
  std::int64_t supply_of(Var supply);
  void reach_change(int index);
  void make_change(const Use& use);

  const Bans* bans_ = nullptr;
  List<Progress> fresh_;
  std::vector<int> sources_;
  std::vector<int> facts_;
  std::vector<Var> counted_;
  List<bool> is_made_;  ///< By Graph::Change::key.
  std::map<Var, std::int64_t> supplies_;
  std::map<Code, int> granted_;             ///< By Share::first.
  std::vector<std::pair<int, int>> lying_;  ///< A room's node, and a fact that holds there.
  std::vector<std::pair<int, int>> heap_;   ///< Of costs and nodes; or, from -1 down, changes.
  std::vector<int> ready_;                  ///< The nodes that cost no more than the last.
  int cost_ = 0;
};

}  // namespace world::planning
