#pragma once

// All the states of a task that a pattern can tell apart. If none of them wins, no game does.

#include <optional>
#include <unordered_map>
#include <vector>

#include "world/analysis/planning/machine.h"

namespace world::planning {

class Projection {
 public:
  /// `work` is in the units of Machine::work. A sketch leaves out the putting down of things, but
  /// for a landmark's sake. It is far smaller, and proves nothing.
  Projection(const Premises& premises, const Pattern& pattern, std::size_t work, bool is_sketch);

  /// False if the work ran out.
  bool explore();
  [[nodiscard]] bool can_win() const { return can_win_; }
  /// Once it is fully explored. kMost if it is not known.
  [[nodiscard]] int most_tallied() const { return machine_.most_tallied; }

  enum class Use : std::uint8_t { Never, Fatal, Fine };
  /// What comes of each write, given for each operator those that it can make. If there is no win
  /// at all, all that can be made are Fine. Empty if the work runs out.
  [[nodiscard]] std::unordered_map<Code, Use> uses_of(const List<std::vector<Code>>& sites);

  /// The rooms that a token's place is ever in.
  [[nodiscard]] List<bool> rooms_of(Var place) const;
  [[nodiscard]] std::size_t work() const { return machine_.work; }
  [[nodiscard]] bool is_worn_out() const { return machine_.is_worn_out(); }
  void allow(std::size_t more_work) { machine_.most_work += more_work; }

 private:
  struct FrameHash {
    std::size_t operator()(const Frame& frame) const { return frame.hash(); }
  };

  /// An operator, with what saves trying it in every room.
  struct Option {
    const Operator* op = nullptr;
    Var anchor = kNone;
    bool is_local = false;
    bool changes = false;
  };

  [[nodiscard]] Option option_for(const Operator& op) const;
  /// Leaves in `after_` the frames that can come of it, and in Machine::won those that win.
  void apply(const Option& option, const Frame& frame);
  [[nodiscard]] bool has_won(const Frame& frame) const;
  /// Whether it is the same state but for having been to more rooms and landmarks.
  [[nodiscard]] bool is_further(const Frame& after, const Frame& before) const;
  [[nodiscard]] bool leads_on(const Option& option, const Frame& frame) const;
  /// The number of the state, once all that can only help has been done.
  int state_of(Frame frame);
  void expand(int state);
  void find_live_states();
  /// Of the watched writes, those that it can make, and those after which a win can follow.
  std::pair<std::uint64_t, std::uint64_t> marks_of(const Operator& op, std::uint64_t all);

  const Premises& premises_;
  const Pattern& pattern_;
  const Task& task_;
  Machine machine_;
  List<std::vector<Option>> options_;  ///< By room, and last those for any room.
  std::vector<Option> growers_;
  Frames after_;
  List<Frame> states_;
  std::unordered_map<Frame, int, FrameHash> numbers_;
  List<std::vector<int>> sources_;
  List<bool> is_live_;     ///< A win can follow.
  std::vector<int> open_;  ///< The states to expand.
  bool is_sketch_;
  bool can_win_ = false;
};

}  // namespace world::planning
