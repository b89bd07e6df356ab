#pragma once

#include <optional>
#include <string>

#include "world/play/game.h"

namespace mud {

/// The file of `rushlight play --save`. Each function throws std::runtime_error, naming the file
/// and the cause.
class SaveFile {
 public:
  static constexpr int kVersion = 1;

  SaveFile(const std::string& path, const world::World& world);

  /// None if there is no file yet, or its game has ended.
  [[nodiscard]] std::optional<world::Game> read() const;
  /// Does nothing if the game is as it was last written.
  void write(const world::Game& game);

 private:
  std::string path_;
  const world::World& world_;
  std::string written_;
};

}  // namespace mud
