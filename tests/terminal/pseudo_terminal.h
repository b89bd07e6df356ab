#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/process.h"

struct VTerm;

namespace test {

// As an xterm sends them.
inline constexpr std::string_view kUp = "\x1bOA";
inline constexpr std::string_view kRight = "\x1bOC";
inline constexpr std::string_view kPageUp = "\x1b[5~";
inline constexpr std::string_view kF2 = "\x1bOQ";
inline constexpr std::string_view kF4 = "\x1bOS";

/// A program on a pseudo-terminal, whose output libvterm turns into a screen. It is 80 by 24.
class PseudoTerminal {
 public:
  /// An empty first word stands for our binary.
  PseudoTerminal(std::vector<std::string> command, const Scratch& home);

  void press(std::string_view keys) { process.console->write(keys); }
  void type(const std::string& line) { press(line + "\r"); }
  void paste(const std::string& text) { press("\x1b[200~" + text + "\x1b[201~"); }
  void resize(int width, int height);

  /// Returns the screen once it has the text. Throws, showing the screen, if it never does.
  std::string await(std::string_view text);
  void await_gone(std::string_view text);
  /// Reads the rest of the output, and returns the exit status.
  int finish();

  [[nodiscard]] std::string screen() const;
  /// Whether the line discipline, and each mode that was switched on, are as at the start.
  [[nodiscard]] bool is_restored() const;

  Process process;
  std::string bytes;  ///< All that the program has written.

 private:
  std::string await(const std::function<bool(const std::string&)>& holds, std::string_view what);
  bool read_more();

  std::unique_ptr<VTerm, void (*)(VTerm*)> emulator_;
  std::size_t fed_ = 0;
};

}  // namespace test
