#include "net/telnet_connection.h"

#include <utility>

#include "net/uv.h"

namespace net {
namespace {

/// Limits on the size and number of the buffers that are pooled for reuse.
constexpr std::size_t kOutboxBytesKept = 4096;
constexpr std::size_t kOutboxesKept = 256;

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

TelnetConnection::TelnetConnection(Shared& shared, Handle socket, std::string address,
                                   std::unique_ptr<Layer> layer)
    : Connection(shared, std::move(address), layer ? Phase::Opening : Phase::Open),
      socket_(std::move(socket)),
      layer_(std::move(layer)) {
  socket_->data = this;
  if (!layer_) {
    telnet_.greet(outbox_);
    request_flush();
  }
}

TelnetConnection::TelnetConnection(Shared& shared, ConnectionState state)
    : Connection(shared, std::move(state.address), Phase::Open),
      socket_(adopt_socket(shared.loop, state.descriptor)),
      telnet_(std::move(state.telnet)),
      compressor_(state.checksum) {
  socket_->data = this;
  write(state.output);
}

ConnectionState TelnetConnection::state() const {
  std::string output;
  for (const std::string* bytes : slow_writes_) {
    output += *bytes;
  }
  output.erase(0, output.size() - uv_stream_get_write_queue_size(as<uv_stream_t>(socket_)));
  return {descriptor_of(socket_), address_, telnet_.state(), output,
          compressor_ ? std::optional(compressor_->checksum()) : std::nullopt};
}

void TelnetConnection::watch() {
  if (!is_reading()) {
    uv_read_stop(as<uv_stream_t>(socket_));
    return;
  }
  const auto lend_buffer = [](uv_handle_t* socket, std::size_t /*suggested*/, uv_buf_t* buffer) {
    std::vector<char>& shared = static_cast<TelnetConnection*>(socket->data)->shared_.read_buffer;
    *buffer = uv_buf_init(shared.data(), static_cast<unsigned>(shared.size()));
  };
  const auto on_bytes = [](uv_stream_t* socket, ssize_t count, const uv_buf_t* /*buffer*/) {
    auto* connection = static_cast<TelnetConnection*>(socket->data);
    connection->on_read(count);
    connection->shared_.after_read();
  };
  if (const int status = uv_read_start(as<uv_stream_t>(socket_), lend_buffer, on_bytes);
      status < 0) {
    end(uv_strerror(status));
  }
}

void TelnetConnection::on_read(std::ptrdiff_t count) {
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

// Proxies drop idle sockets, and a client that has vanished is noticed only by its silence.
void TelnetConnection::ping() {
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

void TelnetConnection::unwrap(std::string_view bytes) {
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

void TelnetConnection::decode(std::string_view bytes) {
  telnet_.receive(bytes, shared_.inputs, outbox_, shared_.input_limits);
  if (!outbox_.empty()) {
    output_added();
  }
  deliver_inputs();
}

void TelnetConnection::send(std::string_view lines) {
  if (phase_ == Phase::Open) {
    telnet_.send(lines, outbox());
    output_added();
  }
}

void TelnetConnection::prompt(std::string_view text, bool secret) {
  if (phase_ == Phase::Open) {
    telnet_.prompt(text, secret, outbox());
    output_added();
  }
}

void TelnetConnection::send_gmcp(std::string_view gmcp) {
  if (phase_ == Phase::Open) {
    telnet_.send_gmcp(gmcp, outbox());
    output_added();
  }
}

void TelnetConnection::send_msdp(std::string_view msdp) {
  if (phase_ == Phase::Open) {
    telnet_.send_msdp(msdp, outbox());
    output_added();
  }
}

void TelnetConnection::send_mssp(const ServerStatus& status) {
  if (phase_ == Phase::Open) {
    telnet_.send_mssp(status, outbox_);
    output_added();
  }
}

std::size_t TelnetConnection::unread_output() const {
  return outbox_.size() + uv_stream_get_write_queue_size(as<uv_stream_t>(socket_));
}

void TelnetConnection::write_out() {
  if (phase_ == Phase::Closing) {
    telnet_.show_input(outbox_);
    write_outbox();
    shut_down();
  } else if (!outbox_.empty()) {
    write_outbox();
  }
}

void TelnetConnection::compress_outbox(bool last) {
  const bool wanted = !last && telnet_.state().compression == TelnetState::Option::Yes;
  if (compressor_) {
    compressor_->compress(outbox_, !wanted);
    if (!wanted) {
      compressor_.reset();
    }
  } else if (wanted) {
    Telnet::begin_compression(outbox_);
    compressor_.emplace(outbox_);
  }
}

void TelnetConnection::write_outbox() {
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

std::string& TelnetConnection::outbox() {
  if (outbox_.capacity() == std::string().capacity() && outbox_.empty() &&
      !shared_.outboxes.empty()) {
    outbox_.swap(shared_.outboxes.back());
    shared_.outboxes.pop_back();
  }
  return outbox_;
}

void TelnetConnection::write(std::string& bytes) {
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
      auto* connection = static_cast<TelnetConnection*>(request->handle->data);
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

void TelnetConnection::shut_down() {
  auto* stream = as<uv_stream_t>(socket_);
  if (input_ended_ && uv_stream_get_write_queue_size(stream) == 0) {
    end("closed");
    return;
  }
  auto request = std::make_unique<uv_shutdown_t>();
  if (uv_shutdown(request.get(), stream, [](uv_shutdown_t* done, int) { delete done; }) == 0) {
    request.release()->data = nullptr;
  }
  linger();
}

}  // namespace net
