#pragma once

#include <set>

#include "world/play/change.h"

namespace world {

/// Resets the `due` doors to their defined state. In a shared world it skips those that would trap
/// a hero other than `builder`; a hero who is out of play is moved past the door instead.
void restore_doors(Change& change, std::set<DoorId> due, HeroId builder = {});

}  // namespace world
