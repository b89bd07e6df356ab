#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "mud/host/reloader.h"
#include "mud/host/server.h"
#include "mud/session/session.h"
#include "mud/store/store.h"
#include "net/worker.h"

namespace mud {

/// One hero in one world, with no sockets, no clock and no disk.
class Solo {
 public:
  struct Options {
    std::uint64_t seed = 1;
    std::string language = "en";
    Role role = Role::Player;
    std::string recording;              ///< A file to record to.
    std::optional<world::Stack> files;  ///< The world's, for a builder to edit.
    std::optional<world::Game> saved;   ///< To go on with, once it has been reopened.
    bool is_kept = false;               ///< It is saved after each line.
    std::vector<net::Input> opening;    ///< What the client sends before it is logged in.
    std::string name;                   ///< The hero's, if not the usual one.
  };

  Solo(const Library& library, const std::shared_ptr<const world::World>& world, net::Link& link,
       const Options& options);
  ~Solo() = default;
  Solo(const Solo&) = delete;
  Solo& operator=(const Solo&) = delete;

  /// Runs a line, and then whatever would happen without the player. An empty line lets one round,
  /// or one point of a shared world's time, go by.
  void type(const net::Input& input);
  /// Sends the state and the prompt. The first fight and the first rest get a note on how time
  /// passes without a clock.
  void end_turn();
  /// If the game is lost and has a checkpoint, puts it back there, and asks whether to go on.
  bool rewind();
  /// Goes on from there, if that is what the answer asks for.
  bool resume(std::string_view answer);
  [[nodiscard]] bool is_over() const {
    return instance->game.progress.outcome != world::Outcome::Undecided;
  }

 private:
  Store store_{std::string(Store::kInMemory), Opener::Command, tables_of(all_features())};
  net::ImmediateWorker worker_;
  bool has_waited_ = false;
  bool explained_rounds_ = false;
  bool explained_rest_ = false;

 public:
  Server server;
  Session* session = nullptr;
  Instance* instance = nullptr;

 private:
  std::optional<Reloader> reloader_;
};

}  // namespace mud
