#pragma once

#include <memory>

#include "mud/features/feature.h"

namespace mud {

class Instances;
class Logins;
class Players;
class Sessions;
class Storage;
class VerbTable;
struct Environment;
struct Workshop;
struct Worlds;

/// Editing worlds from inside the game, by verbs and by the page /build. docs/building.md describes
/// both.
class Building final : public Feature {
 public:
  static constexpr std::string_view kName = "building";
  static std::vector<Migration> migrations();
  static std::vector<FeatureSetting> settings();

  Building(Environment& env, Storage& storage, Workshop& workshop, const Worlds& worlds,
           Players& players, Instances& instances, Logins& logins, Sessions& sessions,
           VerbTable& verbs);
  ~Building() override;

  [[nodiscard]] std::vector<world::RawJson> save() const override;
  void restore(const std::vector<world::RawJson>& records) override;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mud
