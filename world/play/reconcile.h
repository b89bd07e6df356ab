#pragma once

#include "world/play/change.h"

namespace world {

/// Fits a Game to a World whose files have changed. Whatever the files no longer define is kept
/// dormant, and comes back with its definition.
void reconcile(Change& change);
/// Reconciles a Game read from a save, after marking its heroes as disconnected.
void reopen(Change& change);

}  // namespace world
