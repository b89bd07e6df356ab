#pragma once

// Noun matching for a command: it apologises, asks which, and remembers "it".

#include <functional>
#include <optional>
#include <string_view>

#include "mud/commands/command.h"
#include "mud/commands/nouns.h"

namespace mud {

/// Which of several matches make sense for a verb. The rest count only if none does.
using Suits = std::function<bool(const world::Thing&)>;

template <class Sort>
bool is(const world::Thing& thing) {
  return std::holds_alternative<Sort>(thing);
}

inline bool is_person(const world::Thing& thing) {
  return is<world::HeroId>(thing) || is<world::Creature>(thing);
}

/// The creature that the hero is fighting; nothing outside a fight.
[[nodiscard]] world::Thing foe_of(const Command& command);

/// What the hero carries and all that they can see: items, creatures, heroes and exits.
[[nodiscard]] Things within_reach(const Command& command);

/// None if the command should stop: the player has been told, or asked which they mean.
[[nodiscard]] std::optional<world::Thing> pick(const Command& command, std::string_view phrase,
                                               const Things& among, const Suits& suits = {},
                                               Key missing = "noun.not_here"_msg);
/// From all that is within reach.
[[nodiscard]] std::optional<world::Thing> pick(const Command& command, std::string_view phrase,
                                               const Suits& suits = {});
/// The hero or creature in the slot PERSON or CREATURE; with none named, the only one here who
/// suits.
[[nodiscard]] std::optional<world::Thing> pick_person(const Command& command, const Suits& suits);
/// One of several matches: the only kind, or the one that the player has said. None if they have
/// been asked.
[[nodiscard]] std::optional<world::Thing> narrow(const Command& command, const Things& things);

/// What a list names.
struct Selection {
  static constexpr int kAllGold = -1;

  std::vector<world::Item> items;
  std::optional<int> gold;     ///< 0 if it names gold but no amount.
  bool is_everything = false;  ///< It has `all` with no name.
  bool has_gaps = false;       ///< Some of its words named nothing.

  /// If so, the player has been told why, or asked which they mean.
  [[nodiscard]] bool empty() const { return items.empty() && !gold; }
};

/// Reads a phrase as a list of items. A name that is `missing` gets an apology, and the rest stand.
/// Unless the verb `takes_gold`, gold is missing too.
[[nodiscard]] Selection select(const Command& command, std::string_view phrase, const Things& among,
                               const Suits& suits, Key missing, bool takes_gold = false);

}  // namespace mud
