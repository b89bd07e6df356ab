#include "world/analysis/planning/builder.h"

#include <algorithm>

namespace world::planning {

Builder::Builder(Task& built) : task(built) {
  variable({Sort::Room});
  variable({Sort::Won});
  formula({.kind = Formula::Kind::Some, .least = 1});
  formula({.kind = Formula::Kind::Some, .least = 0});
  maybe(0);
  instruction({});
  instruction({.kind = Instruction::Kind::Fail});
}

Var Builder::variable(const Variable& wanted) {
  const auto [entry, is_new] = variables_.try_emplace(
      {wanted.sort, wanted.id, wanted.other, wanted.salt, wanted.token}, task.variables.count());
  if (is_new) {
    task.variables.add(wanted);
  }
  task.variables[entry->second].is_clocked |= wanted.is_clocked;
  return entry->second;
}

Test Builder::formula(const Formula& wanted) {
  const auto [entry, is_new] = formulas_.try_emplace(wanted, task.formulas.count());
  if (is_new) {
    task.formulas.add(wanted);
  }
  return entry->second;
}

Test Builder::range(Var var, int least, int most) {
  return var == kNone ? kMaybe : formula({Formula::Kind::Range, false, var, least, most});
}

Test Builder::some(int count, const Tests& parts) {
  Tests open;
  for (const Test part : parts) {
    count -= part == kAlways ? 1 : 0;
    if (part != kAlways && part != kNever) {
      open.push_back(part);
    }
  }
  if (count <= 0 || std::cmp_greater(count, open.size())) {
    return count <= 0 ? kAlways : kNever;
  }
  return std::count(open.begin(), open.end(), open.front()) == std::ssize(open)
             ? open.front()
             : formula({.kind = Formula::Kind::Some, .least = count, .parts = open});
}

Test Builder::no(Test test) {
  if (const Test* known = find_in(negations_, test)) {
    return *known;
  }
  Formula opposite = task.formulas[test];
  if (opposite.kind == Formula::Kind::Maybe) {
    return kMaybe;
  }
  if (opposite.kind != Formula::Kind::Some) {
    opposite.negated = !opposite.negated;
    return negations_[test] = formula(opposite);
  }
  for (Test& part : opposite.parts) {
    part = no(part);
  }
  return negations_[test] =
             some(static_cast<int>(opposite.parts.size()) - opposite.least + 1, opposite.parts);
}

Test Builder::surely(Test test) {
  Formula sure = task.formulas[test];
  for (Test& part : sure.parts) {
    part = surely(part);
  }
  return sure.kind == Formula::Kind::Some    ? some(sure.least, sure.parts)
         : sure.kind == Formula::Kind::Maybe ? kNever
                                             : test;
}

Code Builder::write(Instruction::Kind kind, Var var, int value) {
  return var == kNone ? kNothing : instruction({.kind = kind, .var = var, .value = value});
}

Code Builder::add(Var var, int amount, const void* source) {
  return var == kNone || amount == 0
             ? kNothing
             : instruction(
                   {.kind = Instruction::Kind::Add, .var = var, .value = amount, .source = source});
}

Code Builder::sequence(Codes parts) {
  std::erase(parts, kNothing);
  return parts.empty()       ? kNothing
         : parts.size() == 1 ? parts.front()
                             : instruction({.parts = std::move(parts)});
}

Code Builder::fire(const std::vector<std::pair<Test, Code>>& cases, Code first, Code otherwise) {
  Instruction fired{.kind = Instruction::Kind::Fire, .first = first, .otherwise = otherwise};
  for (const auto& [test, part] : cases) {
    if (test != kNever && (part != kNothing || first != kNothing || otherwise != kNothing)) {
      fired.tests.push_back(test);
      fired.parts.push_back(part);
    }
  }
  if (fired.tests.empty()) {
    return otherwise;
  }
  if (fired.tests == Tests{kAlways}) {
    return sequence({first, fired.parts.front()});
  }
  fired.unless = otherwise == kNothing || otherwise == kFail ? kMaybe : no(any(fired.tests));
  return instruction(std::move(fired));
}

Code Builder::either(Codes parts) {
  std::erase(parts, kFail);
  parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
  return parts.empty() ? kFail
         : parts.size() == 1
             ? parts.front()
             : instruction({.kind = Instruction::Kind::Either, .parts = std::move(parts)});
}

Code Builder::repeat(Codes parts) {
  std::erase(parts, kNothing);
  std::erase(parts, kFail);
  return parts.empty()
             ? kNothing
             : instruction({.kind = Instruction::Kind::Repeat, .parts = std::move(parts)});
}

Code Builder::anywhere(Code part) {
  return part == kNothing || !task.splits()
             ? part
             : instruction({.kind = Instruction::Kind::Anywhere, .parts = {part}});
}

Code Builder::limit(Tests times, Code part) {
  return part == kNothing || times.empty()
             ? part
             : instruction(
                   {.kind = Instruction::Kind::Limit, .parts = {part}, .tests = std::move(times)});
}

Code Builder::shared(std::initializer_list<std::uint64_t> key,
                     const std::function<Code()>& define) {
  const auto [entry, is_new] = calls_.try_emplace(key, kNothing);
  if (is_new) {
    const int routine = task.routines.add(kNothing);
    entry->second = instruction({.kind = Instruction::Kind::Call, .value = routine});
    const Code body = define();
    task.routines[routine] = body;
    entry->second = body == kNothing ? kNothing : entry->second;
  }
  return entry->second;
}

Code Builder::in_background(std::initializer_list<std::uint64_t> key,
                            const std::function<Code()>& define) {
  const Code call = shared(key, define);
  task.instructions[call].is_background = call != kNothing;
  return call;
}

}  // namespace world::planning
