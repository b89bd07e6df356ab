#include "world/analysis/planning/obstacle.h"

#include <fmt/core.h>

#include <algorithm>

#include "world/analysis/planning/names.h"
#include "world/analysis/planning/projection.h"
#include "world/analysis/wording.h"
#include "world/model/contains.h"

namespace world::planning {
namespace {

/// The leaves that the test cannot do without.
void add_required(const Task& task, Test test, std::vector<Test>& leaves) {
  const Formula& formula = task.formulas[test];
  if (formula.var != kNone || formula.kind == Formula::Kind::Visited) {
    leaves.push_back(test);
  }
  for (const Test part : formula.parts) {
    // Of alternatives, the first is the usual one.
    if (formula.least > 1 || part == formula.parts.front()) {
      add_required(task, part, leaves);
    }
  }
}

}  // namespace

Obstacle obstacle_in(const Projection& projection, const Task& task, const Pattern& pattern,
                     bool is_fatal) {
  Obstacle obstacle{pattern.variables, is_fatal};
  for (const Var var : pattern.variables) {
    const Variable& one = task.variables[var];
    if (one.sort != Variable::Sort::Place || !task.tokens[one.token].item ||
        task.tokens[one.token].home != kNone) {
      continue;
    }
    List<bool>& rooms =
        obstacle.rooms.try_emplace(task.tokens[one.token].item, task.rooms.count()).first->second;
    const List<bool> its = projection.rooms_of(var);
    std::transform(its.begin(), its.end(), rooms.begin(), rooms.begin(), std::logical_or<>());
  }
  return obstacle;
}

std::string what_runs_out(const Task& task, const Obstacle& obstacle) {
  std::vector<std::string> names;
  bool is_timed = false;
  for (const Var var : obstacle.variables) {
    is_timed = is_timed || task.variables[var].is_clocked;
    names.push_back(task.variables[var].is_clocked ? name_of(task, var) : "");
  }
  const std::string name = listed(names);
  return !is_timed ? "" : (name.empty() ? "time" : name) + " runs out first";
}

std::string names_in(const Task& task, const Obstacle& obstacle) {
  std::vector<std::string> names;
  names.reserve(obstacle.variables.size());
  for (const Var var : obstacle.variables) {
    names.push_back(name_of(task, var));
  }
  return listed(names);
}

std::string why_not_brought(const Relaxation& relaxation, const Obstacle& obstacle, int to,
                            ItemId only) {
  const Task& task = relaxation.task;
  for (const auto& [item, rooms] : obstacle.rooms) {
    if (rooms[to] || (only && item != only) || !contains(rooms, true)) {
      continue;
    }
    // The first exit on a shortest way there, by room.
    List<std::string> barriers(task.rooms.count());
    std::vector<int> found;
    for (int room = 0; room < rooms.count(); ++room) {
      if (rooms[room]) {
        found.push_back(room);
      }
    }
    const int first = found.front();
    // One that nobody can get to is not being brought anywhere.
    if (!relaxation.reaches(relaxation.graph.rooms[first])) {
      continue;
    }
    for (std::size_t at = 0; at < found.size(); ++at) {
      for (const Exit& exit : task.room(found[at]).exits) {
        if (const int* next = find_in(task.room_indexes, exit.to);
            next != nullptr && !rooms[*next] && barriers[*next].empty()) {
          barriers[*next] =
              rooms[found[at]] ? describe_door(task.room(found[at]), exit) : barriers[found[at]];
          found.push_back(*next);
        }
      }
    }
    const std::string time = what_runs_out(task, obstacle);
    return fmt::format("{} cannot be brought to {}: {}", the(task.world->items.at(item).noun),
                       name_of_room(task, to),
                       barriers[to].empty()
                           ? "no exits lead there from " + name_of_room(task, first)
                       : time.empty() ? "there is no getting it through " + barriers[to]
                                      : time);
  }
  return "";
}

std::string explain(const Projection& projection, const Relaxation& relaxation,
                    const Pattern& pattern) {
  const Task& task = relaxation.task;
  const Obstacle obstacle = obstacle_in(projection, task, pattern, false);
  std::vector<Test> leaves;
  add_required(task, task.goal, leaves);
  const auto last = std::find_if(leaves.begin(), leaves.end(), [&](Test leaf) {
    return task.formulas[leaf].var == Task::kRoom && !task.formulas[leaf].negated;
  });
  std::vector<std::string> needs;
  for (const Test test : leaves) {
    const Formula& leaf = task.formulas[test];
    const int room = leaf.kind == Formula::Kind::Lying && leaf.least != kHere ? leaf.least
                     : leaf.kind != Formula::Kind::Range && last != leaves.end()
                         ? task.formulas[*last].least
                         : kNone;
    if (leaf.var == kNone || (!contains(pattern.variables, leaf.var) && leaf.var != Task::kRoom) ||
        task.variables[leaf.var].sort == Variable::Sort::Box ||
        task.variables[leaf.var].sort == Variable::Sort::Waived) {
      continue;
    }
    if (std::string why = room != kNone && !leaf.negated
                              ? why_not_brought(relaxation, obstacle, room,
                                                task.tokens[task.variables[leaf.var].token].item)
                              : "";
        !why.empty()) {
      return why;
    }
    needs.push_back(need_of(task, leaf));
  }
  for (const Landmark* landmark : pattern.landmarks) {
    if (const Graph::Node& node = relaxation.graph.nodes[landmark->node]; node.fact == kNone) {
      needs.push_back("light in " + name_of_room(task, node.room));
      continue;
    }
    const Formula& leaf = task.formulas[relaxation.graph.nodes[landmark->node].fact];
    needs.push_back(task.variables[leaf.var].sort != Variable::Sort::Box && needs.size() < 4
                        ? need_of(task, leaf)
                        : "");
  }
  const std::string time = what_runs_out(task, obstacle);
  const std::string names = names_in(task, obstacle);
  const std::string all = listed(needs);
  const bool lacks_hands =
      task.is_alone() &&
      std::none_of(leaves.begin(), leaves.end(),
                   [&](Test leaf) { return task.formulas[leaf].kind == Formula::Kind::Lying; }) &&
      std::count_if(obstacle.rooms.begin(), obstacle.rooms.end(), [&](const auto& one) {
        return task.world->items.at(one.first).carry == Carry::Hand;
      }) > 1;
  return fmt::format(
      "{}{}",
      all.empty() ? "no order of doing things wins"
                  : "the win needs " + all + ", but no order of doing things brings all that about",
      !time.empty()   ? ": " + time
      : lacks_hands   ? "; mind that a hand holds one thing"
      : names.empty() ? ", since there is no way back"
                      : ", because of what becomes of " + names);
}

}  // namespace world::planning
