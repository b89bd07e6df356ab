#pragma once

#include <cstddef>
#include <memory>

#include "net/layer.h"
#include "net/web/http.h"

namespace net {

inline constexpr std::size_t kMostWebSocketMessageBytes = 65536;

/// The response to a WebSocket upgrade request: 101 if it is valid, else an error.
[[nodiscard]] HttpResponse answer_upgrade(const HttpRequest& request);
/// The server's side of the frames that follow a 101.
[[nodiscard]] std::unique_ptr<Layer> make_websocket();

}  // namespace net
