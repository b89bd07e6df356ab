#pragma once

// Words that are in the text that a player reads, but are not the name of a thing.

#include <optional>
#include <string_view>

#include "mud/commands/nouns.h"

namespace mud {

/// The sentence that has all the words of the phrase, from the text of the hero's room or of a
/// thing at hand. Empty if there is none.
[[nodiscard]] Text mention_of(const Reader& reader, std::string_view phrase);

/// The phrase, or else the part of it that names something, if that is mentioned: "feathers" in "a
/// few of the scattered feathers". Empty if there is none.
[[nodiscard]] std::string part_mentioned(const Reader& reader, std::string_view phrase);

/// One of each kind whose own text has such a sentence.
[[nodiscard]] Things things_mentioning(const Reader& reader, std::string_view phrase,
                                       const Things& among);

/// Whether all the words are in the thing's name or text. For scenery and doors, a sentence of the
/// room's description counts too.
[[nodiscard]] bool is_described_as(const Reader& reader, const world::Thing& thing,
                                   const Words& typed);

/// The exit that the room's text gives for what the phrase names: "a path runs north to the inn".
[[nodiscard]] std::optional<world::Direction> way_described(const Reader& reader,
                                                            std::string_view phrase);

/// The first sentence of the thing's details, or else of its line in the room.
[[nodiscard]] Text first_sentence(const Reader& reader, const world::Thing& thing);

}  // namespace mud
