#include "mud/cli/save_folder.h"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <sys/file.h>

#include <algorithm>
#include <charconv>

#include "mud/cli/save_file.h"
#include "net/descriptor.h"

namespace mud {

std::vector<SaveFolder::Save> SaveFolder::list() const {
  constexpr int kHighestNumber = 1'000'000'000;
  std::vector<Save> saves;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, error)) {
    const std::string name = entry.path().filename().string();
    int number = 0;
    std::from_chars(name.data(), name.data() + name.size(), number);
    if (number > 0 && number < kHighestNumber && name == fmt::format("{}.save", number)) {
      const auto written = std::chrono::time_point_cast<std::chrono::seconds>(
          std::chrono::file_clock::to_sys(entry.last_write_time(error)));
      saves.push_back(
          {number, entry.path().string(),
           fmt::format("{:%F %R}", fmt::localtime(written.time_since_epoch().count()))});
    }
  }
  std::ranges::sort(saves, std::greater(), &Save::number);
  saves.resize(std::min(saves.size(), kMostListed));
  return saves;
}

SaveFolder::Save SaveFolder::add(const world::World& world, const world::Game& game) {
  // If this fails, so does the writing, which says why.
  std::error_code ignored;
  std::filesystem::create_directories(folder_, ignored);
  // Another game of the same world may be choosing a number too.
  const net::Descriptor lock(open(folder_.c_str(), O_RDONLY | O_CLOEXEC));
  flock(lock.get(), LOCK_EX);
  const std::vector<Save> saves = list();
  const int number = saves.empty() ? 1 : saves.front().number + 1;
  const std::string path = (folder_ / fmt::format("{}.save", number)).string();
  SaveFile(path, world).write(game);
  return {number, path, {}};
}

}  // namespace mud
