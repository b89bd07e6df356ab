#pragma once

#include <map>
#include <optional>
#include <string>

#include "mud/replay/recording.h"
#include "mud/server/clock.h"

namespace net {
class Worker;
}
namespace mud {

struct Realm;
struct Stage;

/// Where a game's recording has got to.
struct Reel {
  std::string path;  ///< Empty while there is none.
  std::size_t actions = 0;
  std::size_t bytes = 0;
  Names names;
};

/// Writes the actions of adventures to files in game.recordings, on the disk's worker.
class Recorder {
 public:
  /// A recording that has grown so large is followed by a new one.
  static constexpr std::size_t kMostBytes = 16UL << 20U;
  static constexpr std::chrono::seconds kBetweenFaults{10};
  static constexpr int kMostFaults = 20;

  Recorder(Realm& realm, net::Worker& disk);

  /// Call before each action: starts a recording if the game should have one, and has none.
  void prepare(Stage& stage);
  void note(Stage& stage, const world::Action& action, const world::Touched& touched);
  /// Records a game beside the store, as it is after an exception, with the action that threw if
  /// one did; and logs where. It does so at most once in kBetweenFaults, and keeps the last
  /// kMostFaults.
  void keep_fault(const Stage& stage, const world::Action* action);
  /// Writes what is waiting, on this thread, while the worker is idle or gone.
  void write_now();

  std::string only_file;  ///< For `play`: its one game goes here, and a failure to write throws.

 private:
  struct Waiting {
    bool fresh = false;
    std::string lines;
  };
  using Batch = std::map<std::string, Waiting>;

  [[nodiscard]] RecordingHead head_of(const Stage& stage) const;
  static void write(const Batch& batch);
  void queue(Reel& reel, const std::string& line);
  void flush();
  void sweep();
  void post(std::function<void()> job);

  Realm& realm_;
  net::Worker& disk_;
  Batch waiting_;
  Alarm next_flush_;
  Alarm next_sweep_;
  bool failing_ = false;
  std::optional<Time> last_fault_;
  int faults_kept_ = 0;
};

}  // namespace mud
