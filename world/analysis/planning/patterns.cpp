#include "world/analysis/planning/patterns.h"

#include <algorithm>
#include <map>
#include <set>

#include "world/model/contains.h"

namespace world::planning {
namespace {

/// The variables that say where all of one kind of thing is, or how one door stands; or else just
/// one.
using Group = int;
using Groups = std::set<Group>;

constexpr std::size_t kMostInCore = 6;
/// A routine with more callers than this does not depend on what they test.
constexpr std::size_t kFewCallers = 4;
constexpr std::size_t kLandmarksOfAPair = 4;
constexpr std::size_t kFewVariables = 4;
// For Candidate::delay.
constexpr std::size_t kDelayOfALikelyPair = 3;
constexpr std::size_t kDelayOfAPair = 20;
constexpr std::size_t kDelayOfATally = 10;
/// A counter with more values than this is taken for a score.
constexpr double kLeastScore = 8;

class PatternChooser {
  using Sort = Variable::Sort;

 public:
  PatternChooser(const Premises& premises, const std::vector<Landmark>& landmarks)
      : premises_(premises), landmarks_(landmarks) {
    form_groups();
    note_dependencies();
  }

  std::vector<Candidate> choose(const std::vector<Landmark>& lit_rooms) {
    Groups everything;
    add({}, true);
    for (Group group = 0; group < members_.count(); ++group) {
      if (is_relevant_[group]) {
        everything.insert(group);
        add({group}, true, false);
        add(core_of(group), true);
      }
    }
    for (const Group group : everything) {
      for (const Group other : everything) {
        const bool is_timed = runs_out(core_of(group)) && is_thing(other) && is_landmark_[other];
        if (group != other && !is_tally(group) && !is_tally(other) &&
            (is_timed || needs_[group].contains(other))) {
          add_pair(group, other);
        }
      }
    }
    add(everything, true);
    add_tallies();
    add_tours(lit_rooms);
    std::stable_sort(chosen_.begin(), chosen_.end(),
                     [](const Candidate& a, const Candidate& b) { return a.states < b.states; });
    return std::move(chosen_);
  }

 private:
  void form_groups() {
    std::map<std::pair<Sort, std::uint64_t>, Group> known;
    for (Var var = 0; var < task_.variables.count(); ++var) {
      const Variable& one = task_.variables[var];
      std::pair key(Sort::Room, static_cast<std::uint64_t>(var));
      if (one.token != kNone) {
        key = {Sort::Place, task_.tokens[one.token].kind()};
      } else if (one.sort == Sort::Locked || one.sort == Sort::Closed) {
        key = {Sort::Locked, one.id};
      } else if (one.sort == Sort::Pending || one.sort == Sort::Overdue) {
        key = {Sort::Pending, one.id};
      }
      const auto [entry, is_new] = known.try_emplace(key, members_.count());
      if (is_new) {
        members_.add({});
      }
      if (one.token != kNone) {
        thing_groups_[one.token] = entry->second;
      }
      const bool varies =
          var > Task::kWon && (!premises_.is_constant[var] || one.sort == Sort::Spare);
      groups_.add(varies ? entry->second : kNone);
      if (varies) {
        members_[entry->second].push_back(var);
      }
    }
    needs_.resize(members_.size());
    is_relevant_.resize(members_.size());
    is_landmark_.resize(members_.size());
    for (const Landmark& landmark : landmarks_) {
      if (const Var var = task_.formulas[graph_.nodes[landmark.node].fact].var;
          groups_[var] != kNone) {
        is_landmark_[groups_[var]] = true;
      }
    }
  }

  /// What the test reads, apart from what can never hold.
  const Groups& read_by(Test test) {
    if (const Groups* known = find_in(reads_, test)) {
      return *known;
    }
    const Formula& formula = task_.formulas[test];
    const int node = graph_.test_nodes[test];
    Groups read;
    if (node == kNone || !graph_.nodes[node].is_relevant || premises_.relaxation.reaches(node)) {
      for (const Test part :
           formula.kind == Formula::Kind::Seen ? std::vector{task_.shines} : formula.parts) {
        read.insert(read_by(part).begin(), read_by(part).end());
      }
      // Whether a container is empty would tie all things to one another.
      if (formula.var != kNone && groups_[formula.var] != kNone &&
          task_.variables[formula.var].sort != Sort::Box) {
        read.insert(groups_[formula.var]);
      }
      if (formula.kind == Formula::Kind::Held && formula.negated) {
        in_the_way_.insert(groups_[formula.var]);
      }
    }
    return reads_[test] = std::move(read);
  }

  void note_code(Code code, const Groups& guards, int depth) {
    const Instruction& one = task_.instructions[code];
    if (one.writes() && !premises_.bans.has(code)) {
      guards_[code].insert(guards.begin(), guards.end());
      if (groups_[one.var] != kNone) {
        needs_[groups_[one.var]].insert(guards.begin(), guards.end());
      }
    } else if (one.kind == Instruction::Kind::Call) {
      const bool follows = !one.is_background && callers_[one.value] <= kFewCallers && depth < 3;
      if (noted_routines_.insert(one.value).second || follows) {
        note_code(task_.routines[one.value], follows ? guards : Groups(), depth + 1);
      }
    } else if (one.kind != Instruction::Kind::Fire) {
      for (const Code part : one.parts) {
        note_code(part, guards, depth);
      }
    } else {
      note_fire(one, guards, depth);
    }
  }

  void note_fire(const Instruction& fire, const Groups& guards, int depth) {
    Groups all = guards;
    for (std::size_t at = 0; at < fire.tests.size(); ++at) {
      Groups more = guards;
      more.insert(read_by(fire.tests[at]).begin(), read_by(fire.tests[at]).end());
      all.insert(more.begin(), more.end());
      note_code(fire.parts[at], more, depth);
    }
    note_code(fire.first, all, depth);
    note_code(fire.otherwise, all, depth);
  }

  void note_dependencies() {
    for (const Instruction& one : task_.instructions) {
      for (const Code part : one.parts) {
        if (task_.instructions[part].kind == Instruction::Kind::Call) {
          ++callers_[task_.instructions[part].value];
        }
      }
    }
    for (int index = 0; index < task_.operators.count(); ++index) {
      const int node = graph_.operator_nodes[index];
      if (graph_.nodes[node].is_relevant && !premises_.relaxation.reaches(node)) {
        continue;
      }
      const Operator& op = task_.operators[index];
      note_code(op.code, read_by(op.test), 0);
      std::vector<Code> sites;
      Groups changed;
      each_write(task_, op.code, false, [&](Code site) {
        sites.push_back(site);
        const Instruction& write = task_.instructions[site];
        if (task_.variables[write.var].sort == Sort::Place &&
            write.kind == Instruction::Kind::Set && !op.discards &&
            op.kind != Operator::Kind::Turnout) {
          used_up_.insert(groups_[write.var]);
        }
        changed.insert(premises_.bans.has(site) ? kNone : groups_[task_.instructions[site].var]);
      });
      for (const Code site : sites) {
        changed_with_[site].insert(changed.begin(), changed.end());
      }
    }
    // Whatever bears on the goal, on a way between rooms, or on losing.
    std::vector<Group> found(read_by(task_.goal).begin(), read_by(task_.goal).end());
    found.insert(found.end(), read_by(task_.loss).begin(), read_by(task_.loss).end());
    for (const auto& [site, guards] : guards_) {
      if (task_.instructions[site].var == Task::kRoom) {
        found.insert(found.end(), guards.begin(), guards.end());
      }
    }
    while (!found.empty()) {
      const Group group = found.back();
      found.pop_back();
      if (!is_relevant_[group]) {
        is_relevant_[group] = true;
        found.insert(found.end(), needs_[group].begin(), needs_[group].end());
      }
    }
  }

  [[nodiscard]] const Token* token_of(Group group) const {
    const int token = task_.variables[members_[group].front()].token;
    return token != kNone ? &task_.tokens[token] : nullptr;
  }
  [[nodiscard]] bool is_thing(Group group) const { return token_of(group) != nullptr; }
  [[nodiscard]] bool is_light(Group group) const {
    return is_thing(group) && token_of(group)->item &&
           task_.world->items.at(token_of(group)->item).light;
  }

  [[nodiscard]] bool runs_out(const Groups& groups) const {
    return std::any_of(groups.begin(), groups.end(), [&](Group group) {
      return std::any_of(members_[group].begin(), members_[group].end(),
                         [&](Var var) { return task_.variables[var].is_clocked; });
    });
  }

  /// The group, with the statuses, counters and timers that decide how it changes.
  Groups core_of(Group group) {
    if (const Groups* known = find_in(cores_, group)) {
      return *known;
    }
    std::vector<Group> core{group};
    for (std::size_t at = 0; at < core.size(); ++at) {
      const Groups& near = !is_thing(core[at]) ? needs_[core[at]]
                           : is_light(group)   ? read_by(task_.shines)
                                               : Groups();
      for (const Group other : near) {
        if (!is_thing(other) && !contains(core, other) && core.size() < kMostInCore) {
          core.push_back(other);
        }
      }
    }
    return cores_[group] = Groups(core.begin(), core.end());
  }

  /// 2 if each way to it changes one of the groups, 1 if each at least tests one, and else 0.
  [[nodiscard]] int bearing_of(const Landmark& landmark, const Groups& groups) const {
    const auto meets = [&](const Groups* others) {
      return others != nullptr && std::any_of(groups.begin(), groups.end(),
                                              [&](Group one) { return others->contains(one); });
    };
    int least = 2;
    for (const Code site : landmark.sites) {
      least = std::min(least, meets(find_in(changed_with_, site)) ? 2
                              : meets(find_in(guards_, site))     ? 1
                                                                  : 0);
    }
    return least;
  }

  [[nodiscard]] double values_of(Var var) const {
    const Variable& one = task_.variables[var];
    const auto [least, most] = premises_.bounds[var];
    const bool roams = one.sort == Sort::Place && task_.tokens[one.token].item &&
                       task_.tokens[one.token].home == kNone;
    if (roams) {
      return premises_.relaxation.situation->values[var] == kNowhere
                 ? 2
                 : task_.rooms.count() * (task_.splits() ? 2 : 1);
    }
    const bool counts = premises_.trends[var].first || premises_.trends[var].second;
    return one.sort == Sort::Spare ? 4
           : one.is_clocked        ? 20
           : counts                ? std::clamp(most - least, 2, 20)
                                   : 2;
  }

  /// A score or a `once` is in a pattern only for the sake of what it is the core of.
  [[nodiscard]] bool is_tally(Group group) const {
    const Var var = members_[group].front();
    return task_.variables[var].sort == Sort::Spent ||
           (!task_.variables[var].is_clocked && values_of(var) > kLeastScore && !is_thing(group));
  }

  /// Whether a hero cannot just pick it up and keep it.
  [[nodiscard]] bool is_awkward(Group group) const {
    return is_light(group) || used_up_.contains(group) || in_the_way_.contains(group);
  }

  void add_pair(Group group, Group other) {
    Groups both = core_of(group);
    both.merge(core_of(other));
    const bool is_likely =
        is_awkward(other) || runs_out(both) || (!is_thing(other) && is_awkward(group));
    add({group, other}, false, false, is_likely ? kDelayOfALikelyPair : kDelayOfAPair);
    add(both, false, true, is_likely ? kDelayOfALikelyPair : kDelayOfAPair);
  }

  /// The lights, if they run out, with more and more of the rooms that they have to be brought to.
  void add_tours(const std::vector<Landmark>& lit_rooms) {
    Groups lights;
    for (const Group group : read_by(task_.shines)) {
      lights.merge(core_of(group));
    }
    for (std::size_t count = 2;
         runs_out(lights) && count < 2 * lit_rooms.size() && count <= Pattern::kMostLandmarks;
         count *= 2) {
      Candidate candidate = candidate_of(lights, false, true);
      const std::size_t stops = std::min(count, lit_rooms.size());
      for (std::size_t stop = 0; stop < stops; ++stop) {
        candidate.pattern.landmarks.push_back(
            &lit_rooms[stop * (lit_rooms.size() - 1) / std::max<std::size_t>(1, stops - 1)]);
      }
      if (candidate.pattern.variables.size() <= Frame::kMostVariables) {
        chosen_.push_back(std::move(candidate));
      }
    }
  }

  /// For each score that could rise without end, and each thing whose triggers add to it.
  void add_tallies() {
    for (Var var = 0; var < task_.variables.count(); ++var) {
      if (task_.variables[var].sort != Sort::Counter || task_.variables[var].is_clocked ||
          !graph_.is_counted(var) || premises_.relaxation.spans[var].up < Relaxation::kEndless) {
        continue;
      }
      std::map<Group, std::set<Code>> shares;
      for (const int change : graph_.changes_to[var]) {
        const Code site = graph_.changes[change].site;
        const Instruction& one = task_.instructions[site];
        if (one.kind == Instruction::Kind::Set) {
          shares.clear();
          break;
        }
        shares[one.token != kNone && task_.tokens[one.token].item ? thing_groups_[one.token]
                                                                  : kNone]
            .insert(site);
      }
      const bool is_wanted =
          std::any_of(premises_.planned.begin(), premises_.planned.end(), [&](Code site) {
            return task_.instructions[site].var == var && task_.instructions[site].value > 0;
          });
      for (const auto& [thing, sites] : is_wanted ? shares : decltype(shares)()) {
        add_tally(groups_[var], thing, sites);
      }
    }
  }

  void add_tally(Group score, Group thing, const std::set<Code>& sites) {
    Groups groups;
    for (const Code site : sites) {
      std::copy_if(guards_[site].begin(), guards_[site].end(), std::inserter(groups, groups.end()),
                   [&](Group one) {
                     return one != score && (thing == kNone || !is_thing(one)) && !runs_out({one});
                   });
    }
    if (thing != kNone && !members_[thing].empty()) {
      groups.insert(thing);
    }
    Candidate candidate = candidate_of(groups, true, false);
    candidate.delay = kDelayOfATally;
    candidate.pattern.tallied.assign(sites.begin(), sites.end());
    if (candidate.pattern.variables.size() <= Frame::kMostVariables) {
      chosen_.push_back(std::move(candidate));
    }
  }

  [[nodiscard]] Candidate candidate_of(const Groups& groups, bool is_fine,
                                       bool follows_time) const {
    Candidate candidate{.states = task_.splits() ? 10.0 : task_.rooms.count()};
    const bool is_timed = follows_time && runs_out(groups);
    for (const Group group : groups) {
      // What a thing is in matters most to one that burns, or is used up.
      const bool has_boxes = is_fine || (is_light(group) ? is_timed : used_up_.contains(group));
      for (const Var var : members_[group]) {
        const Sort sort = task_.variables[var].sort;
        if ((sort != Sort::Box || has_boxes) &&
            (is_timed || (sort != Sort::Spare && !task_.variables[var].is_clocked))) {
          candidate.pattern.variables.push_back(var);
          candidate.states *= values_of(var);
        }
      }
    }
    return candidate;
  }

  void add(const Groups& groups, bool is_fine, bool follows_time = true, std::size_t delay = 1) {
    Candidate candidate = candidate_of(groups, is_fine, follows_time);
    std::vector<const Landmark*>& passed = candidate.pattern.landmarks;
    for (const int bearing : {2, 1, 0}) {
      for (const Landmark& landmark : bearing > 0 || (groups.empty() && !task_.splits())
                                          ? std::span(landmarks_)
                                          : std::span<const Landmark>()) {
        if (passed.size() < (is_fine ? Pattern::kMostLandmarks : kLandmarksOfAPair) &&
            bearing_of(landmark, groups) == bearing) {
          passed.push_back(&landmark);
        }
      }
    }
    if (candidate.pattern.variables.size() > Frame::kMostVariables) {
      return;
    }
    candidate.delay =
        delay * (delay > 1 && candidate.pattern.variables.size() > kFewVariables ? 3 : 1);
    if (const auto [known, is_new] = seen_.try_emplace(candidate.pattern.variables, chosen_.size());
        is_new) {
      chosen_.push_back(std::move(candidate));
    } else {
      chosen_[known->second].delay = std::min(chosen_[known->second].delay, candidate.delay);
    }
  }

  const Premises& premises_;
  const std::vector<Landmark>& landmarks_;
  const Graph& graph_ = premises_.relaxation.graph;
  const Task& task_ = graph_.task;
  List<Group> groups_;  ///< By variable; kNone for one that never changes.
  List<Group> thing_groups_{task_.tokens.count()};
  // These are by group.
  List<std::vector<Var>> members_;
  List<Groups> needs_;  ///< What is tested on the way to a change in it.
  List<bool> is_relevant_;
  List<bool> is_landmark_;
  std::map<Group, Groups> cores_;
  Groups used_up_;
  Groups in_the_way_;  ///< The things that some test wants a hero to be without.
  // These are by write.
  std::map<Code, Groups> guards_;
  std::map<Code, Groups> changed_with_;

  std::map<Test, Groups> reads_;
  List<std::size_t> callers_{task_.routines.count()};
  std::set<int> noted_routines_;
  std::map<std::vector<Var>, std::size_t> seen_;
  std::vector<Candidate> chosen_;
};

}  // namespace

std::vector<Candidate> patterns_for(const Premises& premises,
                                    const std::vector<Landmark>& landmarks,
                                    const std::vector<Landmark>& lit_rooms) {
  return PatternChooser(premises, landmarks).choose(lit_rooms);
}

}  // namespace world::planning
