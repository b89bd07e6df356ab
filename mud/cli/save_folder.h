#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "world/play/game.h"

namespace mud {

/// The numbered saves of one world. Each save is a new file, so none is ever replaced.
class SaveFolder {
 public:
  static constexpr std::size_t kMostListed = 90;

  struct Save {
    int number = 0;
    std::string path;
    std::string time;  ///< Local, as "2027-01-31 18:05".
  };

  explicit SaveFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Newest first.
  [[nodiscard]] std::vector<Save> list() const;
  /// Throws std::runtime_error, naming the file and the cause.
  Save add(const world::World& world, const world::Game& game);

 private:
  std::filesystem::path folder_;
};

}  // namespace mud
