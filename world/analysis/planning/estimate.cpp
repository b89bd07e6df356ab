#include "world/analysis/planning/estimate.h"

#include <algorithm>
#include <set>

#include "world/model/contains.h"

namespace world::planning {
namespace {

/// The most that doing one thing again and again adds to an estimate.
constexpr std::int64_t kMostRepeats = 1000;
/// What walking into a trap adds.
constexpr int kDeedsOfARisk = 5;

class RelaxedPlan {
 public:
  explicit RelaxedPlan(const Relaxation& relaxation) : found_(relaxation) {}

  Estimate extract() {
    need(graph_.goal, kNone);
    while (!needed_.empty()) {
      const int node = needed_.back();
      needed_.pop_back();
      support(node);
    }
    Errand last;
    locate(graph_.goal, last, false);
    if (last.room != kHere) {
      add(last);
    }
    return std::move(estimate_);
  }

 private:
  void need(int node, int purpose) {
    if (node != kNone && !is_needed_[node]) {
      is_needed_[node] = true;
      purposes_[node] = purpose;
      needed_.push_back(node);
    }
  }

  void add(const Errand& errand) {
    if (!contains(estimate_.errands, errand)) {
      estimate_.errands.push_back(errand);
    }
  }

  /// Visits the inputs by which it was reached.
  template <class Visit>
  void each_support(int index, const Visit& visit) const {
    const Graph::Node& node = graph_.nodes[index];
    const int last = found_.progress[index].via.node;
    if (node.needed == 1 && last != kNone) {
      visit(last);
    }
    for (const Graph::Edge& input :
         node.needed > 1 ? std::span(node.inputs) : std::span<const Graph::Edge>()) {
      if (found_.reaches(input.node) &&
          found_.progress[input.node].order <= found_.progress[last].order) {
        visit(input.node);
      }
    }
  }

  /// Notes where a test has to be passed, and what that takes. Without `is_deep`, not what for.
  void locate(int index, Errand& errand, bool is_deep) const {
    const Graph::Node& node = graph_.nodes[index];
    const Graph::Edge via = found_.progress[index].via;
    const Var var = node.fact != kNone ? task_.formulas[node.fact].var : kNone;
    const bool roves = var != kNone && task_.variables[var].sort == Variable::Sort::Place &&
                       task_.tokens[task_.variables[var].token].wanders;
    errand.roves = errand.roves || roves;
    errand.is_timely = errand.is_timely || node.is_chancy || roves;
    if (node.room != kNone) {
      errand.room = errand.room == kHere ? node.room : errand.room;
    } else if (via.site != kNone && is_deep) {
      const Errand first = errand_of(via.node, false).first;
      errand.is_timely = errand.is_timely || first.waits;
      errand.is_ready = errand.is_ready && first.room == kHere && first.is_ready;
    } else if (via.site != kNone) {
      errand.is_ready = false;
    } else if (node.fact == kNone || task_.formulas[node.fact].kind != Formula::Kind::Visited) {
      each_support(index, [&](int input) { locate(input, errand, is_deep); });
    }
  }

  /// For the operator that this step of code belongs to.
  [[nodiscard]] std::pair<Errand, const Operator*> errand_of(int step, bool is_deep = true) const {
    Errand errand;
    while (graph_.nodes[step].op == kNone) {
      const Graph::Node& node = graph_.nodes[step];
      if (!node.is_call) {
        locate(node.inputs.back().node, errand, is_deep);
      }
      step = node.is_call ? found_.progress[step].via.node : node.context;
    }
    const Operator& op = task_.operators[graph_.nodes[step].op];
    const int wanted = std::exchange(errand.room, op.room);
    locate(step, errand, is_deep);
    errand.room = errand.room == kHere ? wanted : errand.room;
    errand.topic = op.topic;
    errand.waits = op.kind == Operator::Kind::Wait;
    return {errand, &op};
  }

  const Operator& run(int step) {
    const auto [errand, op] = errand_of(step);
    if (errand.topic != 0 || errand.waits || errand.room != kHere) {
      add(errand);
    }
    return *op;
  }

  void use(const Relaxation::Use& one, std::int64_t times, int purpose) {
    const int step = graph_.changes[one.change].node;
    need(step, purpose);
    estimate_.sites.push_back(graph_.changes[one.change].site);
    const Operator& op = run(step);
    const bool is_new = counted_.insert(&op).second;
    estimate_.deeds +=
        static_cast<int>(op.kind == Operator::Kind::Wait
                             ? 1
                             : std::min(times, kMostRepeats) - (is_new || times > 1 ? 0 : 1));
  }

  /// Takes changes in the order that they were reached, until they add up.
  void count(int fact, const Instruction& last) {
    const Formula& leaf = task_.formulas[graph_.nodes[fact].fact];
    const Relaxation::Span& span = found_.spans[leaf.var];
    const bool rises = last.kind == Instruction::Kind::Add ? last.value > 0 : span.up > 0;
    const std::int64_t sign = rises ? 1 : -1;
    const std::int64_t target =
        leaf.negated ? (rises ? leaf.most : leaf.least) + sign : (rises ? leaf.least : leaf.most);
    std::int64_t lacking = sign * (target - last.base.value_or(found_.situation->values[leaf.var]));
    // From beyond the target, it has to be set back first.
    bool is_past = lacking <= 0;
    for (auto one = span.uses.begin(); one != span.uses.end() && (lacking > 0 || is_past); ++one) {
      const Instruction& write = task_.instructions[graph_.changes[one->change].site];
      if (write.kind == Instruction::Kind::Set) {
        if (const std::int64_t left = sign * (target - write.value);
            left > 0 && (is_past || left < lacking) && !last.base) {
          lacking = left;
          is_past = false;
          use(*one, 1, fact);
        }
      } else if (const std::int64_t gain = sign * write.value;
                 gain > 0 && one->times > 0 && (!write.base || last.base)) {
        const std::int64_t times =
            std::clamp((lacking + gain - 1) / gain, std::int64_t{1}, one->times);
        lacking -= times * gain;
        use(*one, times, fact);
      }
    }
  }

  /// The room of the operator that needs the fact; kHere if that may be anywhere.
  [[nodiscard]] int where_needed(int fact) const {
    int node = purposes_[fact];
    while (node != kNone && graph_.nodes[node].op == kNone && graph_.nodes[node].context == kNone) {
      node = purposes_[node];
    }
    return node != kNone ? errand_of(node).first.room : kHere;
  }

  void support(int index) {
    const Graph::Node& node = graph_.nodes[index];
    const Graph::Edge via = found_.progress[index].via;
    const Formula& leaf = task_.formulas[node.fact != kNone ? node.fact : kAlways];
    if (leaf.kind == Formula::Kind::Visited) {
      add({.room = leaf.least});
    }
    estimate_.deeds += node.weight == kRash ? kDeedsOfARisk : 0;
    if (via.site == kNone) {
      each_support(index, [&](int input) { need(input, index); });
      return;
    }
    const Instruction& write = task_.instructions[via.site];
    if (leaf.var != kNone && graph_.is_counted(write.var) &&
        (write.kind == Instruction::Kind::Add || !holds_at(leaf, write.value))) {
      count(index, write);
      return;
    }
    estimate_.facts.push_back(index);
    estimate_.sites.push_back(via.site);
    need(via.node, index);
    if (write.kind == Instruction::Kind::Walk) {
      ++estimate_.steps;
      if (Errand step = errand_of(via.node).first; step.is_timely) {
        step.is_step = true;
        add(step);
      }
    } else if (const Errand errand = errand_of(via.node).first;
               leaf.kind == Formula::Kind::Held && leaf.negated &&
               write.kind == Instruction::Kind::Lay && errand.room == kHere) {
      add({.topic = errand.topic, .room = where_needed(index), .sheds = true});
    } else {
      ++estimate_.deeds;
      run(via.node);
    }
  }

  const Relaxation& found_;
  const Graph& graph_ = found_.graph;
  const Task& task_ = graph_.task;
  List<bool> is_needed_{graph_.nodes.count()};
  List<int> purposes_{graph_.nodes.count(), kNone};  ///< The node that first needed each.
  std::vector<int> needed_;
  std::set<const Operator*> counted_;  ///< One may make several changes at once.
  Estimate estimate_;
};

}  // namespace

Estimate estimate(const Relaxation& relaxation) { return RelaxedPlan(relaxation).extract(); }

}  // namespace world::planning
