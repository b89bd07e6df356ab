#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mud/base/settings.h"
#include "mud/view/library.h"
#include "world/edit/document.h"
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
  /// With `only`, that world is loaded in place of any other of its id, and no other can be edited.
  explicit FileWatcher(std::string data_folder, std::optional<world::Stack> only = {})
      : data_folder_(std::move(data_folder)), only_(std::move(only)) {}

  /// Loads what has changed and has then stayed the same for two looks, so that a checkout of many
  /// files is taken whole. With `everything`, loads it all at once.
  [[nodiscard]] Changes look(const Settings& settings, bool everything);

  /// Loads everything for a start. Throws std::runtime_error for a fault.
  [[nodiscard]] Changes first_look(const Settings& settings);

  /// For an editor. If the world's files have changed, they are loaded at once, into `changes`.
  [[nodiscard]] world::edit::Workplace workplace(const Settings& settings, const std::string& id,
                                                 Changes& changes);
  /// The same for a world that is yet to be made.
  [[nodiscard]] world::edit::Workplace new_workplace(const Settings& settings,
                                                     const std::string& id);
  /// An editor has saved this, and so it is not news.
  void note_saved(const world::Loaded& loaded);

  [[nodiscard]] std::string only_world() const { return only_ ? only_->id : ""; }

 private:
  /// Each is a summary of the files; empty if there are none.
  struct Stamps {
    std::string loaded;
    std::string seen;

    /// Notes how the files are now. True if they should be loaded.
    bool is_due(const std::string& now, bool everything);
  };

  struct Watched {
    Stamps stamps;
    world::edit::Workplace workplace;
    std::optional<std::uint64_t> saved;  ///< A hash of the files as an editor left them.
  };

  /// A world's or an overlay's file or folder, as it was at the latest look.
  struct KnownLayer {
    std::string stamp;
    std::string extends;
  };

  [[nodiscard]] world::Stacks find_stacks(const Settings& settings);
  [[nodiscard]] std::string stack_stamp(const world::Stack& stack) const;
  void load(const world::Stack& stack, const std::string& stamp, bool at_once, Changes& changes);
  void remember(const world::Loaded& loaded);
  void look_at_worlds(const Settings& settings, bool everything, Changes& changes);
  void look_at_library(const Settings& settings, bool everything, Changes& changes);

  std::string data_folder_;
  std::optional<world::Stack> only_;
  std::map<std::string, Watched> worlds_;
  std::map<std::string, KnownLayer> layers_;  ///< By path. It lacks the bundled ones.
  Stamps library_;
  std::string checked_dir_;  ///< The last worlds.dir that was found to be a folder of worlds.
  std::string refused_dir_;  ///< One that was not, with its stamp.
  std::vector<std::string> standing_faults_;
  std::vector<std::string> standing_clashes_;
};

/// A summary of some files, which changes whenever one of them does.
[[nodiscard]] std::string stamp_of(const std::vector<std::string>& files);

}  // namespace mud
