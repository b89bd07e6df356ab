#include "tests/support/process.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <pty.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <thread>
#include <utility>

#include "net/address.h"
#include "net/child.h"

namespace test {
namespace {

constexpr std::chrono::seconds kPatience{30};

std::array<int, 2> socket_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::runtime_error("cannot make a socket pair");
  }
  return ends;
}

std::array<int, 2> terminal_pair() {
  std::array<int, 2> ends{};
  const winsize window{.ws_row = 40, .ws_col = 100};
  if (openpty(ends.data(), &ends[1], nullptr, nullptr, &window) != 0) {
    throw std::runtime_error("cannot open a terminal");
  }
  fcntl(ends[0], F_SETFD, FD_CLOEXEC);
  return ends;
}

std::vector<std::string> serving(const Scratch& home, const std::vector<std::string>& flags,
                                 const std::string& binary) {
  std::vector<std::string> command{binary,
                                   "serve",
                                   "--server.listen=127.0.0.1:0",
                                   "--store.path=" + home.path("store.db"),
                                   "--accounts.hash_memory_kib=8",
                                   "--accounts.hash_passes=1"};
  command.insert(command.end(), flags.begin(), flags.end());
  return command;
}

}  // namespace

bool Stream::write(std::string_view bytes) {
  std::signal(SIGPIPE, SIG_IGN);
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    if (count < 0) {
      return false;
    }
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

bool Stream::read_more() {
  pollfd waiting{descriptor_, POLLIN, 0};
  if (poll(&waiting, 1, std::chrono::milliseconds(kPatience).count()) != 1) {
    throw std::runtime_error("nothing more came after:\n" + unread_);
  }
  std::array<char, 16384> block{};
  const ssize_t count = ::read(descriptor_, block.data(), block.size());
  unread_.append(block.data(), count > 0 ? static_cast<std::size_t>(count) : 0);
  return count > 0;
}

std::string Stream::expect(std::string_view text) {
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  while (unread_.find(text) == std::string::npos) {
    if (std::chrono::steady_clock::now() > deadline || !read_more()) {
      throw std::runtime_error("\"" + std::string(text) + "\" never came after:\n" + unread_);
    }
  }
  std::string read = unread_.substr(0, unread_.find(text) + text.size());
  unread_.erase(0, read.size());
  return read;
}

std::string Stream::read_to_end() {
  while (read_more()) {
  }
  return std::exchange(unread_, {});
}

void Stream::close() {
  if (descriptor_ >= 0) {
    ::close(std::exchange(descriptor_, -1));
  }
}

Process::Process(const std::vector<std::string>& command, const Scratch& home, Talks talks) {
  const std::array<int, 2> main = talks == Talks::OverTerminal ? terminal_pair() : socket_pair();
  const std::array<int, 2> side = socket_pair();
  const std::string folder = home.path();
  std::vector<std::string> words = command;
  std::vector<std::string> environment{"HOME=" + folder, "TERM=xterm", "LANG=C.UTF-8"};
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no test changes it.
  if (const char* options = std::getenv("TSAN_OPTIONS")) {
    environment.push_back(std::string("TSAN_OPTIONS=") + options);
  }
  const std::vector<char*> arguments = net::argument_vector(words);
  const std::vector<char*> variables = net::argument_vector(environment);
  id_ = fork();
  if (id_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    std::signal(SIGPIPE, SIG_DFL);
    setsid();
    ioctl(main[1], TIOCSCTTY, 0);
    dup2(main[1], STDIN_FILENO);
    dup2(main[1], STDOUT_FILENO);
    dup2(side[1], STDERR_FILENO);
    if (chdir(folder.c_str()) == 0) {
      execvpe(arguments.front(), arguments.data(), variables.data());
    }
    _exit(127);
  }
  ::close(main[1]);
  ::close(side[1]);
  console = std::make_unique<Stream>(main[0]);
  errors = std::make_unique<Stream>(side[0]);
}

Process::~Process() {
  if (id_ > 0) {
    signal(SIGKILL);
    wait();
  }
}

void Process::signal(int number) const {
  if (id_ > 0) {
    kill(id_, number);
  }
}

void Process::limit_file_size(std::uint64_t bytes) const {
  const rlimit limit{bytes, RLIM_INFINITY};
  if (prlimit(id_, RLIMIT_FSIZE, &limit, nullptr) != 0) {
    throw std::runtime_error("cannot limit the size of files");
  }
}

void Process::limit_descriptors(std::uint64_t count) const {
  const rlimit limit{count, count};
  if (prlimit(id_, RLIMIT_NOFILE, &limit, nullptr) != 0) {
    throw std::runtime_error("cannot limit the descriptors");
  }
}

double Process::status_kib(const std::string& field) const {
  const std::string status = read_file("/proc/" + std::to_string(id_) + "/status");
  return std::stod(status.substr(status.find(field) + field.size() + 1));
}

double Process::cpu_seconds() const {
  clockid_t clock = 0;
  timespec time{};
  if (clock_getcpuclockid(id_, &clock) != 0 || clock_gettime(clock, &time) != 0) {
    throw std::runtime_error("the process has gone");
  }
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

void Process::wait_until_idle() const {
  const auto is_asleep = [](const std::filesystem::directory_entry& thread) {
    std::string stat;
    std::getline(std::ifstream(thread.path() / "stat"), stat);
    return stat.find(") S ") != std::string::npos;
  };
  const std::string threads = "/proc/" + std::to_string(id_) + "/task";
  for (const auto deadline = std::chrono::steady_clock::now() + kPatience;
       std::chrono::steady_clock::now() < deadline;) {
    // If no time was used meanwhile, no thread can have woken another behind the search.
    const double before = cpu_seconds();
    if (std::all_of(std::filesystem::directory_iterator(threads), {}, is_asleep) &&
        cpu_seconds() == before) {
      return;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  throw std::runtime_error("the process is never idle");
}

double Process::begin_peak_kib() const {
  wait_until_idle();
  if (!(std::ofstream("/proc/" + std::to_string(id_) + "/clear_refs") << 5 << std::flush)) {
    throw std::runtime_error("cannot reset the peak of memory");
  }
  return status_kib("VmHWM");
}

int Process::wait() {
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Ran rushlight(std::vector<std::string> arguments, const Scratch& home, std::string_view input) {
  arguments.insert(arguments.begin(), binary_path());
  Process process(arguments, home, Process::Talks::OverSocket);
  process.console->write(input);
  shutdown(process.console->descriptor(), SHUT_WR);
  Ran ran;
  ran.output = process.console->read_to_end();
  ran.errors = process.errors->read_to_end();
  ran.status = process.wait();
  return ran;
}

int next_port(Process& server) {
  server.errors->expect("listening on ");
  const std::string address = server.errors->expect(";");
  return std::stoi(address.substr(address.rfind(':') + 1));
}

std::unique_ptr<Stream> connect_to(bool ipv6, int port) {
  sockaddr_storage address{};
  auto stream =
      std::make_unique<Stream>(socket(ipv6 ? AF_INET6 : AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  if (!net::to_socket_address({ipv6 ? "::1" : "127.0.0.1", static_cast<std::uint16_t>(port)},
                              address) ||
      connect(stream->descriptor(), reinterpret_cast<sockaddr*>(&address), sizeof address) != 0) {
    throw std::runtime_error("cannot connect to port " + std::to_string(port));
  }
  return stream;
}

std::unique_ptr<Stream> connect_from(std::uint32_t address, int port) {
  auto stream = std::make_unique<Stream>(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  const sockaddr_in from{AF_INET, 0, {htonl(address)}};
  const sockaddr_in to{AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
  if (bind(stream->descriptor(), reinterpret_cast<const sockaddr*>(&from), sizeof from) != 0 ||
      connect(stream->descriptor(), reinterpret_cast<const sockaddr*>(&to), sizeof to) != 0) {
    throw std::runtime_error("cannot connect to port " + std::to_string(port));
  }
  return stream;
}

Server::Server(const Scratch& home, const std::vector<std::string>& flags,
               const std::string& binary)
    : process(serving(home, flags, binary), home, Process::Talks::OverSocket),
      port(next_port(process)) {}

std::unique_ptr<Stream> Server::connect() const { return connect_to(false, port); }

std::unique_ptr<Stream> Server::sign_up(const std::string& name) const {
  std::unique_ptr<Stream> client = connect();
  client->write(name + "\r\ny\r\nopen sesame\r\nopen sesame\r\n");
  client->expect("[ Exits:");
  client->expect("hp> \xff\xf9");
  return client;
}

std::string Server::stop() {
  process.signal(SIGTERM);
  std::string log = process.errors->read_to_end();
  if (const int status = process.wait(); status != 0) {
    throw std::runtime_error("the server exited with " + std::to_string(status) + ":\n" + log);
  }
  return log;
}

}  // namespace test
