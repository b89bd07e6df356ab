#pragma once

#include <unordered_map>
#include <vector>

#include "mud/features/feature.h"
#include "mud/view/text.h"
#include "world/play/event.h"

namespace mud {

class Instances;
class Players;
class VerbTable;
struct Command;

/// `recap`: shows a player their last fight again, as they were told it.
class Recap final : public Feature {
 public:
  static constexpr std::string_view kName = "recap";
  static constexpr std::size_t kMostLines = 200;

  Recap(Players& players, Instances& instances, VerbTable& verbs);

  [[nodiscard]] std::vector<world::RawJson> save() const override;
  void restore(const std::vector<world::RawJson>& records) override;

 private:
  struct LastFight {
    std::vector<Text> lines;  ///< The last kMostLines.
    bool recording = false;
  };

  void note(world::HeroId self, const world::event::Any& event, const Text& told);
  void show(const Command& command) const;

  std::unordered_map<world::HeroId, LastFight> fights_;
};

}  // namespace mud
