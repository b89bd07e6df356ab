#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mud/store/database.h"

namespace mud {

inline constexpr std::int64_t kApplicationId = 0x52757368;  // "Rush"
inline constexpr int kStoreVersion = 6;
/// The format of the first release.
inline constexpr int kOldestStoreVersion = 3;

/// One step in the history of some tables. Once released, it is never changed: add another.
using Migration = void (*)(Database& database);

/// The tables of one feature. The first step creates them. The store remembers how many steps each
/// feature has had, and keeps the tables of a feature that is not built in.
struct FeatureTables {
  std::string_view feature;
  std::vector<Migration> steps;
};

/// Names the format that the store is in, as "3" or "5-mail-1", if migrate() would change tables
/// that it already has; else empty. Throws StoreError if its format is too new or too old.
[[nodiscard]] std::string outdated_format(Database& database,
                                          std::span<const FeatureTables> features);
/// Whether migrate() would change nothing.
[[nodiscard]] bool is_up_to_date(Database& database, std::span<const FeatureTables> features);
/// Creates or updates all tables. Call it within a transaction.
void migrate(Database& database, std::span<const FeatureTables> features);

}  // namespace mud
