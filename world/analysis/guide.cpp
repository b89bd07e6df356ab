#include "world/analysis/guide.h"

#include <algorithm>

#include "world/model/contains.h"
#include "world/play/hash.h"

namespace world {

using planning::Situation;
using planning::Var;

Guide::Guide(const World& world, bool is_for_party)
    : task(task_of(world, !is_for_party        ? planning::Company::Alone
                          : world.allows_split ? planning::Company::Split
                                               : planning::Company::Together)) {
  using enum planning::Variable::Sort;
  find_switches();
  std::set<Var> read;
  for (const planning::Formula& formula : task.formulas) {
    read.insert(formula.var);
  }
  for (Var var = planning::Task::kWon + 1; var < task.variables.count(); ++var) {
    const planning::Variable& one = task.variables[var];
    if (!read.contains(var) || one.sort == Phase || one.sort == CameFrom || one.sort == Supply ||
        one.sort == Wounds) {
      continue;
    }
    if (one.is_clocked) {
      fuels.push_back(var);
    } else if (one.sort == Place && task.tokens[one.token].creature) {
      wanderers_.push_back(var);
    } else if (!contains(switched_, var)) {
      tested_.push_back(var);
    }
  }
}

void Guide::find_switches() {
  using enum planning::Variable::Sort;
  using Kind = planning::Operator::Kind;
  std::set<Var> timed;
  const std::function<void(planning::Test)> note = [&](planning::Test test) {
    timed.insert(task.formulas[test].var);
    std::for_each(task.formulas[test].parts.begin(), task.formulas[test].parts.end(), note);
  };
  for (const planning::Operator& op : task.operators) {
    each_instruction(task, op.kind == Kind::Wait ? op.code : planning::kNothing, false,
                     [&](planning::Code code) {
                       const planning::Instruction& one = task.instructions[code];
                       std::for_each(one.tests.begin(), one.tests.end(), note);
                     });
  }
  for (const planning::Operator& op : task.operators) {
    if (op.kind == Kind::Deed && !op.leads.empty()) {
      leaps.insert(op.topic);
    }
    each_write(task,
               op.kind == Kind::Deed && op.room == planning::kHere ? op.code : planning::kNothing,
               false, [&](planning::Code site) {
                 const Var var = task.instructions[site].var;
                 const planning::Variable& one = task.variables[var];
                 if ((one.sort == Status || one.sort == HeroStatus || one.sort == Pending) &&
                     timed.contains(var)) {
                   switches.insert(op.topic);
                   if (!contains(switched_, var)) {
                     switched_.push_back(var);
                   }
                 }
               });
  }
}

std::uint64_t Guide::progress_of(const Situation& situation) const {
  std::uint64_t sum = 0;
  const auto add = [&](int what, int value) {
    sum +=
        value != 0
            ? hash_of({static_cast<std::uint64_t>(what) << 32U | static_cast<std::uint32_t>(value)})
            : 0;
  };
  for (const Var var : tested_) {
    // In a split party, what is held goes where its holder does.
    add(var, task.variables[var].sort == planning::Variable::Sort::Place
                 ? std::max(planning::kHeld, situation.values[var])
                 : situation.values[var]);
  }
  for (const Var var : wanderers_) {
    add(var, situation.values[var] != planning::kNowhere ? 1 : 0);
  }
  for (const Var var : fuels) {
    const int value = situation.values[var];
    const planning::Variable::Sort sort = task.variables[var].sort;
    if (sort != planning::Variable::Sort::Counter && sort != planning::Variable::Sort::OwnCounter &&
        sort != planning::Variable::Sort::HeroCounter) {
      add(var, value != 0 && !contains(switched_, var) ? 1 : 0);
      continue;
    }
    for (const int fact : graph.facts_of[var]) {
      add(-fact, holds_at(task.formulas[graph.nodes[fact].fact], value) ? 1 : 0);
    }
  }
  return sum;
}

std::uint64_t Guide::switches_of(const Situation& situation) const {
  std::uint64_t on = 0;
  for (const Var var : switched_) {
    on = on * 3 + (situation.values[var] != 0 ? 1 : 0);
  }
  return on;
}

bool Guide::has_burnt(const Situation& before, const Situation& after) const {
  return std::any_of(fuels.begin(), fuels.end(),
                     [&](Var var) { return before.values[var] != after.values[var]; });
}

}  // namespace world
