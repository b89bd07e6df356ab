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
  std::string socket_path;  ///< The WebSocket's path; empty for none.
  /// An origin that may open the WebSocket, besides the request's own host.
  std::string origin;
  std::vector<AddressRange> trusted_proxies;
  /// If set, plain HTTP is redirected to HTTPS, unless it comes from a trusted proxy.
  std::optional<TlsIdentity> identity;
  /// The allowed Host names, in lower case, besides numeric addresses, `localhost`, and the names
  /// of the origin and the certificate. Others are refused, to prevent DNS rebinding.
  std::vector<std::string> hosts;
  /// Told of each request that is refused for its Host or Origin, which is `value`.
  std::function<void(const std::string& address, std::string_view header, std::string_view value)>
      on_refused;
};

/// The layer for one HTTP client. It serves requests, and opens if one upgrades to the WebSocket.
/// `site` must outlive it.
[[nodiscard]] std::unique_ptr<Layer> make_http_layer(const Site& site, std::string address);

}  // namespace net
