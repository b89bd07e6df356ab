#pragma once

#include <string>

#include "mud/base/settings.h"

namespace mud {

/// Does what a start would do, on a copy of the store, and returns ready_line(). `handover` is the
/// version that the running server writes, or empty. Throws std::runtime_error.
[[nodiscard]] std::string dry_run(const Settings& settings, const std::string& data_folder,
                                  const std::string& handover);

/// What a running server looks for in a trial's output. Every later version must print the same.
[[nodiscard]] std::string ready_line(const std::string& store_path);

}  // namespace mud
