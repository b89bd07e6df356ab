#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mud/base/settings.h"
#include "mud/view/library.h"
#include "world/load/load.h"

namespace mud {

/// What one look at the files found.
struct Changes {
  std::vector<world::Loaded> worlds;  ///< New or changed, and perhaps faulty.
  std::vector<std::string> removed;
  std::optional<Library> library;
  std::vector<std::string> clashes;  ///< Of two worlds with one id.
  std::vector<std::string> faults;   ///< Folders, messages and pages that could not be read.
};

/// Notices changes to the worlds, messages and help by comparing their files' sizes, times and
/// inodes. Polling sees renames, new folders and swapped symlinks, which inotify does not.
/// It reads the disk, so after start-up it belongs on a worker.
class FileWatcher {
 public:
  explicit FileWatcher(std::string data_folder) : data_folder_(std::move(data_folder)) {}

  /// Loads what has changed and has then stayed the same for two looks, so that a checkout of many
  /// files is taken whole. With `everything`, loads it all at once.
  [[nodiscard]] Changes look(const Settings& settings, bool everything);

  /// Loads everything for a start. Throws std::runtime_error for a fault.
  [[nodiscard]] Changes first_look(const Settings& settings);

 private:
  /// Each is a summary of the files; empty if there are none.
  struct Stamps {
    std::string loaded;
    std::string seen;

    /// Notes how the files are now. True if they should be loaded.
    bool is_due(const std::string& now, bool everything);
  };

  [[nodiscard]] std::map<std::string, std::string> find_paths(
      const Settings& settings, std::vector<std::string>& clashes) const;
  void look_at_worlds(const Settings& settings, bool everything, Changes& changes);
  void look_at_library(const Settings& settings, bool everything, Changes& changes);

  std::string data_folder_;
  std::map<std::string, Stamps> worlds_;
  Stamps library_;
  std::string checked_dir_;  ///< The last worlds.dir that was found to be a folder of worlds.
  std::string refused_dir_;  ///< One that was not, with its stamp.
  std::vector<std::string> standing_faults_;
  std::vector<std::string> standing_clashes_;
};

/// A summary of some files, which changes whenever one of them does.
[[nodiscard]] std::string stamp_of(const std::vector<std::string>& files);

}  // namespace mud
