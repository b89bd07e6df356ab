#include "world/analysis/dead_ends.h"

#include <algorithm>
#include <set>

#include "world/analysis/planning/explanation.h"
#include "world/analysis/search.h"
#include "world/load/report.h"
#include "world/play/hash.h"

namespace world {
namespace {

constexpr std::size_t kMostDeadEnds = 10;
constexpr std::uint64_t kSeedsForADeadEnd = 100;
// In the units of planning::Machine::work.
constexpr std::size_t kWorkForAll = 12'000'000;
constexpr std::size_t kWorkForDetours = 6'000'000;
constexpr std::size_t kWorkAtOnce = 200'000;
/// A game that takes more commands has too many states to go through.
constexpr std::size_t kLongestToExhaust = 100;

class DeadEndFinder {
 public:
  DeadEndFinder(Workbench& bench, Solution& solution, const std::function<bool()>& is_out_of_time)
      : bench_(bench), solution_(solution), is_out_of_time_(is_out_of_time) {}

  void find() {
    const Win& win = solution_.wins.front();
    relaxation_.explore(situation_ = guide_.reader.read(new_game(bench_.world, 1)), bans_, true);
    const bool may_be_exact = bench_.relevance.beyond_proof().empty() &&
                              bench_.world.flee_chance == 100 && !win.walkover &&
                              win.acts.size() <= kLongestToExhaust &&
                              !relaxation_.reaches(guide_.graph.test_nodes[guide_.task.scripted]);
    solution_.complete = may_be_exact && search_everywhere();
    if (!solution_.complete && !win.walkover) {
      try_detours(win);
    }
  }

 private:
  [[nodiscard]] bool is_spent() const {
    return space_.work >= most_work_ || space_.used_dice || space_.overloaded || is_out_of_time_();
  }

  /// Whether it could be won if nothing were ever lost.
  bool has_hope(const Game& game) {
    space_.work += static_cast<std::size_t>(guide_.graph.nodes.count());
    return relaxation_.explore(situation_ = guide_.reader.read(game), bans_);
  }

  /// None if the budget ran out first.
  std::optional<bool> can_win(Position position) {
    const std::uint64_t key = position.key;
    if (const bool* known = find_in(known_, key)) {
      return *known;
    }
    if (position.game.progress.outcome == Outcome::Undecided && !has_hope(position.game)) {
      return known_[key] = false;
    }
    std::vector<Position> start;
    start.push_back(std::move(position));
    Search search(space_, std::move(start), known_);
    while (!search.is_done() && !is_spent()) {
      search.advance(kWorkAtOnce);
    }
    return search.is_done() && !space_.used_dice
               ? std::optional(known_[key] = search.route().has_value())
               : std::nullopt;
  }

  std::string reason_for(const Game& game) {
    if (!has_hope(game)) {
      return explain(relaxation_, bans_, {});
    }
    const State state{bench_.world, game};
    const std::string room = quote(bench_.world.room(state.hero(kLoneHero).room).key);
    return state.fight_of(kLoneHero) != nullptr
               ? "the hero can neither win the fight in " + room + " nor flee from it and win later"
           : state.hero(kLoneHero).wounds > 0
               ? "the hero is too badly wounded, or too poorly armed, to win from " + room
               : "in " + room + ", what is left cannot be done in any order";
  }

  [[nodiscard]] bool is_news(const std::string& reason) const {
    return solution_.dead_ends.size() < kMostDeadEnds &&
           std::none_of(solution_.dead_ends.begin(), solution_.dead_ends.end(),
                        [&](const DeadEnd& one) { return one.reason == reason; });
  }

  void note(const Position& position, const Route& route) {
    const std::string reason = reason_for(position.game);
    for (std::uint64_t seed = 1; seed <= kSeedsForADeadEnd && is_news(reason); ++seed) {
      Playthrough played(bench_.world, seed, 1);
      follow(played, bench_.relevance, route, false);
      if (space_.position_of(played.game).key == position.key) {
        solution_.dead_ends.push_back({played.acts, seed, reason});
      } else if (!played.fought) {
        return;
      }
    }
  }

  /// True if it got through every state. A move that can only help keeps a game winnable, so only
  /// the others need a verdict.
  bool search_everywhere() {
    most_work_ = kWorkForAll;
    Frontier frontier;
    for (Position& start : space_.starts({ClassId()})) {
      if (start.game.progress.outcome == Outcome::Undecided && can_win(start) == true) {
        frontier.add(std::move(start), Frontier::kRoot, {});
      }
    }
    for (std::optional<std::size_t> node; !is_spent() && (node = frontier.next());) {
      for (Successor& next : space_.successors(frontier.take(*node), false)) {
        if (next.position.game.progress.outcome == Outcome::Victory ||
            frontier.keys().contains(next.position.key)) {
          continue;
        }
        const std::optional<bool> winnable =
            next.safe ? std::optional(true) : can_win(next.position);
        if (winnable == true) {
          frontier.add(std::move(next.position), *node, std::move(next.route));
        } else if (winnable == false) {
          Route route = frontier.route_to(*node);
          route.insert(route.end(), next.route.begin(), next.route.end());
          note(next.position, route);
        }
      }
    }
    return !is_spent();
  }

  /// Tries each wrong turn off the walkthrough, the first time that it offers.
  void try_detours(const Win& win) {
    constexpr std::size_t kForADetour = 600;
    most_work_ = space_.work + kWorkForDetours;
    space_.used_dice = space_.overloaded = false;
    Playthrough played(bench_.world, win.seed, 1);
    std::set<std::uint64_t> tried;
    for (auto act = win.acts.begin(); act != win.acts.end() && !is_spent(); played.play(*act++)) {
      for (const Move& move : moves_from(played.state(), kLoneHero, bench_.relevance)) {
        if (move.discards || move.safe || move.after_dropping || move.label == label_of(*act) ||
            !tried.insert(hash_of({played.state().hero(kLoneHero).room.value, move.label}))
                 .second) {
          continue;
        }
        Game game = played.game;
        play(bench_.world, game, move.act);
        space_.work += kForADetour;
        if (game.progress.outcome != Outcome::Undecided || has_hope(game)) {
          continue;
        }
        if (const std::string reason = reason_for(game); is_news(reason)) {
          solution_.dead_ends.push_back({played.acts, win.seed, reason});
          solution_.dead_ends.back().acts.push_back(move.act);
        }
      }
    }
  }

  Workbench& bench_;
  Solution& solution_;
  const std::function<bool()>& is_out_of_time_;
  const Guide& guide_ = bench_.guide(1);
  planning::Relaxation relaxation_{guide_.graph};
  planning::Situation situation_;
  planning::Bans bans_;
  StateSpace space_{{&bench_.lucky(), &bench_.unlucky()}, bench_.relevance};
  Verdicts known_;
  std::size_t most_work_ = 0;
};

}  // namespace

void find_dead_ends(Workbench& bench, Solution& solution,
                    const std::function<bool()>& is_out_of_time) {
  DeadEndFinder(bench, solution, is_out_of_time).find();
}

}  // namespace world
