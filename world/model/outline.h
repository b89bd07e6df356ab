#pragma once

#include <cstdint>
#include <vector>

#include "world/model/ids.h"

namespace world {

/// What a trigger, reply or step is known again by after an edit. Each hash is 0 if it has none.
struct OutlineEntry {
  TriggerId id;             ///< In the World. None if the files no longer have it.
  TriggerId kept;           ///< In a Game's stories, whatever becomes of `id`.
  std::uint64_t name = 0;   ///< The `id` that the file gives it.
  std::uint64_t text = 0;   ///< Its text, or a trigger's cue.
  std::uint64_t work = 0;   ///< Its effects, or a step's goal.
  std::uint64_t shape = 0;  ///< What sorts of effect a reply has, whatever their numbers and words.

  bool operator==(const OutlineEntry&) const = default;
};

/// Those of one list that a game remembers, in order.
struct Outline {
  std::vector<OutlineEntry> entries;

  bool operator==(const Outline&) const = default;
};

[[nodiscard]] constexpr ListId steps_of(QuestId quest) {
  return ListId{quest.value}.then("\nsteps");
}

}  // namespace world
