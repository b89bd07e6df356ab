#pragma once

#include <string>
#include <vector>

#include "world/load/report.h"
#include "world/model/script_file.h"
#include "world/script/sandbox.h"

namespace world {

struct CompiledScript {
  ScriptFile file;
  std::vector<std::pair<std::string, int>> handlers;  ///< Those in `on`, each with its line.

  std::string settings;  ///< Its `every` and `words`, as a JSON object.
};

/// Compiles a Lua file, and runs it to see what it defines. Throws ScriptError.
[[nodiscard]] CompiledScript compile_script(const Source& source);

/// Sets up the library, and runs a script's top level. The functions that reach the game are
/// there, but fail until they are given `in_game`. For use within Sandbox::protect().
void open_script(lua_State* lua, const ScriptFile& file,
                 const std::function<int(std::string_view name)>& in_game);

}  // namespace world
