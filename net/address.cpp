#include "net/address.h"

#include <fmt/core.h>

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
  return fmt::format("{}:{}", is_ipv6() ? "[" + host + "]" : host, port);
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
    // An inherited socket may be dual-stack. Report its IPv4 clients by their IPv4 address.
    if (IN6_IS_ADDR_V4MAPPED(&six->sin6_addr)) {
      uv_inet_ntop(AF_INET, &six->sin6_addr.s6_addr[12], host.data(), host.size());
    } else {
      uv_ip6_name(six, host.data(), host.size());
    }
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

std::optional<AddressRange> AddressRange::parse(std::string_view text) {
  const std::size_t slash = std::min(text.find('/'), text.size());
  const std::string host(without_port(text.substr(0, slash)));
  const bool six = host.find(':') != std::string::npos;
  AddressRange range;
  range.size_ = six ? 16 : 4;
  std::size_t bits = range.size_ * 8;
  if (slash < text.size()) {
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data() + slash + 1, end, bits);
    if (error != std::errc() || stop != end || bits > range.size_ * 8) {
      return std::nullopt;
    }
  }
  if (uv_inet_pton(six ? AF_INET6 : AF_INET, host.c_str(), range.bytes_.data()) != 0) {
    return std::nullopt;
  }
  constexpr std::array<std::uint8_t, 12> kMapped{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
  if (bits >= kMapped.size() * 8 &&
      std::equal(kMapped.begin(), kMapped.end(), range.bytes_.begin())) {
    range.bytes_ = {range.bytes_[12], range.bytes_[13], range.bytes_[14], range.bytes_[15]};
    range.size_ = 4;
    bits -= kMapped.size() * 8;
  }
  return range.cut_to(bits);
}

AddressRange AddressRange::network() const { return cut_to(std::min<std::size_t>(bits_, 64)); }

AddressRange AddressRange::cut_to(std::size_t bits) const {
  AddressRange cut = *this;
  cut.bits_ = bits;
  for (std::size_t i = bits / 8; i < size_; ++i) {
    cut.bytes_.at(i) &= static_cast<std::uint8_t>(i == bits / 8 ? 0xFF00U >> (bits % 8) : 0U);
  }
  return cut;
}

bool AddressRange::contains(const AddressRange& other) const {
  return size_ == other.size_ && bits_ <= other.bits_ && other.cut_to(bits_).bytes_ == bytes_;
}

std::string AddressRange::text() const {
  std::array<char, INET6_ADDRSTRLEN> host{};
  uv_inet_ntop(size_ == 4 ? AF_INET : AF_INET6, bytes_.data(), host.data(), host.size());
  return host.data() + (bits_ == size_ * 8 ? "" : fmt::format("/{}", bits_));
}

std::vector<AddressRange> parse_ranges(std::string_view list) {
  std::vector<AddressRange> ranges;
  while (!list.empty()) {
    const std::string_view word = list.substr(0, list.find_first_of(", "));
    list.remove_prefix(std::min(list.size(), word.size() + 1));
    if (const std::optional<AddressRange> range = AddressRange::parse(word)) {
      ranges.push_back(*range);
    } else if (!word.empty()) {
      throw std::invalid_argument(
          "'" + std::string(word) +
          "' is not an address such as 192.0.2.7 or a block such as 192.0.2.0/24");
    }
  }
  return ranges;
}

std::string network_of(const std::string& address) {
  const std::optional<AddressRange> range = AddressRange::parse(address);
  return range ? range->network().text() : address;
}

bool is_loopback(std::string_view address) {
  static const std::vector<AddressRange> loopback = parse_ranges("127.0.0.0/8, ::1");
  return any_contains(loopback, address);
}

std::string_view without_port(std::string_view address) {
  const std::size_t colon = address.rfind(':');
  const std::string_view before = address.substr(0, colon);
  if (colon != std::string_view::npos && colon + 1 < address.size() &&
      address.find_first_not_of("0123456789", colon + 1) == std::string_view::npos &&
      (before.ends_with(']') || before.find(':') == std::string_view::npos)) {
    address = before;
  }
  return address.starts_with('[') && address.ends_with(']') ? address.substr(1, address.size() - 2)
                                                            : address;
}

bool any_contains(const std::vector<AddressRange>& ranges, std::string_view address) {
  const std::optional<AddressRange> one = AddressRange::parse(address);
  return one && std::any_of(ranges.begin(), ranges.end(),
                            [&](const AddressRange& range) { return range.contains(*one); });
}

}  // namespace net
