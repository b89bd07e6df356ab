#pragma once

// Real processes and sockets, all on this machine. Every wait has a deadline.

#include <sys/types.h>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/files.h"

namespace test {

/// A socket, pipe or terminal.
class Stream {
 public:
  explicit Stream(int descriptor) : descriptor_(descriptor) {}
  ~Stream() { close(); }
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;

  /// False if the other end has gone.
  bool write(std::string_view bytes);
  /// Returns what is unread up to the end of `text`. Throws, showing what did come, if it never
  /// does.
  std::string expect(std::string_view text);
  std::string read_to_end();
  void close();
  [[nodiscard]] int descriptor() const { return descriptor_; }

 private:
  bool read_more();

  int descriptor_;
  std::string unread_;
};

/// A child, killed at the end if it is still running. Its home and its folder are `home`.
class Process {
 public:
  enum class Talks { OverSocket, OverTerminal };

  Process(const std::vector<std::string>& command, const Scratch& home, Talks talks);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  [[nodiscard]] pid_t id() const { return id_; }
  void signal(int number) const;
  /// Makes every write past this many bytes into a file fail, as on a full disk.
  void limit_file_size(std::uint64_t bytes) const;
  void limit_descriptors(std::uint64_t count) const;
  /// A figure of /proc, such as "VmRSS".
  [[nodiscard]] double status_kib(const std::string& field) const;
  [[nodiscard]] double cpu_seconds() const;  ///< Of all its threads.
  /// Waits until none of its threads has anything to do. A server solves its adventures when it
  /// starts, so call this before measuring its memory or its time.
  void wait_until_idle() const;
  /// Waits until it is idle, makes "VmHWM" count from now, and returns that figure.
  [[nodiscard]] double begin_peak_kib() const;
  /// The exit status, or 128 plus the signal that ended it.
  int wait();

  std::unique_ptr<Stream> console;  ///< Standard input and output.
  std::unique_ptr<Stream> errors;

 private:
  pid_t id_ = 0;
};

struct Ran {
  int status = 0;
  std::string output;
  std::string errors;
};

/// Runs our binary to its end.
Ran rushlight(std::vector<std::string> arguments, const Scratch& home, std::string_view input = {});

/// Our binary serving on a free loopback port, with cheap hashes and its store in `home`.
class Server {
 public:
  explicit Server(const Scratch& home, const std::vector<std::string>& flags = {},
                  const std::string& binary = binary_path());

  [[nodiscard]] std::unique_ptr<Stream> connect() const;
  /// Makes the account, and reads up to the first prompt in the game.
  [[nodiscard]] std::unique_ptr<Stream> sign_up(const std::string& name) const;
  /// Returns the rest of the log. Throws unless it exits with 0.
  std::string stop();

  Process process;
  int port = 0;
};

[[nodiscard]] std::unique_ptr<Stream> connect_to(bool ipv6, int port);
/// From another address of the loopback range, given in host order, to 127.0.0.1.
[[nodiscard]] std::unique_ptr<Stream> connect_from(std::uint32_t address, int port);
/// Reads the log up to the next address that was bound.
[[nodiscard]] int next_port(Process& server);

}  // namespace test
