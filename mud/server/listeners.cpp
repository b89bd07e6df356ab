#include "mud/server/listeners.h"

#include <unistd.h>

#include <algorithm>
#include <map>

#include "mud/server/log.h"

namespace mud {
namespace {

bool is_every_address(const net::Address& address) {
  return address.host == "0.0.0.0" || address.host == "::";
}

}  // namespace

void Listeners::add(const net::Listener& listener, const std::string& setting, Gate gate) {
  open_.push_back({listener.descriptor(), setting, gate});
  bound_.push_back(listener.address());
}

void Listeners::open(const Settings& settings, const std::vector<HandedListener>& inherited,
                     bool restarted) {
  std::map<Gate, std::vector<net::Address>> wanted{
      {Gate::Telnet, net::parse_addresses(settings.listen)},
      {Gate::Tls, net::parse_addresses(settings.tls_listen)},
      {Gate::Web, net::parse_addresses(settings.web_listen)},
      {Gate::Metrics, net::parse_addresses(settings.metrics_listen)}};
  std::map<Gate, std::vector<net::Address>> closed;
  for (const HandedListener& one : inherited) {
    std::vector<net::Address>& left = wanted[one.gate];
    const auto same = std::find_if(left.begin(), left.end(), [&](const net::Address& address) {
      return address.text() == one.setting;
    });
    if (one.setting.empty() || same != left.end()) {
      add(server_.listen(one.descriptor, gates_.layer_for(one.gate)), one.setting, one.gate);
      one.setting.empty() ? left.clear() : static_cast<void>(left.erase(same));
    } else {
      close(one.descriptor);
      closed[one.gate].push_back(net::parse_addresses(one.setting).front());
    }
  }
  for (const auto& [gate, addresses] : wanted) {
    open_gate(gate, addresses, closed[gate], restarted);
  }

  if (open_.empty()) {
    log(Level::Warning, "there is no address to listen on, so nobody can connect");
  }
  for (std::size_t i = 0; i < open_.size(); ++i) {
    log(Level::Info, "listening on " + bound_[i].text() +
                         (open_[i].gate == Gate::Metrics ? "; to watch: " : "; to play: ") +
                         way_in(open_[i].gate, bound_[i]));
  }
  warn_of_clear_text(settings);
}

void Listeners::warn_of_clear_text(const Settings& settings) const {
  for (std::size_t i = 0; i < open_.size(); ++i) {
    const bool telnet = open_[i].gate == Gate::Telnet && tls_port() == 0;
    const bool web =
        open_[i].gate == Gate::Web && !gates_.is_secure() && settings.trusted_proxies.empty();
    if ((telnet || web) && !net::is_loopback(bound_[i].host)) {
      log(Level::Warning,
          "passwords sent to " + bound_[i].text() + " cross the network in the clear; set " +
              (telnet ? "server.tls_listen, " : "") + "server.tls_certificate and server.tls_key");
    }
  }
}

int Listeners::tls_port() const {
  for (std::size_t i = 0; i < open_.size(); ++i) {
    if (open_[i].gate == Gate::Tls) {
      return bound_[i].port;
    }
  }
  return 0;
}

void Listeners::open_gate(Gate gate, std::vector<net::Address> wanted,
                          std::vector<net::Address> closed, bool restarted) {
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    const net::Address address = wanted[i];
    try {
      add(server_.listen(address, gates_.layer_for(gate)), address.text(), gate);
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

std::string Listeners::way_in(Gate gate, net::Address address) const {
  if (is_every_address(address)) {
    address.host = address.is_ipv6() ? "::1" : "127.0.0.1";
  }
  if (gate == Gate::Metrics) {
    return "http://" + address.text() + "/metrics";
  }
  if (gate == Gate::Web) {
    return (gates_.is_secure() ? "https://" : "http://") + address.text() + "/";
  }
  return gate == Gate::Tls ? "openssl s_client -quiet -connect " + address.text()
                           : "telnet " + address.host + " " + std::to_string(address.port);
}

std::string Listeners::web_url(const Settings& settings) const {
  for (std::size_t i = 0; settings.web_url.empty() && i < open_.size(); ++i) {
    if (open_[i].gate == Gate::Web && !is_every_address(bound_[i])) {
      const std::string url = way_in(Gate::Web, bound_[i]);
      return url.substr(0, url.size() - 1);
    }
  }
  return settings.web_url;
}

}  // namespace mud
