#pragma once

#include <vector>

#include "mud/base/settings.h"
#include "mud/store/account_data.h"
#include "mud/store/migrations.h"
#include "world/save/raw_json.h"

namespace mud {

/// A part of the server that can be left out. Each is one folder here, and one line in
/// mud/host/feature_list.cpp, which names the services that its constructor takes. The constructor
/// adds its verbs, observers and checks to those. Features do not include one another.
///
/// A feature has a `kName`, under which its tables and its state are stored, and it hides the
/// static functions below with its own if it has tables or settings.
class Feature {
 public:
  Feature() = default;
  virtual ~Feature() = default;
  Feature(const Feature&) = delete;
  Feature& operator=(const Feature&) = delete;

  /// The steps that create and then change its tables.
  static std::vector<Migration> migrations() { return {}; }
  static std::vector<FeatureSetting> settings() { return {}; }
  /// What its tables hold that is a player's own.
  static std::vector<AccountRows> account_rows() { return {}; }

  /// What it has in memory that should outlast a restart in place, as any number of records.
  [[nodiscard]] virtual std::vector<world::RawJson> save() const { return {}; }
  /// Takes back those records, once the players have been restored.
  virtual void restore(const std::vector<world::RawJson>& /*records*/) {}
};

}  // namespace mud
