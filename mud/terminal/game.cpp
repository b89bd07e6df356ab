#include "mud/terminal/game.h"

#include <sys/signalfd.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "mud/terminal/controls.h"
#include "mud/terminal/screen.h"
#include "mud/terminal/window.h"
#include "net/descriptor.h"

namespace terminal {
namespace {

constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};

/// While it lives, the signals that concern a terminal are read from a descriptor.
class Signals {
 public:
  Signals() : descriptor_(signalfd(-1, &set_, SFD_NONBLOCK | SFD_CLOEXEC)) {
    if (descriptor_.get() < 0) {
      throw std::system_error(errno, std::generic_category(), "signalfd");
    }
    pthread_sigmask(SIG_BLOCK, &set_, nullptr);
    for (const int number : kSignals) {
      claim(number);
    }
  }
  ~Signals() { pthread_sigmask(SIG_UNBLOCK, &set_, nullptr); }
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;

  [[nodiscard]] int descriptor() const { return descriptor_.get(); }
  /// 0 if none is waiting.
  int next() {
    signalfd_siginfo info{};
    return read(descriptor(), &info, sizeof info) > 0 ? static_cast<int>(info.ssi_signo) : 0;
  }
  /// Stops the process, as Ctrl-Z does, and returns when it is continued.
  static void stop() {
    const sigset_t one = set_of(std::array{SIGTSTP});
    std::signal(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    pthread_sigmask(SIG_UNBLOCK, &one, nullptr);
    pthread_sigmask(SIG_BLOCK, &one, nullptr);
    claim(SIGTSTP);
  }

 private:
  /// ncurses leaves a signal alone if it has a handler. A late one cannot cut short a last save.
  static void claim(int number) {
    std::signal(number, [](int /*number*/) {});
  }
  static sigset_t set_of(const auto& numbers) {
    sigset_t set{};
    for (const int number : numbers) {
      sigaddset(&set, number);
    }
    return set;
  }

  sigset_t set_ = set_of(kSignals);
  net::Descriptor descriptor_;
};

Menu game_menu(const Client& client, Game& game) {
  Menu menu = game.menu();
  menu.title = client.labels("menu");
  menu.entries.push_back({client.labels("leave"), Menu::Entry::Action{[&] { game.leave(); }}});
  return menu;
}

}  // namespace

void require_terminal(const Labels& labels) {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
    throw std::runtime_error(labels("error_no_terminal"));
  }
}

int run_screen(Client& client, Game& game, bool colour) {
  // So that an endless paste does not keep the screen from being drawn.
  constexpr int kMostKeysATurn = 4096;
  Signals signals;
  Window window(colour, client.labels("error_terminal_type"));
  const MakeMenu menu = [&] { return game_menu(client, game); };
  Controls controls(client, menu);
  for (;;) {
    int keys = 0;
    for (std::optional<Key> key; keys < kMostKeysATurn && !game.has_ended && (key = window.read());
         ++keys) {
      controls.press(*key);
      // The next key may be a digit, for a menu that this one changes.
      if (!key->pasted && client.count_waiting() > 0 && !game.has_ended) {
        game.step();
      }
    }
    const Game::Wait wait = game.has_ended ? Game::Wait() : game.step();
    if (game.has_ended) {
      return 0;
    }
    if (std::exchange(game.wants_menu, false) && !controls.has_open_menu()) {
      controls.open(menu);
    }
    window.paint(draw_screen(client, controls, window.size().width, window.size().height));

    std::array<pollfd, 3> waits{
        {{STDIN_FILENO, POLLIN, 0}, {signals.descriptor(), POLLIN, 0}, wait.socket}};
    const int time = wait.time ? static_cast<int>(wait.time->count()) : -1;
    poll(waits.data(), waits.size(), keys == kMostKeysATurn ? 0 : time);
    if ((waits[0].revents & (POLLHUP | POLLERR | POLLNVAL)) != 0) {
      return SIGHUP;
    }
    while (const int number = signals.next()) {
      if (number == SIGINT) {
        game.leave();
      } else if (number == SIGTSTP) {
        window.leave();
        Signals::stop();
      } else if (number == SIGWINCH || number == SIGCONT) {
        window.fit();
      } else {
        return number;
      }
    }
    // Not before now, since a stopped job that is killed wakes in the background.
    window.enter();
  }
}

}  // namespace terminal
