#pragma once

#include <string>
#include <vector>

#include "world/model/world.h"

namespace world {

/// Every string of a world that a player reads or types, without duplicates, in the order that a
/// translator sees them.
struct TranslatableText {
  std::vector<std::string> texts;
  std::vector<std::string> names;
  std::vector<std::string> verbs;
  std::vector<std::string> phrases;
  /// Damage types and slots; the engine's own messages may translate these.
  std::vector<std::string> terms;
};

[[nodiscard]] TranslatableText translatable_text_of(const World& world);

}  // namespace world
