#pragma once

#include <cstdint>

#include "mud/store/database.h"

namespace mud {

inline constexpr std::int64_t kApplicationId = 0x52757368;  // "Rush"

/// Brings the tables from that version, which is 0 for none, to kStoreVersion. Call it within a
/// transaction.
void migrate(Database& database, std::int64_t version);

}  // namespace mud
