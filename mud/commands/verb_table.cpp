#include "mud/commands/verb_table.h"

#include <algorithm>
#include <map>

#include "world/model/contains.h"
#include "world/model/direction.h"

namespace mud {
namespace {

const std::map<std::string_view, const Verb*>& by_word() {
  static const std::map<std::string_view, const Verb*> table = [] {
    std::map<std::string_view, const Verb*> words;
    for (const Topic& topic : topics()) {
      for (const Verb& verb : topic.verbs) {
        words.emplace(verb.name, &verb);
        for (const std::string_view alias : verb.aliases) {
          words.emplace(alias, &verb);
        }
      }
    }
    return words;
  }();
  return table;
}

}  // namespace

const std::vector<Topic>& topics() {
  static const std::vector<Topic> all{moving_verbs(),   seeing_verbs(),  thing_verbs(),
                                      fighting_verbs(), talking_verbs(), party_verbs(),
                                      self_verbs(),     builder_verbs(), admin_verbs()};
  return all;
}

const Verb* verb_named(std::string_view word, Role role) {
  const auto found = by_word().find(word);
  return found == by_word().end() || found->second->role > role ? nullptr : found->second;
}

std::vector<const Verb*> verbs_starting(std::string_view word, Role role) {
  if (const Verb* exact = verb_named(word, role)) {
    return {exact};
  }
  for (const world::DirectionWords& direction : world::kDirections) {
    if (direction.name.starts_with(word)) {
      return {verb_named(direction.name)};
    }
  }
  std::vector<const Verb*> verbs;
  for (auto at = by_word().lower_bound(word); at != by_word().end() && at->first.starts_with(word);
       ++at) {
    if (at->second->role <= role && !world::contains(verbs, at->second)) {
      verbs.push_back(at->second);
    }
  }
  if (std::any_of(verbs.begin(), verbs.end(),
                  [](const Verb* one) { return one->role == Role::Player; })) {
    std::erase_if(verbs, [](const Verb* one) { return one->role != Role::Player; });
  }
  std::sort(verbs.begin(), verbs.end(),
            [](const Verb* a, const Verb* b) { return a->name < b->name; });
  return verbs;
}

}  // namespace mud
