#include "net/connection.h"

#include <utility>

#include "net/uv.h"

namespace net {
namespace {

constexpr std::chrono::milliseconds kLinger{2000};
/// Limits on the size and number of the buffers that are pooled for reuse.
constexpr std::size_t kOutboxBytesKept = 4096;
constexpr std::size_t kOutboxesKept = 256;
/// The input rate limit for one client. Even lines that will be refused take time.
constexpr std::size_t kInputsAMillisecond = 100;

constexpr int kMostUnansweredPings = 3;

/// The part of a write that the kernel could not take at once.
struct SlowWrite {
  uv_write_t request{};
  std::string bytes;
};

uv_buf_t buffer_of(std::string& bytes) {
  return uv_buf_init(bytes.data(), static_cast<unsigned>(bytes.size()));
}

}  // namespace

Connection::Connection(Shared& shared, Handle socket, std::string address)
    : shared_(shared), socket_(std::move(socket)), address_(std::move(address)) {
  socket_->data = this;
  telnet_.greet(outbox_);
  request_flush();
}

Connection::Connection(Shared& shared, ConnectionState state)
    : shared_(shared),
      socket_(adopt_socket(shared.loop, state.descriptor)),
      address_(std::move(state.address)),
      telnet_(std::move(state.telnet)),
      compressor_(state.checksum ? std::make_unique<Compressor>(*state.checksum) : nullptr) {
  socket_->data = this;
  write(state.output);
}

Connection::Connection(Shared& shared, Handle socket, std::string address,
                       std::unique_ptr<Layer> layer, std::chrono::milliseconds timeout)
    : shared_(shared),
      socket_(std::move(socket)),
      address_(std::move(address)),
      layer_(std::move(layer)),
      phase_(Phase::Opening) {
  socket_->data = this;
  if (timeout.count() != 0) {
    end_after(timeout, "its handshake took too long");
  }
}

ConnectionState Connection::state() const {
  std::string output;
  for (const std::string* bytes : slow_writes_) {
    output += *bytes;
  }
  output.erase(0, output.size() - uv_stream_get_write_queue_size(as<uv_stream_t>(socket_)));
  return {descriptor_of(socket_), address_, telnet_.state(), output,
          compressor_ ? std::optional(compressor_->checksum()) : std::nullopt};
}

void Connection::start(Receiver* receiver) {
  receiver_ = phase_ != Phase::Closing ? receiver : nullptr;
  read();
}

void Connection::read() {
  const auto lend_buffer = [](uv_handle_t* socket, std::size_t /*suggested*/, uv_buf_t* buffer) {
    std::vector<char>& shared = static_cast<Connection*>(socket->data)->shared_.read_buffer;
    *buffer = uv_buf_init(shared.data(), static_cast<unsigned>(shared.size()));
  };
  const auto on_bytes = [](uv_stream_t* socket, ssize_t count, const uv_buf_t* /*buffer*/) {
    auto* connection = static_cast<Connection*>(socket->data);
    connection->on_read(count);
    connection->shared_.after_read();
  };
  if (const int status = uv_read_start(as<uv_stream_t>(socket_), lend_buffer, on_bytes);
      status < 0) {
    end(uv_strerror(status));
  }
}

void Connection::on_read(std::ptrdiff_t count) {
  if (count == UV_EOF) {
    end_input();
  } else if (count < 0) {
    end(uv_strerror(static_cast<int>(count)));
  } else if (count > 0 && !input_ended_ && phase_ <= Phase::Open) {
    const std::string_view bytes(shared_.read_buffer.data(), static_cast<std::size_t>(count));
    layer_ ? unwrap(bytes) : decode(bytes);
  }
  // libuv would go on reading from a client that fills the buffer, and keep the others waiting.
  if (std::cmp_equal(count, shared_.read_buffer.size())) {
    pause({});
  }
}

void Connection::pause(std::chrono::milliseconds delay) {
  if (phase_ == Phase::Over || std::exchange(paused_, true)) {
    return;
  }
  uv_read_stop(as<uv_stream_t>(socket_));
  if (!resume_) {
    resume_ = std::make_unique<Timer>(shared_.loop, [this] {
      paused_ = false;
      if (phase_ != Phase::Over) {
        read();
      }
    });
  }
  resume_->start(delay);
}

void Connection::end_input() {
  const bool known = std::exchange(input_ended_, true);
  if (phase_ == Phase::Lingering) {
    end("closed");
  } else if (phase_ == Phase::Opening) {
    close();
  } else if (phase_ == Phase::Open && !known) {
    receiver_->receive({Input::Kind::End, {}});
  }
}

// Proxies drop idle sockets, and a client that has vanished is noticed only by its silence.
void Connection::ping() {
  std::string wire;
  if (phase_ != Phase::Open || shared_.between_pings.count() == 0 || !layer_->ping(wire)) {
    return;
  }
  if (unanswered_pings_++ == kMostUnansweredPings) {
    end("it has stopped answering");
    return;
  }
  write(wire);
  deadline_->start(shared_.between_pings);
}

void Connection::unwrap(std::string_view bytes) {
  unanswered_pings_ = 0;
  std::string reply;
  Layer::Received received = layer_->receive(bytes, reply);
  write(reply);
  output_added();
  if (received.status == Layer::Status::Failed) {
    phase_ == Phase::Opening ? close() : end(received.fault, DisconnectReason::Garbled);
    return;
  }
  if (phase_ == Phase::Opening && received.status != Layer::Status::Opening) {
    phase_ = Phase::Open;
    deadline_ = std::make_unique<Timer>(shared_.loop, [this] { ping(); });
    deadline_->start(shared_.between_pings);
    encrypted_ = received.encrypted;
    address_ = received.client.empty() ? address_ : received.client;
    telnet_.greet(outbox_);
    receiver_ = shared_.on_open(*this);
  }
  if (phase_ == Phase::Open) {
    decode(received.bytes);
  }
  if (received.status == Layer::Status::Ended) {
    end_input();
  }
}

void Connection::decode(std::string_view bytes) {
  has_spoken_ = true;
  std::vector<Input>& inputs = shared_.inputs;
  telnet_.receive(bytes, inputs, outbox_, shared_.input_limits);
  if (!outbox_.empty()) {
    output_added();
  }
  for (Input& input : inputs) {
    if (phase_ == Phase::Open) {
      receiver_->receive(std::move(input));
    }
  }
  if (const std::size_t count = inputs.size(); count >= kInputsAMillisecond) {
    pause(std::chrono::milliseconds(count / kInputsAMillisecond));
  }
  inputs.clear();
}

void Connection::send(std::string_view lines) {
  if (phase_ == Phase::Open) {
    telnet_.send(lines, outbox());
    output_added();
  }
}

void Connection::prompt(std::string_view text, bool secret) {
  if (phase_ == Phase::Open) {
    telnet_.prompt(text, secret, outbox());
    output_added();
  }
}

void Connection::send_gmcp(std::string_view gmcp) {
  if (phase_ == Phase::Open) {
    telnet_.send_gmcp(gmcp, outbox());
    output_added();
  }
}

void Connection::send_mssp(const ServerStatus& status) {
  if (phase_ == Phase::Open) {
    telnet_.send_mssp(status, outbox_);
    output_added();
  }
}

void Connection::close() {
  receiver_ = nullptr;
  if (phase_ <= Phase::Open) {
    telnet_.show_input(outbox_);
    phase_ = Phase::Closing;
    request_flush();
  }
}

void Connection::output_added() {
  const auto is_over_limit = [this] {
    const std::size_t waiting =
        outbox_.size() + uv_stream_get_write_queue_size(as<uv_stream_t>(socket_));
    return shared_.most_output_bytes != 0 && waiting > shared_.most_output_bytes;
  };
  // Other players can fill an outbox within one turn, so try a write before blaming the client.
  if (is_over_limit()) {
    write_outbox();
  }
  if (is_over_limit()) {
    end("its unread output passed the limit", DisconnectReason::Unread);
  }
  request_flush();
}

void Connection::request_flush() {
  if (!std::exchange(flush_requested_, true)) {
    shared_.to_flush.push_back(this);
  }
}

void Connection::flush() {
  if (phase_ == Phase::Closing || (phase_ == Phase::Open && !outbox_.empty())) {
    write_outbox();
  }
  if (phase_ == Phase::Closing) {
    linger();
  }
  has_spoken_ = false;
  // Stays set once the connection is over, so that it is never queued for a flush again.
  flush_requested_ = phase_ == Phase::Over;
}

void Connection::compress_outbox(bool last) {
  const bool wanted = !last && telnet_.state().compression == TelnetState::Option::Yes;
  if (compressor_) {
    outbox_ = compressor_->compress(outbox_, !wanted);
    if (!wanted) {
      compressor_.reset();
    }
  } else if (wanted) {
    Telnet::begin_compression(outbox_);
    compressor_ = std::make_unique<Compressor>(outbox_);
  }
}

void Connection::write_outbox() {
  const bool last = phase_ == Phase::Closing;
  compress_outbox(last);
  if (layer_) {
    std::string wire;
    layer_->send(outbox_, wire);
    if (last) {
      layer_->close(wire);
    }
    write(wire);
  } else {
    write(outbox_);
  }
  outbox_.clear();
  std::string written;
  written.swap(outbox_);
  if (written.capacity() > outbox_.capacity() && written.capacity() <= kOutboxBytesKept &&
      shared_.outboxes.size() < kOutboxesKept) {
    shared_.outboxes.push_back(std::move(written));
  }
}

std::string& Connection::outbox() {
  if (outbox_.capacity() == std::string().capacity() && outbox_.empty() &&
      !shared_.outboxes.empty()) {
    outbox_.swap(shared_.outboxes.back());
    shared_.outboxes.pop_back();
  }
  return outbox_;
}

void Connection::write(std::string& bytes) {
  if (bytes.empty()) {
    return;
  }
  auto* stream = as<uv_stream_t>(socket_);
  uv_buf_t buffer = buffer_of(bytes);
  int written = uv_try_write(stream, &buffer, 1);
  written = written == UV_EAGAIN ? 0 : written;
  if (written < 0) {
    end(uv_strerror(written));
    return;
  }
  if (static_cast<std::size_t>(written) < bytes.size()) {
    auto slow = std::make_unique<SlowWrite>();
    slow->bytes = bytes.substr(static_cast<std::size_t>(written));
    buffer = buffer_of(slow->bytes);
    const auto on_written = [](uv_write_t* request, int status) {
      const std::unique_ptr<SlowWrite> owned(static_cast<SlowWrite*>(request->data));
      auto* connection = static_cast<Connection*>(request->handle->data);
      if (connection == nullptr) {
        return;
      }
      std::erase(connection->slow_writes_, &owned->bytes);
      if (status < 0) {
        connection->end(uv_strerror(status));
      }
    };
    uv_write_t& request = slow->request;
    if (const int status = uv_write(&request, stream, &buffer, 1, on_written); status < 0) {
      end(uv_strerror(status));
    } else {
      slow_writes_.push_back(&slow->bytes);
      request.data = slow.release();
    }
  }
}

// Closing with input unread would reset the connection, and the client could lose the last output.
void Connection::linger() {
  auto* stream = as<uv_stream_t>(socket_);
  if (input_ended_ && uv_stream_get_write_queue_size(stream) == 0) {
    end("closed");
    return;
  }
  phase_ = Phase::Lingering;
  auto request = std::make_unique<uv_shutdown_t>();
  if (uv_shutdown(request.get(), stream, [](uv_shutdown_t* done, int) { delete done; }) == 0) {
    request.release()->data = nullptr;
  }
  end_after(kLinger, "closed");
}

void Connection::end_after(std::chrono::milliseconds delay, const char* reason) {
  deadline_ = std::make_unique<Timer>(shared_.loop, [this, reason] { end(reason); });
  deadline_->start(delay);
}

void Connection::end(const char* reason, DisconnectReason loss) {
  if (phase_ != Phase::Over) {
    phase_ = Phase::Over;
    end_reason_ = reason;
    loss_ = loss;
    uv_read_stop(as<uv_stream_t>(socket_));
    request_flush();
  }
}

void Connection::finish() {
  if (receiver_ != nullptr) {
    std::exchange(receiver_, nullptr)->on_link_lost(loss_, end_reason_);
  }
}

}  // namespace net
