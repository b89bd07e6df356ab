#pragma once

#include <memory>
#include <optional>

#include "mud/terminal/canvas.h"
#include "mud/terminal/key.h"

struct screen;

namespace terminal {

/// The player's terminal, through ncurses. It is put back as it was on destruction.
class Window {
 public:
  /// Throws std::runtime_error with `failure` if the terminal cannot show a screen.
  Window(bool colour, const std::string& failure);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Gives the terminal back for a while.
  void leave();
  /// Takes it again, if it was given back.
  void enter();
  /// Follows a change of the terminal's size.
  void fit();

  [[nodiscard]] Area size() const;
  void paint(const Canvas& canvas);
  /// None if no more keys are waiting.
  [[nodiscard]] std::optional<Key> read();

 private:
  [[nodiscard]] std::optional<Key> function_key(unsigned code);
  [[nodiscard]] std::optional<Key> character_key(unsigned code);
  [[nodiscard]] std::optional<Key> after_escape();

  std::unique_ptr<screen, void (*)(screen*)> screen_;
  bool colour_;
  bool is_entered_ = false;
  bool is_pasting_ = false;
  bool after_return_ = false;
};

}  // namespace terminal
