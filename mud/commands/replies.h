#pragma once

// Which of a creature's replies or topics a player's own words come closest to.

#include <cstdint>
#include <string>
#include <string_view>

#include "mud/commands/command.h"
#include "mud/commands/nouns.h"

namespace mud {

/// How like a reply some words must be. The more sense they make as a command, the more like it.
enum class Likeness : std::uint8_t {
  Whole,
  Most,
  Gist,
  Word,     ///< As for Gist, or else they have a telling word in common.
  Assent,   ///< Both begin with a word such as "yes".
  Consent,  ///< The words do, and the reply is no question, refusal or goodbye.
};

/// Gives the one reply on offer that the text is like. False if there is none.
bool give_reply(const Command& command, std::string_view text, Likeness needed);

/// The words of a question that say what it is about.
[[nodiscard]] Words subject_words(const Catalogue& words, std::string_view text);

/// At most one of these is set.
struct Response {
  std::string reply;  ///< One that is on offer, or that talking to the creature would offer.
  const world::Topic* topic = nullptr;

  [[nodiscard]] bool exists() const { return topic != nullptr || !reply.empty(); }
};

[[nodiscard]] Response response_to(const Command& command, world::Creature creature,
                                   std::string_view text);

/// The one that shares the most words with the subject; null if none shares any.
[[nodiscard]] const world::Topic* topic_on(const Reader& reader, world::Creature creature,
                                           const Words& subject);

/// The first few creatures here that can be expected to answer.
[[nodiscard]] std::vector<world::Creature> speakers(const Command& command);
[[nodiscard]] bool is_talking_to(const Command& command, world::Creature creature);
/// Whether the hero is in conversation with the creature, or named it last.
[[nodiscard]] bool is_addressed(const Command& command, world::Creature creature);

}  // namespace mud
