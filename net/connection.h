#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/compressor.h"
#include "net/layer.h"
#include "net/link.h"
#include "net/loop.h"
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

/// One telnet client on a TCP socket. Output gathers in a bounded outbox until flush().
class Connection final : public Link {
 public:
  /// What the connections of one server have in common.
  struct Shared {
    Loop& loop;
    std::size_t most_output_bytes;  ///< 0 is no limit.
    std::vector<Connection*> to_flush;
    std::vector<char> read_buffer;
    std::vector<Input> inputs;  ///< Scratch space for the inputs of the current read.
    /// Called when a layer opens. Returns the receiver, or closes the link and returns null.
    std::function<Receiver*(Connection&)> on_open;
    /// Called after each read. It may destroy any connection.
    std::function<void()> after_read;
    /// A pool of empty buffers, still warm in the CPU cache.
    std::vector<std::string> outboxes;
    InputLimits input_limits;
    std::chrono::milliseconds between_pings{};  ///< 0 is never.
  };

  Connection(Shared& shared, Handle socket, std::string address);
  /// A connection over TLS or WebSocket. It is dropped unless the layer opens within `timeout`, if
  /// that is not 0.
  Connection(Shared& shared, Handle socket, std::string address, std::unique_ptr<Layer> layer,
             std::chrono::milliseconds timeout);
  Connection(Shared& shared, ConnectionState state);

  /// Null once the link is closed or has failed.
  [[nodiscard]] Receiver* receiver() const { return phase_ == Phase::Open ? receiver_ : nullptr; }
  /// Whether it can survive a restart. A layer's state cannot be serialised.
  [[nodiscard]] bool can_be_handed_over() const { return !layer_; }
  /// Call after flush().
  [[nodiscard]] ConnectionState state() const;

  /// Starts reading. With no receiver the link must have been closed, or not yet opened.
  void start(Receiver* receiver);
  /// Writes the outbox in one call.
  void flush();
  /// Whether it is open and the client has sent nothing since the last flush.
  [[nodiscard]] bool only_listens() const { return phase_ == Phase::Open && !has_spoken_; }
  /// Once true, the owner must call finish() and destroy the connection.
  [[nodiscard]] bool is_over() const { return phase_ == Phase::Over; }
  /// Tells the receiver that the link is lost, unless the receiver closed it.
  void finish();

  void send(std::string_view lines) override;
  void prompt(std::string_view text, bool secret) override;
  void send_gmcp(std::string_view gmcp) override;
  void send_mssp(const ServerStatus& status) override;
  void close() override;
  [[nodiscard]] const Terminal& terminal() const override { return telnet_.state().terminal; }
  [[nodiscard]] bool is_encrypted() const override { return encrypted_; }
  [[nodiscard]] const std::string& address() const override { return address_; }

 private:
  enum class Phase : std::uint8_t { Opening, Open, Closing, Lingering, Over };

  void on_read(std::ptrdiff_t count);
  void unwrap(std::string_view bytes);
  void decode(std::string_view bytes);
  void end_input();
  void output_added();
  void request_flush();
  void write_outbox();
  void compress_outbox(bool last);
  void write(std::string& bytes);
  void end_after(std::chrono::milliseconds delay, const char* reason);
  void linger();
  void ping();
  void end(const char* reason, DisconnectReason loss = DisconnectReason::Broken);
  std::string& outbox();
  void read();
  void pause(std::chrono::milliseconds delay);

  Shared& shared_;
  Handle socket_;
  std::string address_;
  Telnet telnet_;
  std::string outbox_;
  std::unique_ptr<Compressor> compressor_;
  std::unique_ptr<Layer> layer_;
  /// Writes in progress, owned by their libuv requests.
  std::vector<const std::string*> slow_writes_;
  Receiver* receiver_ = nullptr;
  std::unique_ptr<Timer> deadline_;
  std::unique_ptr<Timer> resume_;
  const char* end_reason_ = "";
  DisconnectReason loss_ = DisconnectReason::Broken;
  Phase phase_ = Phase::Open;
  bool flush_requested_ = false;
  bool has_spoken_ = false;
  bool input_ended_ = false;
  bool paused_ = false;
  bool encrypted_ = false;
  std::uint8_t unanswered_pings_ = 0;
};

}  // namespace net
