#pragma once

#include <vector>

#include "mud/view/text.h"
#include "world/play/event.h"

namespace mud {

/// A player's last fight, as they were told it.
struct Recap {
  static constexpr std::size_t kMostLines = 200;

  /// Call for each event that the player witnesses.
  void note(world::HeroId self, const world::event::Any& event, const Text& told);

  std::vector<Text> lines;  ///< The last so many.
  bool recording = false;
};

}  // namespace mud
