#pragma once

#include <string>

#include "mud/realm/recording.h"
#include "mud/view/reader.h"

namespace mud {

/// Plays a recording's actions again by the rules, and words them for each hero.
class Replayer final : public HeroNames {
 public:
  /// Throws std::runtime_error if the snapshot is damaged.
  Replayer(const RecordingHead& head, const world::World& world, const Catalogue& words);

  /// What the heroes who are in play see at the start.
  [[nodiscard]] std::string opening() const;
  /// Appends what the heroes were told. False if the game did not go as it was recorded.
  bool play(const RecordedAction& recorded, std::string& output);
  /// "Ann: go north".
  [[nodiscard]] std::string describe(const world::Action& action) const;

  [[nodiscard]] std::string_view name_of(world::HeroId id) const override;

  /// Only this hero's view, with no name before each line; empty is everyone's.
  std::string viewer;

 private:
  void show(world::HeroId id, const Text& text, std::string& output) const;

  const world::World& world_;
  const Catalogue& words_;
  world::Game game_;
  Names names_;
};

}  // namespace mud
