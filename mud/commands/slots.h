#pragma once

// How well a player's words fill a slot of a pattern.

#include <map>
#include <optional>
#include <string>
#include <utility>

#include "mud/commands/command.h"
#include "mud/commands/noun_list.h"
#include "mud/commands/places.h"

namespace mud {

// A cost is lower for a better fit. Words that name what they should cost from 0 to 4.
inline constexpr int kShortened = 3;
inline constexpr int kPartial = 10;       ///< Some of them do. The rest add to this.
inline constexpr int kWrongSort = 70;     ///< They name something else that is at hand.
inline constexpr int kMentioned = 80;     ///< They are only in the room's text.
inline constexpr int kUnknownWord = 200;  ///< For each word of a phrase that names nothing.
inline constexpr int kNoReading = 1'000'000;

/// Remembers its answers, so it is good for one command.
class SlotCosts {
 public:
  explicit SlotCosts(const Command& command) : command_(command) {}

  /// If `strict`, all that does not name what it should costs at least kWrongSort, and no time is
  /// spent on telling how much.
  [[nodiscard]] int cost(Slot slot, std::string_view phrase, bool strict);
  /// What the slot can name.
  const Things& scope(Slot slot);

 private:
  [[nodiscard]] std::optional<int> cost_in_scope(Slot slot, std::string_view phrase);
  [[nodiscard]] int cost_of_list(Slot slot, std::string_view phrase, bool strict);
  [[nodiscard]] int cost_out_of_scope(std::string_view phrase);
  [[nodiscard]] int work_out_of_scope(std::string_view phrase);
  [[nodiscard]] std::optional<int> cost_further_off(Slot slot, std::string_view phrase);
  const Things& further_off();

  const Command& command_;
  std::map<Slot, Things> scopes_;
  std::optional<Things> further_off_;
  PlaceSearch places_;
  std::map<Slot, KnownMatches> matches_;
  std::map<std::string, int, std::less<>> out_of_scope_;
  std::map<std::pair<Slot, std::string_view>, std::optional<int>> in_scope_;
};

}  // namespace mud
