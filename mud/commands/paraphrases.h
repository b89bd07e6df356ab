#pragma once

#include "mud/commands/nouns.h"

namespace mud {

/// For the folded words of a phrase that fit no name as they stand: "the rusty lever", "the bill
/// nailed to the tree", "the lid of the chest", "one of the rats", "the beast", and "the rat" when
/// it is dead. The looser of these count only after an article, so that `take red key` stays exact.
[[nodiscard]] Match match_paraphrase(const Reader& reader, std::string_view phrase,
                                     const Words& typed, const Things& among,
                                     const world::Thing& it);

}  // namespace mud
