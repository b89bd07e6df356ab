#include "world/analysis/planning/prover.h"

#include <algorithm>
#include <set>

#include "world/analysis/planning/estimate.h"
#include "world/analysis/planning/projection.h"

namespace world::planning {
namespace {

/// A pattern gets this much work at first, and each time that it runs out, kMoreWork times as much.
constexpr std::size_t kFirstWork = 300'000;
constexpr std::size_t kMoreWork = 3;
constexpr std::size_t kMostWork = 8'000'000;
constexpr std::size_t kMostLandmarks = 200;
constexpr std::size_t kDelayOfASuspect = 6;
constexpr std::size_t kDelayOfTheRest = 25;
/// It takes too long to rule out a write that more operators make.
constexpr int kMostOperatorsOfASite = 40;

}  // namespace

std::uint64_t subject_of(const Task& task, Var var) {
  const Variable& one = task.variables[var];
  return one.token != kNone ? task.tokens[one.token].kind() : one.id;
}

std::size_t Prover::Attempt::turn() const {
  constexpr std::size_t kOfAHotOne = 100;
  constexpr std::size_t kOfAPromise = 20;
  return work * delay * candidate->delay / (is_hot ? kOfAHotOne : is_sketch ? 1 : kOfAPromise);
}

Prover::Prover(const Graph& graph, Situation situation, bool turnout)
    : graph_(graph), situation_(std::move(situation)), bans_{.turnout = !turnout} {
  relax();
  is_prepared_ = is_scripted();
}

bool Prover::is_scripted() const { return relaxation_.reaches(graph_.test_nodes[task_.scripted]); }

void Prover::relax() {
  if (!relaxation_.explore(situation_, bans_, true)) {
    reason_ = explain(relaxation_, bans_, obstacles_);
    return;
  }
  const std::vector<Code> planned = estimate(relaxation_).sites;
  if (std::set<Code> sites(planned.begin(), planned.end()); sites != premises_.planned) {
    premises_.planned = std::move(sites);
    attempts_.insert(attempts_.end(), resting_.begin(), resting_.end());
    resting_.clear();
  }
  premises_.is_constant = List<bool>(task_.variables.count(), true);
  for (const Graph::Change& write : graph_.writes) {
    if ((relaxation_.reaches(write.node) || !graph_.nodes[write.node].is_relevant) &&
        !bans_.has(write.site)) {
      premises_.is_constant[task_.instructions[write.site].var] = false;
    }
  }
}

void Prover::find_bounds() {
  premises_.bounds = List<std::pair<int, int>>(task_.variables.count());
  premises_.trends = List<std::pair<bool, bool>>(task_.variables.count());
  for (const Formula& leaf : task_.formulas) {
    for (const int end : leaf.kind == Formula::Kind::Range ? std::vector{leaf.least, leaf.most}
                                                           : std::vector<int>()) {
      auto& [least, most] = premises_.bounds[leaf.var];
      if (std::abs(end) < kLargestAmount) {
        least = std::min(least, end - 1);
        most = std::max(most, end + 1);
      }
    }
  }
  for (const Instruction& one : task_.instructions) {
    if (one.kind == Instruction::Kind::Add) {
      (one.value < 0 ? premises_.trends[one.var].first : premises_.trends[one.var].second) = true;
    }
  }
}

void Prover::find_landmarks() {
  std::vector<int> facts = estimate(relaxation_).facts;
  std::sort(facts.begin(), facts.end(), [&](int a, int b) {
    return relaxation_.progress[a].order > relaxation_.progress[b].order;
  });
  facts.resize(std::min(facts.size(), kMostLandmarks));
  Relaxation without(graph_);
  Bans bans = bans_;
  for (const int node : facts) {
    bans.node = node;
    const Formula& leaf = task_.formulas[graph_.nodes[node].fact];
    // Those that no one write brings about are left out.
    if (leaf.var == kNone || leaf.kind == Formula::Kind::Seen || graph_.is_counted(leaf.var) ||
        (leaf.kind == Formula::Kind::Lying && leaf.least == kHere) ||
        without.explore(situation_, bans)) {
      continue;
    }
    Landmark& landmark = landmarks_.emplace_back(Landmark{node});
    for (const Graph::Edge& input : graph_.nodes[node].inputs) {
      if (relaxation_.reaches(input.node)) {
        landmark.sites.push_back(input.site);
      }
    }
  }
}

void Prover::find_lit_landmarks() {
  Relaxation without(graph_);
  Bans bans = bans_;
  for (const auto& [room, site] : task_.glimpses) {
    bans.node = graph_.lit_rooms[room];
    if (lit_landmarks_.size() < kMostLandmarks && !without.explore(situation_, bans)) {
      lit_landmarks_.push_back({bans.node, {site}});
    }
  }
  std::sort(lit_landmarks_.begin(), lit_landmarks_.end(),
            [&](const Landmark& a, const Landmark& b) {
              return relaxation_.progress[a.node].order > relaxation_.progress[b.node].order;
            });
}

void Prover::find_sites() {
  constexpr int kUseless = kMostOperatorsOfASite + 1;
  List<int> operators(task_.instructions.count(), kUseless);
  for (const Graph::Change& write : graph_.writes) {
    const bool is_of_use = graph_.nodes[write.node].is_relevant && relaxation_.reaches(write.node);
    operators[write.site] = is_of_use ? 0 : operators[write.site];
  }
  for (Code code = 0; code < task_.instructions.count(); ++code) {
    if (task_.instructions[code].is_background || code == task_.opening) {
      each_write(task_, code, true, [&](Code site) { operators[site] = kUseless; });
    }
  }
  for (const Operator& op : task_.operators) {
    std::vector<Code>& sites = sites_.emplace_back();
    each_write(task_, op.kind == Operator::Kind::Turnout && bans_.turnout ? kNothing : op.code,
               false, [&](Code site) {
                 sites.push_back(site);
                 ++operators[site];
               });
  }
  for (std::vector<Code>& sites : sites_) {
    std::erase_if(sites, [&](Code site) { return operators[site] >= kUseless; });
  }
}

void Prover::prepare() {
  if (std::exchange(is_prepared_, true) || reason_) {
    return;
  }
  bans_.sites = List<int>(task_.instructions.count(), kNone);
  find_bounds();
  find_landmarks();
  find_lit_landmarks();
  find_sites();
  candidates_ = patterns_for(premises_, landmarks_, lit_landmarks_);
  for (const Candidate& candidate : candidates_) {
    attempts_.push_back({&candidate, kFirstWork, candidate.pattern.tallied.empty()});
  }
}

bool Prover::rule_out(Projection& projection, const Pattern& pattern) {
  bool any = false;
  std::array<int, 2> numbers{kNone, kNone};
  for (const auto& [site, use] : projection.uses_of(sites_)) {
    if (use == Projection::Use::Fine) {
      continue;
    }
    const bool is_fatal = use == Projection::Use::Fatal;
    int& number = numbers.at(is_fatal ? 1 : 0);
    number = number != kNone ? number
                             : obstacles_.add(obstacle_in(projection, task_, pattern, is_fatal));
    bans_.sites[site] = number;
    any = true;
  }
  for (std::vector<Code>& sites : any ? std::span(sites_) : std::span<std::vector<Code>>()) {
    std::erase_if(sites, [&](Code site) { return bans_.has(site); });
  }
  return any;
}

bool Prover::is_promising(Projection& sketch) {
  if (!sketch.explore() || !sketch.can_win()) {
    return true;
  }
  List<std::vector<Code>> planned = sites_;
  for (std::vector<Code>& sites : planned) {
    std::erase_if(sites, [&](Code site) { return !premises_.planned.contains(site); });
  }
  const std::unordered_map<Code, Projection::Use> uses = sketch.uses_of(planned);
  return std::any_of(uses.begin(), uses.end(),
                     [](const auto& one) { return one.second != Projection::Use::Fine; });
}

void Prover::learn(Projection& projection, const Candidate& candidate) {
  const Pattern& pattern = candidate.pattern;
  const int obstacles = obstacles_.count();
  if (!projection.explore()) {
    return;
  }
  if (!pattern.tallied.empty()) {
    for (const Code site :
         projection.most_tallied() < kMost ? std::span(pattern.tallied) : std::span<const Code>()) {
      bans_.shares[site] = {pattern.tallied.front(), projection.most_tallied()};
    }
    relax();
    return;
  }
  const std::optional<std::string> whole =
      projection.can_win() ? std::nullopt
                           : std::optional(explain(projection, relaxation_, pattern));
  // What cannot be done at all makes the plainest reason.
  projection.allow(whole ? projection.work() + kFirstWork : 0);
  if (rule_out(projection, pattern)) {
    relax();
  }
  reason_ = reason_ ? reason_ : whole;
  for (const Var var : reason_ || obstacles_.count() > obstacles ? std::span(pattern.variables)
                                                                 : std::span<const Var>()) {
    culprits_.insert(subject_of(task_, var));
  }
}

std::size_t Prover::attempt(Attempt one) {
  Projection projection(premises_, one.candidate->pattern, one.work, one.is_sketch);
  const bool promises = one.is_sketch && is_promising(projection);
  if (!one.is_sketch) {
    learn(projection, *one.candidate);
  }
  if (projection.is_worn_out() && one.work < kMostWork) {
    attempts_.push_back(
        {one.candidate, one.work * kMoreWork, one.is_sketch, one.delay, one.is_hot});
  } else if (promises && !projection.is_worn_out()) {
    attempts_.push_back({one.candidate, std::min(kMostWork, one.work * kMoreWork * kMoreWork),
                         false, one.delay, !projection.can_win()});
  } else if (one.is_sketch && !projection.is_worn_out()) {
    resting_.push_back({one.candidate, one.work * 2, true, one.delay});
  }
  return projection.work();
}

void Prover::suspect(const Suspects& stuck, const Suspects& guilty) {
  prepare();
  for (Attempt& one : attempts_) {
    const std::vector<Var>& variables = one.candidate->pattern.variables;
    const auto is_in = [&](const Suspects& suspects) {
      return [&](Var var) { return suspects.contains(subject_of(task_, var)); };
    };
    one.delay = std::all_of(variables.begin(), variables.end(), is_in(guilty))  ? 1
                : std::any_of(variables.begin(), variables.end(), is_in(stuck)) ? kDelayOfASuspect
                                                                                : kDelayOfTheRest;
  }
}

void Prover::advance(std::size_t work) {
  prepare();
  for (std::size_t done = 0; done < work && !is_done();) {
    const auto next =
        std::min_element(attempts_.begin(), attempts_.end(),
                         [](const Attempt& a, const Attempt& b) { return a.turn() < b.turn(); });
    const Attempt one = *next;
    attempts_.erase(next);
    done += attempt(one);
  }
}

}  // namespace world::planning
