#pragma once

#include <set>

#include "world/play/change.h"

namespace world {

/// Puts doors back as the files have them, but for those that a hero other than `builder` needs in
/// order to walk out. One who is out of play is put outside instead.
void restore_doors(Change& change, std::set<DoorId> due, HeroId builder = {});

}  // namespace world
