#include "net/connection.h"

#include <utility>

#include "net/uv.h"

namespace net {
namespace {

constexpr std::chrono::milliseconds kLinger{2000};
/// An outbox that has grown past this gives its memory back once it is written.
constexpr std::size_t kOutboxBytesKept = 2048;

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
                       std::unique_ptr<Layer> layer, std::chrono::milliseconds patience)
    : shared_(shared),
      socket_(std::move(socket)),
      address_(std::move(address)),
      layer_(std::move(layer)),
      phase_(Phase::Opening) {
  socket_->data = this;
  if (patience.count() != 0) {
    end_after(patience, "its handshake took too long");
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
  const auto lend_buffer = [](uv_handle_t* socket, std::size_t /*suggested*/, uv_buf_t* buffer) {
    std::vector<char>& shared = static_cast<Connection*>(socket->data)->shared_.read_buffer;
    *buffer = uv_buf_init(shared.data(), static_cast<unsigned>(shared.size()));
  };
  const auto read = [](uv_stream_t* socket, ssize_t count, const uv_buf_t* /*buffer*/) {
    static_cast<Connection*>(socket->data)->on_read(count);
  };
  if (const int status = uv_read_start(as<uv_stream_t>(socket_), lend_buffer, read); status < 0) {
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

void Connection::unwrap(std::string_view bytes) {
  std::string reply;
  Layer::Received received = layer_->receive(bytes, reply);
  write(reply);
  output_added();
  if (received.status == Layer::Status::Failed) {
    phase_ == Phase::Opening ? close() : end(received.fault);
    return;
  }
  if (phase_ == Phase::Opening && received.status != Layer::Status::Opening) {
    phase_ = Phase::Open;
    deadline_.reset();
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
  std::vector<Input> inputs = telnet_.receive(bytes, outbox_);
  if (!outbox_.empty()) {
    output_added();
  }
  for (Input& input : inputs) {
    if (phase_ == Phase::Open) {
      receiver_->receive(std::move(input));
    }
  }
}

void Connection::send(std::string_view lines) {
  if (phase_ == Phase::Open) {
    telnet_.send(lines, outbox_);
    output_added();
  }
}

void Connection::prompt(std::string_view text, bool secret) {
  if (phase_ == Phase::Open) {
    telnet_.prompt(text, secret, outbox_);
    output_added();
  }
}

void Connection::send_message(std::string_view gmcp) {
  if (phase_ == Phase::Open) {
    telnet_.send_message(gmcp, outbox_);
    output_added();
  }
}

void Connection::send_status(const ServerStatus& status) {
  if (phase_ == Phase::Open) {
    telnet_.send_status(status, outbox_);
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
  // Others can fill an outbox within one turn; only what the client has failed to take counts.
  if (is_over_limit()) {
    write_outbox();
  }
  if (is_over_limit()) {
    end("its unread output passed the limit");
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
  // Left set on one that is over, so that it is never listed again.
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
  if (outbox_.capacity() > kOutboxBytesKept) {
    outbox_.shrink_to_fit();
  }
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

// Closing with input unread would reset the connection, and the client could lose our last words.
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

void Connection::end(const char* reason) {
  if (phase_ != Phase::Over) {
    phase_ = Phase::Over;
    end_reason_ = reason;
    uv_read_stop(as<uv_stream_t>(socket_));
    request_flush();
  }
}

void Connection::finish() {
  if (receiver_ != nullptr) {
    std::exchange(receiver_, nullptr)->lose_link(end_reason_);
  }
}

}  // namespace net
