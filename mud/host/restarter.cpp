#include "mud/host/restarter.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include "mud/base/log.h"
#include "mud/host/dry_run.h"
#include "mud/host/file_watcher.h"
#include "mud/host/server.h"
#include "mud/host/systemd.h"
#include "mud/host/takeover.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr const char* kHandOverVariable = "RUSHLIGHT_HANDOVER";
constexpr std::chrono::seconds kPatience{60};
constexpr std::chrono::seconds kLongestHold{10};
constexpr Time kBetweenTries{5};
constexpr std::size_t kMostOutputShown = 2000;

void keep_all(const HandOver& handover, bool keep) {
  net::keep_across_exec(handover.lock, keep);
  for (const HandedListener& listener : handover.listeners) {
    net::keep_across_exec(listener.descriptor, keep);
  }
  for (const HandedClient& client : handover.clients) {
    net::keep_across_exec(client.connection.descriptor, keep);
  }
}

}  // namespace

Restarter::Restarter(Server& server, net::Loop& loop, Host host)
    : server_(server),
      loop_(loop),
      host_(std::move(host)),
      own_stamp_(stamp_of({host_.command.front()})),
      next_try_(loop, [this] { go_when_quiet(); }) {}

void Restarter::begin() {
  if (trial_ || server_.sessions.is_holding_input()) {
    log(Level::Info, "a restart is already under way");
    return;
  }
  log(Level::Info, "restarting: trying " + host_.command.front());
  stamp_ = stamp_of({host_.command.front()});
  // Messages that do not fit this binary may well fit a new one.
  if (server_.library_on_disk_is_unfit && stamp_ == own_stamp_) {
    give_up("the messages on disk were refused by the last reload");
    return;
  }
  std::vector<std::string> command = host_.command;
  command.insert(command.end(), {"--dry-run", fmt::format("--handover={}", kHandOverVersion)});
  try {
    trial_ = std::make_unique<net::Child>(
        loop_, command, kPatience,
        [this](const std::string& ending, const std::string& output) { on_tried(ending, output); });
  } catch (const std::exception& error) {
    give_up(error.what());
  }
}

void Restarter::on_tried(const std::string& ending, const std::string& output) {
  trial_.reset();
  if (!ending.empty() ||
      output.find(ready_line(server_.env.settings.store_path)) == std::string::npos) {
    const std::string said =
        output.substr(output.size() - std::min(output.size(), kMostOutputShown));
    give_up("the new binary " +
            (ending.empty()
                 ? "did not say that it is ready for this store; store.path cannot change"
                 : ending) +
            "\n" + said);
    return;
  }
  server_.sessions.hold_input(true);
  quiet_by_ = server_.env.clock.now() + kLongestHold;
  go_when_quiet();
}

void Restarter::go_when_quiet() {
  server_.login.queue.dismiss();
  const std::vector<Session*> sessions = server_.sessions.all();
  if (!host_.workers_are_idle() || std::any_of(sessions.begin(), sessions.end(),
                                               [](Session* one) { return one->is_suspended(); })) {
    server_.env.clock.now() < quiet_by_ ? next_try_.start(kBetweenTries)
                                        : give_up("logins or saves are still under way");
    return;
  }
  try {
    exec_new_binary();
  } catch (const std::exception& error) {
    give_up(error.what());
  }
}

void Restarter::exec_new_binary() {
  if (stamp_of({host_.command.front()}) != stamp_) {
    throw std::runtime_error("the binary changed while it was being tried");
  }
  HandOver sockets;
  host_.add_sockets(sockets);
  // A connection that has just been dropped can have set a job going.
  if (!host_.workers_are_idle()) {
    next_try_.start(kBetweenTries);
    return;
  }
  server_.recorder.write_now();
  server_.saver.write_now();
  HandOver handover = pack_server(server_);
  handover.lock = sockets.lock;
  handover.listeners = std::move(sockets.listeners);
  handover.clients = std::move(sockets.clients);
  const net::Descriptor file = net::memory_file(encode(handover));

  std::vector<std::string> variables{fmt::format("{}={}", kHandOverVariable, file.get())};
  for (char** variable = environ; *variable != nullptr; ++variable) {
    variables.emplace_back(*variable);
  }
  Systemd::say_restarting();
  hold_signals(true);
  net::keep_across_exec(file.get(), true);
  keep_all(handover, true);
  execve(host_.command.front().c_str(), net::argument_vector(host_.command).data(),
         net::argument_vector(variables).data());

  const int error = errno;
  keep_all(handover, false);
  hold_signals(false);
  Systemd::say_ready();
  throw std::system_error(error, std::generic_category(), "cannot run " + host_.command.front());
}

void Restarter::give_up(const std::string& why) {
  const std::string_view reason = world::trimmed(why);
  log(Level::Error, "not restarted: " + std::string(reason));
  server_.players.tell_staff(Role::Admin, "restart.failed"_msg, {{"why", Text::literal(reason)}});
  server_.sessions.hold_input(false);
}

// NOLINTBEGIN(concurrency-mt-unsafe): no thread has started.
std::optional<HandOver> take_handover() {
  const char* number = std::getenv(kHandOverVariable);
  if (number == nullptr) {
    return std::nullopt;
  }
  const net::Descriptor file(std::stoi(number));
  unsetenv(kHandOverVariable);
  return decode_handover(net::read_whole(file));
}
// NOLINTEND(concurrency-mt-unsafe)

void hold_signals(bool hold) {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int number : {SIGHUP, SIGUSR2, SIGTERM, SIGINT}) {
    sigaddset(&signals, number);
  }
  pthread_sigmask(hold ? SIG_BLOCK : SIG_UNBLOCK, &signals, nullptr);
}

}  // namespace mud
