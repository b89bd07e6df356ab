#pragma once

#include <string>
#include <string_view>

namespace world::diku {

/// UTF-8 if it is valid as that; else uchardet's answer, as iconv names it. Throws TextFileError if
/// it has none.
[[nodiscard]] std::string detect_encoding(std::string_view bytes);

[[nodiscard]] bool is_known_encoding(const std::string& name);

/// As UTF-8 with "\n", and without the padding that old editors left. Throws TextFileError at the
/// first byte that means nothing in that encoding.
[[nodiscard]] std::string decode_area(std::string_view bytes, const std::string& encoding);

}  // namespace world::diku
