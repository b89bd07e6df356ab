#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/compressor.h"
#include "net/connection.h"
#include "net/layer.h"
#include "net/telnet.h"

namespace net {

/// All that another process needs to carry on with a connection.
struct ConnectionState {
  int descriptor = -1;
  std::string address;
  TelnetState telnet;
  std::string output;  ///< Encoded, and not yet written.
  /// The running checksum of its MCCP2 stream, if it has one.
  std::optional<std::uint32_t> checksum;
};

/// One telnet client on a TCP socket, perhaps inside TLS or WebSocket.
class TelnetConnection final : public Connection {
 public:
  /// `layer` is null for plain telnet.
  TelnetConnection(Shared& shared, Handle socket, std::string address,
                   std::unique_ptr<Layer> layer);
  TelnetConnection(Shared& shared, ConnectionState state);

  [[nodiscard]] bool can_be_handed_over() const override { return !layer_; }
  /// Call after flush().
  [[nodiscard]] ConnectionState state() const;

  void send(std::string_view lines) override;
  void prompt(std::string_view text, bool secret) override;
  void send_gmcp(std::string_view gmcp) override;
  void send_msdp(std::string_view msdp) override;
  void send_mssp(const ServerStatus& status) override;
  [[nodiscard]] const Terminal& terminal() const override { return telnet_.state().terminal; }
  [[nodiscard]] bool is_encrypted() const override { return encrypted_; }

 private:
  void watch() override;
  void write_out() override;
  [[nodiscard]] std::size_t unread_output() const override;

  void on_read(std::ptrdiff_t count);
  void unwrap(std::string_view bytes);
  void decode(std::string_view bytes);
  void write_outbox();
  void compress_outbox(bool last);
  void write(std::string& bytes);
  void shut_down();
  void ping();
  std::string& outbox();

  Handle socket_;
  Telnet telnet_;
  std::string outbox_;
  std::unique_ptr<Layer> layer_;
  /// Writes in progress, owned by their libuv requests.
  std::vector<const std::string*> slow_writes_;
  std::optional<Compressor> compressor_;
  bool encrypted_ = false;
  std::uint8_t unanswered_pings_ = 0;
};

}  // namespace net
