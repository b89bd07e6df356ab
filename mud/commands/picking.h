#pragma once

// Noun matching for a command: it apologises, asks which, and remembers "it".

#include <functional>
#include <optional>
#include <string_view>

#include "mud/commands/command.h"
#include "mud/commands/nouns.h"

namespace mud {

/// How far into a line a name is looked for, so that a long one costs little.
inline constexpr int kMostWordsInName = 16;

/// Which of several matches make sense for a verb. The rest count only if none does.
using Suits = std::function<bool(const world::Thing&)>;

template <class Sort>
bool is(const world::Thing& thing) {
  return std::holds_alternative<Sort>(thing);
}

/// What the hero carries and all that they can see: items, creatures, heroes and exits.
[[nodiscard]] Things within_reach(const Command& command);

/// None if the command should stop: the player has been told, or asked which they mean.
[[nodiscard]] std::optional<world::Thing> pick(const Command& command, std::string_view phrase,
                                               const Things& among, const Suits& suits = {},
                                               Key missing = "noun.not_here"_msg);
/// From all that is within reach.
[[nodiscard]] std::optional<world::Thing> pick(const Command& command, std::string_view phrase,
                                               const Suits& suits = {});
/// The same for verbs that take `all`. Empty if the command should stop.
[[nodiscard]] std::vector<world::Item> pick_items(const Command& command, std::string_view phrase,
                                                  const std::vector<world::Item>& among,
                                                  const Suits& suits, Key missing);

struct Phrases {
  std::string_view first;
  std::string_view second;
};

/// Splits "X on Y" at one of the listed prepositions. A name may have one in it ("torch on the
/// left"), so X is the longest start that still matches something.
[[nodiscard]] Phrases split(const Command& command, Key prepositions, const Things& among);

}  // namespace mud
