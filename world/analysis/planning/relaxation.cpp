#include "world/analysis/planning/relaxation.h"

#include <algorithm>
#include <functional>
#include <set>

#include "world/model/contains.h"

namespace world::planning {
namespace {

constexpr int kDearest = 1'000'000'000;
constexpr int kForRepeating = 50'000;

std::int64_t product(std::int64_t times, int amount) {
  return times >= Relaxation::kEndless / std::abs(amount) ? Relaxation::kEndless
                                                          : times * std::abs(amount);
}

}  // namespace

Relaxation::Relaxation(const Graph& explored) : graph(explored), spans(task.variables.count()) {
  for (int index = 0; index < graph.nodes.count(); ++index) {
    const Graph::Node& node = graph.nodes[index];
    fresh_.add({node.needed, node.weight});
    if (node.is_relevant && node.needed == 0) {
      sources_.push_back(index);
    } else if (node.is_relevant && node.fact != kNone && task.formulas[node.fact].var != kNone) {
      facts_.push_back(index);
    }
  }
  for (Var var = 0; var < task.variables.count(); ++var) {
    if (graph.is_counted(var)) {
      counted_.push_back(var);
    }
  }
}

void Relaxation::arrive(int node, int cost, Graph::Edge via) {
  Progress& one = progress[node];
  if (one.lacking == 0 || node == bans_->node) {
    return;
  }
  one.cost = std::min(kDearest, one.cost + cost);
  one.via = via;
  if (--one.lacking > 0) {
    return;
  }
  if (one.cost <= cost_) {
    ready_.push_back(node);
  } else {
    heap_.emplace_back(one.cost, node);
    std::push_heap(heap_.begin(), heap_.end(), std::greater<>());
  }
}

void Relaxation::begin_fact(int node) {
  const Formula& leaf = task.formulas[graph.nodes[node].fact];
  const int value = situation->values[leaf.var];
  const bool is_seen = leaf.kind == Formula::Kind::Seen;
  if (leaf.is_about_here()) {
    if (value > kNowhere) {
      lying_.emplace_back((is_seen ? graph.lit_rooms : graph.rooms)[value - 1], node);
      progress[node].cost +=
          contains(task.tokens[task.variables[leaf.var].token].prized_in, value - 1) ? kRash : 0;
    }
  } else if (leaf.var == Task::kRoom ? std::any_of(situation->rooms.begin(), situation->rooms.end(),
                                                   [&](int room) { return holds_at(leaf, room); })
                                     : holds_at(leaf, value)) {
    arrive(node, 0, {});
  }
}

void Relaxation::begin() {
  progress = fresh_;
  is_made_.assign(static_cast<std::size_t>(graph.change_keys), false);
  supplies_.clear();
  granted_.clear();
  lying_.clear();
  heap_.clear();
  ready_.clear();
  cost_ = 0;
  for (const Var var : counted_) {
    Span& span = spans[var];
    span.least = span.most = situation->values[var];
    span.least_anew = kEndless;
    span.most_anew = -kEndless;
    span.down = span.up = span.down_anew = span.up_anew = 0;
    span.uses.clear();
  }
  for (const int node : sources_) {
    progress[node].lacking = 1;
    arrive(node, 0, {});
  }
  for (const int node : facts_) {
    begin_fact(node);
  }
  std::sort(lying_.begin(), lying_.end());
}

std::int64_t Relaxation::supply_of(Var supply) {
  // What takes part in its own making is endless.
  if (const auto [known, is_new] = supplies_.try_emplace(supply, kEndless); !is_new) {
    return known->second;
  }
  std::int64_t sum = 0;
  std::set<int> keys;
  for (const int index : graph.changes_to[supply]) {
    const Graph::Change& change = graph.changes[index];
    const Instruction& write = task.instructions[change.site];
    if (write.kind == Instruction::Kind::Add && keys.insert(change.key).second) {
      sum = std::min(kEndless, sum + product(times_of(change), write.value));
    }
  }
  return supplies_[supply] = sum;
}

std::int64_t Relaxation::times_of(const Graph::Change& change) {
  std::int64_t times = change.limit == kNone ? kEndless : 0;
  for (const Test test :
       change.limit == kNone ? std::span<const Test>() : task.instructions[change.limit].tests) {
    const Formula& leaf = task.formulas[test];
    const Variable::Sort sort = task.variables[leaf.var].sort;
    times += sort == Variable::Sort::Supply                 ? supply_of(leaf.var)
             : !holds_at(leaf, situation->values[leaf.var]) ? 0
             : sort == Variable::Sort::Plenty               ? kEndless
                                                            : 1;
  }
  return std::min(times, kEndless);
}

void Relaxation::reach_change(int index) {
  const Graph::Change& change = graph.changes[index];
  if (is_made_[change.key] || bans_->has(change.site)) {
    return;
  }
  is_made_[change.key] = true;
  const Instruction& write = task.instructions[change.site];
  std::int64_t times = write.kind == Instruction::Kind::Set || write.base ? 1 : times_of(change);
  if (const Share* share = find_in(bans_->shares, change.site);
      share != nullptr && write.value > 0) {
    int& granted = granted_[share->first];
    times = std::min<std::int64_t>(
        times, std::max(0, share->most - granted + write.value - 1) / write.value);
    granted += static_cast<int>(times) * write.value;
  }
  // A plan does each of several things once, before it does any one twice.
  if (times == kEndless && !task.variables[write.var].is_clocked) {
    heap_.emplace_back(std::min(kDearest, cost_ + kForRepeating), -1 - index);
    std::push_heap(heap_.begin(), heap_.end(), std::greater<>());
    make_change({index, 1});
  } else {
    make_change({index, times});
  }
}

void Relaxation::make_change(const Use& use) {
  const Graph::Change& change = graph.changes[use.change];
  const Instruction& write = task.instructions[change.site];
  Span& span = spans[write.var];
  span.uses.push_back(use);
  if (write.kind == Instruction::Kind::Set) {
    span.least = std::min<std::int64_t>(span.least, write.value);
    span.most = std::max<std::int64_t>(span.most, write.value);
  } else if (write.base) {
    span.least_anew = std::min<std::int64_t>(span.least_anew, *write.base);
    span.most_anew = std::max<std::int64_t>(span.most_anew, *write.base);
    (write.value > 0 ? span.up_anew : span.down_anew) += std::abs(write.value);
  } else {
    std::int64_t& reach = write.value > 0 ? span.up : span.down;
    reach = std::min(kEndless, reach + product(use.times, write.value));
  }
  const bool rises = span.up + span.up_anew > 0;
  const bool falls = span.down + span.down_anew > 0;
  for (const int node :
       rises || falls ? std::span(graph.facts_of[write.var]) : std::span<const int>()) {
    const Formula& leaf = task.formulas[graph.nodes[node].fact];
    // Only counting gets it to a value that no write sets.
    const bool is_near = leaf.negated
                             ? span.lowest() < leaf.least || span.highest() > leaf.most
                             : (rises && span.least < leaf.least && span.highest() >= leaf.least) ||
                                   (falls && span.most > leaf.most && span.lowest() <= leaf.most);
    if (is_near && graph.nodes[node].is_relevant) {
      arrive(node, cost_, {change.node, change.site});
    }
  }
}

bool Relaxation::explore(const Situation& from, const Bans& bans, bool fully) {
  situation = &from;
  bans_ = &bans;
  begin();
  for (int order = 1; !ready_.empty() || !heap_.empty(); ++order) {
    if (ready_.empty()) {
      std::pop_heap(heap_.begin(), heap_.end(), std::greater<>());
      cost_ = heap_.back().first;
      ready_.push_back(heap_.back().second);
      heap_.pop_back();
    }
    const int index = ready_.back();
    ready_.pop_back();
    if (index < 0) {
      make_change({-1 - index, kEndless});
      continue;
    }
    const Graph::Node& node = graph.nodes[index];
    if (node.op != kNone && bans.turnout &&
        task.operators[node.op].kind == Operator::Kind::Turnout) {
      continue;
    }
    progress[index].order = order;
    if (index == graph.goal && !fully) {
      break;
    }
    for (const Graph::Edge& edge : node.outputs) {
      if (!bans.has(edge.site)) {
        arrive(edge.node, cost_, {index, edge.site});
      }
    }
    for (const int change : node.changes) {
      reach_change(change);
    }
    for (auto there = node.room == kNone
                          ? lying_.end()
                          : std::lower_bound(lying_.begin(), lying_.end(), std::pair(index, 0));
         there != lying_.end() && there->first == index; ++there) {
      arrive(there->second, cost_, {index});
    }
  }
  return reaches(graph.goal);
}

}  // namespace world::planning
