#include "mud/view/ascii.h"

#include <utf8proc.h>

#include <array>
#include <string_view>
#include <utility>

#include "world/text/unicode.h"

namespace mud {

std::string to_ascii(char32_t character) {
  // Characters that Unicode does not decompose to ASCII.
  constexpr std::array<std::pair<std::u32string_view, std::string_view>, 16> kSpellings{{
      {U"¿¡", ""},
      {U"ѝ", "i"},
      {U"‘’‚", "'"},
      {U"“”„«»", "\""},
      {U"‐–—−", "-"},
      {U"•·", "*"},
      {U"×", "x"},
      {U"ß", "ss"},
      {U"æ", "ae"},
      {U"Æ", "AE"},
      {U"œ", "oe"},
      {U"Œ", "OE"},
      {U"ø", "o"},
      {U"Ø", "O"},
      {U"ł", "l"},
      {U"Ł", "L"},
  }};
  for (const auto& [characters, spelling] : kSpellings) {
    if (characters.find(character) != std::u32string_view::npos) {
      return std::string(spelling);
    }
  }
  if (character >= U'А' && character <= U'я') {
    // Bulgaria's official system, with the three letters that only Russian has.
    constexpr std::array<std::string_view, 32> kLatin{
        "a", "b", "v", "g", "d", "e", "zh", "z",  "i",  "y",   "k", "l", "m", "n", "o",  "p",
        "r", "s", "t", "u", "f", "h", "ts", "ch", "sh", "sht", "a", "y", "y", "e", "yu", "ya"};
    const std::string_view latin = kLatin.at((character - U'А') % kLatin.size());
    return character < U'а' ? world::capitalised(latin) : std::string(latin);
  }
  if (world::columns(character) == 0) {
    return {};
  }
  std::array<utf8proc_int32_t, 4> parts{};
  int boundary = 0;
  const auto count = utf8proc_decompose_char(
      static_cast<utf8proc_int32_t>(character), parts.data(), parts.size(),
      static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK),
      &boundary);
  std::string plain;
  for (std::size_t i = 0; i < parts.size() && std::cmp_less(i, count); ++i) {
    if (parts.at(i) <= ' ' || parts.at(i) > '~') {
      return "?";
    }
    plain += static_cast<char>(parts.at(i));
  }
  return plain.empty() ? "?" : plain;
}

}  // namespace mud
