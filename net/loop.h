#pragma once

#include <chrono>
#include <functional>
#include <memory>

struct uv_loop_s;
struct uv_handle_s;

namespace net {

struct CloseHandle {
  void operator()(uv_handle_s* handle) const;
};

/// Owns an initialised libuv handle. Destroying it clears the handle's `data` and closes it.
using Handle = std::unique_ptr<uv_handle_s, CloseHandle>;

[[nodiscard]] int descriptor_of(const Handle& socket);

class Loop;
/// An inherited TCP socket. Throws std::runtime_error.
[[nodiscard]] Handle adopt_socket(Loop& loop, int descriptor);

/// The event loop. It must outlive everything made from it.
class Loop {
 public:
  Loop();
  ~Loop();
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;

  /// Returns after stop().
  void run();
  void stop();
  /// Monotonic time, as of this turn of the loop.
  [[nodiscard]] std::chrono::milliseconds now() const;

  [[nodiscard]] uv_loop_s* get() const { return loop_.get(); }

 private:
  std::unique_ptr<uv_loop_s> loop_;
};

/// The base of callbacks that are registered with the loop for as long as the object lives.
class Watcher {
 public:
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;

 protected:
  explicit Watcher(std::function<void()> callback) : callback_(std::move(callback)) {}
  ~Watcher() = default;

  void adopt(Handle handle);
  static void fire(void* watcher);
  [[nodiscard]] const Handle& handle() const { return handle_; }

 private:
  std::function<void()> callback_;
  Handle handle_;
};

class Timer : public Watcher {
 public:
  Timer(Loop& loop, std::function<void()> callback);
  /// Fires once, replacing any earlier start.
  void start(std::chrono::milliseconds delay);
};

class Signal : public Watcher {
 public:
  Signal(Loop& loop, int number, std::function<void()> callback);
};

/// Runs once a turn, just before the loop sleeps.
class BeforeSleep : public Watcher {
 public:
  BeforeSleep(Loop& loop, std::function<void()> callback);
  /// Makes the next turn follow this one at once.
  void stay_awake();

 private:
  Handle idle_;
};

/// Lets another thread have the function run on the loop. Several wakes may give one call.
class Waker : public Watcher {
 public:
  Waker(Loop& loop, std::function<void()> callback);
  void wake();
};

}  // namespace net
