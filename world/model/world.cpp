#include "world/model/world.h"

#include <algorithm>

namespace world {

std::vector<const Cue*> ItemKind::cues() const {
  std::vector<const Cue*> all;
  all.reserve(triggers.size() + parts.size());
  for (const Trigger& trigger : triggers) {
    all.push_back(&trigger.cue);
  }
  for (const Part& part : parts) {
    for (const Cue& cue : part.cues) {
      all.push_back(&cue);
    }
  }
  return all;
}

bool ItemKind::answers_to(std::string_view verb) const {
  const std::vector<const Cue*> all = cues();
  return std::any_of(all.begin(), all.end(), [&](const Cue* cue) { return cue->verb == verb; });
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
