#pragma once

// Fills the <slots> and [choices|options] of a theme's values. See docs/generating.md.

#include <set>
#include <string>
#include <vector>

#include "world/generate/tree.h"
#include "world/play/dice.h"

namespace world::generate {

/// The objects whose members the slots name. The last that has the name supplies it.
using Scope = std::vector<const Tree*>;

[[nodiscard]] Scope within(Scope scope, const Tree& inner);

/// A copy with nothing left to fill. Throws std::runtime_error, with the file and line.
[[nodiscard]] Tree filled(const Tree& pattern, const Scope& scope, Dice& dice);

/// Adds the first word of each slot that is in the value, at any depth.
void collect_slots(const Tree& tree, std::set<std::string>& names);

/// The id for something that has a `name`.
[[nodiscard]] std::string id_for(const Tree& named);

}  // namespace world::generate
