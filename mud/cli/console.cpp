#include "mud/cli/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>
#include <utility>
#include <vector>

#include "world/text/unicode.h"

namespace mud {

net::Input StandardInput::next() {
  std::vector<net::Input> inputs;
  while (inputs.empty()) {
    const int byte = std::getchar();
    if (byte == EOF && reader_.partial.empty()) {
      return {net::Input::Kind::End, {}};
    }
    reader_.feed(byte == EOF ? '\n' : static_cast<char>(byte), inputs);
  }
  return std::move(inputs.front());
}

Console::Console(bool plain) {
  winsize window{};
  if (!plain && ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0) {
    terminal_.colour = true;
    terminal_.width = window.ws_col;
  }
}

net::Input Console::read() {
  send(std::exchange(prompt_, {}));
  std::fflush(stdout);
  net::Input input = input_.next();
  if (isatty(STDIN_FILENO) == 0 || input.kind == net::Input::Kind::End) {
    send(world::printable(input.text) + "\n");
  }
  return input;
}

void Console::send(std::string_view lines) { std::fwrite(lines.data(), 1, lines.size(), stdout); }

}  // namespace mud
