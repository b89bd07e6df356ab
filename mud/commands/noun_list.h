#pragma once

// Phrases that name several things: "3 pegs and the rope", "all but the lamp", "10 gold".

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mud/commands/command.h"
#include "mud/commands/nouns.h"

namespace mud {

/// One entry of a list.
struct Term {
  std::string_view phrase;
  std::string_view name;  ///< The phrase without its count.
  Match match;
  std::optional<int> count;
  bool is_gold = false;  ///< Money, and not an item.

  [[nodiscard]] bool is_understood() const { return is_gold || match.all || !match.things.empty(); }
};

struct NounList {
  std::vector<Term> wanted;  ///< Never empty.
  std::vector<Term> excepted;
};

/// The matches of phrases among one set of things, for whoever reads many lists.
using KnownMatches = std::map<std::string, Match, std::less<>>;

/// A name wins over any other reading of its words: "12 rung ladder", "salt and pepper". With
/// `numbered`, "2" and "#2" are the second of `among`.
[[nodiscard]] NounList read_list(const Command& command, std::string_view phrase,
                                 const Things& among, bool numbered = false,
                                 KnownMatches* known = nullptr);

}  // namespace mud
