#include "net/child.h"

#include <fmt/core.h>

#include <array>
#include <csignal>

#include "net/uv.h"

namespace net {

Child::Child(Loop& loop, std::vector<std::string> command, std::chrono::milliseconds timeout,
             OnExit on_exit)
    : on_exit_(std::move(on_exit)), deadline_(loop, [this] {
        timed_out_ = true;
        kill();
      }) {
  std::vector<char*> arguments = argument_vector(command);
  std::array<uv_stdio_container_t, 3> streams{};
  streams[1].flags = streams[2].flags = UV_INHERIT_FD;
  streams[1].data.fd = streams[2].data.fd = output_.get();

  uv_process_options_t options{};
  options.file = arguments.front();
  options.args = arguments.data();
  options.stdio_count = streams.size();
  options.stdio = streams.data();
  options.exit_cb = [](uv_process_t* process, std::int64_t status, int signal) {
    static_cast<Child*>(process->data)->on_exit(status, signal);
  };

  // Unlike other handles, this one has to be closed even if starting it fails.
  int status = 0;
  process_ = open_handle<uv_process_t>(loop, [&](uv_loop_t* owner, uv_process_t* process) {
    status = uv_spawn(owner, process, &options);
    return 0;
  });
  require(status, "run " + command.front());
  process_->data = this;
  running_ = true;
  deadline_.start(timeout);
}

void Child::kill() {
  if (running_) {
    uv_process_kill(as<uv_process_t>(process_), SIGKILL);
  }
}

void Child::on_exit(long status, int signal) {
  running_ = false;
  std::string ending;
  if (signal != 0) {
    ending = timed_out_ ? "took too long" : fmt::format("died of signal {}", signal);
  } else if (status != 0) {
    ending = fmt::format("exited with status {}", status);
  }
  const OnExit report = on_exit_;
  report(ending, read_whole(output_));
}

std::vector<char*> argument_vector(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) {
    pointers.push_back(word.data());
  }
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace net
