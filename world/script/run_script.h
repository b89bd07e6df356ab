#pragma once

#include "world/play/change.h"

namespace world {

/// For all the scripts that one action or one second sets off.
inline constexpr std::int64_t kFuelPerAction = 1'000'000;

/// Calls a function of a script in a fresh Sandbox, with `e.state` from the Game. If the script
/// fails or refuses, throws Undo.
void run_script(Change& change, const Cause& cause, const effect::Call& call);

}  // namespace world
