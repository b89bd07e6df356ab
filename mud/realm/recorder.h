#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>

#include "mud/base/clock.h"
#include "mud/realm/recording.h"
#include "mud/store/game_id.h"

namespace net {
class Worker;
}
namespace mud {

class Instances;
class Players;
class Saver;
class Storage;
struct Environment;
struct Instance;
struct Worlds;

/// The file that a game is being recorded to, and how far that has got.
struct OpenRecording {
  std::string path;
  const world::World* world = nullptr;  ///< A reload starts a new file.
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

  Recorder(Environment& env, Storage& storage, net::Worker& disk, const Worlds& worlds,
           const Players& players, Instances& instances, const Saver& saver);

  /// Null unless the game is being recorded.
  [[nodiscard]] const OpenRecording* recording_of(GameId id) const;
  /// Writes what is waiting, on this thread, while the worker is idle or gone.
  void write_now();

  std::string only_file;  ///< For `play`: its one game goes here, and a failure to write throws.

 private:
  struct Waiting {
    bool fresh = false;
    std::string lines;
  };
  using Batch = std::map<std::string, Waiting>;

  /// Starts a recording if the game should have one, and has none.
  void prepare(const Instance& instance);
  void note(const Instance& instance, const world::Action& action, const world::Touched& touched);
  /// Records a game beside the store, as it is after an exception, with the action that threw if
  /// one did; and logs where. It does so at most once in kBetweenFaults, and keeps the last
  /// kMostFaults.
  void keep_fault(const Instance& instance, const world::Action* action);
  [[nodiscard]] RecordingHead head_of(const Instance& instance) const;
  static void write(const Batch& batch);
  void queue(OpenRecording& recording, const std::string& line);
  void flush();
  void sweep();

  Environment& env_;
  Storage& storage_;
  net::Worker& disk_;
  const Worlds& worlds_;
  const Players& players_;
  const Saver& saver_;
  std::unordered_map<GameId, OpenRecording> open_;
  Batch waiting_;
  Alarm next_flush_;
  Alarm next_sweep_;
  bool failing_ = false;
  std::optional<Time> last_fault_;
  int faults_kept_ = 0;
};

}  // namespace mud
