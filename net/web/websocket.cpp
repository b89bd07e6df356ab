#include "net/web/websocket.h"

#include <openssl/evp.h>
#include <openssl/sha.h>
#include <wslay/wslay.h>

#include <array>
#include <new>

namespace net {
namespace {

constexpr std::size_t kKeyLength = 24;

std::string accept_value(std::string_view key) {
  const std::string salted = std::string(key) + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";  // RFC 6455
  std::array<unsigned char, SHA_DIGEST_LENGTH> digest{};
  SHA1(reinterpret_cast<const unsigned char*>(salted.data()), salted.size(), digest.data());
  std::array<unsigned char, 32> text{};
  const int length = EVP_EncodeBlock(text.data(), digest.data(), SHA_DIGEST_LENGTH);
  return {text.begin(), text.begin() + length};
}

/// Picks a subprotocol. All of these, and offering none, mean the telnet stream in binary frames.
std::string protocol_header(std::string_view offered) {
  std::string list = "," + std::string(offered) + ",";
  std::erase(list, ' ');
  for (const std::string name : {"telnet.mudstandards.org", "telnet", "binary"}) {
    if (list.find("," + name + ",") != std::string::npos) {
      return "Sec-WebSocket-Protocol: " + name + "\r\n";
    }
  }
  return {};
}

/// The length of a client's frame, which has a mask and gives its length in the fewest bytes.
std::uint64_t frame_bytes(std::uint64_t payload) {
  return payload + 6 + (payload > UINT16_MAX ? 8 : payload > 125 ? 2 : 0);
}

/// wslay's context takes 9 KB, so it is kept only inside a message, and once the socket is closing.
class WebSocket final : public Layer {
 public:
  Received receive(std::string_view bytes, std::string& wire) override {
    Received received{Status::Open};
    unread_ = bytes;
    received_ = &received;
    unframed_ += bytes.size();
    const bool failed = wslay_event_recv(context()) != 0;
    if (received.status == Status::Open && (failed || wslay_event_want_read(context()) == 0)) {
      received = {Status::Failed, {}, "it sent a WebSocket frame that is malformed or too long"};
    }
    received_ = nullptr;
    closing_ = closing_ || received.status != Status::Open;
    flush(wire);
    return received;
  }

  void send(std::string_view bytes, std::string& wire) override {
    if (!bytes.empty()) {
      const wslay_event_msg message{
          WSLAY_BINARY_FRAME, reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
      wslay_event_queue_msg(context(), &message);
      flush(wire);
    }
  }

  void close(std::string& wire) override {
    closing_ = true;
    wslay_event_queue_close(context(), WSLAY_CODE_NORMAL_CLOSURE, nullptr, 0);
    flush(wire);
  }

  bool ping(std::string& wire) override {
    const wslay_event_msg message{WSLAY_PING, nullptr, 0};
    wslay_event_queue_msg(context(), &message);
    flush(wire);
    return true;
  }

 private:
  wslay_event_context_ptr context() {
    if (!context_) {
      const wslay_event_callbacks callbacks{.recv_callback = read,
                                            .send_callback = write,
                                            .on_frame_recv_start_callback = note_frame,
                                            .on_msg_recv_callback = take};
      wslay_event_context_ptr made = nullptr;
      if (wslay_event_context_server_init(&made, &callbacks, this) != 0) {
        throw std::bad_alloc();
      }
      context_.reset(made);
      wslay_event_config_set_max_recv_msg_length(made, kMostWebSocketMessageBytes);
    }
    return context_.get();
  }

  void flush(std::string& wire) {
    wire_ = &wire;
    wslay_event_send(context());
    if (unframed_ == 0 && !in_message_ && !closing_) {
      context_.reset();
    }
  }

  static void note_frame(wslay_event_context_ptr /*context*/,
                         const wslay_event_on_frame_recv_start_arg* frame, void* self) {
    WebSocket& socket = *static_cast<WebSocket*>(self);
    socket.unframed_ -= frame_bytes(frame->payload_length);
    if (wslay_is_ctrl_frame(frame->opcode) == 0) {
      socket.in_message_ = frame->fin == 0;
    }
  }

  static ssize_t read(wslay_event_context_ptr context, std::uint8_t* to, std::size_t most,
                      int /*flags*/, void* self) {
    std::string_view& unread = static_cast<WebSocket*>(self)->unread_;
    if (unread.empty()) {
      wslay_event_set_error(context, WSLAY_ERR_WOULDBLOCK);
      return -1;
    }
    const std::size_t count = unread.copy(reinterpret_cast<char*>(to), most);
    unread.remove_prefix(count);
    return static_cast<ssize_t>(count);
  }

  static ssize_t write(wslay_event_context_ptr /*context*/, const std::uint8_t* from,
                       std::size_t size, int /*flags*/, void* self) {
    static_cast<WebSocket*>(self)->wire_->append(reinterpret_cast<const char*>(from), size);
    return static_cast<ssize_t>(size);
  }

  static void take(wslay_event_context_ptr /*context*/, const wslay_event_on_msg_recv_arg* message,
                   void* self) {
    Received& received = *static_cast<WebSocket*>(self)->received_;
    if (message->opcode == WSLAY_CONNECTION_CLOSE) {
      received.status = Status::Ended;
    } else if (wslay_is_ctrl_frame(message->opcode) == 0 && message->msg_length > 0) {
      received.bytes.append(reinterpret_cast<const char*>(message->msg), message->msg_length);
    }
  }

  std::unique_ptr<wslay_event_context, decltype(&wslay_event_context_free)> context_{
      nullptr, wslay_event_context_free};
  std::uint64_t unframed_ = 0;  ///< What has come, less the frames that have begun. It wraps round.
  bool in_message_ = false;
  bool closing_ = false;
  std::string_view unread_;
  Received* received_ = nullptr;
  std::string* wire_ = nullptr;
};

}  // namespace

HttpResponse answer_upgrade(const HttpRequest& request) {
  if (!request.upgrade || lower_case(request.header("upgrade")) != "websocket" ||
      request.header("sec-websocket-version") != "13") {
    return bare_response(426, "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n");
  }
  const std::string_view key = request.header("sec-websocket-key");
  if (request.method != "GET" || key.size() != kKeyLength) {
    return bare_response(400);
  }
  return {.status = 101,
          .headers = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: " +
                     accept_value(key) + "\r\n" +
                     protocol_header(request.header("sec-websocket-protocol"))};
}

std::unique_ptr<Layer> make_websocket() { return std::make_unique<WebSocket>(); }

}  // namespace net
