#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "mud/features/feature.h"

namespace mud {

struct Server;

/// What the host knows of a feature before there is a server to start it in.
struct FeatureEntry {
  std::string_view name;
  std::vector<Migration> migrations;
  std::vector<FeatureSetting> settings;
  std::vector<AccountRows> account_rows;
  std::function<std::unique_ptr<Feature>(Server&)> start;
};

/// The features that are built in.
[[nodiscard]] std::span<const FeatureEntry> all_features();
/// For opening a Store.
[[nodiscard]] std::vector<FeatureTables> tables_of(std::span<const FeatureEntry> features);
[[nodiscard]] std::vector<AccountRows> account_rows_of(std::span<const FeatureEntry> features);

}  // namespace mud
