#include "world/analysis/solver.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "world/analysis/causes.h"
#include "world/analysis/party_help.h"
#include "world/analysis/reachability.h"
#include "world/analysis/variants.h"
#include "world/load/report.h"

namespace world {

namespace {

using Clock = std::chrono::steady_clock;

constexpr std::uint64_t kSeedsTried = 100;
constexpr std::uint64_t kSeedsSearched = 3;
constexpr std::size_t kMostDeadEnds = 10;

constexpr std::size_t kStatesForLuckless = 5000;
constexpr std::size_t kLongestToShorten = 80;
/// If the winning state has more facts than this, the world is too large to search fully for dead
/// ends.
constexpr std::size_t kMostFactsToExhaust = 60;
constexpr std::chrono::milliseconds kTimeForLargeWorlds{300};

class Solver {
 public:
  Solver(const World& world, const Budget& budget) : world_(world), budget_(budget) {}

  Solution solve() {
    Touched touched;
    const Game start = lone_game(world_, 1, &touched);
    if (const std::optional<std::string> cause =
            hopeless_from_the_start(start, touched.used_dice)) {
      return {.verdict = Verdict::Unwinnable, .reason = *cause, .complete = true};
    }
    StateSpace space({&lucky_, &unlucky_}, relevance_);
    Solution solution;
    const Search search = find_win(space, space.starts(1));
    const std::string_view untried =
        !world_.scripts.empty() && Reachability({world_, start}, kLoneHero).scripted
            ? "a script"
            : relevance_.beyond_proof();
    const bool is_exact =
        untried.empty() && !space.used_dice && !space.overloaded && world_.flee_chance == 100;
    if (search.won && (win_whatever_the_initiative(space, solution) ||
                       play_out(search.route, solution) || search_with_real_dice(solution))) {
      shorten(solution);
      if (budget_.dead_ends && is_exact) {
        find_dead_ends(space, search.facts, solution);
      }
    } else if (!search.won && search.exhausted && is_exact) {
      solution.needs_party = space.fought || party_may_help(world_);
      solution.verdict = solution.needs_party ? Verdict::Unknown : Verdict::Unwinnable;
      solution.reason =
          (solution.needs_party ? "a lone hero cannot win, though a party may: " : "") +
          explain_failure(space);
      solution.complete = !solution.needs_party;
    } else if (search.won || !search_with_real_dice(solution)) {
      solution.reason =
          !untried.empty()
              ? fmt::format(
                    "no win was found{}{}, but {} could make one; give the world a 'walkthrough'",
                    spent_.empty() ? "" : " within ", spent_, untried)
          : !spent_.empty() ? "the search ran out of its budget of " + spent_
          : space.overloaded
              ? "the hero comes to carry all that they can, and not every way of making room was "
                "tried"
              : "only the dice stand in the way: it was not won with any seed that was tried";
    }
    return solution;
  }

 private:
  struct Search {
    bool won = false;
    bool exhausted = false;
    Route route;
    std::size_t facts = 0;  ///< How many facts the winning state has.
  };

  [[nodiscard]] std::optional<std::string> hopeless_from_the_start(const Game& start,
                                                                   bool used_dice) const {
    if (start.progress.outcome == Outcome::Victory || (used_dice && world_.win)) {
      return std::nullopt;
    }
    return why_unwinnable({world_, start}, kLoneHero);
  }

  bool is_spent(std::size_t bytes) {
    if (states_ > budget_.states) {
      spent_ = fmt::format("{} states", budget_.states);
    } else if (bytes > budget_.bytes) {
      spent_ = fmt::format("{} MiB", budget_.bytes >> 20U);
    } else if (Clock::now() > deadline_) {
      spent_ = fmt::format("{} ms", budget_.time.count());
    }
    return !spent_.empty();
  }

  /// A node after its safe moves have been made.
  struct Visit {
    std::size_t node = 0;
    Position position;
    Route gains;
  };

  void expand(StateSpace& space, Frontier& frontier, const Visit& visit, bool discards) {
    for (Successor& next : space.successors(visit.position, discards)) {
      next.route.insert(next.route.begin(), visit.gains.begin(), visit.gains.end());
      states_ +=
          frontier.add(std::move(next.position), visit.node, std::move(next.route)) ? 1U : 0U;
    }
  }

  Search find_win(StateSpace& space, std::vector<Position> starts) {
    Frontier frontier;
    for (Position& start : starts) {
      frontier.add(std::move(start), Frontier::kRoot, {});
    }
    // The key of each expanded node, after its safe moves.
    std::unordered_map<std::size_t, std::uint64_t> keys;
    std::unordered_set<std::uint64_t> expanded;
    std::deque<Visit> carrying;  // Putting things down is tried only when nothing else is left.
    std::size_t bytes = 0;
    while (!frontier.is_empty() || !carrying.empty()) {
      if (is_spent(frontier.bytes() + bytes)) {
        return {};
      }
      if (frontier.is_empty()) {
        expand(space, frontier, carrying.front(), true);
        bytes -= bytes_of(carrying.front().position);
        carrying.pop_front();
        continue;
      }
      const std::size_t node = *frontier.next();
      Visit visit{node, frontier.take(node), {}};
      space.make_safe_moves(visit.position, visit.gains);
      const Outcome outcome = visit.position.game.progress.outcome;
      const bool* known = find_in(known_, visit.position.key);
      if (outcome == Outcome::Victory || (known != nullptr && *known)) {
        for (std::size_t step = frontier.parent_of(node); step != Frontier::kRoot;
             step = frontier.parent_of(step)) {
          known_[keys.at(step)] = true;
        }
        Route route = frontier.route_to(node);
        route.insert(route.end(), visit.gains.begin(), visit.gains.end());
        return {true, false, route, visit.position.facts.size()};
      }
      if (outcome == Outcome::Undecided && known == nullptr &&
          expanded.insert(visit.position.key).second) {
        keys[node] = visit.position.key;
        expand(space, frontier, visit, false);
        if (!visit.position.game.heroes.at(kLoneHero).items.empty()) {
          bytes += bytes_of(visit.position);
          carrying.push_back(std::move(visit));
        }
      }
    }
    for (const std::uint64_t key : expanded) {
      known_[key] = false;
    }
    return {.exhausted = true};
  }

  bool play_out(const Route& route, Solution& solution, std::uint64_t first_seed = 1,
                std::uint64_t last_seed = kSeedsTried) const {
    for (std::uint64_t seed = first_seed; seed <= last_seed; ++seed) {
      if (Played played = follow(world_, relevance_, route, seed, true);
          played.game.progress.outcome == Outcome::Victory) {
        solution = {Verdict::Winnable, "", std::move(played.route), seed, played.fought};
        return true;
      }
    }
    return false;
  }

  /// A small extra search for a walkthrough that wins even when the hero loses initiative.
  bool win_whatever_the_initiative(const StateSpace& tried, Solution& solution) {
    if (!tried.fought) {
      return false;
    }
    const std::size_t states =
        std::exchange(states_, budget_.states - std::min(budget_.states, kStatesForLuckless));
    const auto known = std::exchange(known_, {});
    StateSpace space({&unlucky_}, relevance_);
    const Search search = find_win(space, space.starts(1));
    known_ = known;
    states_ = states;
    spent_.clear();
    if (!search.won || !play_out(search.route, solution, 1, 1)) {
      return false;
    }
    needs_no_luck_ = !space.used_dice;
    solution.dice_matter = space.used_dice;
    return true;
  }

  /// Leaves out each step, and each pair of steps, that a short walkthrough can do without.
  void shorten(Solution& solution) const {
    Route& route = solution.walkthrough;
    for (std::size_t end = route.size(); route.size() <= kLongestToShorten && end > 0;
         end = std::min(end - 1, route.size())) {
      for (std::size_t count = 1; count <= std::min<std::size_t>(2, end) && end <= route.size();
           ++count) {
        Route shorter = route;
        shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(end - count),
                      shorter.begin() + static_cast<std::ptrdiff_t>(end));
        const auto wins = [&](const World& world) {
          return follow(world, relevance_, shorter, solution.seed, false).game.progress.outcome ==
                 Outcome::Victory;
        };
        if (wins(world_) && (!needs_no_luck_ || wins(unlucky_))) {
          route = follow(world_, relevance_, shorter, solution.seed, false).route;
        }
      }
    }
  }

  /// A search with the real dice, which each state carries along, so a route that it finds replays
  /// exactly.
  bool search_with_real_dice(Solution& solution) {
    for (std::uint64_t seed = 1; seed <= kSeedsSearched && spent_.empty(); ++seed) {
      known_.clear();
      StateSpace space({&fair_}, relevance_);
      const Search search = find_win(space, space.starts(seed));
      known_.clear();
      if (search.won && play_out(search.route, solution, seed, seed)) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::string explain_failure(const StateSpace& space) const {
    const auto worst =
        std::max_element(space.killers.begin(), space.killers.end(),
                         [](const auto& a, const auto& b) { return a.second < b.second; });
    if (worst != space.killers.end()) {
      return "no way of playing wins, even with the first blow in every fight; the hero falls most "
             "often to " +
             quote(world_.creatures.at(worst->first).key);
    }
    const bool has_hand_items =
        std::any_of(world_.items.begin(), world_.items.end(), [&](const auto& item) {
          return item.second.carry == Carry::Hand && relevance_.matters(item.first);
        });
    return std::string("all that is needed can be reached, but no order of doing things wins") +
           (has_hand_items ? "; mind that a hand holds one thing" : "");
  }

  /// None if the budget ran out first.
  std::optional<bool> can_win(StateSpace& space, Position position) {
    const std::uint64_t key = position.key;
    if (const bool* known = find_in(known_, key)) {
      return *known;
    }
    if (position.game.progress.outcome == Outcome::Undecided &&
        why_unwinnable({fair_, position.game}, kLoneHero)) {
      return known_[key] = false;
    }
    Route ignored;
    space.make_safe_moves(position, ignored);
    const std::uint64_t gained = position.key;
    std::vector<Position> start;
    start.push_back(std::move(position));
    const Search search = find_win(space, std::move(start));
    if (!search.won && !search.exhausted) {
      return std::nullopt;
    }
    return known_[key] = known_[gained] = search.won;
  }

  void note_dead_end(const StateSpace& space, const Position& position, const Route& route,
                     Solution& solution) {
    const State state{fair_, position.game};
    const std::optional<std::string> cause = why_unwinnable(state, kLoneHero);
    const bool fighting = state.fight_of(kLoneHero) != nullptr;
    const std::string room = quote(world_.room(state.hero(kLoneHero).room).key);
    std::string reason =
        cause.value_or("in " + room + ", what is left cannot be done in any order");
    if (!cause && (fighting || state.hero(kLoneHero).wounds > 0)) {
      reason = fighting ? "the hero can neither win the fight in " + room +
                              " nor flee from it and win later"
                        : "the hero is too badly wounded, or too poorly armed, to win from " + room;
    }
    if (solution.dead_ends.size() == kMostDeadEnds || reasons_.contains(reason)) {
      return;
    }
    for (std::uint64_t seed = 1; seed <= kSeedsTried; ++seed) {
      if (space.position_of(follow(fair_, relevance_, route, seed, false).game).key ==
          position.key) {
        solution.dead_ends.push_back({route, seed, reason});
        reasons_.insert(reason);
        return;
      }
    }
  }

  /// A move that can only help keeps a game winnable, so only the others need a verdict.
  void find_dead_ends(StateSpace& space, std::size_t facts, Solution& solution) {
    const bool too_large = facts > kMostFactsToExhaust;
    states_ = 0;
    deadline_ =
        Clock::now() + (too_large ? std::min(kTimeForLargeWorlds, budget_.time) : budget_.time / 2);
    Frontier frontier;
    for (Position& start : space.starts(1)) {
      if (start.game.progress.outcome == Outcome::Undecided && can_win(space, start) == true) {
        frontier.add(std::move(start), Frontier::kRoot, {});
      }
    }
    for (std::optional<std::size_t> node;
         !is_spent(frontier.bytes()) && (node = frontier.next(too_large));) {
      for (Successor& next : space.successors(frontier.take(*node), false)) {
        if (next.position.game.progress.outcome == Outcome::Victory ||
            frontier.keys().contains(next.position.key)) {
          continue;
        }
        const std::optional<bool> winnable =
            next.safe ? std::optional(true) : can_win(space, next.position);
        if (winnable == true) {
          states_ += frontier.add(std::move(next.position), *node, std::move(next.route)) ? 1U : 0U;
        } else if (winnable == false && !space.used_dice) {
          Route route = frontier.route_to(*node);
          route.insert(route.end(), next.route.begin(), next.route.end());
          note_dead_end(space, next.position, route, solution);
        }
      }
    }
    solution.complete = spent_.empty() && frontier.is_empty() && !space.used_dice;
  }

  const World& world_;
  const Budget& budget_;
  Relevance relevance_{world_};
  World fair_ = without_flavour_triggers(world_, relevance_);
  World lucky_ = with_initiative(fair_, true);
  World unlucky_ = with_initiative(fair_, false);
  Clock::time_point deadline_ = Clock::now() + budget_.time;
  std::size_t states_ = 0;
  bool needs_no_luck_ = false;
  std::string spent_;                              ///< The budget that has run out, if any.
  std::unordered_map<std::uint64_t, bool> known_;  ///< Whether each state, by key, is winnable.
  std::set<std::string> reasons_;
};

}  // namespace

Solution solve(const World& world, const Budget& budget) { return Solver(world, budget).solve(); }

}  // namespace world
