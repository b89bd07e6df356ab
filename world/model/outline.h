#pragma once

#include <cstdint>
#include <vector>

#include "world/model/ids.h"

namespace world {

/// The hashes by which a trigger, reply or quest step is recognised after the world files are
/// edited. A hash is 0 if the entry has no such part.
struct OutlineEntry {
  TriggerId id;             ///< Its current id in the World; unset if the files no longer have it.
  TriggerId kept;           ///< The stable id under which a Game's stories record it.
  std::uint64_t name = 0;   ///< The `id` that the file gives it.
  std::uint64_t text = 0;   ///< Its text, or a trigger's verb and target.
  std::uint64_t work = 0;   ///< Its effects, or a step's goal.
  std::uint64_t shape = 0;  ///< The types of a reply's effects, ignoring their arguments.

  bool operator==(const OutlineEntry&) const = default;
};

/// The entries of one list that a game can record progress in, in order. See play/outlines.h.
struct Outline {
  std::vector<OutlineEntry> entries;

  bool operator==(const Outline&) const = default;
};

[[nodiscard]] constexpr ListId steps_of(QuestId quest) {
  return ListId{quest.value}.then("\nsteps");
}

}  // namespace world
