#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "mud/base/clock.h"
#include "mud/base/jobs.h"
#include "mud/base/metrics.h"
#include "mud/store/saved_games.h"

namespace mud {

class Instances;
class Players;
class Storage;
struct Instance;

/// Writes what has changed in all games, in one transaction at a time, on the disk's worker.
/// While that fails, play goes on and the changes are kept for the next try.
class Saver {
 public:
  static constexpr Time kDelay{250};
  static constexpr Time kDelayAfterFailure{2000};

  Saver(Environment& env, Storage& storage, const Players& players, Instances& instances);

  /// Has these parts of a game saved. What an action touches is noted without this.
  void note(const Instance& instance, const world::Touched& touched);
  /// Adds a write to the transaction that saves what has happened so far, so that both commit or
  /// neither does. It runs on the store's thread, and again if the transaction fails.
  void write_with_games(std::function<void(Database&)> write);
  /// Keeps a world's files as its last good copy.
  void note_source(const std::string& world, std::vector<world::Source> sources);
  /// Whether the store lags behind for this game.
  [[nodiscard]] bool is_behind(GameId id) const;

  /// Gives true once all that has happened so far is on disk, or false if writing it failed.
  void when_saved(Done<bool> done);
  /// Writes what is left, on this thread, while the worker is idle or gone. Throws StoreError.
  void write_now();
  [[nodiscard]] bool is_failing() const { return failing_; }

  /// The time that saves are dated with: see SavedGames::last_written().
  [[nodiscard]] std::int64_t now() const;
  /// game.keep_days, in seconds.
  [[nodiscard]] std::int64_t kept() const;

 private:
  struct Unsaved {
    std::map<GameId, world::Touched> changed;
    std::size_t parts = 0;  ///< The heroes and rooms that have been noted in it.
    std::set<GameId> ended;
    std::vector<std::function<void(Database&)>> other_writes;
    Sources sources;
    std::vector<Done<bool>> waiting;
    Stopwatch::time_point since;  ///< Of the first change.

    [[nodiscard]] bool empty() const {
      return changed.empty() && ended.empty() && waiting.empty() && other_writes.empty() &&
             sources.empty();
    }
  };

  void schedule();
  void flush();
  void on_written(const std::string& error);
  /// Counts the batch that is out as not written.
  void take_back();
  [[nodiscard]] SaveBatch batch_of(const Unsaved& unsaved) const;
  void expire();

  Environment& env_;
  Storage& storage_;
  const Players& players_;
  Instances& instances_;
  std::int64_t first_time_;
  Unsaved unsaved_;
  std::optional<Unsaved> out_;  ///< What is being written now.
  std::shared_ptr<bool>
      out_committed_;  ///< Set by the worker; read only while that is idle or gone.
  Alarm next_flush_;
  Alarm next_expiry_;
  bool scheduled_ = false;
  bool failing_ = false;
};

}  // namespace mud
