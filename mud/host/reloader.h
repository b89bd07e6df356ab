#pragma once

#include <memory>
#include <set>

#include "mud/base/clock.h"
#include "mud/host/file_watcher.h"

namespace net {
class Worker;
}

namespace mud {

struct Server;

/// Swaps changed files into a running server, each world whole or not at all, and tells the log and
/// the builders who are connected.
void apply_changes(Server& server, Changes changes);

/// The same for settings.
void apply_settings(Server& server, const SettingsChange& change);

/// Keeps a FileWatcher looking, on a worker, and applies what it finds.
class Reloader {
 public:
  static constexpr Time kBetweenLooks{400};

  /// `solver` looks at each adventure that has changed, one at a time.
  Reloader(Server& server, net::Worker& worker, net::Worker& solver, FileWatcher watch);

  /// Has everything loaded again, changed or not.
  void force();

 private:
  void look();
  void solve_next();

  Server& server_;
  net::Worker& worker_;
  net::Worker& solver_;
  std::shared_ptr<FileWatcher> watch_;
  std::set<std::string> unsolved_;
  /// Worlds that may have been replaced, kept for the worker to destroy: a large one takes long.
  std::vector<std::shared_ptr<const world::World>> retired_;
  bool solving_ = false;
  Alarm next_look_;
  bool looking_ = false;
  bool forced_ = false;
};

}  // namespace mud
