#include "world/analysis/planning/machine.h"

#include <algorithm>

#include "world/play/split.h"
#include "world/play/triggers.h"

namespace world::planning {
namespace {

/// How far beyond its tests a variable is followed, if it can come back.
constexpr int kMostBeyond = 64;
/// From this deep in routines, the rules may have cut a chain of triggers short.
constexpr int kSurelyRunDepth = 10;
constexpr std::int64_t kLongestTally = 4;

Truth truth_from(bool holds) { return holds ? Truth::True : Truth::False; }

/// False if it adds nothing.
bool merge(Frames& frames, const Frame& more) {
  for (Frame& frame : frames) {
    if (frame.is_like(more)) {
      const bool grows = (more.passed & ~frame.passed) != 0 || (more.marks & ~frame.marks) != 0;
      frame.passed |= more.passed;
      frame.marks |= more.marks;
      return grows;
    }
  }
  frames.push_back(more);
  return true;
}

void merge(Frames& frames, const Frames& more) {
  for (const Frame& frame : more) {
    merge(frames, frame);
  }
}

template <class TruthOf>
Truth truth_of_some(const Formula& some, const TruthOf& truth_of) {
  int sure = 0;
  auto possible = static_cast<int>(some.parts.size());
  for (auto part = some.parts.begin();
       part != some.parts.end() && sure < some.least && possible >= some.least; ++part) {
    const Truth truth = truth_of(*part);
    sure += truth == Truth::True ? 1 : 0;
    possible -= truth == Truth::False ? 1 : 0;
  }
  return sure >= some.least ? Truth::True : possible < some.least ? Truth::False : Truth::Maybe;
}

}  // namespace

std::size_t Frame::hash() const {
  constexpr std::size_t kMultiplier = 0x9E3779B97F4A7C15;
  std::size_t sum = (static_cast<std::size_t>(room) << 40U) ^
                    (static_cast<std::size_t>(visited) << 20U) ^ passed ^
                    (static_cast<std::size_t>(tally) << 8U);
  for (const int value : values) {
    sum = (sum ^ (sum >> 29U) ^ static_cast<std::uint32_t>(value)) * kMultiplier;
  }
  return sum ^ (sum >> 32U);
}

Machine::Machine(const Premises& premises, const Pattern& pattern)
    : premises_(premises),
      pattern_(pattern),
      task_(premises.relaxation.task),
      slots_(task_.variables.count(), kNone),
      is_active_(task_.instructions.count()),
      changes_(task_.instructions.count()),
      is_local_code_(task_.instructions.count()),
      can_pass_(task_.instructions.count()),
      is_tallied_(task_.instructions.count()),
      passes_(task_.instructions.count()),
      marks_(task_.instructions.count()),
      nesting_(task_.routines.count()) {
  int slot = 0;
  for (const Var var : pattern.variables) {
    slots_[var] = slot++;
  }
  for (const Var var : pattern.variables) {
    if (const Variable& one = task_.variables[var];
        one.sort == Variable::Sort::Place && task_.tokens[one.token].item) {
      const Var spare = task_.tokens[one.token].spare;
      tokens_.emplace_back(slots_[var], spare == kNone ? kNone : slots_[spare]);
    }
  }
  std::uint32_t bit = 1;
  for (const Landmark* landmark : pattern.landmarks) {
    for (const Code site : landmark->sites) {
      passes_[site] |= bit;
    }
    bit <<= 1U;
  }
  for (const Code site : pattern.tallied) {
    is_tallied_[site] = true;
    tally_range_ = capped(std::int64_t{tally_range_} + std::abs(task_.instructions[site].value));
  }
  settle_tests();
  for (Code code = 0; code < task_.instructions.count(); ++code) {
    const Instruction& one = task_.instructions[code];
    changes_[code] = one.writes() && !premises.bans.has(code) &&
                     (slots_[one.var] != kNone || is_tallied_[code] ||
                      (passes_[code] != 0 && one.var != Task::kRoom));
    is_active_[code] = changes_[code] || one.var == Task::kRoom || one.var == Task::kWon ||
                       code == kFail || premises.bans.has(code) ||
                       one.kind >= Instruction::Kind::Earn;
    can_pass_[code] = passes_[code] != 0;
    is_local_code_[code] =
        one.kind == Instruction::Kind::Walk ||
        (changes_[code] &&
         (one.kind == Instruction::Kind::Hold || one.kind == Instruction::Kind::Lay)) ||
        std::any_of(one.tests.begin(), one.tests.end(), [&](Test test) { return is_local_[test]; });
  }
  spread(is_local_code_, false);
  spread(can_pass_, false);
  spread(changes_, false);
  spread(is_active_, true);
  work += static_cast<std::size_t>(task_.instructions.count() + task_.formulas.count()) / 8;
}

void Machine::settle_tests() {
  const Relaxation& relaxation = premises_.relaxation;
  for (Test test = 0; test < task_.formulas.count(); ++test) {
    const Formula& formula = task_.formulas[test];
    const int node = relaxation.graph.test_nodes[test];
    const bool is_known = formula.var == Task::kRoom ||
                          (formula.var != kNone &&
                           (slots_[formula.var] != kNone || premises_.is_constant[formula.var]));
    bool is_local = formula.var == Task::kRoom || formula.kind == Formula::Kind::Held ||
                    formula.is_about_here();
    Truth truth = is_known || formula.kind == Formula::Kind::Visited ? kVaries : Truth::Maybe;
    if (node != kNone && relaxation.graph.nodes[node].is_relevant && !relaxation.reaches(node)) {
      truth = Truth::False;
    } else if (formula.kind == Formula::Kind::Some) {
      truth = truth_of_some(formula, [&](Test part) { return settled_[part]; });
      const bool varies = std::any_of(formula.parts.begin(), formula.parts.end(),
                                      [&](Test part) { return settled_[part] == kVaries; });
      truth = truth == Truth::Maybe && varies ? kVaries : truth;
      is_local = std::any_of(formula.parts.begin(), formula.parts.end(),
                             [&](Test part) { return is_local_[part]; });
    } else if (is_known && formula.var != Task::kRoom && slots_[formula.var] == kNone &&
               (!is_local || relaxation.situation->values[formula.var] == kNowhere)) {
      truth = truth_of_leaf(formula, {});
    }
    settled_.add(truth);
    is_local_.add(is_local && truth == kVaries);
  }
}

void Machine::spread(List<bool>& flags, bool through_background) const {
  for (bool grew = true; std::exchange(grew, false);) {
    for (Code code = kFail + 1; code < task_.instructions.count(); ++code) {
      const Instruction& one = task_.instructions[code];
      bool flag = flags[code] || flags[one.first] || flags[one.otherwise] ||
                  (one.kind == Instruction::Kind::Call &&
                   (through_background || !one.is_background) && flags[task_.routines[one.value]]);
      for (std::size_t at = 0; at < one.parts.size() && !flag; ++at) {
        flag = flags[one.parts[at]] &&
               (one.kind != Instruction::Kind::Fire || settled_[one.tests[at]] != Truth::False);
      }
      grew = grew || (flag && !flags[code]);
      flags[code] = flag;
    }
  }
}

void Machine::prepare_to_watch(const std::vector<Code>& sites) {
  for (const Code site : sites) {
    is_active_[site] = true;
  }
  spread(is_active_, true);
}

void Machine::watch(const std::vector<Code>& sites) {
  for (const Code site : std::exchange(watched_, sites)) {
    marks_[site] = 0;
  }
  std::uint64_t bit = 1;
  for (const Code site : sites) {
    marks_[site] = std::exchange(bit, bit << 1U);
  }
  summaries_.clear();
}

Frame Machine::start() {
  const Situation& situation = *premises_.relaxation.situation;
  Frame frame{.room = situation.rooms.front()};
  std::transform(pattern_.variables.begin(), pattern_.variables.end(), frame.values.begin(),
                 [&](Var var) { return situation.values[var]; });
  room_sets_.add(List<bool>(task_.rooms.count()));
  for (const int room : task_.splits() ? situation.rooms : std::vector<int>()) {
    frame.visited = with_room(frame.visited, room);
  }
  return frame;
}

int Machine::with_room(int visited, int room) {
  if (room_sets_[visited][room]) {
    return visited;
  }
  const auto [grown, is_new] = grown_.try_emplace({visited, room});
  if (is_new) {
    List<bool> rooms = room_sets_[visited];
    rooms[room] = true;
    const auto [entry, is_unseen] = room_set_numbers_.try_emplace(rooms, room_sets_.count());
    if (is_unseen) {
      room_sets_.add(std::move(rooms));
    }
    grown->second = entry->second;
    work += 4;
  }
  return grown->second;
}

int Machine::value_of(Var var, const Frame& frame) const {
  return var == Task::kRoom           ? frame.room
         : slots_[var] != kNone       ? frame.values[static_cast<std::size_t>(slots_[var])]
         : premises_.is_constant[var] ? premises_.relaxation.situation->values[var]
                                      : kUnknown;
}

int Machine::room_of(Var place, const Frame& frame) const {
  const int value = value_of(place, frame);
  return value >= kNowhere ? value - 1 : task_.splits() ? kHeld - value : frame.room;
}

bool Machine::is_held_in(int room, const Frame& frame) const {
  return std::any_of(tokens_.begin(), tokens_.end(), [&](const auto& token) {
    return frame.values[static_cast<std::size_t>(token.first)] == kHeld - room;
  });
}

Var Machine::anchor_of(Test test) const {
  const Formula& formula = task_.formulas[test];
  if (formula.kind != Formula::Kind::Some) {
    return is_local_[test] && !formula.negated && formula.var != Task::kRoom ? formula.var : kNone;
  }
  const bool needs_all = std::cmp_equal(formula.least, formula.parts.size());
  Var anchor = kNone;
  for (const Test part : formula.parts) {
    const Var its = settled_[part] == Truth::False ? anchor
                    : is_local_[part]              ? anchor_of(part)
                                                   : kNone;
    if (needs_all ? its != kNone
                  : settled_[part] != Truth::False &&
                        (its == kNone || (anchor != kNone && its != anchor))) {
      return needs_all ? its : kNone;
    }
    anchor = its;
  }
  return needs_all ? kNone : anchor;
}

Truth Machine::truth_of_leaf(const Formula& leaf, const Frame& frame) const {
  Truth truth = Truth::Maybe;
  if (leaf.kind == Formula::Kind::Visited) {
    truth = room_sets_[frame.visited][leaf.least] ? Truth::Maybe : Truth::False;
  } else if (const int value = value_of(leaf.var, frame); value == kUnknown) {
    return Truth::Maybe;
  } else if (leaf.kind == Formula::Kind::Held) {
    truth = truth_from(value == (task_.splits() ? kHeld - frame.room : kHeld));
  } else if (leaf.kind == Formula::Kind::Range || leaf.least != kHere) {
    return truth_from(holds_at(leaf, value));
  } else if (value != frame.room + 1) {
    truth = Truth::False;
  } else {
    truth = leaf.kind == Formula::Kind::Seen && task_.room(frame.room).dark
                ? truth_of(task_.shines, frame)
                : Truth::True;
  }
  return leaf.negated && truth != Truth::Maybe ? truth_from(truth == Truth::False) : truth;
}

Truth Machine::truth_of(Test test, const Frame& frame) const {
  if (settled_[test] != kVaries) {
    return settled_[test];
  }
  const Formula& formula = task_.formulas[test];
  return formula.kind == Formula::Kind::Some
             ? truth_of_some(formula, [&](Test part) { return truth_of(part, frame); })
             : truth_of_leaf(formula, frame);
}

int Machine::counted(Var var, int value, int amount) const {
  if (value == kUnknown) {
    return value;
  }
  const auto [least, most] = premises_.bounds[var];
  const auto [falls, rises] = premises_.trends[var];
  const int sum = value == kForever ? value : capped(std::int64_t{value} + amount);
  if (sum > most) {
    return !falls ? most : amount > 0 && sum - most > kMostBeyond ? kUnknown : sum;
  }
  return sum >= least                              ? sum
         : !rises                                  ? least
         : amount < 0 && least - sum > kMostBeyond ? kUnknown
                                                   : sum;
}

void Machine::walk(const Instruction& one, Frames& frames) {
  Frames moved;
  for (const Frame& before : frames) {
    Frames ways{before};
    ways.front().room = one.value;
    ways.front().visited = task_.splits() ? with_room(before.visited, one.value) : 0;
    // Whatever is held there may be left with another hero, or come along.
    for (const auto& [place, spare] :
         task_.splits() ? std::span(tokens_) : std::span<std::pair<int, int>>()) {
      const auto slot = static_cast<std::size_t>(place);
      for (std::size_t way = before.values[slot] == kHeld - before.room ? ways.size() : 0;
           way-- > 0;) {
        Frame along = ways[way];
        along.values[slot] = kHeld - one.value;
        if (spare != kNone) {
          along.values[static_cast<std::size_t>(spare)] -= one.ticks;
        }
        ways.push_back(along);
      }
    }
    merge(moved, ways);
  }
  frames = std::move(moved);
}

void Machine::keep_time(Instruction::Kind kind, Frames& frames) const {
  for (const auto& [place, spare] : tokens_) {
    if (spare == kNone) {
      continue;
    }
    const auto slot = static_cast<std::size_t>(spare);
    for (Frame& frame : frames) {
      int& ticks = frame.values[slot];
      const bool is_held = frame.values[static_cast<std::size_t>(place)] <= kHeld;
      ticks = !is_held                             ? 0
              : kind == Instruction::Kind::Earn    ? std::min(kMostSpareTicks, ticks + 1)
              : kind == Instruction::Kind::Forfeit ? std::min(0, ticks)
                                                   : ticks;
    }
    std::erase_if(frames, [&](const Frame& frame) {
      return kind == Instruction::Kind::Afford && frame.values[slot] < 0;
    });
  }
}

void Machine::tally(int amount, Frames& frames) {
  for (Frame& frame : frames) {
    frame.tally = std::max(-tally_range_, capped(std::int64_t{frame.tally} + amount));
    most_tallied = frame.tally > kLongestTally * tally_range_ || frame.tally >= kLargestAmount
                       ? kMost
                       : std::max(most_tallied, frame.tally);
  }
}

void Machine::write(Code site, Frames& frames) {
  const Instruction& one = task_.instructions[site];
  for (Frame& frame : frames) {
    frame.passed |= passes_[site];
    frame.marks |= marks_[site];
  }
  if (is_tallied_[site]) {
    tally(one.value, frames);
  } else if (one.var == Task::kWon) {
    merge(won, std::exchange(frames, {}));
  } else if (one.kind == Instruction::Kind::Walk) {
    task_.splits()
        ? walk(one, frames)
        : static_cast<void>(std::for_each(frames.begin(), frames.end(),
                                          [&](Frame& frame) { frame.room = one.value; }));
  }
  if (slots_[one.var] != kNone) {
    assign(one, frames);
  }
}

int Machine::place_after(const Instruction& move, int room) const {
  if (move.kind == Instruction::Kind::Hold) {
    return task_.splits() ? kHeld - room : kHeld;
  }
  return move.value == kAnyRoom ? kUnknown : (move.value == kHere ? room : move.value) + 1;
}

void Machine::assign(const Instruction& one, Frames& frames) const {
  const auto slot = static_cast<std::size_t>(slots_[one.var]);
  const int token = task_.variables[one.var].token;
  const Var spare =
      one.kind == Instruction::Kind::Add || token == kNone || task_.tokens[token].place != one.var
          ? kNone
          : task_.tokens[token].spare;
  for (Frame& frame : frames) {
    int& value = frame.values[slot];
    const bool was_held = value <= kHeld;
    value = one.kind == Instruction::Kind::Set   ? one.value
            : one.kind == Instruction::Kind::Add ? counted(one.var, value, one.value)
                                                 : place_after(one, frame.room);
    if (spare != kNone && slots_[spare] != kNone && (!was_held || value > kHeld)) {
      frame.values[static_cast<std::size_t>(slots_[spare])] = 0;
    }
  }
  if (one.kind == Instruction::Kind::Lay && one.value == kAnyRoom) {
    for (const Frame& before : std::exchange(frames, {})) {
      for (int room = 0; room < task_.rooms.count(); ++room) {
        frames.emplace_back(before).values[slot] = room + 1;
      }
    }
  }
}

void Machine::fire(const Instruction& one, const Frame& frame, Frames& out) {
  Frames fired;
  bool may_not_have = true;
  for (std::size_t at = 0; at < one.tests.size(); ++at) {
    const Truth truth = truth_of(one.tests[at], frame);
    if (truth == Truth::False) {
      continue;
    }
    Frames now;
    if (may_not_have) {
      now = {frame};
      run(one.first, now);
    }
    merge(now, fired);
    run(one.parts[at], now);
    truth == Truth::True ? static_cast<void>(fired = std::move(now)) : merge(fired, now);
    may_not_have = may_not_have && truth != Truth::True;
  }
  merge(out, fired);
  if (may_not_have) {
    Frames otherwise{frame};
    run(one.otherwise, otherwise);
    merge(out, otherwise);
  }
}

void Machine::branch(const Instruction& one, Frames& frames) {
  if (frames.size() == 1 && one.tests.size() == 1) {
    if (const Truth truth = truth_of(one.tests.front(), frames.front()); truth != Truth::Maybe) {
      run(truth == Truth::True ? one.first : kNothing, frames);
      run(truth == Truth::True ? one.parts.front() : one.otherwise, frames);
      return;
    }
  }
  for (const Frame& frame : std::exchange(frames, {})) {
    fire(one, frame, frames);
  }
}

void Machine::repeat(const Instruction& one, Frames& frames) {
  for (Frames fresh = frames; !fresh.empty() && work < most_work;) {
    const Frames from = std::exchange(fresh, {});
    for (const Code part : one.parts) {
      Frames after = is_active_[part] ? from : Frames();
      run(part, after);
      for (const Frame& frame : after) {
        work += frames.size() / 16;
        if (merge(frames, frame)) {
          fresh.push_back(frame);
        }
      }
    }
  }
}

void Machine::anywhere(const Instruction& one, Frames& frames) {
  for (const Frame& frame : std::exchange(frames, {})) {
    for (int room = 0; room < task_.rooms.count(); ++room) {
      if (!room_sets_[frame.visited][room]) {
        continue;
      }
      Frames there{frame};
      there.front().room = room;
      run(one.parts.front(), there);
      for (Frame& after : there) {
        // The other hero may be the actor, and have been moved.
        if (after.room != room && room == frame.room) {
          merge(frames, after);
        }
        after.room = frame.room;
        merge(frames, after);
      }
    }
  }
}

void Machine::call(int routine, Frames& frames) {
  const int nesting = nesting_[routine]++;
  ++depth_;
  if (nesting == 0 && depth_ < kSurelyRunDepth) {
    run(task_.routines[routine], frames);
  }
  const bool recurs = (nesting > 0 || depth_ >= kSurelyRunDepth) && nesting <= kDeepestTriggers;
  for (const Frame& frame : recurs ? std::exchange(frames, {}) : Frames()) {
    std::pair key(routine * (kDeepestTriggers + 1) + nesting, frame);
    key.second.marks = 0;
    if (!summaries_.contains(key)) {
      Frames earlier = std::exchange(won, {});
      Summary summary{{key.second}, {}};
      run(task_.routines[routine], summary.frames);
      merge(summary.frames,
            nesting > 1 || depth_ >= kSurelyRunDepth ? Frames{key.second} : Frames());
      summary.won = std::exchange(won, std::move(earlier));
      summaries_.emplace(key, std::move(summary));
    }
    const Summary& summary = summaries_.at(key);
    for (const auto& [results, list] :
         {std::pair(&summary.frames, &frames), {&summary.won, &won}}) {
      for (Frame result : *results) {
        result.marks |= frame.marks;
        merge(*list, result);
      }
    }
  }
  --depth_;
  --nesting_[routine];
}

void Machine::run(Code code, Frames& frames) {
  using Kind = Instruction::Kind;
  if (!is_active_[code] || frames.empty() || work >= most_work) {
    return;
  }
  work += frames.size();
  const Instruction& one = task_.instructions[code];
  if (code == kFail || premises_.bans.has(code)) {
    frames.clear();
  } else if (one.writes()) {
    write(code, frames);
  } else if (one.kind == Kind::Fire) {
    branch(one, frames);
  } else if (one.kind == Kind::Either) {
    const Frames before = std::exchange(frames, {});
    for (const Code part : one.parts) {
      Frames after = before;
      run(part, after);
      merge(frames, after);
    }
  } else if (one.kind == Kind::Repeat) {
    repeat(one, frames);
  } else if (one.kind == Kind::Anywhere) {
    anywhere(one, frames);
  } else if (one.kind == Kind::Call) {
    call(one.value, frames);
  } else if (one.kind >= Kind::Earn) {
    keep_time(one.kind, frames);
  } else {
    for (const Code part : one.parts) {
      run(part, frames);
    }
  }
}

}  // namespace world::planning
