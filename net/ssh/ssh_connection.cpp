#include "net/ssh/ssh_connection.h"

#include <sys/socket.h>

#include <algorithm>
#include <utility>

#include "net/line_reader.h"
#include "net/ssh/line_editor.h"
#include "net/ssh/transport.h"
#include "net/uv.h"
#include "net/worker.h"

namespace net {
namespace {

/// One key can bring back a whole line, so a turn takes only so many, and only until they have
/// brought this much echo.
constexpr std::size_t kBytesATurn = 8192;
constexpr std::size_t kKeysAtOnce = 16;
/// Four of the largest packets. Only a client that types on while its echo piles up gets so far.
constexpr std::size_t kMostKeysWaiting = 1024UL * 1024;
/// In a paste no longer than this, each line waits a little for the answer to the one before, which
/// may ask for a password.
constexpr std::size_t kShortPaste = 2048;
constexpr std::chrono::milliseconds kTimeToAnswer{250};
/// A read that takes this long, as a new exchange of keys does, is followed by a rest.
constexpr std::chrono::microseconds kSlowRead{250};
constexpr std::chrono::milliseconds kRest{30};

class SshConnection final : public Connection {
 public:
  SshConnection(Shared& shared, Handle socket, std::string address,
                std::shared_ptr<SshTransport> transport, Worker& worker)
      : Connection(shared, std::move(address), Phase::Opening),
        socket_(std::move(socket)),
        poll_(open_handle<uv_poll_t>(shared.loop,
                                     [this](uv_loop_t* loop, uv_poll_t* poll) {
                                       return uv_poll_init(loop, poll, descriptor_of(socket_));
                                     })),
        transport_(std::move(transport)),
        worker_(worker) {
    poll_->data = this;
  }

  void send(std::string_view lines) override {
    if (phase_ == Phase::Open) {
      editor_ ? editor_->send(lines, outbox_) : void(outbox_ += lines);
      on_output();
    }
  }

  void prompt(std::string_view text, bool secret) override {
    if (phase_ == Phase::Open && is_playing_) {
      editor_ ? editor_->prompt(text, secret) : void(outbox_.append(text).append("\n"));
      on_output();
    }
  }

  void answer(bool accepted) override {
    answer_ = accepted;
    request_flush();
  }

  void forget_input() override {
    if (editor_) {
      editor_->forget_history();
    }
  }

  [[nodiscard]] bool has_own_login() const override { return true; }
  [[nodiscard]] const Terminal& terminal() const override { return terminal_; }
  [[nodiscard]] bool is_encrypted() const override { return true; }

 private:
  /// Who has to act next.
  enum class Turn : std::uint8_t {
    Client,
    Worker,    ///< Meanwhile the transport is the worker's alone.
    Receiver,  ///< It is checking credentials.
  };

  [[nodiscard]] std::size_t unread_output() const override { return outbox_.size(); }

  void on_output() {
    if (std::exchange(awaits_answer_, false)) {
      resume();
    }
    output_added();
  }

  void watch() override {
    int events = 0;
    if (is_reading() && turn_ == Turn::Client) {
      // Nothing is read from a client that does not read, or the answers would pile up.
      events = transport_ && (is_due_ || transport_->is_writing()) ? UV_WRITABLE : UV_READABLE;
    }
    if (std::exchange(events_, events) != events) {
      uv_poll_start(as<uv_poll_t>(poll_), events, [](uv_poll_t* poll, int status, int /*events*/) {
        auto* connection = static_cast<SshConnection*>(poll->data);
        status < 0 ? connection->end("its socket failed") : connection->on_ready();
        connection->shared_.after_read();
      });
    }
  }

  void on_ready() {
    is_due_ = false;
    if (!transport_) {
      discard_input();
    } else if (transport_->is_logged_in()) {
      read_channel();
    } else {
      negotiate();
    }
    watch();
  }

  void discard_input() {
    std::vector<char>& buffer = shared_.read_buffer;
    if (recv(descriptor_of(socket_), buffer.data(), buffer.size(), MSG_DONTWAIT) <= 0) {
      end("closed");
    }
  }

  void negotiate() {
    const auto found = std::make_shared<std::optional<Credentials>>();
    const auto report = [this, found,
                         alive = std::weak_ptr(alive_)](const std::exception_ptr& failure) {
      if (!alive.expired()) {
        turn_ = Turn::Client;
        failure || transport_->has_failed() ? end("closed") : on_negotiated(*found);
        watch();
      }
    };
    turn_ = Turn::Worker;
    if (!worker_.post([found, transport = transport_] { *found = transport->negotiate(); },
                      report)) {
      end("too many handshakes are under way");
    }
  }

  void on_negotiated(const std::optional<Credentials>& credentials) {
    request_flush();
    if (!credentials || phase_ > Phase::Open) {
      return;
    }
    turn_ = Turn::Receiver;
    if (phase_ == Phase::Opening) {
      phase_ = Phase::Open;
      deadline_.reset();
      receiver_ = shared_.on_open(*this);
    }
    if (phase_ == Phase::Open) {
      receiver_->check(*credentials);
    }
  }

  void read_channel() {
    const auto began = std::chrono::steady_clock::now();
    SshTransport::Channel& channel = transport_->channel;
    if (channel.typed.size() <= kShortPaste) {
      transport_->exchange();
    }
    if (phase_ == Phase::Open && channel.started) {
      decode(channel);
    } else {
      channel.typed.clear();
    }
    if (awaits_answer_) {
      pause(kTimeToAnswer);
    } else if (std::chrono::steady_clock::now() - began > kSlowRead) {
      pause(kRest);
    }
    is_due_ = is_due_ || !channel.typed.empty();
    if (transport_->has_failed() || (channel.closed && phase_ == Phase::Open) ||
        channel.typed.size() > kMostKeysWaiting) {
      end("closed");
    } else if (phase_ == Phase::Lingering) {
      write_channel();
    } else if (channel.started && channel.input_ended && channel.typed.empty()) {
      end_input();
    }
    request_flush();
  }

  void decode(SshTransport::Channel& channel) {
    std::vector<Input>& inputs = shared_.inputs;
    if (!std::exchange(is_playing_, true)) {
      editor_ = channel.has_terminal ? std::make_unique<LineEditor>() : nullptr;
      inputs.push_back({Input::Kind::Opened, {}});
    }
    if (std::exchange(terminal_, channel.terminal).width != terminal_.width && editor_) {
      editor_->resize(terminal_.width);
    }
    const std::size_t most = shared_.input_limits.line_bytes;
    const std::size_t enough_echo = outbox_.size() + kBytesATurn;
    const std::size_t enter = editor_ && channel.typed.size() <= kShortPaste
                                  ? channel.typed.find_first_of("\r\n")
                                  : std::string::npos;
    const std::string_view due =
        std::string_view(channel.typed).substr(0, std::min(enter, kBytesATurn) + 1);
    std::size_t taken = 0;
    while (taken < due.size() && outbox_.size() < enough_echo) {
      const std::string_view keys = due.substr(taken, kKeysAtOnce);
      if (editor_) {
        editor_->receive(keys, inputs, outbox_, most);
      } else {
        std::for_each(keys.begin(), keys.end(), [&](char key) { lines_.feed(key, inputs, most); });
      }
      taken += keys.size();
    }
    if (channel.typed.erase(0, taken).empty()) {
      channel.typed.shrink_to_fit();
      if (channel.input_ended && !lines_.partial.empty()) {
        lines_.feed('\n', inputs, most);
      }
    }
    awaits_answer_ = enter != std::string::npos && !inputs.empty() && !channel.typed.empty();
    output_added();
    deliver_inputs();
  }

  void write_out() override {
    if (turn_ == Turn::Worker) {
      return;
    }
    if (editor_) {
      phase_ == Phase::Open ? editor_->draw(outbox_) : editor_->send({}, outbox_);
    }
    linger();
    transport_->is_logged_in() ? write_channel() : write_login();
    if (transport_ && transport_->has_failed()) {
      end("closed");
    }
    watch();
  }

  void write_login() {
    if (!outbox_.empty()) {
      transport_->notify(std::exchange(outbox_, {}));
    }
    if (phase_ == Phase::Lingering) {
      transport_->disconnect();
      transport_.reset();
      shutdown(descriptor_of(socket_), SHUT_WR);
      turn_ = Turn::Client;
    } else if (answer_) {
      transport_->answer(*std::exchange(answer_, {}));
      turn_ = Turn::Client;
      is_due_ = true;  // libssh may hold another request.
    }
  }

  void write_channel() {
    const SshTransport::Channel& channel = transport_->channel;
    const bool had_ended = channel.input_ended || channel.closed;
    // Writing reads too, so it waits for a long paste to be taken, unless much output waits.
    const bool may_write =
        is_playing_ && (channel.typed.size() <= kShortPaste || outbox_.size() > 4 * kBytesATurn);
    const std::size_t sent = may_write && !outbox_.empty() ? transport_->write(outbox_) : 0;
    outbox_.erase(0, sent);
    is_due_ = is_due_ || (sent > 0 && !outbox_.empty()) || !channel.typed.empty() ||
              (phase_ == Phase::Open && is_playing_ && channel.terminal != terminal_) ||
              (channel.input_ended || channel.closed) != had_ended;
    if (outbox_.empty()) {
      outbox_.shrink_to_fit();
    }
    if (phase_ == Phase::Lingering && (outbox_.empty() || !is_playing_) && !channel.closed) {
      transport_->exit();
    }
  }

  Handle socket_;  ///< Only its descriptor is used.
  Handle poll_;
  std::shared_ptr<SshTransport> transport_;  ///< Null once a login has been cut off.
  Worker& worker_;
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
  std::unique_ptr<LineEditor> editor_;  ///< Null unless the client has a terminal.
  LineReader lines_;                    ///< In its place.
  std::string outbox_;
  Terminal terminal_;
  std::optional<bool> answer_;
  Turn turn_ = Turn::Client;
  int events_ = 0;
  bool is_due_ = true;  ///< The transport has work that no input will announce.
  bool is_playing_ = false;
  bool awaits_answer_ = false;
};

}  // namespace

std::unique_ptr<Connection> accept_ssh(Connection::Shared& shared, Handle socket,
                                       std::string address, const SshIdentity& identity,
                                       Worker& worker) {
  auto transport = std::make_shared<SshTransport>(identity, descriptor_of(socket));
  if (transport->has_failed()) {
    return nullptr;
  }
  return std::make_unique<SshConnection>(shared, std::move(socket), std::move(address),
                                         std::move(transport), worker);
}

}  // namespace net
