#pragma once

#include "world/play/change.h"

namespace world {

/// Fits a Game to a World whose files have changed. Whatever the files no longer define is kept
/// dormant, and comes back with its definition.
void reconcile(Change& change);
/// Reconciles a Game read from a save, after marking its heroes as disconnected.
void reopen(Change& change);

/// Sets aside the hero's items that the files no longer define, and brings back those that they do.
void fit_possessions(Change& change, Hero& hero);
/// Moves to the start room those whose room has gone, or is closed to them.
void rehouse(Change& change);

/// False only for an item or a creature that the files no longer define.
[[nodiscard]] bool has_defined_kind(const World& world, const Thing& thing);

}  // namespace world
