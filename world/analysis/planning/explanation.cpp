#include "world/analysis/planning/explanation.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "world/analysis/planning/names.h"
#include "world/analysis/wording.h"
#include "world/model/contains.h"

namespace world::planning {
namespace {

constexpr std::size_t kMostClauses = 60;
// Of a longer tale, only these are told.
constexpr std::ptrdiff_t kFirstClauses = 2;
constexpr std::ptrdiff_t kLastClauses = 4;
constexpr const char* kGap = "some steps on";

/// Follows what the goal lacks from one fact to the next, until it comes to the root.
class Explainer {
  using Sort = Variable::Sort;
  static constexpr int kOutOfTheQuestion = 10'000;

 public:
  Explainer(const Relaxation& relaxation, const Bans& bans, const List<Obstacle>& obstacles)
      : found_(relaxation), bans_(bans), obstacles_(obstacles) {}

  std::string explain() {
    if (!task_.world->win) {
      return "the world has no win condition";
    }
    int fact = first_lacking(graph_.goal);
    if (fact == kNone || is_far_fetched(fact)) {
      return "the win condition can never hold";
    }
    if (graph_.nodes[fact].room == kNone) {
      clauses_.push_back("the win needs " + need_of(task_, leaf_of(fact)));
    }
    while (fact != kNone && clauses_.size() < kMostClauses) {
      path_.push_back(fact);
      lacks_.clear();
      fact = follow(fact);
    }
    for (std::size_t at = clauses_.size(); at-- > 1;) {
      if (clauses_[at].starts_with(',')) {
        clauses_[at - 1] += clauses_[at];
        clauses_.erase(clauses_.begin() + static_cast<std::ptrdiff_t>(at));
      }
    }
    if (std::ssize(clauses_) > kFirstClauses + kLastClauses + 1) {
      clauses_.insert(
          clauses_.erase(clauses_.begin() + kFirstClauses, clauses_.end() - kLastClauses), kGap);
    }
    std::string all;
    for (const std::string& clause : clauses_) {
      all += (all.empty()                                                           ? ""
              : (all.ends_with("reached") && clause != kGap) || all.ends_with(kGap) ? ": "
                                                                                    : "; ") +
             clause;
    }
    return all;
  }

 private:
  /// A write that would bring a fact about.
  struct Way {
    int step = kNone;
    Code site = kNone;
    int lacks = kOutOfTheQuestion;
  };

  [[nodiscard]] const Formula& leaf_of(int node) const {
    return task_.formulas[graph_.nodes[node].fact];
  }
  [[nodiscard]] bool is_fact(int node) const {
    return graph_.nodes[node].fact != kNone && leaf_of(node).var != kNone;
  }
  [[nodiscard]] const Token* token_of(int node) const {
    const int token = task_.variables[leaf_of(node).var].token;
    return token != kNone ? &task_.tokens[token] : nullptr;
  }

  /// Whether it is there only so that no trick is missed.
  [[nodiscard]] bool is_far_fetched(int node) const {
    const Sort sort = task_.variables[leaf_of(node).var].sort;
    return sort == Sort::Plenty || sort == Sort::Scripted || sort == Sort::Overdue ||
           sort == Sort::Corpse || sort == Sort::CameFrom || sort == Sort::Veiled ||
           (sort == Sort::Box && leaf_of(node).least != kLoose &&
            found_.situation->values[leaf_of(node).var] != leaf_of(node).least);
  }

  /// How many facts it lacks, at least.
  int lacks(int index) {
    const Graph::Node& node = graph_.nodes[index];
    if (found_.reaches(index) || is_fact(index)) {
      return found_.reaches(index)                          ? 0
             : is_far_fetched(index) || is_own_cause(index) ? kOutOfTheQuestion
             : is_unmade(index)                             ? 3
                                                            : 2;
    }
    if (const auto [known, is_new] = lacks_.try_emplace(index, kOutOfTheQuestion); !is_new) {
      return known->second;
    }
    std::vector<int> each;
    each.reserve(node.inputs.size());
    for (const Graph::Edge& input : node.inputs) {
      each.push_back(lacks(input.node) + (bans_.has(input.site) ? 1 : 0));
    }
    std::sort(each.begin(), each.end());
    int sum = std::cmp_less(each.size(), node.needed) ||
                      (node.op != kNone && task_.operators[node.op].kind == Operator::Kind::Turnout)
                  ? kOutOfTheQuestion
                  : 0;
    for (std::size_t at = 0; std::cmp_less(at, node.needed) && at < each.size(); ++at) {
      sum = std::min(kOutOfTheQuestion, sum + each[at]);
    }
    return lacks_[index] = sum;
  }

  /// Whether it is being explained already. A room may be, since that is how a key is shut in.
  [[nodiscard]] bool is_own_cause(int fact) const {
    const bool is_in_hand = leaf_of(fact).kind == Formula::Kind::Held && !leaf_of(fact).negated;
    const bool is_boxed = task_.variables[leaf_of(fact).var].sort == Sort::Box && !path_.empty() &&
                          token_of(path_.back()) == token_of(fact);
    return is_boxed || std::any_of(path_.begin(), path_.end(), [&](int earlier) {
             return is_fact(earlier) && leaf_of(earlier).var == leaf_of(fact).var &&
                    leaf_of(fact).var != Task::kRoom && earlier == fact &&
                    (earlier == path_.back() || is_in_hand ||
                     task_.variables[leaf_of(fact).var].sort == Sort::Lid);
           });
  }

  [[nodiscard]] bool is_unmade(int fact) const {
    return token_of(fact) != nullptr && token_of(fact)->place != kNone &&
           found_.situation->values[token_of(fact)->place] == kNowhere;
  }

  int first_lacking(int index) {
    for (std::set<int> seen; index != kNone && !is_fact(index) && seen.insert(index).second;) {
      const Graph::Node& node = graph_.nodes[index];
      int best = kNone;
      for (const Graph::Edge& input : node.inputs) {
        if (!found_.reaches(input.node) &&
            (best == kNone ||
             (std::cmp_less(node.needed, node.inputs.size()) && lacks(input.node) < lacks(best)))) {
          best = input.node;
        }
      }
      index = best;
    }
    return index != kNone && is_fact(index) ? index : kNone;
  }

  /// Null if it is in a routine that nothing can run.
  const Operator* operator_of(int step) {
    for (std::set<int> seen;
         step != kNone && graph_.nodes[step].op == kNone && seen.insert(step).second;) {
      const Graph::Node& node = graph_.nodes[step];
      const auto best = std::min_element(
          node.inputs.begin(), node.inputs.end(),
          [&](const auto& a, const auto& b) { return lacks(a.node) < lacks(b.node); });
      step = !node.is_call               ? node.context
             : found_.reaches(step)      ? found_.progress[step].via.node
             : best != node.inputs.end() ? best->node
                                         : kNone;
    }
    return step != kNone && graph_.nodes[step].op != kNone ? &task_.operators[graph_.nodes[step].op]
                                                           : nullptr;
  }

  void consider(Way& best, int step, Code site) {
    const int lacking = lacks(step) + (!bans_.has(site)                         ? 0
                                       : obstacles_[bans_.sites[site]].is_fatal ? 0
                                                                                : 1);
    const Operator* op = lacking < best.lacks ? operator_of(step) : nullptr;
    if (op != nullptr && op->kind != Operator::Kind::Turnout &&
        (bans_.has(site) || !found_.reaches(step))) {
      best = {step, site, lacking};
    }
  }

  Way best_way_to(int fact) {
    Way best;
    // What is put off is due once it has been started.
    const Var var = leaf_of(fact).var;
    for (const int index : task_.variables[var].sort == Sort::Pending
                               ? std::span(graph_.changes_to[var])
                               : std::span<const int>()) {
      if (const Graph::Change& change = graph_.changes[index];
          task_.instructions[change.site].value > 0) {
        consider(best, change.node, change.site);
      }
    }
    for (Graph::Edge input : graph_.nodes[fact].inputs) {
      // A thing that is made in one room has to be gone to as well.
      if (input.site == kNone && !graph_.nodes[input.node].inputs.empty()) {
        const int gate = input.node;
        input = graph_.nodes[graph_.nodes[gate].inputs.front().node].inputs.front();
        input.node = found_.reaches(input.node) && !bans_.has(input.site) ? gate : input.node;
        if (input.node == gate && lacks(gate) < best.lacks) {
          best = {gate, kNone, lacks(gate)};
          continue;
        }
      }
      consider(best, input.node, input.site);
    }
    return best;
  }

  /// The way out of the rooms that can be reached, on a shortest route to this one.
  Way barrier_before(int room, bool by_exits) {
    std::vector<int> beyond{room};
    Way best;
    for (std::size_t at = 0; at < beyond.size() && best.step == kNone; ++at) {
      for (const Graph::Edge& input : graph_.nodes[beyond[at]].inputs) {
        const Operator* op = operator_of(input.node);
        const int from = op != nullptr && op->room != kHere ? graph_.rooms[op->room] : kNone;
        if (by_exits && (op == nullptr || op->exit == nullptr)) {
          continue;
        }
        if (from == kNone || found_.reaches(from)) {
          consider(best, input.node, input.site);
        } else if (!contains(beyond, from)) {
          beyond.push_back(from);
        }
      }
    }
    return best;
  }

  [[nodiscard]] std::string name_of_way(const Operator& op) const {
    return describe_door(task_.room(op.room), *op.exit);
  }

  /// The room that a step of some code has to be taken in; kHere if there is none.
  [[nodiscard]] int room_for(int index) const {
    const Graph::Node& node = graph_.nodes[index];
    int room = node.room;
    const bool needs_all =
        node.fact == kNone && std::cmp_equal(node.needed, node.inputs.size()) && !node.is_call;
    for (std::size_t at = 0; needs_all && at < node.inputs.size() && room == kHere; ++at) {
      room = room_for(node.inputs[at].node);
    }
    return room;
  }

  /// Ends the tale with what a projection found.
  int tell_obstacle(const Way& way, const Operator& op, int fact) {
    const Obstacle& obstacle = obstacles_[bans_.sites[way.site]];
    const Formula& leaf = leaf_of(fact);
    const int lies_in = leaf.kind == Formula::Kind::Held
                            ? std::max(kNowhere, found_.situation->values[leaf.var]) - 1
                            : kHere;
    const int room = leaf.kind == Formula::Kind::Lying && leaf.least != kHere ? leaf.least
                     : room_for(way.step) != kHere                            ? room_for(way.step)
                                                                              : lies_in;
    std::string brought =
        room != kHere && !obstacle.is_fatal ? why_not_brought(found_, obstacle, room) : "";
    if (!brought.empty() && room == lies_in) {
      brought = fmt::format("there is no way to {}, since {}", op.words, brought);
    }
    const std::string time = what_runs_out(task_, obstacle);
    const std::string names = names_in(task_, obstacle);
    if (obstacle.is_fatal) {
      clauses_.push_back(fmt::format("to {} leaves no way to win{}", op.words,
                                     !time.empty()   ? ", since " + time
                                     : names.empty() ? ", since there is no way back"
                                                     : ", because of what becomes of " + names));
    } else {
      clauses_.push_back(!brought.empty() ? brought
                         : !time.empty()
                             ? fmt::format("there is no time to {}: {}", op.words, time)
                             : fmt::format("there is no way to {}{}", op.words,
                                           names.empty() ? " with all that has to come first"
                                                         : ", whatever is done with " + names));
    }
    return kNone;
  }

  int follow_room(int fact) {
    const std::string name = name_of_room(task_, graph_.nodes[fact].room);
    Way way = barrier_before(fact, true);
    way = way.step != kNone ? way : barrier_before(fact, false);
    const Operator* op = way.step != kNone ? operator_of(way.step) : nullptr;
    if (op == nullptr) {
      const bool is_cut_off =
          !found_.reaches(graph_.rooms[task_.room_indexes.at(task_.world->start)]);
      const bool has_exits =
          std::any_of(task_.world->rooms.begin(), task_.world->rooms.end(), [&](const auto& room) {
            return found_.reaches(graph_.rooms[task_.room_indexes.at(room.first)]) &&
                   std::any_of(room.second.exits.begin(), room.second.exits.end(),
                               [&](const Exit& exit) {
                                 return exit.to == task_.rooms[graph_.nodes[fact].room];
                               });
          });
      clauses_.push_back(fmt::format("no exits {}lead {}to {}",
                                     has_exits ? "that can be passed " : "",
                                     is_cut_off ? "from here " : "", name));
      return kNone;
    }
    if (contains(barriers_, op)) {
      return close_circle(*op, name);
    }
    barriers_.push_back(op);
    if (bans_.has(way.site) && found_.reaches(way.step)) {
      return tell_obstacle(way, *op, fact);
    }
    const int next = first_lacking(way.step);
    if (next == kNone || op->exit == nullptr) {
      return tell_need(fmt::format("to get to {} one must {}", name, op->words), next);
    }
    barred_at_ = clauses_.size();
    const Formula& leaf = leaf_of(next);
    const Variable& needed = task_.variables[leaf.var];
    const bool is_its_own = needed.id == op->exit->door.value;
    clauses_.push_back(name_of_way(*op) + (is_its_own && needed.sort == Sort::Locked ? " is locked"
                                           : is_its_own && needed.sort == Sort::DoorShown
                                               ? " is hidden"
                                               : " needs " + need_of(task_, leaf)));
    return next;
  }

  /// The room is beyond the very barrier that it is needed for.
  int close_circle(const Operator& op, const std::string& room) {
    const auto thing = std::find_if(path_.rbegin(), path_.rend(),
                                    [&](int fact) { return token_of(fact) != nullptr; });
    const auto barrier = std::find_if(path_.rbegin() + 1, path_.rend(),
                                      [&](int fact) { return graph_.nodes[fact].room != kNone; });
    const bool is_direct = op.exit != nullptr && barriers_.back() == &op && thing < barrier &&
                           barrier != path_.rend() &&
                           std::all_of(thing, barrier - 1, [&](int fact) {
                             return token_of(fact) == token_of(*thing);
                           });
    if (!is_direct) {
      clauses_.push_back(op.exit != nullptr
                             ? fmt::format("{} is itself beyond {}", room, name_of_way(op))
                             : fmt::format("one gets to {} only that same way", room));
      return kNone;
    }
    const int needed = *(barrier - 1);
    const std::string name = name_of(task_, leaf_of(*thing).var);
    clauses_.resize(barred_at_);
    if (task_.variables[leaf_of(needed).var].sort == Sort::Locked) {
      clauses_.push_back(
          fmt::format("the key to {} lies behind it: {} is in {}", name_of_way(op), name, room));
    } else if (token_of(needed) == token_of(*thing)) {
      clauses_.push_back(
          fmt::format("{} needs {}, which lies beyond it, in {}", name_of_way(op), name, room));
    } else {
      clauses_.push_back(
          fmt::format("{} needs {}, and {} that brings that about lies beyond it, in {}",
                      name_of_way(op), need_of(task_, leaf_of(needed)), name, room));
    }
    return kNone;
  }

  /// Says that `deed` lacks the fact, and goes on to that.
  int tell_need(const std::string& deed, int next) {
    const bool is_room = next != kNone && graph_.nodes[next].room != kNone;
    const bool is_named = next != kNone && token_of(next) != nullptr && !leaf_of(next).negated &&
                          deed.find(need_of(task_, leaf_of(next))) != std::string::npos;
    clauses_.push_back(deed + (next == kNone ? ", which cannot be done"
                               : is_room ? " in " + name_of_room(task_, graph_.nodes[next].room) +
                                               ", which cannot be reached"
                               : is_named ? ""
                                          : ", which needs " + need_of(task_, leaf_of(next))));
    if (next != kNone && !is_room && contains(path_, next)) {
      clauses_.emplace_back(", and so goes in a circle");
      return kNone;
    }
    return next;
  }

  /// For a thing that lies where it cannot be got at.
  int follow_lying(const std::string& name, int room) {
    if (!found_.reaches(graph_.rooms[room])) {
      clauses_.push_back(
          fmt::format("{} is in {}, which cannot be reached", name, name_of_room(task_, room)));
      return graph_.rooms[room];
    }
    const int light = first_lacking(graph_.lit_rooms[room]);
    clauses_.push_back(
        fmt::format("{} is in the dark in {}, and {}", name, name_of_room(task_, room),
                    light == kNone ? "nothing gives light"
                                   : "a light needs " + need_of(task_, leaf_of(light))));
    return light;
  }

  int follow_count(int fact) {
    const Formula& leaf = leaf_of(fact);
    const Relaxation::Span& span = found_.spans[leaf.var];
    const bool rises = leaf.negated || span.most < leaf.least;
    Way best;
    for (const int index : graph_.changes_to[leaf.var]) {
      const Graph::Change& change = graph_.changes[index];
      const Instruction& write = task_.instructions[change.site];
      const bool is_made =
          std::any_of(span.uses.begin(), span.uses.end(), [&](const Relaxation::Use& made) {
            return graph_.changes[made.change].key == change.key;
          });
      if (!is_made && (write.kind == Instruction::Kind::Set ? holds_at(leaf, write.value)
                                                            : (write.value > 0) == rises)) {
        consider(best, change.node, change.site);
      }
    }
    clauses_.push_back(span.uses.empty() && best.step == kNone ? ", and nothing changes it"
                       : rises ? fmt::format(", but it can come to only {}", span.highest())
                               : fmt::format(", but it can fall only to {}", span.lowest()));
    return best.step == kNone ? kNone : follow_way(best, fact, "for more");
  }

  int follow_way(const Way& way, int fact, const char* purpose) {
    if (way.site == kNone) {
      const int room = graph_.nodes[graph_.nodes[way.step].inputs.back().node].room;
      return follow_lying(name_of(task_, leaf_of(fact).var), room);
    }
    const Operator& op = *operator_of(way.step);
    if (bans_.has(way.site) && found_.reaches(way.step)) {
      return tell_obstacle(way, op, fact);
    }
    const int next = first_lacking(way.step);
    // Taking a thing, or putting it down, goes without saying.
    if (next != kNone && leaf_of(next).var == leaf_of(fact).var && !contains(path_, next) &&
        token_of(fact) != nullptr) {
      return next;
    }
    if (next != kNone && op.kind == Operator::Kind::Wait && !contains(path_, next) &&
        name_of(task_, leaf_of(next).var).empty()) {
      return next;
    }
    return tell_need(op.topic != 0 ? fmt::format("{} one must {}", purpose, op.words)
                                   : fmt::format("that comes of {}", op.words),
                     next);
  }

  [[nodiscard]] std::string why_none(int fact) const {
    const Formula& leaf = leaf_of(fact);
    const Token* token = token_of(fact);
    const Sort sort = task_.variables[leaf.var].sort;
    if (token != nullptr && token->creature &&
        (sort == Sort::Stirred || holds_at(leaf, kNowhere))) {
      const CreatureKind& kind = task_.world->creatures.at(token->creature);
      return kind.peaceful && !task_.world->harm_peaceful
                 ? the(kind.noun) + " is peaceful, and cannot be attacked"
                 : "nothing that can be reached hurts " + the(kind.noun);
    }
    if (token != nullptr && sort == Sort::Place && !leaf.negated) {
      return name_of(task_, leaf.var) + (is_unmade(fact)        ? " is nowhere to be had"
                                         : token->home != kNone ? " cannot be moved"
                                                                : " cannot be got at");
    }
    return sort == Sort::Spent                                  ? ""
           : sort == Sort::Locked || sort == Sort::Lid          ? ", and nothing opens it"
           : sort == Sort::DoorShown || sort == Sort::ItemShown ? ", and nothing reveals it"
           : (sort == Sort::Status || sort == Sort::HeroStatus) && leaf.negated
               ? ", and nothing sets it"
               : ", and nothing brings that about";
  }

  /// Tells what keeps the fact from holding, and returns the fact that that lacks in turn, if any.
  int follow(int fact) {
    const Formula& leaf = leaf_of(fact);
    const int value = found_.situation->values[leaf.var];
    const Sort sort = task_.variables[leaf.var].sort;
    if (graph_.nodes[fact].room != kNone) {
      return follow_room(fact);
    }
    if (sort == Sort::Class && !task_.world->classless) {
      return kNone;
    }
    if (leaf.is_about_here() && value > kNowhere) {
      return follow_lying(name_of(task_, leaf.var), value - 1);
    }
    if (sort == Sort::Counter || sort == Sort::HeroCounter || sort == Sort::OwnCounter ||
        sort == Sort::Gold || sort == Sort::Experience || sort == Sort::Kills) {
      if (graph_.is_counted(leaf.var)) {
        return follow_count(fact);
      }
    }
    if (const Way way = best_way_to(fact); way.step != kNone) {
      return follow_way(way, fact, "for that");
    }
    const std::string why = why_none(fact);
    // That the win needs it goes without saying.
    if (!why.empty() && !why.starts_with(',') && path_.size() == 1) {
      clauses_.clear();
    }
    if (!why.empty()) {
      // What takes two is no part of a lone hero's task.
      clauses_.push_back(
          why + (why.starts_with(',') && task_.is_alone() && !task_.world->watched_rooms.empty()
                     ? " for a hero who is alone"
                     : ""));
    }
    return kNone;
  }

  const Relaxation& found_;
  const Bans& bans_;
  const List<Obstacle>& obstacles_;
  const Graph& graph_ = found_.graph;
  const Task& task_ = graph_.task;
  std::map<int, int> lacks_;
  std::vector<int> path_;  ///< The facts so far.
  std::vector<const Operator*> barriers_;
  std::size_t barred_at_ = 0;  ///< The clause about the last of those.
  std::vector<std::string> clauses_;
};

}  // namespace

std::string explain(const Relaxation& relaxation, const Bans& bans,
                    const List<Obstacle>& obstacles) {
  return Explainer(relaxation, bans, obstacles).explain();
}

}  // namespace world::planning
