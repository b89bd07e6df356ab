#pragma once

// Writes JSON as a person would.

#include <cstddef>
#include <string>
#include <string_view>

#include "world/load/json.h"

namespace world::edit {

/// Where a value is to stand.
struct Setting {
  std::string indent;  ///< Of its first line.
  std::string step = "  ";
  int depth = 3;  ///< 1 for a section of a file.
  bool in_list = false;
  bool had_lines = false;  ///< It replaces a value that had a line for each part.
};

[[nodiscard]] std::string on_one_line(const Json& value);
/// Sections, definitions and all that has objects in it get a line for each part.
[[nodiscard]] std::string laid_out(const Json& value, const Setting& setting);

/// Throws Refused unless it is one JSON value.
[[nodiscard]] JsonTree parse_value(std::string_view json);
[[nodiscard]] std::string json_string(std::string_view text);
/// A string, or a list of lines if it has several.
[[nodiscard]] std::string json_text(std::string_view text);
/// The reverse.
[[nodiscard]] std::string text_in(const Json& value);

/// "old-orchard" for "The Old Orchard": an id, which is also safe in the name of a file. Throws
/// Refused if the name has no word.
[[nodiscard]] std::string id_from(std::string_view name);

}  // namespace world::edit
