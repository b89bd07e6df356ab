#pragma once

#include <ostream>
#include <string>
#include <utility>
#include <vector>

#include "tests/support/worlds.h"

namespace test {

/// One of tests/worlds/classics, perhaps changed, and what is so of it.
struct Classic {
  std::string name;
  std::string file;
  /// JSON pointers, each with its new value, or with none if it is to go.
  std::vector<std::pair<std::string, std::string>> edits;
  std::size_t heroes = 1;  ///< The fewest who can win; 0 if none can.
  std::string cause;       ///< Part of the reason.

  [[nodiscard]] WorldPointer load() const;
  friend std::ostream& operator<<(std::ostream& out, const Classic& one) { return out << one.name; }
};

[[nodiscard]] std::vector<Classic> classics();

}  // namespace test
