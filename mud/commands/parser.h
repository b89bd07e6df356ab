#pragma once

// Works out what a sentence means. Each of its heads is tried with each of that verb's patterns,
// split in every way, and the reading whose words best name what is at hand wins.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mud/commands/verb_words.h"

namespace mud {

struct Reading {
  enum class Doer : std::uint8_t { Table, World, Typed, Social };

  Doer doer = Doer::Table;
  std::string verb;
  Phrases phrases;
  std::string_view rest;     ///< All that follows the verb.
  int cost = 0;              ///< How far-fetched it is; see slots.h.
  bool is_loose = false;     ///< It has words that could be anything.
  bool is_answered = false;  ///< The world has a trigger for it.
  bool is_doubtful = false;  ///< A phrase does not wholly name what it should.
};

/// None if no head has any meaning here.
[[nodiscard]] std::optional<Reading> best_reading(const Command& command, const Sentence& sentence,
                                                  const std::vector<Head>& heads);

}  // namespace mud
