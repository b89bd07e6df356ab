#include "tests/terminal/pseudo_terminal.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>
#include <vterm.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <stdexcept>

namespace test {
namespace {

constexpr std::chrono::seconds kLongestWait{30};
constexpr int kWidth = 80;
constexpr int kHeight = 24;

std::vector<std::string> with_binary(std::vector<std::string> command) {
  command.front() = command.front().empty() ? binary_path() : command.front();
  return command;
}

}  // namespace

PseudoTerminal::PseudoTerminal(std::vector<std::string> command, const Scratch& home)
    : process(with_binary(std::move(command)), home, Process::Talks::OverTerminal),
      emulator_(vterm_new(kHeight, kWidth), vterm_free) {
  vterm_set_utf8(emulator_.get(), 1);
  vterm_screen_enable_altscreen(vterm_obtain_screen(emulator_.get()), 1);
  vterm_screen_reset(vterm_obtain_screen(emulator_.get()), 1);
  resize(kWidth, kHeight);
}

void PseudoTerminal::resize(int width, int height) {
  const winsize size{static_cast<unsigned short>(height), static_cast<unsigned short>(width)};
  vterm_set_size(emulator_.get(), height, width);
  ioctl(process.console->descriptor(), TIOCSWINSZ, &size);
}

std::string PseudoTerminal::screen() const {
  int height = 0;
  int width = 0;
  vterm_get_size(emulator_.get(), &height, &width);
  std::string text;
  for (int y = 0; y < height; ++y) {
    std::array<char, 4096> row{};
    text.append(row.data(), vterm_screen_get_text(vterm_obtain_screen(emulator_.get()), row.data(),
                                                  row.size(), {y, y + 1, 0, width}));
    text += '\n';
  }
  return text;
}

bool PseudoTerminal::read_more() {
  pollfd output{process.console->descriptor(), POLLIN, 0};
  if (poll(&output, 1, std::chrono::milliseconds(kLongestWait).count()) != 1) {
    throw std::runtime_error("nothing more came after:\n" + screen());
  }
  std::array<char, 65536> block{};
  const ssize_t count = read(output.fd, block.data(), block.size());
  if (count > 0) {
    bytes.append(block.data(), static_cast<std::size_t>(count));
    // libvterm loses a character that is split between two writes.
    const auto last =
        std::find_if(bytes.rbegin(), bytes.rend(), [](unsigned char c) { return c < 0x80; });
    const auto whole = static_cast<std::size_t>(bytes.rend() - last);
    vterm_input_write(emulator_.get(), bytes.data() + fed_, whole - fed_);
    fed_ = whole;
  }
  return count > 0;
}

std::string PseudoTerminal::await(const std::function<bool(const std::string&)>& holds,
                                  std::string_view what) {
  const auto deadline = std::chrono::steady_clock::now() + kLongestWait;
  while (!holds(screen())) {
    if (std::chrono::steady_clock::now() > deadline || !read_more()) {
      throw std::runtime_error("waited in vain on \"" + std::string(what) + "\":\n" + screen());
    }
  }
  return screen();
}

std::string PseudoTerminal::await(std::string_view text) {
  return await([&](const std::string& now) { return now.find(text) != std::string::npos; }, text);
}

void PseudoTerminal::await_gone(std::string_view text) {
  await([&](const std::string& now) { return now.find(text) == std::string::npos; }, text);
}

int PseudoTerminal::finish() {
  while (read_more()) {
  }
  return process.wait();
}

bool PseudoTerminal::is_restored() const {
  // The other screen, marked pastes, the mouse, and the arrows' other codes.
  for (const std::string mode : {"[?1049", "[?2004", ";1000", "[?1"}) {
    if (bytes.rfind(mode + "l") + 1 < bytes.rfind(mode + "h") + 1) {
      return false;
    }
  }
  termios now{};
  tcgetattr(process.console->descriptor(), &now);
  const bool has_cursor = bytes.rfind("[?25l") + 1 <= bytes.rfind("[?25h") + 1;
  return has_cursor && (now.c_lflag & ECHO) != 0 && (now.c_lflag & ICANON) != 0 &&
         (now.c_iflag & ICRNL) != 0;
}

}  // namespace test
