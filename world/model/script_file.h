#pragma once

#include <set>
#include <string>
#include <vector>

namespace world {

/// A compiled Lua file. docs/scripts.md says what it can do.
struct ScriptFile {
  std::string path;
  std::string bytecode;
  std::set<std::string, std::less<>> functions;  ///< The global ones that it defines.
  /// Every string that is written out in it, and so every id that it is likely to use.
  std::set<std::string, std::less<>> strings;
  std::vector<std::string> texts;  ///< Those that it shows whole, for translators.
};

}  // namespace world
