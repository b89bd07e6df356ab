#pragma once

#include <poll.h>

#include <chrono>
#include <optional>
#include <string>

#include "mud/terminal/client.h"
#include "mud/terminal/menu.h"

namespace terminal {

/// What the screen shows: a server far away, or a game in this process. It tells a Client what
/// happens, and takes its lines.
class Game {
 public:
  struct Wait {
    pollfd socket{-1, 0, 0};
    std::optional<std::chrono::milliseconds> time;
  };

  virtual ~Game() = default;

  /// Does what can be done without waiting, and says when to call again. A key is also a reason to.
  virtual Wait step() = 0;
  /// The game's own entries for the menu key.
  [[nodiscard]] virtual Menu menu() = 0;
  /// The player wants to leave. The game ends, unless something would be lost.
  virtual void leave() { has_ended = true; }

  bool has_ended = false;
  /// Set when the player has to choose from the menu.
  bool wants_menu = false;
};

/// Throws std::runtime_error unless standard input and output are a terminal.
void require_terminal(const Labels& labels);

/// Takes over the terminal until the game ends. Returns the signal that cut it short, or 0. Throws
/// std::runtime_error, once the terminal has been put back.
int run_screen(Client& client, Game& game, bool colour);

}  // namespace terminal
