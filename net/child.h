#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "net/descriptor.h"
#include "net/loop.h"

namespace net {

/// A child process. Killed if it is still running when this is destroyed.
class Child {
 public:
  /// `ending` is empty for exit status 0, else says how it ended. `output` is its stdout and
  /// stderr. The callback may destroy the Child.
  using OnExit = std::function<void(const std::string& ending, const std::string& output)>;

  /// The process is killed after `timeout`. Throws std::runtime_error if it cannot be started.
  Child(Loop& loop, std::vector<std::string> command, std::chrono::milliseconds timeout,
        OnExit on_exit);
  ~Child() { kill(); }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

 private:
  void kill();
  void on_exit(long status, int signal);

  OnExit on_exit_;
  Descriptor output_ = memory_file({});
  Handle process_;
  Timer deadline_;
  bool running_ = false;
  bool timed_out_ = false;
};

/// For exec: pointers into `words`, and a null.
[[nodiscard]] std::vector<char*> argument_vector(std::vector<std::string>& words);

}  // namespace net
