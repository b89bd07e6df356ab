#pragma once

#include <string>

#include "mud/store/database.h"

namespace mud {

/// Opens a store for writing, making it first if there is none. Throws StoreError, with one line
/// that names the path and the cause, and leaves a file that it refuses untouched.
[[nodiscard]] Database open_store(const std::string& path);

}  // namespace mud
