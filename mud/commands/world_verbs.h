#pragma once

// Verbs that mean only what a world's triggers make them mean.

#include <set>
#include <string>
#include <string_view>

#include "mud/commands/command.h"

namespace mud {

/// "VERB THING [on OTHER]", for a built-in verb whose work is all in the rules.
void handle(const Command& command);
/// The same for a verb of the world or a common verb. Where no trigger answers to it, it has the
/// world's response or the standard one.
void run_world_verb(const Command& command);

/// Lets the world's triggers hear what follows the verb, as in the answer to a riddle.
void say_to_world(const Command& command);

/// False for a verb that the world lacks, and for one that fires triggers as part of its own work.
[[nodiscard]] bool can_be_triggered(const Command& command, const std::string& verb);
[[nodiscard]] bool room_answers(const Command& command, std::string_view verb);
/// Whether what the phrases name has a trigger for the verb. Against a `firm` built-in verb, it
/// has to be named, and by whole words.
[[nodiscard]] bool is_answered(const Command& command, std::string_view verb,
                               const Phrases& phrases, bool firm);

/// The actions of the room and of the things that the hero can see.
[[nodiscard]] std::set<std::string> verbs_at_hand(const Command& command);

/// The translations of some words of the world, such as an extra's, after the words themselves.
[[nodiscard]] std::string with_translations(const Reader& reader, const std::string& words);

/// Fires the `say` trigger that the text has the words for. False if there is none.
bool say_password(const Command& command, std::string_view text);

/// Whether a trigger of the room, or of anything at hand, has this verb.
[[nodiscard]] bool answers_here(const Command& command, std::string_view verb);

}  // namespace mud
