#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace world {

/// A bound on the steps that Lua takes to search `size` bytes for a pattern, which it does with no
/// hook. `longest_run` says how many bytes in a row of the subject match a class such as "%w".
[[nodiscard]] double steps_to_match(
    std::string_view pattern, std::size_t size, bool may_anchor,
    const std::function<std::size_t(const std::string&)>& longest_run);

}  // namespace world
