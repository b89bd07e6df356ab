#pragma once

#include <functional>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "world/analysis/planning/task.h"

namespace world::planning {

using Tests = std::vector<Test>;
using Codes = std::vector<Code>;
using Sort = Variable::Sort;

/// Adds to a Task, and folds whatever is constant. The variable kNone may have any value, and a
/// write to it does nothing.
class Builder {
 public:
  explicit Builder(Task& built);

  /// The same one, if it is asked for again.
  Var variable(const Variable& wanted);

  Test maybe(int cost) { return formula({.least = cost}); }
  /// It always holds, but a plan would rather do without it.
  Test price(int cost) { return formula({.kind = Formula::Kind::Some, .most = cost}); }
  Test range(Var var, int least, int most);
  Test is(Var var, int value) { return range(var, value, value); }
  Test is_set(Var var) { return no(is(var, 0)); }
  Test formula(const Formula& wanted);
  Test some(int count, const Tests& parts);
  Test all(const Tests& parts) { return some(static_cast<int>(parts.size()), parts); }
  Test any(const Tests& parts) { return some(1, parts); }
  Test no(Test test);
  /// It holds only where the test is sure to.
  Test surely(Test test);
  /// It holds only if `bound` does, but need not then.
  Test only_if(Test bound, int cost = 0) { return all({bound, maybe(cost)}); }

  Code set(Var var, int value) { return write(Instruction::Kind::Set, var, value); }
  Code add(Var var, int amount, const void* source = nullptr);
  Code write(Instruction::Kind kind, Var var, int value);
  Code instruction(Instruction one) { return task.instructions.add(std::move(one)); }
  Code sequence(Codes parts);
  Code fire(const std::vector<std::pair<Test, Code>>& cases, Code first = kNothing,
            Code otherwise = kNothing);
  Code when(Test test, Code then, Code otherwise = kNothing) {
    return fire({{test, then}}, kNothing, otherwise);
  }
  Code require(Test test, Code then = kNothing) { return when(test, then, kFail); }
  Code perhaps(Code then) { return when(kMaybe, then); }
  Code either(Codes parts);
  Code repeat(Codes parts);
  Code anywhere(Code part);
  Code limit(Tests times, Code part);

  /// Calls the routine with this key, which `define` gives when it is first asked for.
  Code shared(std::initializer_list<std::uint64_t> key, const std::function<Code()>& define);
  /// The same, for a call that is Instruction::is_background.
  Code in_background(std::initializer_list<std::uint64_t> key, const std::function<Code()>& define);

  Task& task;

 private:
  std::map<std::tuple<Sort, std::uint64_t, std::uint64_t, std::uint64_t, int>, Var> variables_;
  std::map<Formula, Test> formulas_;
  std::map<Test, Test> negations_;
  std::map<std::vector<std::uint64_t>, Code> calls_;
};

}  // namespace world::planning
