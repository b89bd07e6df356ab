#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct sockaddr_storage;

namespace net {

/// A numeric IPv4 or IPv6 address and a port.
struct Address {
  std::string host;
  std::uint16_t port = 0;

  [[nodiscard]] bool is_ipv6() const { return host.find(':') != std::string::npos; }
  /// "127.0.0.1:4000" or "[::1]:4000".
  [[nodiscard]] std::string text() const;

  bool operator==(const Address&) const = default;
};

/// Reads addresses separated by commas. Throws std::invalid_argument, naming the cause.
[[nodiscard]] std::vector<Address> parse_addresses(std::string_view list);

[[nodiscard]] Address address_of(const sockaddr_storage& socket_address);
/// False if the host is not numeric.
[[nodiscard]] bool to_socket_address(const Address& address, sockaddr_storage& socket_address);

/// One address, or a block of them: "192.0.2.7", "192.0.2.0/24", "2001:db8::/32".
class AddressRange {
 public:
  /// A port is ignored, and "::ffff:192.0.2.7" is 192.0.2.7.
  [[nodiscard]] static std::optional<AddressRange> parse(std::string_view text);

  [[nodiscard]] bool contains(const AddressRange& other) const;
  /// The block that counts as one client: an IPv6 address widens to its /64, since a customer has
  /// at least that many.
  [[nodiscard]] AddressRange network() const;
  /// The canonical spelling.
  [[nodiscard]] std::string text() const;

 private:
  [[nodiscard]] AddressRange cut_to(std::size_t bits) const;

  std::array<std::uint8_t, 16> bytes_{};
  std::size_t size_ = 0;  ///< In bytes.
  std::size_t bits_ = 0;
};

/// Reads ranges separated by commas. Throws std::invalid_argument, naming the cause.
[[nodiscard]] std::vector<AddressRange> parse_ranges(std::string_view list);
/// The key for per-address limits: see AddressRange::network().
[[nodiscard]] std::string network_of(const std::string& address);
[[nodiscard]] bool is_loopback(std::string_view address);
/// The host in "host:80" or "[::1]:80", with no brackets.
[[nodiscard]] std::string_view without_port(std::string_view address);

[[nodiscard]] bool any_contains(const std::vector<AddressRange>& ranges, std::string_view address);

}  // namespace net
