#pragma once

// Slow work is done on a worker's thread, and its result comes back on the loop.

#include <functional>
#include <string>

namespace net {
class Worker;
}

namespace mud {

struct Environment;

/// What a job gave back. If it `failed`, the cause has been logged and `value` means nothing.
template <class T>
struct Result {
  T value{};
  bool failed = false;
};

/// Called on the loop when a job is over.
template <class T>
using Done = std::function<void(const Result<T>&)>;

/// Runs `job` on the worker, and then `then` on the loop. `error` is empty unless the job threw or
/// the worker's queue was full. An exception from `then` is logged as a fault.
void post_job(Environment& env, net::Worker& worker, std::function<void()> job,
              std::function<void(const std::string& error)> then, bool urgent = false);

}  // namespace mud
