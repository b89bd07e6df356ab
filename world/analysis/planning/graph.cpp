#include "world/analysis/planning/graph.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "world/analysis/planning/situation.h"

namespace world::planning {
namespace {

/// What a plan pays for a thing that turns up just where it is wanted.
constexpr int kForLuck = 1000;

class GraphMaker {
 public:
  explicit GraphMaker(Graph& graph) : graph_(graph) {}

  void make() {
    for (int room = 0; room < task_.rooms.count(); ++room) {
      graph_.rooms[room] = node_of(task_.at_rooms[room]);
      nodes_[graph_.rooms[room]].room = room;
    }
    for (int room = 0; room < task_.rooms.count(); ++room) {
      graph_.lit_rooms[room] = task_.room(room).dark
                                   ? gate(2, {graph_.rooms[room], node_of(task_.shines)})
                                   : graph_.rooms[room];
      nodes_[graph_.lit_rooms[room]].room = room;
    }
    for (int index = 0; index < task_.operators.count(); ++index) {
      const Operator& op = task_.operators[index];
      const int node = op.room == kHere ? gate(1, {node_of(op.test)})
                                        : gate(2, {graph_.rooms[op.room], node_of(op.test)});
      nodes_[node].op = index;
      nodes_[node].weight = op.kind == Operator::Kind::Wait ? 0 : 1;
      graph_.operator_nodes[index] = node;
      add_code(op.code, node, kNone);
    }
    graph_.goal = node_of(task_.goal);
    link_writes();
    keep_relevant();
  }

 private:
  using Kind = Instruction::Kind;

  int gate(int needed, const std::vector<int>& inputs) {
    Graph::Node node{.needed = needed};
    for (const int input : inputs) {
      node.inputs.push_back({input});
    }
    return nodes_.add(std::move(node));
  }

  int step(int context, int test) {
    const int node = gate(2, {context, test});
    nodes_[node].context = context;
    return node;
  }

  int step_if(int context, Test test) {
    return test == kAlways || test == kMaybe ? context : step(context, node_of(test));
  }

  /// Whether some hero can always see to it, by standing elsewhere.
  [[nodiscard]] bool is_free(const Formula& leaf) const {
    const bool is_local = leaf.is_about_here();
    return leaf.negated &&
           (is_local || leaf.kind == Formula::Kind::Visited ||
            (task_.splits() && (leaf.kind == Formula::Kind::Held || leaf.var == Task::kRoom)));
  }

  int node_of(Test test) {
    if (graph_.test_nodes[test] != kNone) {
      return graph_.test_nodes[test];
    }
    const Formula& formula = task_.formulas[test];
    int node = kNone;
    if (formula.kind == Formula::Kind::Some) {
      std::vector<int> parts;
      parts.reserve(formula.parts.size());
      for (const Test part : formula.parts) {
        parts.push_back(node_of(part));
      }
      node = gate(formula.least, parts);
      nodes_[node].weight = formula.most;
    } else if (formula.kind == Formula::Kind::Maybe || is_free(formula)) {
      const int doubt = formula.kind == Formula::Kind::Maybe ? formula.least : 0;
      node = nodes_.add({.needed = 0, .weight = doubt, .is_chancy = doubt > 0});
    } else if (formula.kind == Formula::Kind::Visited) {
      node = nodes_.add({.fact = test, .inputs = {{graph_.rooms[formula.least]}}});
    } else {
      node = nodes_.add({.fact = test});
      graph_.facts_of[formula.var].push_back(node);
    }
    return graph_.test_nodes[test] = node;
  }

  void add_fire(const Instruction& fire, int context, Code limit) {
    std::vector<int> cases;
    for (std::size_t index = 0; index < fire.tests.size(); ++index) {
      if (fire.parts[index] != kNothing || fire.first != kNothing) {
        cases.push_back(step_if(context, fire.tests[index]));
        add_code(fire.parts[index], cases.back(), limit);
      }
    }
    if (fire.first != kNothing) {
      const int any = gate(1, cases);
      nodes_[any].is_call = true;
      add_code(fire.first, any, limit);
    }
    if (fire.otherwise != kNothing && fire.otherwise != kFail) {
      add_code(fire.otherwise, step_if(context, fire.unless), limit);
    }
  }

  /// Whether what a Limit takes to be used up may only be moved.
  [[nodiscard]] bool gives_back(Code limit) const {
    const Var supply = task_.formulas[task_.instructions[limit].tests.front()].var;
    bool gives = false;
    each_write(task_,
               supply != kNone && task_.variables[supply].sort == Variable::Sort::Supply ? limit
                                                                                         : kNothing,
               true, [&](Code site) {
                 gives = gives || (task_.instructions[site].var == supply &&
                                   task_.instructions[site].kind == Kind::Set);
               });
    return gives;
  }

  void add_code(Code code, int context, Code limit) {
    const Instruction& one = task_.instructions[code];
    if (one.writes()) {
      writes_.push_back({context, code, limit});
    } else if (one.kind == Kind::Fire) {
      add_fire(one, context, limit);
    } else if (one.kind == Kind::Call) {
      if (routines_[one.value] == kNone) {
        routines_[one.value] = nodes_.add({.is_call = true});
        add_code(task_.routines[one.value], routines_[one.value], kNone);
      }
      nodes_[routines_[one.value]].inputs.push_back({context});
    } else {
      const Code inner = one.kind == Kind::Repeat                       ? kNone
                         : one.kind == Kind::Limit && !gives_back(code) ? code
                                                                        : limit;
      for (const Code part : one.parts) {
        add_code(part, context, inner);
      }
    }
  }

  /// Links a write that puts a token in a room to a leaf about its place.
  void link_lay(const Graph::Change& write, int fact) {
    const Formula& leaf = task_.formulas[nodes_[fact].fact];
    const int room = task_.instructions[write.site].value;
    const bool is_local = leaf.is_about_here();
    Graph::Edge edge{write.node, write.site};
    if (is_local && room >= 0) {
      // It has to be gone to, once it is there.
      const int laid = nodes_.add({.fact = kAlways, .inputs = {edge}});
      edge = {gate(
          2, {laid, (leaf.kind == Formula::Kind::Seen ? graph_.lit_rooms : graph_.rooms)[room]})};
    } else if (!is_local && leaf.kind == Formula::Kind::Lying && !leaf.negated && room < 0) {
      edge.node = step(write.node, room == kHere ? graph_.rooms[leaf.least] : node_of(kAlways));
      nodes_[edge.node].weight =
          room != kHere || task_.instructions[write.site].makes ? kForLuck : 0;
    } else if (!is_local && (room >= 0 || leaf.kind != Formula::Kind::Lying) &&
               !holds_at(leaf, std::max(0, room) + 1)) {
      return;
    }
    nodes_[fact].inputs.push_back(edge);
  }

  void link_write(const Graph::Change& write) {
    const Instruction& one = task_.instructions[write.site];
    for (const int fact : graph_.facts_of[one.var]) {
      const Formula& leaf = task_.formulas[nodes_[fact].fact];
      const bool is_local = leaf.is_about_here();
      if (one.kind == Kind::Lay) {
        link_lay(write, fact);
      } else if (one.kind != Kind::Add && !is_local &&
                 holds_at(leaf, one.kind == Kind::Hold ? kHeld : one.value)) {
        nodes_[fact].inputs.push_back({write.node, write.site});
      }
    }
  }

  void link_writes() {
    List<bool> is_added_to(task_.variables.count());
    for (const Graph::Change& write : writes_) {
      link_write(write);
      const Instruction& one = task_.instructions[write.site];
      is_added_to[one.var] = is_added_to[one.var] || one.kind == Kind::Add;
    }
    std::map<std::tuple<std::vector<Test>, Var, const void*>, int> keys;
    for (Graph::Change write : writes_) {
      const Instruction& one = task_.instructions[write.site];
      if (!is_added_to[one.var]) {
        continue;
      }
      write.limit = one.source != nullptr ? write.limit : kNone;
      write.key = keys.try_emplace(
                          {write.limit != kNone && !one.base ? task_.instructions[write.limit].tests
                                                             : std::vector<Test>(),
                           one.var, one.source != nullptr ? one.source : &one},
                          static_cast<int>(keys.size()))
                      .first->second;
      graph_.changes_to[one.var].push_back(graph_.changes.add(write));
    }
    graph_.change_keys = static_cast<int>(keys.size());
  }

  void keep_relevant() {
    std::vector<int> found;
    const auto need = [&](int node) {
      if (!std::exchange(nodes_[node].is_relevant, true)) {
        found.push_back(node);
      }
    };
    need(graph_.goal);
    // A token may be found lying in any room.
    for (const int room : graph_.lit_rooms) {
      need(room);
    }
    List<bool> is_followed(task_.variables.count());
    // NOLINTNEXTLINE(modernize-loop-convert): it grows.
    for (std::size_t at = 0; at < found.size(); ++at) {
      const int node = found[at];
      for (const Graph::Edge& input : nodes_[node].inputs) {
        need(input.node);
        nodes_[input.node].outputs.push_back({node, input.site});
      }
      const Var var = nodes_[node].fact != kNone ? task_.formulas[nodes_[node].fact].var : kNone;
      if (var == kNone || is_followed[var]) {
        continue;
      }
      is_followed[var] = true;
      for (const int change : graph_.changes_to[var]) {
        need(graph_.changes[change].node);
        nodes_[graph_.changes[change].node].changes.push_back(change);
      }
    }
  }

  Graph& graph_;
  const Task& task_ = graph_.task;
  List<Graph::Node>& nodes_ = graph_.nodes;
  List<int> routines_{task_.routines.count(), kNone};
  std::vector<Graph::Change>& writes_ = graph_.writes;
};

}  // namespace

Graph::Graph(const Task& relaxed)
    : task(relaxed),
      test_nodes(task.formulas.count(), kNone),
      operator_nodes(task.operators.count()),
      rooms(task.rooms.count()),
      lit_rooms(task.rooms.count()),
      facts_of(task.variables.count()),
      changes_to(task.variables.count()) {
  GraphMaker(*this).make();
}

}  // namespace world::planning
