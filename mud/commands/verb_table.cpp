#include "mud/commands/verb_table.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <stdexcept>

#include "world/model/contains.h"
#include "world/model/direction.h"

namespace mud {
void VerbTable::add(Topic topic) {
  auto known = std::find_if(topics_.begin(), topics_.end(),
                            [&](const Topic& one) { return one.name == topic.name; });
  known = known != topics_.end() ? known : topics_.insert(known, {topic.name, {}});
  for (Verb& verb : topic.verbs) {
    add(std::move(verb), *known);
  }
}

void VerbTable::add(Verb verb, Topic& topic) {
  const auto namesake = by_word_.find(verb.name);
  Verb* place = nullptr;
  if (namesake == by_word_.end() || namesake->second->priority == verb.priority) {
    place = &topic.verbs.emplace_back();
    verb.topic = topic.name;
  } else if (namesake->second->priority < verb.priority) {
    place = namesake->second;
    verb.topic = place->topic;
    std::erase_if(by_word_, [&](const auto& entry) { return entry.second == place; });
  } else {
    return;
  }
  *place = std::move(verb);
  const auto claim = [&](std::string_view word) {
    if (!by_word_.emplace(word, place).second) {
      throw std::logic_error("the word '" + std::string(word) + "' means two verbs");
    }
  };
  claim(place->name);
  std::for_each(place->aliases.begin(), place->aliases.end(), claim);
}

void VerbTable::add(LineHandler handler) {
  const auto lower = std::find_if(handlers_.begin(), handlers_.end(), [&](const LineHandler& one) {
    return one.priority < handler.priority;
  });
  handlers_.insert(lower, std::move(handler));
}

Topic for_staff(Role role, unsigned flags, Topic topic) {
  for (Verb& verb : topic.verbs) {
    verb.role = role;
    verb.flags |= flags;
  }
  return topic;
}

const Verb* VerbTable::named(std::string_view word, Role role) const {
  const auto found = by_word_.find(word);
  return found == by_word_.end() || found->second->role > role ? nullptr : found->second;
}

std::vector<const Verb*> VerbTable::starting(std::string_view word, Role role) const {
  if (const Verb* exact = named(word, role)) {
    return {exact};
  }
  for (const world::DirectionWords& direction : world::kDirections) {
    if (direction.name.starts_with(word)) {
      return {named(direction.name)};
    }
  }
  std::map<std::string_view, const Verb*> in_order;
  std::copy_if(by_word_.begin(), by_word_.end(), std::inserter(in_order, in_order.end()),
               [&](const auto& entry) { return entry.first.starts_with(word); });
  std::vector<const Verb*> verbs;
  for (const auto& [spelling, verb] : in_order) {
    if (verb->role <= role && !world::contains(verbs, verb)) {
      verbs.push_back(verb);
    }
  }
  const auto prefer = [&verbs](auto is_better) {
    if (std::any_of(verbs.begin(), verbs.end(), is_better)) {
      std::erase_if(verbs, std::not_fn(is_better));
    }
  };
  prefer([](const Verb* one) { return !one->is(Verb::kYields); });
  prefer([](const Verb* one) { return one->role == Role::Player; });
  std::sort(verbs.begin(), verbs.end(),
            [](const Verb* a, const Verb* b) { return a->name < b->name; });
  return verbs;
}

}  // namespace mud
