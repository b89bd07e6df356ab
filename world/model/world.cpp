#include "world/model/world.h"

#include <algorithm>

namespace world {

World::World() = default;
World::World(const World&) = default;
World::World(World&&) noexcept = default;
World::~World() = default;

std::vector<const TriggerPattern*> ItemKind::patterns() const {
  std::vector<const TriggerPattern*> all;
  all.reserve(triggers.size() + parts.size());
  for (const Trigger& trigger : triggers) {
    all.push_back(&trigger.pattern);
  }
  for (const Part& part : parts) {
    for (const TriggerPattern& pattern : part.patterns) {
      all.push_back(&pattern);
    }
  }
  return all;
}

bool ItemKind::answers_to(std::string_view verb) const {
  return std::any_of(triggers.begin(), triggers.end(),
                     [&](const Trigger& one) { return one.pattern.verb == verb; }) ||
         has_part_for(verb);
}

bool ItemKind::has_part_for(std::string_view verb) const {
  return std::any_of(parts.begin(), parts.end(), [&](const Part& part) {
    return std::any_of(part.patterns.begin(), part.patterns.end(),
                       [&](const TriggerPattern& pattern) { return pattern.verb == verb; });
  });
}

const Exit::Fittings& Exit::fitted() const {
  static const Fittings none;
  return fittings ? *fittings : none;
}

const Exit* Room::exit(Direction direction) const {
  for (const Exit& one : exits) {
    if (one.direction == direction) {
      return &one;
    }
  }
  return nullptr;
}

}  // namespace world
