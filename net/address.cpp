#include "net/address.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "net/uv.h"

namespace net {
namespace {

Address parse_address(std::string_view text) {
  const auto refuse = [&](const std::string& why) {
    return std::invalid_argument("'" + std::string(text) + "' " + why);
  };
  const std::size_t colon = text.rfind(':');
  if (colon == std::string_view::npos || text.back() == ']') {
    throw refuse("needs an address and a port, as in 127.0.0.1:4000 or [::1]:4000");
  }
  Address address;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data() + colon + 1, end, address.port);
  if (error != std::errc() || stop != end) {
    throw refuse("needs a port from 0 to 65535");
  }
  std::string_view host = text.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) {
    host = host.substr(1, host.size() - 2);
  } else if (host.find(':') != std::string_view::npos) {
    throw refuse("needs brackets around its IPv6 address, as in [::1]:4000");
  }
  address.host = host == "localhost" ? "127.0.0.1" : host;
  sockaddr_storage unused{};
  if (!to_socket_address(address, unused)) {
    throw refuse("needs a numeric address; 0.0.0.0 and [::] stand for every interface");
  }
  return address;
}

}  // namespace

std::string Address::text() const {
  return (is_ipv6() ? "[" + host + "]" : host) + ":" + std::to_string(port);
}

std::vector<Address> parse_addresses(std::string_view list) {
  std::vector<Address> addresses;
  constexpr std::string_view kSeparators = ", \t";
  while (true) {
    list.remove_prefix(std::min(list.find_first_not_of(kSeparators), list.size()));
    if (list.empty()) {
      return addresses;
    }
    const std::string_view one = list.substr(0, list.find_first_of(kSeparators));
    addresses.push_back(parse_address(one));
    list.remove_prefix(one.size());
  }
}

Address address_of(const sockaddr_storage& socket_address) {
  std::array<char, INET6_ADDRSTRLEN> host{};
  if (socket_address.ss_family == AF_INET6) {
    const auto* six = reinterpret_cast<const sockaddr_in6*>(&socket_address);
    uv_ip6_name(six, host.data(), host.size());
    return {host.data(), ntohs(six->sin6_port)};
  }
  const auto* four = reinterpret_cast<const sockaddr_in*>(&socket_address);
  uv_ip4_name(four, host.data(), host.size());
  return {host.data(), ntohs(four->sin_port)};
}

bool to_socket_address(const Address& address, sockaddr_storage& socket_address) {
  const char* host = address.host.c_str();
  if (address.is_ipv6()) {
    return uv_ip6_addr(host, address.port, reinterpret_cast<sockaddr_in6*>(&socket_address)) == 0;
  }
  return uv_ip4_addr(host, address.port, reinterpret_cast<sockaddr_in*>(&socket_address)) == 0;
}

}  // namespace net
