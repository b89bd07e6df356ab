#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace world {

inline constexpr std::string_view kCounterPrefix = "counter.";
inline constexpr std::string_view kHeroPrefix = "hero.";

/// The names in a world's text that stand in braces and begin with a letter, as in {actor} or
/// {counter.bets}. A form such as ":dat" or "|coin|coins" is left off.
[[nodiscard]] std::vector<std::string_view> placeholders_in(std::string_view text);

/// A player's words with stand-ins for the characters that begin markup. A script gets these, so
/// that whatever it joins them to, they stay plain text.
[[nodiscard]] std::string without_markup(std::string_view typed);
/// Puts those characters back, once the markup has been read.
[[nodiscard]] std::string with_markup_characters(std::string text);

}  // namespace world
