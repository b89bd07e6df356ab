#pragma once

#include "mud/commands/nouns.h"

namespace mud {

/// For two or more folded words that fit no name as they stand: "the rusty lever", "the old man",
/// "the bill nailed to the tree", "the lid of the chest" and "one of the rats".
[[nodiscard]] Match match_paraphrase(const Reader& reader, const Words& typed, const Things& among,
                                     const world::Thing& it);

}  // namespace mud
