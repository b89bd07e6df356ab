#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "world/load/report.h"

namespace world {

/// A JSON value that knows where it was written.
struct Json {
  enum class Type : std::uint8_t { Null, Boolean, Number, String, Array, Object };

  Type type = Type::Null;
  std::uint32_t offset = 0;
  std::uint32_t key_offset = 0;
  std::string key;             ///< Set on the members of an object.
  std::string text;            ///< A string's content, a number's digits, "true" or "false".
  std::vector<Json> children;  ///< In file order, repeated keys included.

  /// Equal but for position and the order of keys.
  [[nodiscard]] bool means_same_as(const Json& other) const;
};

inline constexpr std::size_t kMostJsonDepth = 64;
inline constexpr std::size_t kMostJsonValues = 5'000'000;

/// Parses JSON that may have comments and trailing commas, or reports why not. `values` counts
/// the values read so far, so that several files share kMostJsonValues.
[[nodiscard]] std::optional<Json> parse_json(const Source& source, std::size_t& values,
                                             Report& report);

}  // namespace world
