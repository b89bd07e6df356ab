#include "mud/host/listeners.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <map>

#include "mud/base/log.h"

namespace mud {
namespace {

bool is_every_address(const net::Address& address) {
  return address.host == "0.0.0.0" || address.host == "::";
}

}  // namespace

void Listeners::add(const net::Listener& listener, const std::string& setting, Endpoint endpoint) {
  open_.push_back({listener.descriptor(), setting, endpoint});
  bound_.push_back(listener.address());
}

void Listeners::open(const Settings& settings, const std::vector<HandedListener>& inherited,
                     bool restarted) {
  std::map<Endpoint, std::vector<net::Address>> wanted{
      {Endpoint::Telnet, net::parse_addresses(settings.listen)},
      {Endpoint::Tls, net::parse_addresses(settings.tls_listen)},
      {Endpoint::Ssh, net::parse_addresses(settings.ssh_listen)},
      {Endpoint::Web, net::parse_addresses(settings.web_listen)},
      {Endpoint::Metrics, net::parse_addresses(settings.metrics_listen)}};
  std::map<Endpoint, std::vector<net::Address>> closed;
  for (const HandedListener& one : inherited) {
    std::vector<net::Address>& left = wanted[one.endpoint];
    const auto same = std::find_if(left.begin(), left.end(), [&](const net::Address& address) {
      return address.text() == one.setting;
    });
    if (one.setting.empty() || same != left.end()) {
      add(server_.listen(one.descriptor, endpoints_.connections_for(one.endpoint)), one.setting,
          one.endpoint);
      one.setting.empty() ? left.clear() : static_cast<void>(left.erase(same));
    } else {
      close(one.descriptor);
      closed[one.endpoint].push_back(net::parse_addresses(one.setting).front());
    }
  }
  for (const auto& [endpoint, addresses] : wanted) {
    open_endpoint(endpoint, addresses, closed[endpoint], restarted);
  }

  if (open_.empty()) {
    log(Level::Warning, "there is no address to listen on, so nobody can connect");
  }
  for (std::size_t i = 0; i < open_.size(); ++i) {
    log(Level::Info, "listening on " + bound_[i].text() +
                         (open_[i].endpoint == Endpoint::Metrics ? "; to watch: " : "; to play: ") +
                         way_in(open_[i].endpoint, bound_[i]));
  }
  warn_of_clear_text(settings);
}

void Listeners::warn_of_clear_text(const Settings& settings) const {
  for (std::size_t i = 0; i < open_.size(); ++i) {
    const bool telnet = open_[i].endpoint == Endpoint::Telnet && port_of(Endpoint::Tls) == 0;
    const bool web = open_[i].endpoint == Endpoint::Web && !endpoints_.is_secure() &&
                     settings.trusted_proxies.empty();
    if ((telnet || web) && !net::is_loopback(bound_[i].host)) {
      log(Level::Warning,
          "passwords sent to " + bound_[i].text() + " cross the network in the clear; set " +
              (telnet ? "server.tls_listen, " : "") + "server.tls_certificate and server.tls_key");
    }
  }
}

int Listeners::port_of(Endpoint endpoint) const {
  for (std::size_t i = 0; i < open_.size(); ++i) {
    if (open_[i].endpoint == endpoint) {
      return bound_[i].port;
    }
  }
  return 0;
}

void Listeners::open_endpoint(Endpoint endpoint, std::vector<net::Address> wanted,
                              std::vector<net::Address> closed, bool restarted) {
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    const net::Address address = wanted[i];
    try {
      add(server_.listen(address, endpoints_.connections_for(endpoint)), address.text(), endpoint);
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
}

std::string Listeners::way_in(Endpoint endpoint, net::Address address) const {
  if (is_every_address(address)) {
    address.host = address.is_ipv6() ? "::1" : "127.0.0.1";
  }
  if (endpoint == Endpoint::Metrics) {
    return "http://" + address.text() + "/metrics";
  }
  if (endpoint == Endpoint::Web) {
    return (endpoints_.is_secure() ? "https://" : "http://") + address.text() + "/";
  }
  if (endpoint == Endpoint::Ssh) {
    return fmt::format("ssh -p {} guest@{}", address.port, address.host);
  }
  return endpoint == Endpoint::Tls ? "openssl s_client -quiet -connect " + address.text()
                                   : fmt::format("telnet {} {}", address.host, address.port);
}

std::string Listeners::web_url(const Settings& settings) const {
  for (std::size_t i = 0; settings.web_url.empty() && i < open_.size(); ++i) {
    if (open_[i].endpoint == Endpoint::Web && !is_every_address(bound_[i])) {
      const std::string url = way_in(Endpoint::Web, bound_[i]);
      return url.substr(0, url.size() - 1);
    }
  }
  return settings.web_url;
}

}  // namespace mud
