#pragma once

#include <cstddef>
#include <memory>

#include "net/layer.h"
#include "net/web/http.h"

namespace net {

inline constexpr std::size_t kMostWebSocketMessageBytes = 65536;

/// Status 101 for a good request to open a WebSocket, and else what is wrong with it.
[[nodiscard]] HttpResponse answer_upgrade(const HttpRequest& request);
/// The server's side of the frames that follow a 101.
[[nodiscard]] std::unique_ptr<Layer> make_websocket();

}  // namespace net
