#include "world/model/world.h"

namespace world {

bool ItemKind::answers_to(std::string_view verb) const {
  for (const Trigger& trigger : triggers) {
    if (trigger.cue.verb == verb) {
      return true;
    }
  }
  for (const Part& part : parts) {
    for (const Cue& cue : part.cues) {
      if (cue.verb == verb) {
        return true;
      }
    }
  }
  return false;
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
