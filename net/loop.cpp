#include "net/loop.h"

#include <algorithm>
#include <cstdint>

#include "net/descriptor.h"
#include "net/uv.h"

namespace net {

void CloseHandle::operator()(uv_handle_s* handle) const {
  handle->data = nullptr;
  uv_close(handle, [](uv_handle_t* closed) { delete reinterpret_cast<uv_any_handle*>(closed); });
}

int descriptor_of(const Handle& socket) {
  int descriptor = -1;
  uv_fileno(socket.get(), &descriptor);
  return descriptor;
}

Handle adopt_socket(Loop& loop, int descriptor) {
  Handle socket = open_handle<uv_tcp_t>(loop, uv_tcp_init);
  keep_across_exec(descriptor, false);
  require(uv_tcp_open(as<uv_tcp_t>(socket), descriptor), "take over a socket");
  return socket;
}

Loop::Loop() : loop_(std::make_unique<uv_loop_t>()) {
  require(uv_loop_init(get()), "start the event loop");
}

Loop::~Loop() {
  // Closed handles are freed by their callbacks, which need the loop to turn.
  while (uv_run(get(), UV_RUN_NOWAIT) != 0) {
  }
  uv_loop_close(get());
}

void Loop::run() { uv_run(loop_.get(), UV_RUN_DEFAULT); }

void Loop::stop() { uv_stop(loop_.get()); }

std::chrono::milliseconds Loop::now() const { return std::chrono::milliseconds(uv_now(get())); }

void Watcher::adopt(Handle handle) {
  handle_ = std::move(handle);
  handle_->data = this;
}

void Watcher::fire(void* watcher) { static_cast<Watcher*>(watcher)->callback_(); }

Timer::Timer(Loop& loop, std::function<void()> callback) : Watcher(std::move(callback)) {
  adopt(open_handle<uv_timer_t>(loop, uv_timer_init));
}

void Timer::start(std::chrono::milliseconds delay) {
  uv_timer_start(
      as<uv_timer_t>(handle()), [](uv_timer_t* timer) { fire(timer->data); },
      static_cast<std::uint64_t>(std::max<std::int64_t>(delay.count(), 0)), 0);
}

Signal::Signal(Loop& loop, int number, std::function<void()> callback)
    : Watcher(std::move(callback)) {
  adopt(open_handle<uv_signal_t>(loop, uv_signal_init));
  const auto on_signal = [](uv_signal_t* signal, int /*number*/) { fire(signal->data); };
  require(uv_signal_start(as<uv_signal_t>(handle()), on_signal, number), "watch a signal");
}

BeforeSleep::BeforeSleep(Loop& loop, std::function<void()> callback)
    : Watcher(std::move(callback)), idle_(open_handle<uv_idle_t>(loop, uv_idle_init)) {
  adopt(open_handle<uv_prepare_t>(loop, uv_prepare_init));
  uv_prepare_start(as<uv_prepare_t>(handle()), [](uv_prepare_t* prepare) { fire(prepare->data); });
}

void BeforeSleep::stay_awake() {
  uv_idle_start(as<uv_idle_t>(idle_), [](uv_idle_t* idle) { uv_idle_stop(idle); });
}

Waker::Waker(Loop& loop, std::function<void()> callback) : Watcher(std::move(callback)) {
  adopt(open_handle<uv_async_t>(loop, [](uv_loop_t* owner, uv_async_t* async) {
    return uv_async_init(owner, async, [](uv_async_t* woken) { fire(woken->data); });
  }));
}

void Waker::wake() { uv_async_send(as<uv_async_t>(handle())); }

}  // namespace net
