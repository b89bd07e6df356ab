#pragma once

#include "mud/view/reader.h"

namespace mud {

/// The creatures and heroes that the reader can see beyond their own room, and where each is.
[[nodiscard]] Text describe_scan(const Reader& reader);

}  // namespace mud
