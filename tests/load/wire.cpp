#include "tests/load/wire.h"

#define ZLIB_CONST
#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <openssl/ssl.h>
#include <unistd.h>
#include <zlib.h>

#include <array>
#include <stdexcept>
#include <utility>

#include "tests/support/protocols.h"

namespace bench {
namespace {

using namespace std::string_literals;

constexpr std::string_view kCompressionBegins = "\xff\xfa\x56\xff\xf0";

std::array<char, 65536>& read_buffer() {
  thread_local std::array<char, 65536> buffer;
  return buffer;
}

int connected_socket(int port) {
  const int client = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const int on = 1;
  setsockopt(client, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  // Closing resets the connection, so that the next run does not find the ports used up.
  const linger at_once{1, 0};
  setsockopt(client, SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
  const timeval patience{30, 0};
  setsockopt(client, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  const sockaddr_in address{
      AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
  if (connect(client, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    throw std::runtime_error("cannot connect a client; is the limit on open files too low?");
  }
  return client;
}

SSL_CTX* client_context() {
  static SSL_CTX* const context = SSL_CTX_new(TLS_client_method());
  return context;
}

std::string agreements(const Kind& kind) {
  std::string bytes = kind.mccp2 ? "\xff\xfd\x56" : "";
  bytes += kind.colour ? "\xff\xfb\x18\xff\xfa\x18\0xterm\xff\xf0"s : "";
  bytes += kind.gmcp ? "\xff\xfd\xc9" : "";
  return kind.modules.empty()
             ? bytes
             : bytes + "\xff\xfa\xc9" + "Core.Supports.Add " + kind.modules + "\xff\xf0";
}

}  // namespace

Wire::Wire(int port, const Kind& kind)
    : socket_(connected_socket(port)),
      awaits_compression_(kind.mccp2),
      ssl_(kind.tls ? SSL_new(client_context()) : nullptr, SSL_free) {
  bool open = !ssl_ || (SSL_set_fd(ssl_.get(), socket_) == 1 && SSL_connect(ssl_.get()) == 1);
  if (open && kind.websocket) {
    open = write(test::websocket_request());
    std::string head;
    for (char byte = 0; open && !head.ends_with("\r\n\r\n"); head += byte) {
      open = (ssl_ ? SSL_read(ssl_.get(), &byte, 1) : recv(socket_, &byte, 1, 0)) == 1;
    }
    websocket_ = head.starts_with("HTTP/1.1 101");
  }
  fcntl(socket_, F_SETFL, O_NONBLOCK);
  if (!open || websocket_ != kind.websocket || !send(agreements(kind))) {
    throw std::runtime_error("a client's handshake failed");
  }
}

Wire::~Wire() {
  if (inflater_) {
    inflateEnd(inflater_.get());
  }
  close(socket_);
}

bool Wire::send(std::string_view bytes) {
  return bytes.empty() || (websocket_ ? write(test::websocket_frame(bytes)) : write(bytes));
}

bool Wire::write(std::string_view bytes) {
  return std::cmp_equal(ssl_ ? SSL_write(ssl_.get(), bytes.data(), static_cast<int>(bytes.size()))
                             : ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL),
                        bytes.size());
}

bool Wire::read(std::string& bytes) {
  auto& buffer = read_buffer();
  // One record at a time, so that what is left stays in the socket, and is announced.
  const ssize_t count = ssl_ ? SSL_read(ssl_.get(), buffer.data(), static_cast<int>(buffer.size()))
                             : recv(socket_, buffer.data(), buffer.size(), 0);
  if (count <= 0) {
    return ssl_ && SSL_get_error(ssl_.get(), static_cast<int>(count)) == SSL_ERROR_WANT_READ;
  }
  bytes.assign(buffer.data(), static_cast<std::size_t>(count));
  bytes_received_ += bytes.size();
  return true;
}

void Wire::unframe(std::string& bytes) {
  frames_ += std::exchange(bytes, {});
  while (frames_.size() >= 2) {
    std::size_t size = static_cast<unsigned char>(frames_[1]);
    const std::size_t head = size == 127 ? 10 : size == 126 ? 4 : 2;
    size = head == 2 ? size : 0;
    for (std::size_t i = 2; i < std::min(head, frames_.size()); ++i) {
      size = size * 256 + static_cast<unsigned char>(frames_[i]);
    }
    if (frames_.size() < head + size) {
      return;
    }
    if (frames_[0] == '\x89') {
      std::ignore = write(test::websocket_frame("", '\x8a'));
    }
    bytes.append(frames_, head, size);
    frames_.erase(0, head + size);
  }
}

bool Wire::inflate_onto(std::string_view bytes, std::string& stream) {
  auto& buffer = read_buffer();
  inflater_->next_in = reinterpret_cast<const Bytef*>(bytes.data());
  inflater_->avail_in = static_cast<uInt>(bytes.size());
  for (bool more = !bytes.empty(); more; more = inflater_->avail_out == 0) {
    inflater_->next_out = reinterpret_cast<Bytef*>(buffer.data());
    inflater_->avail_out = static_cast<uInt>(buffer.size());
    if (const int status = inflate(inflater_.get(), Z_SYNC_FLUSH);
        status != Z_OK && status != Z_BUF_ERROR) {
      return false;
    }
    stream.append(buffer.data(), buffer.size() - inflater_->avail_out);
  }
  return true;
}

bool Wire::receive(std::string& stream) {
  thread_local std::string bytes;
  bytes.clear();
  if (!read(bytes)) {
    return false;
  }
  if (websocket_) {
    unframe(bytes);
  }
  std::string_view rest = bytes;
  if (const std::size_t at =
          awaits_compression_ ? rest.find(kCompressionBegins) : std::string_view::npos;
      at != std::string_view::npos) {
    stream += rest.substr(0, at);
    rest.remove_prefix(at + kCompressionBegins.size());
    awaits_compression_ = false;
    inflater_ = std::make_unique<z_stream>();
    inflateInit(inflater_.get());
  }
  if (inflater_) {
    return inflate_onto(rest, stream);
  }
  stream += rest;
  return true;
}

std::size_t Wire::take_bytes_received() { return std::exchange(bytes_received_, 0); }

}  // namespace bench
