#include "world/analysis/solver.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <list>
#include <set>
#include <utility>

#include "world/analysis/dead_ends.h"
#include "world/analysis/polish.h"
#include "world/analysis/venture.h"
#include "world/load/report.h"

namespace world {
namespace {

using Clock = std::chrono::steady_clock;

// In the units of planning::Machine::work. Each round has twice as much as the last, up to the
// most.
constexpr std::size_t kWorkOfFirstRound = 400'000;
constexpr std::size_t kMostWorkOfARound = 6'400'000;
/// After the first win, how many more rounds go to fewer heroes, other classes and real fights.
constexpr int kRoundsAfterAWin = 2;
/// The round from which each larger party is tried, even though a smaller may yet win.
constexpr int kRoundsForEachHero = 3;
constexpr std::size_t kUsualParty = 4;
constexpr std::size_t kLargestParty = 12;
constexpr std::size_t kMostLineUps = 40;

/// The most heroes that are tried.
std::size_t largest_party(const World& world) {
  std::size_t most = kUsualParty;
  for (const Script& script :
       world.watched_rooms.empty() ? std::vector<Script>() : scripts_of(world)) {
    if (script.condition != nullptr) {
      each_read(world, *script.condition, [&](const Read& read, bool /*positive*/) {
        most = std::max(most, read.subject == Subject::HeroInRoom
                                  ? static_cast<std::size_t>(read.least) + 1
                                  : 0);
      });
    }
  }
  return std::min(std::max(most, world.watched_rooms.size() + 1), kLargestParty);
}

/// Each choice of classes for so many, the most mixed first.
std::vector<LineUp> line_ups_of(const World& world, std::size_t heroes) {
  const std::vector<ClassId> classes =
      world.classless || world.classes.empty() ? std::vector<ClassId>(1) : world.class_order;
  std::vector<std::vector<std::size_t>> choices(1);
  for (std::size_t hero = 0; hero < heroes; ++hero) {
    for (const std::vector<std::size_t>& fewer : std::exchange(choices, {})) {
      for (std::size_t next = fewer.empty() ? 0 : fewer.back();
           next < classes.size() && choices.size() < kMostLineUps * kMostLineUps; ++next) {
        choices.emplace_back(fewer).push_back(next);
      }
    }
  }
  const auto kinds = [](const std::vector<std::size_t>& one) {
    return std::set(one.begin(), one.end()).size();
  };
  std::stable_sort(choices.begin(), choices.end(),
                   [&](const auto& a, const auto& b) { return kinds(a) > kinds(b); });
  std::vector<LineUp> line_ups;
  for (const std::vector<std::size_t>& choice : choices) {
    std::transform(choice.begin(), choice.end(), std::back_inserter(line_ups.emplace_back()),
                   [&](std::size_t one) { return classes[one]; });
  }
  return line_ups;
}

class Solver {
 public:
  Solver(const World& world, const Budget& budget) : bench_(world), budget_(budget) {}

  Solution solve() {
    add_size();
    for (int round = 0; !is_settled() && !is_spent(); ++round) {
      play_round();
      rounds_since_win_ += fewest() != nullptr ? 1 : 0;
      if (fewest() == nullptr && sizes_.size() < largest_ &&
          (sizes_.back().is_done() ||
           std::cmp_less_equal(sizes_.size() * kRoundsForEachHero, round))) {
        add_size();
      }
    }
    return fewest() != nullptr ? won() : not_won();
  }

 private:
  /// The ventures of so many heroes.
  struct Size {
    std::list<Venture> ventures;
    bool is_whole = true;                  ///< No line-up is left out.
    std::size_t work = kWorkOfFirstRound;  ///< For its next round.

    [[nodiscard]] bool all(bool (*test)(const Venture&)) const {
      return std::all_of(ventures.begin(), ventures.end(), test);
    }
    [[nodiscard]] bool is_done() const {
      return all([](const Venture& one) { return one.is_done(); });
    }
    [[nodiscard]] bool is_lost() const {
      return is_whole && all([](const Venture& one) { return one.loss.has_value(); });
    }
    [[nodiscard]] bool is_won() const {
      return !all([](const Venture& one) { return !one.win; });
    }
  };

  void add_size() {
    Size& size = sizes_.emplace_back();
    for (LineUp& line_up : line_ups_of(bench_.world, sizes_.size())) {
      size.is_whole = size.ventures.size() < kMostLineUps;
      if (size.is_whole) {
        size.ventures.emplace_back(bench_, std::move(line_up));
      }
    }
  }

  [[nodiscard]] const Size* fewest() const {
    const auto won =
        std::find_if(sizes_.begin(), sizes_.end(), [](const Size& size) { return size.is_won(); });
    return won != sizes_.end() ? &*won : nullptr;
  }

  void play_round() {
    for (Size& size : sizes_) {
      const auto open = static_cast<std::size_t>(
          std::count_if(size.ventures.begin(), size.ventures.end(),
                        [](const Venture& one) { return !one.is_done(); }));
      const std::size_t work = std::exchange(size.work, std::min(size.work * 2, kMostWorkOfARound));
      for (Venture& venture : size.ventures) {
        if (!is_spent()) {
          venture.advance(work * 3 / (open + 2));
        }
      }
      if (size.is_won() || (&size == &sizes_.front() && !prove(work))) {
        return;
      }
    }
  }

  /// Works on the proof that nobody can win. False once it is found.
  bool prove(std::size_t work) {
    if (!prover_) {
      const Guide& guide = bench_.guide(2);
      prover_.emplace(guide.graph, opening_of(bench_, guide, {ClassId()}), true);
    }
    // What holds for any party is found sooner for a lone hero.
    if (fewest() == nullptr && (sizes_.front().is_lost() || sizes_.front().is_done())) {
      const Venture& lone = sizes_.front().ventures.front();
      prover_->suspect(lone.suspects(), lone.culprits());
      prover_->advance(work * 3);
    }
    return !prover_->reason();
  }

  [[nodiscard]] bool is_settled() const {
    const Size* won = fewest();
    const auto end =
        won != nullptr
            ? sizes_.begin() + static_cast<std::ptrdiff_t>(won->ventures.front().line_up.size())
            : sizes_.end();
    const bool is_done =
        std::all_of(sizes_.begin(), end, [](const Size& size) { return size.is_done(); });
    return won != nullptr ? is_done || rounds_since_win_ > kRoundsAfterAWin
                          : prover_ && (prover_->reason() || (prover_->is_done() && is_done &&
                                                              sizes_.size() == largest_));
  }

  [[nodiscard]] bool is_past(Clock::time_point deadline) const {
    return Clock::now() > deadline || budget_.stop.stop_requested();
  }

  bool is_spent() {
    std::size_t states = 0;
    std::size_t bytes = 0;
    for (const Size& size : sizes_) {
      for (const Venture& venture : size.ventures) {
        states += venture.states();
        bytes += venture.bytes();
      }
    }
    if (states > budget_.states) {
      spent_ = fmt::format("{} states", budget_.states);
    } else if (bytes > budget_.bytes) {
      spent_ = fmt::format("{} MiB", budget_.bytes >> 20U);
    } else if (is_past(deadline_)) {
      spent_ = fmt::format("{} ms", budget_.time.count());
    }
    return !spent_.empty();
  }

  [[nodiscard]] std::string why_not_alone() const {
    std::string reasons;
    const std::list<Venture>& ventures = sizes_.front().ventures;
    for (const Venture& one : ventures) {
      reasons += fmt::format(
          "{}for the class {}, {}", reasons.empty() ? "" : "; ",
          one.line_up.front() ? quote(bench_.world.classes.at(one.line_up.front()).key) : "",
          *one.loss);
    }
    return std::all_of(ventures.begin(), ventures.end(),
                       [&](const Venture& one) { return one.loss == ventures.front().loss; })
               ? *ventures.front().loss
               : reasons;
  }

  Solution won() {
    Solution solution{.verdict = Verdict::Winnable};
    for (const Venture& venture : fewest()->ventures) {
      if (venture.win) {
        polish(bench_, solution.wins.emplace_back(*venture.win));
      } else if (venture.loss) {
        solution.losers.emplace_back(venture.line_up, *venture.loss);
      }
    }
    std::stable_partition(solution.wins.begin(), solution.wins.end(),
                          [](const Win& win) { return !win.walkover; });
    const auto fewer = sizes_.begin() + static_cast<std::ptrdiff_t>(solution.heroes()) - 1;
    solution.needs_party =
        solution.heroes() > 1 &&
        std::all_of(sizes_.begin(), fewer, [](const Size& size) { return size.is_lost(); });
    solution.reason = solution.heroes() > 1 && sizes_.front().is_lost() ? why_not_alone() : "";
    sizes_.clear();
    if (budget_.dead_ends && solution.heroes() == 1) {
      find_dead_ends(bench_, solution, [this, deadline = Clock::now() + budget_.time / 2] {
        return is_past(deadline);
      });
    }
    return solution;
  }

  [[nodiscard]] Solution not_won() const {
    if (prover_ && prover_->reason()) {
      return {.verdict = Verdict::Unwinnable, .reason = *prover_->reason(), .complete = true};
    }
    if (sizes_.front().is_lost()) {
      return {.reason = "a lone hero cannot win, though a party may: " + why_not_alone(),
              .needs_party = true};
    }
    const std::list<Venture>& lone = sizes_.front().ventures;
    const Venture& open = *std::find_if(lone.begin(), lone.end(), [&](const Venture& one) {
      return !one.loss || &one == &lone.back();
    });
    return {.reason = open.why_unknown(spent_)};
  }

  Workbench bench_;
  const Budget& budget_;
  Clock::time_point deadline_ = Clock::now() + budget_.time;
  std::size_t largest_ = largest_party(bench_.world);
  std::deque<Size> sizes_;  ///< From one hero up.
  std::optional<planning::Prover> prover_;
  int rounds_since_win_ = 0;
  std::string spent_;  ///< The budget that has run out, if any.
};

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array kNames{"winnable", "unwinnable", "unknown"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

Solution solve(const World& world, const Budget& budget) { return Solver(world, budget).solve(); }

}  // namespace world
