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
  const std::vector<const TriggerPattern*> all = patterns();
  return std::any_of(all.begin(), all.end(),
                     [&](const TriggerPattern* pattern) { return pattern->verb == verb; });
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
