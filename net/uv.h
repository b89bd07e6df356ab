#pragma once

// For the sources of net/ only: no other header includes libuv's.

#include <uv.h>

#include <memory>
#include <stdexcept>
#include <string>

#include "net/loop.h"

namespace net {

/// Throws if a libuv call failed.
inline void require(int status, const std::string& doing) {
  if (status < 0) {
    throw std::runtime_error("cannot " + doing + ": " + uv_strerror(status));
  }
}

template <class T>
T* as(const Handle& handle) {
  return reinterpret_cast<T*>(handle.get());
}

/// Makes a handle with `init`, which is called like uv_timer_init.
template <class T, class Init>
Handle open_handle(Loop& loop, Init init) {
  auto storage = std::make_unique<uv_any_handle>();
  require(init(loop.get(), reinterpret_cast<T*>(storage.get())), "create a handle");
  return Handle(reinterpret_cast<uv_handle_t*>(storage.release()));
}

}  // namespace net
