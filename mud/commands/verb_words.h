#pragma once

// The verbs that a sentence may begin with.

#include <string>
#include <vector>

#include "mud/commands/command.h"
#include "mud/commands/sentence.h"

namespace mud {

struct Verb;

/// One way to find a verb in a sentence.
struct Head {
  std::string verb;  ///< In English.
  // The words that are left for its patterns.
  std::size_t begin = 0;
  std::size_t end = 0;
  int cost = 0;  ///< As in a Reading.
  /// A built-in verb or social that keeps its word unless a thing that answers to it is named.
  bool is_firm = false;
  bool must_be_answered = false;  ///< It counts only if the world has a trigger for the reading.
  bool follows_opener = false;
  bool is_guess = false;  ///< It counts only if all the words of the reading name something.
};

/// By any whole word or phrase for a verb, in English or the player's language: a verb of the table
/// or the world, a synonym, a social, a common verb or a skill.
[[nodiscard]] std::vector<Head> heads_at(const Command& command, const Sentence& sentence,
                                         std::size_t start);
/// The same for the last word, with the words from `start` on before it.
[[nodiscard]] std::vector<Head> heads_at_end(const Command& command, const Sentence& sentence,
                                             std::size_t start);

/// By the start of a word. Empty if it starts no verb, or if it starts `several`.
[[nodiscard]] std::vector<Head> heads_by_prefix(const Command& command, const Sentence& sentence,
                                                std::vector<const Verb*>& several);

/// "Cógelo" as "coge lo". Empty unless the first word is a verb with a pronoun on its end.
[[nodiscard]] std::string with_pronoun_apart(const Command& command, const Sentence& sentence);

/// The player's verb of the table that has this very name, or null.
[[nodiscard]] const Verb* table_verb(const Command& command, std::string_view name);
[[nodiscard]] bool is_common_verb(const Command& command, std::string_view verb);
/// Whether any of them is a verb that takes the rest of the line as it is.
[[nodiscard]] bool takes_text(const Command& command, const std::vector<Head>& heads);

}  // namespace mud
