#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "mud/server/accounts.h"
#include "mud/server/clock.h"
#include "mud/server/metrics.h"
#include "mud/store/saved_games.h"

namespace mud {

struct Realm;
struct Stage;

/// Writes what has changed in all games, in one transaction at a time, on the disk's worker.
/// While that fails, play goes on and the changes are kept for the next try.
class Saver {
 public:
  static constexpr Time kDelay{250};
  static constexpr Time kDelayAfterFailure{2000};

  Saver(Realm& realm, Store& store, net::Worker& disk);

  void note(Stage& stage, const world::Touched& touched);
  /// The game is over, and its stage is about to be destroyed.
  void note_end(const Stage& stage);
  void note_score(Score score);
  void note_source(const std::string& world, std::vector<world::Source> sources);
  /// Whether the store lags behind for this game.
  [[nodiscard]] bool is_behind(GameId id) const;

  /// Reports Yes once all that has happened so far is on disk, or No if writing it failed.
  void when_saved(Accounts::Report report);
  /// Writes what is left, on this thread, while the worker is idle or gone. Throws StoreError.
  void write_now();
  [[nodiscard]] bool is_failing() const { return failing_; }

  /// By the store's own clock.
  [[nodiscard]] std::int64_t now() const;
  /// game.keep_days, in seconds.
  [[nodiscard]] std::int64_t kept() const;

  /// Runs a job on the store; `then` learns whether it worked. A failure is logged.
  void post(std::function<void(SavedGames&)> job, std::function<void(bool worked)> then = {});

 private:
  struct Unsaved {
    std::map<GameId, world::Touched> changed;
    std::set<GameId> ended;
    std::vector<Score> scores;
    Sources sources;
    std::vector<Accounts::Report> waiting;
    Stopwatch::time_point since;  ///< Of the first change.

    [[nodiscard]] bool empty() const {
      return changed.empty() && ended.empty() && waiting.empty() && scores.empty() &&
             sources.empty();
    }
  };

  void schedule();
  void flush();
  void on_written(bool worked);
  /// Counts the batch that is out as not written.
  void take_back();
  [[nodiscard]] SaveBatch batch_of(const Unsaved& unsaved) const;
  void expire();

  Realm& realm_;
  SavedGames games_;
  net::Worker& disk_;
  std::int64_t first_time_ = games_.last_written();
  Unsaved unsaved_;
  std::optional<Unsaved> out_;
  Alarm next_flush_;
  Alarm next_expiry_;
  bool scheduled_ = false;
  bool failing_ = false;
};

}  // namespace mud
