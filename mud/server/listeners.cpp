#include "mud/server/listeners.h"

#include <unistd.h>

#include <algorithm>

#include "mud/server/log.h"

namespace mud {

namespace {

/// The address that a player on this machine would use.
std::string reachable_host(const net::Address& address) {
  if (address.host == "0.0.0.0" || address.host == "::") {
    return address.is_ipv6() ? "::1" : "127.0.0.1";
  }
  return address.host;
}

}  // namespace

std::vector<HandedListener> open_listeners(net::TelnetServer& server, const std::string& setting,
                                           const std::vector<HandedListener>& inherited,
                                           bool restarted) {
  std::vector<net::Address> wanted = net::parse_addresses(setting);
  std::vector<HandedListener> open;
  std::vector<net::Address> bound;
  std::vector<net::Address> closed;
  const auto add = [&](const net::Listener& listener, const std::string& address) {
    open.push_back({listener.descriptor(), address});
    bound.push_back(listener.address());
  };

  for (const HandedListener& one : inherited) {
    const auto same = std::find_if(wanted.begin(), wanted.end(), [&](const net::Address& address) {
      return address.text() == one.setting;
    });
    if (one.setting.empty() || same != wanted.end()) {
      add(server.listen(one.descriptor), one.setting);
      one.setting.empty() ? wanted.clear() : static_cast<void>(wanted.erase(same));
    } else {
      close(one.descriptor);
      closed.push_back(net::parse_addresses(one.setting).front());
    }
  }
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    const net::Address address = wanted[i];
    try {
      add(server.listen(address), address.text());
    } catch (const std::runtime_error& error) {
      if (!restarted) {
        throw;
      }
      log(Level::Error, error.what());
      // Rather the old addresses than none.
      wanted.insert(wanted.end(), closed.begin(), closed.end());
      closed.clear();
    }
  }

  if (bound.empty()) {
    log(Level::Warning, "there is no address to listen on, so nobody can connect");
  }
  for (const net::Address& address : bound) {
    log(Level::Info, "listening on " + address.text() + "; to play: telnet " +
                         reachable_host(address) + " " + std::to_string(address.port));
  }
  return open;
}

}  // namespace mud
