#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "mud/view/catalogue.h"

namespace mud {

struct Library;

/// A name as it is shown: "aNN" is "Ann".
[[nodiscard]] std::string tidy_name(std::string_view typed);

/// The message that says why a new account cannot have this name, if it cannot.
[[nodiscard]] std::optional<Key> name_fault(std::string_view name, const Catalogue& english);

/// The same, also for a word that the name prompt has a use for in any language.
[[nodiscard]] std::optional<Key> name_fault(std::string_view name, const Library& library);

/// The English of a folded word, if it is a command at the name prompt; else empty.
[[nodiscard]] std::string login_command(const Catalogue& words, const std::string& word);

/// A name like "Amberwren", which name_fault() keeps from accounts. A long one has three parts.
[[nodiscard]] std::string guest_name(std::uint64_t bits, bool long_one, const Catalogue& english);

}  // namespace mud
