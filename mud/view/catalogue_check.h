#pragma once

#include <string>
#include <vector>

#include "mud/view/catalogue.h"

namespace mud {

/// The keys of messages that `model` has and `words` lacks, and of messages in `words` that use a
/// {placeholder} for which the engine gives no value.
[[nodiscard]] std::vector<std::string> mismatched_messages(const Catalogue& words,
                                                           const Catalogue& model);

/// The keys of translated messages that omit a {placeholder} of the English, unless it stands for
/// the reader.
[[nodiscard]] std::vector<std::string> lost_placeholders(const Catalogue& words,
                                                         const Catalogue& english);

}  // namespace mud
