#include "world/analysis/planning/names.h"

#include <fmt/core.h>

#include <algorithm>

#include "world/analysis/planning/situation.h"
#include "world/analysis/wording.h"
#include "world/model/contains.h"

namespace world::planning {
namespace {

std::string name_of_door(const Task& task, std::uint64_t door) {
  for (const auto& [id, room] : task.world->rooms) {
    for (const Exit& exit : room.exits) {
      if (exit.door.value == door) {
        return describe_door(room, exit);
      }
    }
  }
  return "a door";
}

std::string amount_of(const Formula& leaf) {
  const bool has_least = leaf.least > -kLargestAmount;
  const bool has_most = leaf.most < kLargestAmount;
  if (has_least && has_most) {
    return std::string(leaf.negated ? "other than " : "") +
           (leaf.least == leaf.most ? std::to_string(leaf.least)
                                    : fmt::format("from {} to {}", leaf.least, leaf.most));
  }
  return has_least ? fmt::format("{} {}", leaf.negated ? "under" : "at least", leaf.least)
                   : fmt::format("{} {}", leaf.negated ? "over" : "at most", leaf.most);
}

std::string need_of_place(const Task& task, const Formula& leaf, const std::string& name) {
  if (leaf.kind == Formula::Kind::Lying && leaf.least != kHere) {
    return fmt::format("{} {}to be in {}", name, leaf.negated ? "not " : "",
                       name_of_room(task, leaf.least));
  }
  if (leaf.kind == Formula::Kind::Range && holds_at(leaf, kNowhere) && !holds_at(leaf, 1)) {
    return name +
           (task.tokens[task.variables[leaf.var].token].item ? " to be gone" : " to be dead");
  }
  return leaf.negated && leaf.kind == Formula::Kind::Held ? "the hero to be rid of " + name : name;
}

}  // namespace

std::string name_of_room(const Task& task, int room) { return quote(task.room(room).key); }

std::string name_of(const Task& task, Var var) {
  using enum Variable::Sort;
  const World& world = *task.world;
  const Variable& one = task.variables[var];
  const std::string* mark = find_in(world.status_names, {one.id});
  const std::string quoted = mark != nullptr ? quote(*mark) : "";
  if (one.token != kNone) {
    const planning::Token& token = task.tokens[one.token];
    const std::string name =
        the(token.item ? world.items.at(token.item).noun : world.creatures.at(token.creature).noun);
    return one.sort == OwnCounter ? fmt::format("the counter {} of {}", quoted, name) : name;
  }
  switch (one.sort) {
    case Status:
    case HeroStatus:
      return "the status " + quoted;
    case Counter:
    case HeroCounter:
      return "the counter " + quoted;
    case Locked:
    case Closed:
    case DoorShown:
      return name_of_door(task, one.id);
    case ItemShown:
      return the(world.items.at({one.id}).noun);
    case Quest:
      return "the quest " + quote(world.quests.at({one.id}).key);
    case Kills:
      return "the kills of " + quote(world.creatures.at({one.id}).key);
    case Affect:
      return "the effect " + quote(world.affects.at({one.id}).key);
    case Pet:
      return the(world.creatures.at({one.id}).noun);
    case Class:
      return "the hero's class";
    case Gold:
      return "the gold";
    case Experience:
      return "the experience";
    case Wounds:
      return "the hero's health";
    default:
      return "";
  }
}

std::string need_of(const Task& task, const Formula& leaf) {
  using enum Variable::Sort;
  if (leaf.kind == Formula::Kind::Visited || leaf.var == Task::kRoom) {
    return fmt::format("{} to be in {}", leaf.negated ? "nobody" : "a hero",
                       name_of_room(task, leaf.least));
  }
  const Variable& one = task.variables[leaf.var];
  const std::string name = name_of(task, leaf.var);
  const bool is_on = !holds_at(leaf, 0);
  switch (one.sort) {
    case Place:
    case Plenty:
      return need_of_place(task, leaf, name);
    case Status:
    case HeroStatus:
    case Affect:
      return name + (is_on ? "" : " to be off");
    case Locked:
      return name + (is_on ? " to be locked" : " to be unlocked");
    case Closed:
      return name + (is_on ? " to be closed" : " to be open");
    case Lid:
      return name + (holds_at(leaf, 0)   ? " to be open"
                     : holds_at(leaf, 1) ? " to be unlocked"
                                         : " to be locked");
    case DoorShown:
    case ItemShown:
    case Veiled:
      return name + " to be found";
    case Box:
      return name + (holds_at(leaf, kLoose) ? " to be taken out" : " to be put away");
    case Worn:
      return name + (is_on ? " to be worn" : " to be taken off");
    case Stirred:
      return name + " to be fought";
    case Pet:
      return name + " as a pet";
    case Quest:
      return name + (!is_on ? " not to have begun"
                     : std::cmp_greater(leaf.least, task.world->quests.at({one.id}).steps.size())
                         ? " to be done"
                         : fmt::format(" to be at step {}", std::max(1, leaf.least)));
    case Class:
      return fmt::format(
          "a hero of {} {}", leaf.negated && task.is_alone() ? "another class than" : "the class",
          quote(task.world->classes
                    .at(task.is_alone()
                            ? task.world->class_order.at(static_cast<std::size_t>(leaf.least) - 1)
                            : ClassId{one.id})
                    .key));
    case Spent:
      return "a `once` that has been used up";
    case Node:
      return "a turn of the talk that leads to that";
    case Newcomer:
      return "a hero who has no class yet";
    case Waived:
      return "to be false before it is true";
    default:
      return name.empty() ? "something else first" : name + " to be " + amount_of(leaf);
  }
}

std::string listed(std::vector<std::string> names) {
  std::vector<std::string> distinct;
  for (std::string& name : names) {
    if (!name.empty() && !contains(distinct, name)) {
      distinct.push_back(std::move(name));
    }
  }
  std::string all;
  for (std::size_t at = 0; at < distinct.size(); ++at) {
    all += (at == 0 ? "" : at + 1 == distinct.size() ? " and " : ", ") + distinct[at];
  }
  return all;
}

}  // namespace world::planning
