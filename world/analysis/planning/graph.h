#pragma once

// A task with all its losses left out: a graph in which a fact, once true, stays true.

#include <vector>

#include "world/analysis/planning/task.h"

namespace world::planning {

struct Graph {
  explicit Graph(const Task& relaxed);

  struct Edge {
    int node = kNone;   ///< The other end.
    Code site = kNone;  ///< The write that makes a fact true, if that is what it is.
  };

  struct Node {
    /// How many inputs it waits for. One that waits for none holds from the start.
    int needed = 1;
    int weight = 0;
    Test fact = kNone;  ///< If set, it is a leaf, which holds at the start or by a write.
    int op = kNone;     ///< If set, that operator can be applied.
    int room = kNone;   ///< If set, it holds only there.
    /// For a step of some code: the one before it. Its other inputs are tests.
    int context = kNone;
    bool is_chancy = false;
    bool is_call = false;      ///< Each of its inputs is a step that leads to it.
    bool is_relevant = false;  ///< It can lead to the goal.
    std::vector<Edge> inputs;
    std::vector<Edge> outputs;  ///< Only to relevant nodes.
    std::vector<int> changes;
  };

  struct Change {
    int node = kNone;  ///< The step that makes it.
    Code site = kNone;
    Code limit = kNone;
    int key = kNone;  ///< The same for the copies of one limited effect.
  };

  [[nodiscard]] bool is_counted(Var var) const { return !changes_to[var].empty(); }

  const Task& task;
  List<Node> nodes;
  std::vector<Change> writes;  ///< All of them.
  List<Change> changes;        ///< Those to a variable that is counted up or down.
  int change_keys = 0;
  int goal = kNone;
  List<int> test_nodes;               ///< By test; kNone for those that nothing needs.
  List<int> operator_nodes;           ///< By operator.
  List<int> rooms;                    ///< By room: a hero is there.
  List<int> lit_rooms;                ///< The same, with light.
  List<std::vector<int>> facts_of;    ///< By variable: its leaves.
  List<std::vector<int>> changes_to;  ///< By variable.
};

}  // namespace world::planning
