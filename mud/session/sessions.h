#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "mud/base/clock.h"
#include "mud/base/observers.h"
#include "mud/session/screen.h"
#include "mud/session/side_channel.h"
#include "net/link.h"

namespace world {
class Json;
}

namespace mud {

class Absences;
class Instances;
struct Access;
struct Environment;
struct Library;
struct Player;

/// Admits connections, within the limits, and owns their sessions. A turn is one pass of the event
/// loop: it reads from the clients that are ready, runs their lines, and then writes to each once.
class Sessions {
 public:
  Sessions(Environment& env, const Library& library, const Access& access, Instances& instances,
           Absences& absences);
  ~Sessions();
  Sessions(const Sessions&) = delete;
  Sessions& operator=(const Sessions&) = delete;

  /// A new session; or null, once the link has been told why not and closed.
  Session* admit(net::Link& link);
  /// The same with no limits, for a connection that was admitted before a restart.
  Session& add(net::Link& link);
  [[nodiscard]] std::vector<Session*> all() const;
  [[nodiscard]] std::size_t count() const { return sessions_.size(); }

  /// While it is held, lines queue up and none runs.
  void hold_input(bool hold);
  [[nodiscard]] bool is_holding_input() const { return holding_input_; }
  /// Runs the turn's input, draws the prompts that are due, and destroys the sessions that have
  /// closed.
  void end_turn();
  /// Call when the settings have changed.
  void follow_settings();
  /// Call when worlds or messages have been reloaded.
  void note_reload();
  /// Tells everyone that the server is stopping.
  void hang_up_all();

  /// Tells the observers of `on_message`, unless the player may not act.
  void pass_on(Session& session, std::string_view name, const world::Json& body) const;

  // Set by the layers above, at start-up.
  BaseScreen before_login;
  BaseScreen after_login;
  ScreenTypes screen_types;
  /// May be empty. `saved` is null unless the connection is from before a restart.
  std::function<std::unique_ptr<SideChannel>(Session&, const world::RawJson* saved)>
      open_side_channel;
  std::function<std::unique_ptr<Variables>(Session&, const world::RawJson* saved)> open_variables;
  std::function<net::ServerStatus()> server_status;  ///< For MSSP.
  /// Whether input waits until the turn's reads are done. Commands run faster one after another
  /// than each between two system calls, which push their code out of the cache.
  bool runs_in_batches = false;

  /// A link with a login of its own has a try at it. See Session::accept().
  Observers<Session&, const net::Credentials&> on_credentials;
  /// A line or a message from a player's client has been run.
  Observers<Player&> on_input;
  /// A player's client has sent a structured message that the side channel has no use for. The
  /// name is in lower case.
  Observers<Session&, std::string_view, const world::Json&> on_message;

 private:
  friend class Session;

  Environment& env_;
  const Library& library_;
  const Access& access_;
  Instances& instances_;
  Absences& absences_;
  std::unordered_map<Session*, std::shared_ptr<Session>> sessions_;
  std::unordered_map<std::string, int> connections_from_;
  std::vector<Session*> with_input_;  ///< In this turn's batch.
  std::vector<Session*> due_end_of_turn_;
  std::uint64_t writes_ = 0;  ///< So far, to all sessions.
  Alarm next_turn_;
  bool holding_input_ = false;
};

}  // namespace mud
