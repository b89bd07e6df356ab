#pragma once

// Sets each foe's strength by simulating its fight.

#include "world/generate/manuscript.h"
#include "world/model/world.h"

namespace world::generate {

/// Writes each foe's health, damage and experience into its definition, as its might has them.
void write_strengths(Manuscript& manuscript);

/// Simulates the fights of a world that was loaded from the manuscript, a few times over.
class Tuner {
 public:
  /// True if every fight is within its role's bounds. Otherwise it changes the might of the foes
  /// whose fights are not. Throws std::runtime_error if no might will do.
  bool accepts(const World& world, Manuscript& manuscript);

 private:
  struct Range {
    int too_weak = 20;
    int too_strong = 300;
    bool is_settled = false;
  };

  std::map<std::string, Range> ranges_;  ///< By the foe's id.
};

}  // namespace world::generate
