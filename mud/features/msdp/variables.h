#pragma once

#include <span>
#include <string>
#include <string_view>

namespace mud {

struct Reader;

namespace msdp {

// The bytes that give a message its structure. No Text has them.
inline constexpr char kVar = 1;
inline constexpr char kVal = 2;
inline constexpr char kTableOpen = 3;
inline constexpr char kTableClose = 4;
inline constexpr char kArrayOpen = 5;
inline constexpr char kArrayClose = 6;

[[nodiscard]] inline std::string pair(std::string_view name, std::string_view value) {
  return std::string(1, kVar).append(name).append(1, kVal).append(value);
}

/// One of the variables that describe a player.
struct Variable {
  std::string_view name;
  std::string (*value)(const Reader& reader);
};

[[nodiscard]] std::span<const Variable> variables();

}  // namespace msdp
}  // namespace mud
