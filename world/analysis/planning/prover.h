#pragma once

#include <optional>
#include <set>
#include <string>

#include "world/analysis/planning/explanation.h"
#include "world/analysis/planning/patterns.h"

namespace world::planning {

class Projection;

/// The ids of some items, statuses and so on. They mean the same in every task of one world.
using Suspects = std::set<std::uint64_t>;

/// What a variable is about, for Suspects.
[[nodiscard]] std::uint64_t subject_of(const Task& task, Var var);

/// Tries to prove that a situation cannot be won.
///
/// First it ignores all losses. Then it looks at a few variables at a time, in full. Any write that
/// such a projection shows to be impossible, or fatal, is ruled out of all that follows.
class Prover {
 public:
  /// Without `turnout`, nobody joins or leaves.
  Prover(const Graph& graph, Situation situation, bool turnout);
  Prover(const Prover&) = delete;
  Prover& operator=(const Prover&) = delete;
  ~Prover() = default;

  /// Goes on for about this much of Machine::work.
  void advance(std::size_t work);
  /// Looks sooner at the variables of `stuck`, and sooner still at those of `guilty`.
  void suspect(const Suspects& stuck, const Suspects& guilty = {});
  /// What it has found to stand in the way.
  [[nodiscard]] const Suspects& culprits() const { return culprits_; }
  [[nodiscard]] bool is_done() const { return reason_ || (is_prepared_ && attempts_.empty()); }
  /// Why it cannot be won, once that is proved.
  [[nodiscard]] const std::optional<std::string>& reason() const { return reason_; }
  [[nodiscard]] const Bans& bans() const { return bans_; }
  /// Whether a script is within reach, so that nothing can be proved.
  [[nodiscard]] bool is_scripted() const;

 private:
  struct Attempt {
    const Candidate* candidate = nullptr;
    std::size_t work = 0;
    bool is_sketch = true;
    std::size_t delay = 1;
    bool is_hot = false;  ///< Its sketch has no win at all.

    /// The one with the least goes next.
    [[nodiscard]] std::size_t turn() const;
  };

  void relax();
  void prepare();
  void find_bounds();
  void find_landmarks();
  void find_lit_landmarks();
  void find_sites();
  /// Returns the work that it took.
  std::size_t attempt(Attempt one);
  /// Whether a sketch finds that something cannot be done.
  bool is_promising(Projection& sketch);
  void learn(Projection& projection, const Candidate& candidate);
  /// True if it ruled anything out.
  bool rule_out(Projection& projection, const Pattern& pattern);

  const Graph& graph_;
  const Task& task_ = graph_.task;
  Situation situation_;
  Bans bans_;
  Relaxation relaxation_{graph_};
  Premises premises_{relaxation_, bans_};
  std::vector<Landmark> landmarks_;
  std::vector<Landmark> lit_landmarks_;  ///< The dark rooms that have to be seen.
  std::vector<Candidate> candidates_;
  List<std::vector<Code>> sites_;  ///< By operator: its writes that may be ruled out.
  List<Obstacle> obstacles_;
  std::vector<Attempt> attempts_;
  std::vector<Attempt> resting_;  ///< Sketches that found no fault with the plan as it is.
  Suspects culprits_;
  std::optional<std::string> reason_;
  bool is_prepared_ = false;
};

}  // namespace world::planning
