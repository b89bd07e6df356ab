#include "net/ssh/ssh_connection.h"

#include <fcntl.h>
#include <sys/socket.h>

#include <algorithm>
#include <utility>

#include "net/descriptor.h"
#include "net/line_reader.h"
#include "net/ssh/line_editor.h"
#include "net/ssh/transport.h"
#include "net/uv.h"
#include "net/worker.h"

namespace net {
namespace {

/// An agent tries each of its keys in turn, and then come the passwords.
constexpr int kMostLoginTries = 32;
/// A read that takes this long, as a new exchange of keys does, is followed by a rest.
constexpr std::chrono::microseconds kSlowRead{250};
constexpr std::chrono::milliseconds kRest{30};

class SshConnection final : public Connection {
 public:
  SshConnection(Shared& shared, Descriptor socket, std::string address,
                std::shared_ptr<SshTransport> transport, Worker& worker)
      : Connection(shared, std::move(address), Phase::Opening),
        socket_(std::move(socket)),
        poll_(open_handle<uv_poll_t>(shared.loop,
                                     [this](uv_loop_t* loop, uv_poll_t* poll) {
                                       return uv_poll_init(loop, poll, socket_.get());
                                     })),
        transport_(std::move(transport)),
        worker_(worker) {
    poll_->data = this;
  }

  void send(std::string_view lines) override {
    if (phase_ == Phase::Open) {
      editor_ ? editor_->send(lines, outbox_) : void(outbox_ += lines);
      output_added();
    }
  }

  void prompt(std::string_view text, bool secret) override {
    if (phase_ == Phase::Open && is_playing_) {
      editor_ ? editor_->prompt(text, secret) : void(outbox_.append(text).append("\n"));
      output_added();
    }
  }

  void answer(bool accepted) override {
    answer_ = accepted;
    request_flush();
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
    if (recv(socket_.get(), buffer.data(), buffer.size(), MSG_DONTWAIT) <= 0) {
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
    if (++login_tries_ > kMostLoginTries) {
      end("it tried too often to log in", DisconnectReason::Garbled);
    } else if (phase_ == Phase::Open) {
      receiver_->check(*credentials);
    }
  }

  void read_channel() {
    const auto began = std::chrono::steady_clock::now();
    transport_->exchange();
    if (std::chrono::steady_clock::now() - began > kSlowRead) {
      pause(kRest);
    }
    SshTransport::Channel& channel = transport_->channel;
    if (phase_ == Phase::Open && channel.started) {
      decode(channel);
    }
    channel.typed = {};
    if (transport_->has_failed() || (channel.closed && phase_ == Phase::Open)) {
      end("closed");
    } else if (phase_ == Phase::Lingering) {
      write_channel();
    } else if (channel.started && channel.input_ended) {
      end_input();
    }
    request_flush();
  }

  void decode(const SshTransport::Channel& channel) {
    std::vector<Input>& inputs = shared_.inputs;
    if (!std::exchange(is_playing_, true)) {
      editor_ = channel.has_terminal ? std::make_unique<LineEditor>() : nullptr;
      inputs.push_back({Input::Kind::Opened, {}});
    }
    if (std::exchange(terminal_, channel.terminal).width != terminal_.width && editor_) {
      editor_->resize(terminal_.width);
    }
    const std::size_t most = shared_.input_limits.line_bytes;
    if (editor_) {
      editor_->receive(channel.typed, inputs, outbox_, most);
    } else {
      for (const char byte : channel.typed) {
        lines_.feed(byte, inputs, most);
      }
    }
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
      shutdown(socket_.get(), SHUT_WR);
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
    const std::size_t sent = is_playing_ && !outbox_.empty() ? transport_->write(outbox_) : 0;
    outbox_.erase(0, sent);
    // There may be more to write; and writing reads too.
    is_due_ = is_due_ || (sent > 0 && !outbox_.empty()) || !channel.typed.empty() ||
              (is_playing_ && channel.terminal != terminal_) ||
              (channel.input_ended || channel.closed) != had_ended;
    if (outbox_.empty()) {
      outbox_.shrink_to_fit();
    }
    if (phase_ == Phase::Lingering && (outbox_.empty() || !is_playing_) && !channel.closed) {
      transport_->exit();
    }
  }

  Descriptor socket_;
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
  int login_tries_ = 0;
  bool is_due_ = true;  ///< The transport has work that no input will announce.
  bool is_playing_ = false;
};

}  // namespace

std::unique_ptr<Connection> accept_ssh(Connection::Shared& shared, const Handle& socket,
                                       std::string address, const SshIdentity& identity,
                                       Worker& worker) {
  Descriptor copy(fcntl(descriptor_of(socket), F_DUPFD_CLOEXEC, 0));
  auto transport = std::make_shared<SshTransport>(identity, copy.get());
  if (transport->has_failed()) {
    return nullptr;
  }
  return std::make_unique<SshConnection>(shared, std::move(copy), std::move(address),
                                         std::move(transport), worker);
}

}  // namespace net
