#pragma once

#include <memory>
#include <set>

#include "mud/server/clock.h"
#include "mud/server/watch.h"

namespace net {
class Worker;
}

namespace mud {

struct Realm;

/// Swaps changed files into a running realm, each world whole or not at all, and tells the log and
/// the builders who are connected.
void apply_changes(Realm& realm, Changes changes);

/// The same for settings.
void apply_settings(Realm& realm, const SettingsChange& change);

/// Keeps a Watch looking, on a worker, and applies what it finds.
class Reloader {
 public:
  static constexpr Time kBetweenLooks{400};

  /// `solver` looks at each adventure that has changed, one at a time.
  Reloader(Realm& realm, net::Worker& worker, net::Worker& solver, Watch watch);

  /// Has everything loaded again, changed or not.
  void force();

 private:
  void look();
  void solve_next();

  Realm& realm_;
  net::Worker& worker_;
  net::Worker& solver_;
  std::shared_ptr<Watch> watch_;
  std::set<std::string> unsolved_;
  /// Worlds that may have been replaced, kept for the worker to destroy: a large one takes long.
  std::vector<std::shared_ptr<const world::World>> retired_;
  bool solving_ = false;
  Alarm next_look_;
  bool looking_ = false;
  bool forced_ = false;
};

}  // namespace mud
