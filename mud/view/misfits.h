#pragma once

#include <string>
#include <vector>

#include "mud/view/catalogue.h"

namespace mud {

/// The messages of `model` that `words` lacks, and those of `words` with a {name} that the engine
/// has no value for.
[[nodiscard]] std::vector<std::string> misfits(const Catalogue& words, const Catalogue& model);

/// The messages of a translation that leave out a {name} of the English, other than the reader.
[[nodiscard]] std::vector<std::string> lost_placeholders(const Catalogue& words,
                                                         const Catalogue& english);

}  // namespace mud
