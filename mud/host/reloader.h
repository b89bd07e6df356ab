#pragma once

#include <map>
#include <memory>
#include <stop_token>

#include "mud/base/clock.h"
#include "mud/host/changes.h"
#include "mud/realm/workshop.h"

namespace net {
class Worker;
}

namespace mud {

/// Keeps a FileWatcher looking, on a worker, and applies what it finds. It also runs the server's
/// Workshop, whose jobs take their turns on that worker.
class Reloader {
 public:
  static constexpr Time kBetweenLooks{400};

  /// `solver` looks at each adventure at the start and when it has changed, one at a time.
  Reloader(Server& server, net::Worker& worker, net::Worker& solver, FileWatcher watch);
  /// Calls off the solver, which would otherwise hold up the server's stop.
  ~Reloader() { stop_.request_stop(); }
  Reloader(const Reloader&) = delete;
  Reloader& operator=(const Reloader&) = delete;

  /// Has everything loaded again, changed or not.
  void force();
  /// Whether a job of the Workshop is yet to be reported.
  [[nodiscard]] bool is_editing() const { return editing_ > 0; }

 private:
  using FindingsReport = std::function<void(const Findings&)>;

  /// Who is waiting for the solver to look at a world.
  struct Unsolved {
    bool is_announced = false;
    std::vector<FindingsReport> reports;
  };

  void look();
  void take(Changes changes);
  void open(const std::string& world, bool is_new, Workshop::Job job, Workshop::Report report);
  void solve_next();

  Server& server_;
  net::Worker& worker_;
  net::Worker& solver_;
  std::shared_ptr<FileWatcher> watch_;
  std::map<std::string, Unsolved> unsolved_;
  /// Worlds that may have been replaced, kept for the worker to destroy: a large one takes long.
  std::vector<std::shared_ptr<const world::World>> retired_;
  bool solving_ = false;
  std::stop_source stop_;
  Alarm next_look_;
  bool looking_ = false;
  bool forced_ = false;
  int editing_ = 0;
};

}  // namespace mud
