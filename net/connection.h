#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "net/link.h"
#include "net/loop.h"

namespace net {

/// One client of a Server, whatever its protocol. Output gathers until flush().
class Connection : public Link {
 public:
  /// What the connections of one server have in common.
  struct Shared {
    Loop& loop;
    std::size_t most_output_bytes;  ///< 0 is no limit.
    std::vector<Connection*> to_flush;
    std::vector<char> read_buffer;
    std::vector<Input> inputs;  ///< Scratch space for the inputs of the current read.
    /// Called when a handshake is over. Returns the receiver, or closes the link and returns null.
    std::function<Receiver*(Connection&)> on_open;
    /// Called after each read. It may destroy any connection.
    std::function<void()> after_read;
    /// A pool of empty buffers, still warm in the CPU cache.
    std::vector<std::string> outboxes;
    InputLimits input_limits;
    std::chrono::milliseconds between_pings{};  ///< 0 is never.
  };

  /// Null once the link is closed or has failed.
  [[nodiscard]] Receiver* receiver() const { return phase_ == Phase::Open ? receiver_ : nullptr; }
  /// Whether it can survive a restart. The state of TLS, WebSocket and SSH cannot be serialised.
  [[nodiscard]] virtual bool can_be_handed_over() const { return false; }

  /// Starts reading. With no receiver the link must have been closed, or not yet opened.
  void start(Receiver* receiver);
  /// Writes what has gathered.
  void flush();
  /// Whether it is open and the client has sent nothing since the last flush.
  [[nodiscard]] bool only_listens() const { return phase_ == Phase::Open && !has_spoken_; }
  /// Once true, the owner must call finish() and destroy the connection.
  [[nodiscard]] bool is_over() const { return phase_ == Phase::Over; }
  /// Tells the receiver that the link is lost, unless the receiver closed it.
  void finish();
  /// Drops the connection after that time, unless its handshake is over by then. 0 is never.
  void limit_handshake(std::chrono::milliseconds time);

  void close() override;
  [[nodiscard]] const std::string& address() const override { return address_; }

 protected:
  enum class Phase : std::uint8_t { Opening, Open, Closing, Lingering, Over };

  Connection(Shared& shared, std::string address, Phase phase)
      : shared_(shared), address_(std::move(address)), phase_(phase) {}

  /// Starts or stops watching the socket, as is_reading() says.
  virtual void watch() = 0;
  /// Hands what has gathered to the socket. While Closing, it goes on to linger() or end().
  virtual void write_out() = 0;
  /// All that the client has yet to take, in bytes.
  [[nodiscard]] virtual std::size_t unread_output() const = 0;

  [[nodiscard]] bool is_reading() const { return !paused_ && phase_ != Phase::Over; }
  /// Gives the receiver the shared inputs.
  void deliver_inputs();
  /// Tells the receiver, once, that the client will send no more.
  void end_input();
  void output_added();
  void request_flush();
  void pause(std::chrono::milliseconds delay);
  /// Cuts a pause short.
  void resume();
  /// Waits a little for the client to hang up. Closing first, with input unread, would reset the
  /// connection, and the client could lose the last output.
  void linger();
  void end(const char* reason, DisconnectReason loss = DisconnectReason::Broken);

  Shared& shared_;
  std::string address_;
  Receiver* receiver_ = nullptr;
  std::unique_ptr<Timer> deadline_;
  Phase phase_;
  bool input_ended_ = false;

 private:
  void end_after(std::chrono::milliseconds delay, const char* reason);

  DisconnectReason loss_ = DisconnectReason::Broken;
  bool flush_requested_ = false;
  bool has_spoken_ = false;
  bool paused_ = false;
  const char* end_reason_ = "";
  std::unique_ptr<Timer> resume_;
};

}  // namespace net
