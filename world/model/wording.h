#pragma once

#include <string>
#include <vector>

#include "world/model/world.h"

namespace world {

/// All of a world that a player reads or types, each once, in the order that a translator meets it.
struct Wording {
  std::vector<std::string> texts;
  std::vector<std::string> names;
  std::vector<std::string> verbs;
  std::vector<std::string> phrases;
  std::vector<std::string> terms;  ///< Damage types and slots, which a language may have already.
};

[[nodiscard]] Wording wording_of(const World& world);

}  // namespace world
