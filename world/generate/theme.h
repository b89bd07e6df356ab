#pragma once

#include <string>

#include "world/generate/generate.h"
#include "world/generate/tree.h"
#include "world/play/dice.h"

namespace world::generate {

/// The words of one adventure, with every `one-of` decided.
struct Theme {
  Tree common;  ///< What all themes share: the rules, the kinds of puzzle and the other pieces.
  Tree own;
};

/// Throws std::runtime_error.
[[nodiscard]] Theme read_theme(const Request& request, Dice& dice);

}  // namespace world::generate
