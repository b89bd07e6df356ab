#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "world/analysis/planner.h"
#include "world/analysis/planning/prover.h"
#include "world/analysis/search.h"
#include "world/analysis/solver.h"
#include "world/analysis/workbench.h"

namespace world {

/// The situation of a new game, before any die is rolled or trigger fired.
[[nodiscard]] planning::Situation opening_of(Workbench& bench, const Guide& guide,
                                             const LineUp& line_up);

/// Every way of finding out whether one line-up can win, taken in turns.
class Venture {
 public:
  Venture(Workbench& bench, LineUp heroes);

  /// Gives each way about this much of planning::Machine::work. Each call brings in slower ways.
  void advance(std::size_t work);
  /// Nothing more can be found out.
  [[nodiscard]] bool is_done() const;
  [[nodiscard]] planning::Suspects suspects() const;
  [[nodiscard]] const planning::Suspects& culprits() const { return prover_.culprits(); }
  [[nodiscard]] std::size_t states() const;
  [[nodiscard]] std::size_t bytes() const;
  /// Why it is neither won nor lost. `spent` is the budget that has run out, if any.
  [[nodiscard]] std::string why_unknown(const std::string& spent) const;

  const LineUp line_up;
  /// One with fights assumed may yet give way to one without.
  std::optional<Win> win;
  std::optional<std::string> loss;  ///< Why it cannot win, once that is proved.

 private:
  struct Attempt {
    Planner planner;
    std::uint64_t seed = 1;
    bool is_walkover = false;
  };

  void add_attempt(std::uint64_t seed, bool is_thrifty, bool is_walkover = false);
  void add_attempts();
  void plan(std::size_t work);
  void search(std::size_t work);
  /// False if it is no win.
  bool accept(const Playthrough& played, std::uint64_t seed);
  /// Something with which a player might do what the search does not try. Empty if there is none.
  [[nodiscard]] std::string_view beyond_the_search() const;
  [[nodiscard]] std::string why_exhausted() const;

  Workbench& bench_;
  const Guide& guide_;
  planning::Prover prover_;
  std::deque<Attempt> attempts_;
  std::optional<Walkover> walkover_;
  std::optional<StateSpace> space_;
  Verdicts known_;
  std::optional<Search> search_;
  std::uint64_t seeds_ = 0;
  int rounds_ = 0;
  int nearest_ = INT32_MAX;  ///< As Planner::nearest(), of them all.
  int last_gain_ = 0;        ///< The round in which that last fell.
};

}  // namespace world
