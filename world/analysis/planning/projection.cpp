#include "world/analysis/planning/projection.h"

#include <algorithm>

namespace world::planning {

Projection::Projection(const Premises& premises, const Pattern& pattern, std::size_t work,
                       bool is_sketch)
    : premises_(premises),
      pattern_(pattern),
      task_(premises.relaxation.task),
      machine_(premises, pattern),
      options_(task_.rooms.count() + 1),
      is_sketch_(is_sketch) {
  machine_.most_work = work;
  const Graph& graph = premises.relaxation.graph;
  for (int index = 0; index < task_.operators.count(); ++index) {
    const Operator& op = task_.operators[index];
    const int node = graph.operator_nodes[index];
    if ((graph.nodes[node].is_relevant && !premises.relaxation.reaches(node)) ||
        op.kind == Operator::Kind::Opening ||
        (op.kind == Operator::Kind::Turnout && premises.bans.turnout) ||
        (machine_.is_settled(op.test) && machine_.truth_of(op.test, {}) == Truth::False)) {
      continue;
    }
    const Option option = option_for(op);
    if (is_sketch && op.discards && !machine_.passes(op.code)) {
      continue;
    }
    if (option.changes || !op.leads.empty()) {
      options_[op.room == kHere || task_.splits() ? task_.rooms.count() : op.room].push_back(
          option);
    }
    if ((task_.splits() && !op.leads.empty()) || (option.changes && machine_.passes(op.code))) {
      growers_.push_back(option);
    }
  }
}

Projection::Option Projection::option_for(const Operator& op) const {
  // The code that wins is in the background of all the rest.
  const bool changes = machine_.changes(op.code) || op.kind == Operator::Kind::Ending;
  return {&op, machine_.anchor_of(op.test),
          machine_.is_local(op.test) || machine_.is_local_code(op.code), changes};
}

void Projection::apply(const Option& option, const Frame& frame) {
  const Operator& op = *option.op;
  after_.clear();
  machine_.won.clear();
  const auto try_in = [&](int room) {
    Frame there = frame;
    there.room = room;
    ++machine_.work;
    if ((!task_.splits() || machine_.rooms_of(frame.visited)[room]) &&
        machine_.truth_of(op.test, there) != Truth::False) {
      after_.push_back(there);
    }
  };
  if (!task_.splits()) {
    if (op.room == kHere || op.room == frame.room) {
      try_in(frame.room);
    }
  } else if (op.room != kHere) {
    try_in(op.room);
  } else if (option.anchor != kNone) {
    if (const int room = machine_.room_of(option.anchor, frame); room != kNone) {
      try_in(room);
    }
  } else {
    for (int room = 0; room < task_.rooms.count() && (option.is_local || after_.empty()); ++room) {
      try_in(room);
    }
  }
  machine_.run(op.code, after_);
  for (Frame& one : after_) {
    one.room = task_.splits() ? 0 : one.room;
  }
}

bool Projection::has_won(const Frame& frame) const {
  return frame.passed + 1 == 1U << pattern_.landmarks.size();
}

bool Projection::is_further(const Frame& after, const Frame& before) const {
  return after.room == before.room && after.tally == before.tally &&
         after.values == before.values && !(after == before);
}

bool Projection::leads_on(const Option& option, const Frame& frame) const {
  const std::vector<int>& leads = option.op->leads;
  return !task_.splits() || std::any_of(leads.begin(), leads.end(), [&](int room) {
    return !machine_.rooms_of(frame.visited)[room];
  });
}

int Projection::state_of(Frame frame) {
  frame.marks = 0;
  if (const int* known = find_in(numbers_, frame)) {
    return *known;
  }
  const Frame first = frame;
  for (bool grew = true; std::exchange(grew, false);) {
    for (const Option& option : growers_) {
      if (!(task_.splits() && leads_on(option, frame)) &&
          (has_won(frame) || !machine_.passes(option.op->code))) {
        continue;
      }
      apply(option, frame);
      const auto further = std::find_if(after_.begin(), after_.end(),
                                        [&](const Frame& one) { return is_further(one, frame); });
      if (further != after_.end()) {
        frame = *further;
        frame.marks = 0;
        grew = true;
      }
    }
  }
  const auto [entry, is_new] = numbers_.try_emplace(frame, states_.count());
  const int state = entry->second;
  if (is_new) {
    states_.add(frame);
    sources_.add({});
    is_live_.add(false);
    open_.push_back(state);
    machine_.work += 8;
  }
  return numbers_[first] = state;
}

void Projection::expand(int state) {
  const Frame frame = states_[state];
  for (const int room : {task_.splits() ? kNone : frame.room, task_.rooms.count()}) {
    for (const Option& option : room == kNone ? std::span<Option>() : options_[room]) {
      const bool may_carry =
          option.op->room == kHere || machine_.is_held_in(option.op->room, frame);
      if (!option.changes && !may_carry && !leads_on(option, frame)) {
        continue;
      }
      apply(option, frame);
      if (std::any_of(machine_.won.begin(), machine_.won.end(),
                      [&](const Frame& one) { return has_won(one); })) {
        is_live_[state] = can_win_ = true;
      }
      for (const Frame& next : after_.empty() ? Frames() : Frames(after_)) {
        const bool is_skipped =
            next == frame || (is_sketch_ && option.op->discards && next.passed == frame.passed);
        if (const int number = is_skipped ? state : state_of(next); number != state) {
          sources_[number].push_back(state);
        }
      }
    }
  }
}

bool Projection::explore() {
  Frames starts{machine_.start()};
  machine_.run(
      premises_.relaxation.situation->values[task_.unbegun] != 0 ? task_.opening : kNothing,
      starts);
  can_win_ = std::any_of(machine_.won.begin(), machine_.won.end(),
                         [&](const Frame& one) { return has_won(one); });
  for (Frame& start : starts) {
    start.room = task_.splits() ? 0 : start.room;
    state_of(start);
  }
  while (!open_.empty() && !machine_.is_worn_out() && machine_.most_tallied < kMost) {
    const int state = open_.back();
    open_.pop_back();
    expand(state);
  }
  return !machine_.is_worn_out();
}

void Projection::find_live_states() {
  std::vector<int> live;
  for (int state = 0; state < states_.count(); ++state) {
    if (is_live_[state]) {
      live.push_back(state);
    }
  }
  // NOLINTNEXTLINE(modernize-loop-convert): it grows.
  for (std::size_t at = 0; at < live.size(); ++at) {
    for (const int source : sources_[live[at]]) {
      if (!is_live_[source]) {
        is_live_[source] = true;
        live.push_back(source);
      }
    }
  }
}

std::pair<std::uint64_t, std::uint64_t> Projection::marks_of(const Operator& op,
                                                             std::uint64_t all) {
  const Option option = option_for(op);
  const int count = states_.count();
  std::uint64_t made = 0;
  std::uint64_t fine = 0;
  // Neighbours are much alike, so it takes long strides.
  constexpr std::int64_t kStride = 1'000'003;
  for (std::int64_t turn = 0; turn < count && fine != all && !machine_.is_worn_out(); ++turn) {
    const auto state = static_cast<int>(turn * kStride % count);
    const Frame frame = states_[state];
    if (can_win_ && !is_live_[state]) {
      continue;
    }
    apply(option, frame);
    for (const Frame& won : machine_.won) {
      made |= won.marks;
      fine |= has_won(won) || !can_win_ ? won.marks : 0;
    }
    for (const Frame& next : after_.empty() ? Frames() : Frames(after_)) {
      made |= next.marks;
      if ((next.marks & ~fine) != 0) {
        // One that exploring skipped is like one that it found, in what it can lead to.
        const int number = next == frame ? state : state_of(next);
        fine |= !can_win_ || number >= count || is_live_[number] ? next.marks : 0;
      }
    }
  }
  return {made, fine};
}

std::unordered_map<Code, Projection::Use> Projection::uses_of(
    const List<std::vector<Code>>& sites) {
  constexpr std::size_t kMostWatched = 63;
  find_live_states();
  std::unordered_map<Code, Use> uses;
  std::vector<Code> all;
  for (const std::vector<Code>& some : sites) {
    all.insert(all.end(), some.begin(), some.end());
  }
  machine_.prepare_to_watch(all);
  for (int index = 0; index < task_.operators.count(); ++index) {
    std::vector<Code> open = sites[index];
    std::erase_if(open, [&](Code site) { return uses[site] == Use::Fine; });
    for (std::size_t from = 0; from < open.size(); from += kMostWatched) {
      const std::span<const Code> some =
          std::span(open).subspan(from, std::min(kMostWatched, open.size() - from));
      machine_.watch({some.begin(), some.end()});
      auto [made, fine] = marks_of(task_.operators[index], (std::uint64_t{1} << some.size()) - 1);
      for (const Code site : some) {
        uses[site] = std::max(uses[site], (fine & 1U) != 0   ? Use::Fine
                                          : (made & 1U) != 0 ? Use::Fatal
                                                             : Use::Never);
        made >>= 1U;
        fine >>= 1U;
      }
    }
  }
  return machine_.is_worn_out() ? std::unordered_map<Code, Use>() : uses;
}

List<bool> Projection::rooms_of(Var place) const {
  List<bool> rooms(task_.rooms.count());
  for (const Frame& frame : states_) {
    if (const int room = machine_.room_of(place, frame); room != kNone) {
      rooms[room] = true;
    }
  }
  return rooms;
}

}  // namespace world::planning
