#pragma once

// Runs a task's code with only a few of its variables followed. Every test of another may go either
// way.

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <unordered_map>
#include <vector>

#include "world/analysis/planning/relaxation.h"

namespace world::planning {

/// A fact that every win brings about at some time.
struct Landmark {
  int node = kNone;
  std::vector<Code> sites;  ///< The writes that can do so.
};

/// What a Machine follows, beside the heroes' rooms.
struct Pattern {
  static constexpr std::size_t kMostLandmarks = 8;

  std::vector<Var> variables;
  std::vector<const Landmark*> landmarks;
  std::vector<Code> tallied;  ///< Additions to a counter, of which the sum is followed.
};

struct Frame {
  static constexpr int kMostVariables = 21;

  std::array<int, kMostVariables> values{};  ///< In the order of Pattern::variables.
  int tally = 0;
  int room = 0;
  int visited = 0;           ///< For a split party: the number of a set of rooms.
  std::uint32_t passed = 0;  ///< A bit for each landmark.
  std::uint64_t marks =
      0;  ///< A bit for each watched write that led here. No part of its identity.

  [[nodiscard]] bool is_like(const Frame& other) const {
    return room == other.room && visited == other.visited && tally == other.tally &&
           values == other.values;
  }
  bool operator==(const Frame& other) const { return passed == other.passed && is_like(other); }
  [[nodiscard]] std::size_t hash() const;
};

using Frames = std::vector<Frame>;

enum class Truth : std::uint8_t { False, Maybe, True };

/// What is known of a task before any pattern is chosen.
struct Premises {
  const Relaxation& relaxation;  ///< Fully explored, with these bans.
  const Bans& bans;
  List<bool> is_constant;  ///< By variable.
  /// By variable: the values outside which all are alike, if it cannot come back from there.
  List<std::pair<int, int>> bounds;
  List<std::pair<bool, bool>> trends;  ///< By variable: whether it is counted down, and up.
  std::set<Code> planned;              ///< The writes of a relaxed plan.
};

class Machine {
 public:
  Machine(const Premises& premises, const Pattern& pattern);

  [[nodiscard]] Frame start();
  [[nodiscard]] Truth truth_of(Test test, const Frame& frame) const;
  /// Leaves the frames that can come of it, and moves to `won` those that win.
  void run(Code code, Frames& frames);

  /// From now on, run() follows all the code that can reach these writes.
  void prepare_to_watch(const std::vector<Code>& sites);
  /// Up to 64 of them, for Frame::marks.
  void watch(const std::vector<Code>& sites);

  /// Whether it can change what is followed, apart from what it does in the background.
  [[nodiscard]] bool changes(Code code) const { return changes_[code]; }
  /// Whether its answer is the same in every frame.
  [[nodiscard]] bool is_settled(Test test) const { return settled_[test] != kVaries; }
  // Whether the actor's room makes a difference to it.
  [[nodiscard]] bool is_local(Test test) const { return is_local_[test]; }
  [[nodiscard]] bool is_local_code(Code code) const { return is_local_code_[code]; }
  /// Whether it can pass a landmark.
  [[nodiscard]] bool passes(Code code) const { return can_pass_[code]; }
  /// The place of a token that must be in the actor's room for the test to hold; or else kNone.
  [[nodiscard]] Var anchor_of(Test test) const;
  /// The room that a token is in; kNone if it is nowhere.
  [[nodiscard]] int room_of(Var place, const Frame& frame) const;
  [[nodiscard]] bool is_held_in(int room, const Frame& frame) const;
  [[nodiscard]] int value_of(Var var, const Frame& frame) const;
  [[nodiscard]] const List<bool>& rooms_of(int visited) const { return room_sets_[visited]; }

  static constexpr int kUnknown = kLeast - 1;
  Frames won;
  /// The highest tally so far; kMost if it seems to have no end.
  int most_tallied = 0;
  /// A measure of time. Once `most_work` is reached, run() gives wrong answers.
  std::size_t work = 0;
  std::size_t most_work = 0;
  [[nodiscard]] bool is_worn_out() const { return work >= most_work; }

 private:
  static constexpr auto kVaries = static_cast<Truth>(3);

  struct Summary {
    Frames frames;
    Frames won;
  };
  struct CallHash {
    std::size_t operator()(const std::pair<int, Frame>& call) const {
      return call.second.hash() + static_cast<std::size_t>(call.first);
    }
  };

  void settle_tests();
  /// Sets the flag of all the code that contains flagged code.
  void spread(List<bool>& flags, bool through_background) const;
  [[nodiscard]] Truth truth_of_leaf(const Formula& leaf, const Frame& frame) const;
  int with_room(int visited, int room);
  void write(Code site, Frames& frames);
  void tally(int amount, Frames& frames);
  void assign(const Instruction& one, Frames& frames) const;
  [[nodiscard]] int place_after(const Instruction& move, int room) const;
  [[nodiscard]] int counted(Var var, int value, int amount) const;
  void walk(const Instruction& one, Frames& frames);
  void keep_time(Instruction::Kind kind, Frames& frames) const;
  void fire(const Instruction& one, const Frame& frame, Frames& out);
  void branch(const Instruction& one, Frames& frames);
  void repeat(const Instruction& one, Frames& frames);
  void anywhere(const Instruction& one, Frames& frames);
  void call(int routine, Frames& frames);

  const Premises& premises_;
  const Pattern& pattern_;
  const Task& task_;
  List<int> slots_;                          ///< By variable: its index in Frame::values, or kNone.
  std::vector<std::pair<int, int>> tokens_;  ///< The slots of each place, and of its spare ticks.
  List<Truth> settled_;
  List<bool> is_local_;
  List<bool> is_active_;
  List<bool> changes_;
  List<bool> is_local_code_;
  List<bool> can_pass_;
  List<bool> is_tallied_;
  int tally_range_ = 0;  ///< A tally is followed from minus this to kLongestTally times it.
  List<std::uint32_t> passes_;
  List<std::uint64_t> marks_;
  std::vector<Code> watched_;

  List<List<bool>> room_sets_;
  std::map<List<bool>, int> room_set_numbers_;
  std::map<std::pair<int, int>, int> grown_;

  List<int> nesting_;  ///< By routine.
  int depth_ = 0;
  std::unordered_map<std::pair<int, Frame>, Summary, CallHash> summaries_;
};

}  // namespace world::planning
