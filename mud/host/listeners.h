#pragma once

#include <string>
#include <vector>

#include "mud/host/endpoints.h"
#include "mud/host/handover.h"
#include "net/server.h"

namespace mud {

/// The sockets that the server listens on.
class Listeners {
 public:
  Listeners(net::Server& server, const Endpoints& endpoints)
      : server_(server), endpoints_(endpoints) {}

  /// Listens on the addresses in the settings, and logs each. The service manager's sockets, if
  /// there are any, stand in for server.listen. Of the `inherited` sockets, those still wanted are
  /// kept and the rest closed. Throws std::runtime_error; but after a restart, which has players to
  /// keep, it only logs.
  void open(const Settings& settings, const std::vector<HandedListener>& inherited, bool restarted);

  [[nodiscard]] const std::vector<HandedListener>& all() const { return open_; }
  /// Where a friend would find the page. Empty if there is none, or no telling.
  [[nodiscard]] std::string web_url(const Settings& settings) const;

  /// 0 if there is none.
  [[nodiscard]] int port_of(Endpoint endpoint) const;

 private:
  void warn_of_clear_text(const Settings& settings) const;
  void add(const net::Listener& listener, const std::string& setting, Endpoint endpoint);
  void open_endpoint(Endpoint endpoint, std::vector<net::Address> wanted,
                     std::vector<net::Address> closed, bool restarted);
  [[nodiscard]] std::string way_in(Endpoint endpoint, net::Address address) const;

  net::Server& server_;
  const Endpoints& endpoints_;
  std::vector<HandedListener> open_;
  std::vector<net::Address> bound_;  ///< In the same order.
};

}  // namespace mud
