#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "mud/server/clock.h"

namespace net {
class Link;
}

namespace mud {

class Session;
struct Realm;

/// Admits connections, within the limits, and owns their sessions.
class Sessions {
 public:
  explicit Sessions(Realm& realm);
  ~Sessions();
  Sessions(const Sessions&) = delete;
  Sessions& operator=(const Sessions&) = delete;

  /// A session with no screen yet; or null, once the link has been told why and closed.
  Session* admit(net::Link& link);
  /// The same with no limits, for a connection that was admitted before a restart.
  Session& add(net::Link& link);
  [[nodiscard]] std::vector<Session*> all() const;
  [[nodiscard]] std::size_t count() const { return sessions_.size(); }

  /// While it is held, lines queue up and none runs.
  void hold_input(bool hold);
  [[nodiscard]] bool is_holding_input() const { return holding_input_; }

  /// Has Session::end_turn() called, once, at the end of this turn.
  void visit_later(Session& session) { to_visit_.push_back(&session); }
  /// Draws the prompts that are due, and destroys the sessions that have closed.
  void end_turn();
  /// Call when worlds or messages have been reloaded.
  void refresh_panels();
  /// Tells everyone that the server is stopping.
  void hang_up_all();

  /// Has run_input() called at the end of this turn.
  void run_later(Session& session) { to_run_.push_back(&session); }
  void run_batch();

  /// Whether input waits until the turn's reads are done. Commands run faster one after another
  /// than each between two system calls, which push their code out of the cache.
  bool runs_in_batches = false;
  std::uint64_t writes = 0;  ///< So far, to all sessions.

 private:
  Realm& realm_;
  std::unordered_map<Session*, std::shared_ptr<Session>> sessions_;
  std::unordered_map<std::string, int> connections_from_;

  std::vector<Session*> to_visit_;
  std::vector<Session*> to_run_;
  Alarm next_turn_;
  bool holding_input_ = false;
};

}  // namespace mud
