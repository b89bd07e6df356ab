#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/address.h"
#include "net/layer.h"
#include "net/tls.h"
#include "net/web/http.h"

namespace net {

/// What one HTTP port serves.
struct Site {
  /// Answers a GET. The path has no query, and is not decoded.
  std::function<HttpResponse(std::string_view path)> get;
  std::string socket_path;  ///< Of the WebSocket; empty for none.
  /// An origin that may open the WebSocket, besides the request's own host.
  std::string origin;
  std::vector<AddressRange> trusted_proxies;
  /// If there is one, plain HTTP is redirected to HTTPS, unless it comes from a trusted proxy.
  std::optional<TlsIdentity> identity;
};

/// Answers one client's requests, and opens if one of them is for the WebSocket. `site` must
/// outlive it.
[[nodiscard]] std::unique_ptr<Layer> begin_visit(const Site& site, std::string address);

}  // namespace net
