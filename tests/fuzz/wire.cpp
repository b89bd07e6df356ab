// What comes from a socket.
#include <algorithm>

#include "net/ssh/line_editor.h"
#include "net/telnet.h"
#include "net/web/site.h"
#include "tests/fuzz/targets.h"
#include "tests/support/protocols.h"
#include "world/text/unicode.h"

namespace fuzz {
namespace {

using namespace std::string_literals;

void run_telnet(std::string_view bytes) {
  net::Telnet whole;
  std::string replies;
  whole.greet(replies);
  whole.prompt("Password: ", bytes.size() % 2 == 0, replies);
  net::Telnet pieces(whole.state());
  std::string replies_to_pieces = replies;
  const std::vector<net::Input> inputs = whole.receive(bytes, replies);
  std::vector<net::Input> inputs_of_pieces;
  for (std::size_t at = 0, size = 1; at < bytes.size(); at += size++) {
    pieces = net::Telnet(pieces.state());
    pieces.receive(bytes.substr(at, size), inputs_of_pieces, replies_to_pieces);
  }
  require(
      inputs == inputs_of_pieces && replies == replies_to_pieces && whole.state() == pieces.state(),
      "splitting the bytes changes nothing");
  require(whole.state().subnegotiation.size() <= net::kMaxSubnegotiationBytes,
          "a subnegotiation is bounded");
  for (const net::Input& input : inputs) {
    require(input.kind != net::Input::Kind::Line ||
                std::none_of(input.text.begin(), input.text.end(),
                             [](unsigned char c) { return c < ' ' || c == 0x7f || c == 0xff; }),
            "a line has no control in it");
  }
}

void run_editor(std::string_view bytes) {
  constexpr std::size_t kMostBytes = 40;
  net::LineEditor editor;
  std::vector<net::Input> inputs;
  std::string out;
  for (std::size_t at = 0, size = 1; at < bytes.size(); at += size++) {
    editor.resize(static_cast<int>(size % 20));
    editor.prompt("> ", size % 7 == 0);
    editor.receive(bytes.substr(at, size), inputs, out, kMostBytes);
    editor.draw(out);
  }
  require(world::find_bad_byte(out) == std::string_view::npos, "the echo is UTF-8");
  for (const net::Input& input : inputs) {
    require(input.text.size() <= kMostBytes && net::edit_line(input.text) == input.text,
            "a line is short, is UTF-8 and has no control in it");
  }
}

Inputs editor_seeds() {
  return {
      "look\rsay "
      "h\xc3\xa9\x7f\x1b[D\x1bOA\x1b[1;5C\x17\x15\x0b\x1b[3~e\xcc\x81\xe8\xaa\x9e\r\n\x03\x04"};
}

Inputs telnet_seeds() {
  return {
      "look\r\nsay h\xc3\xa9\x08\x7f\x15\x17\x1b[A\r\0\xff\xff\n\xff\xf4\xff\xfd\x06\x04"s,
      "\xff\xfb\x18\xff\xfa\x18\0TINTIN++\xff\xf0\xff\xfa\x18\0xterm-256color\xff\xf0"
      "\xff\xfa\x18\0MTTS 2831\xff\xf0\xff\xfb\x1f\xff\xfa\x1f\0\x50\0\x18\xff\xf0"s,
      "\xff\xfd\x2a\xff\xfa\x2a\x02UTF-8\xff\xf0\xff\xfd\x19\xff\xfd\x01\xff\xfe\x01\xff\xfd\x46"
      "\xff\xfd\x56\xff\xfd\xc9\xff\xfa\xc9"
      "Core.Hello {}\xff\xf0\xff\xfe\xc9"s,
      std::string(net::kMaxLineBytes, 'x') + "y\n"};
}

void run_web(std::string_view bytes) {
  using Status = net::Layer::Status;
  static const net::Site site{
      [](std::string_view path) { return net::bare_response(path == "/" ? 200 : 404); },
      "/ws",
      "https://mud.example",
      {net::AddressRange::parse("127.0.0.0/8").value()}};
  const std::unique_ptr<net::Layer> layer = net::make_http_layer(site, "127.0.0.1");
  std::string wire;
  std::size_t received = 0;
  Status status = Status::Opening;
  for (std::size_t at = 0, size = bytes.size() % 97 + 1;
       at < bytes.size() && status <= Status::Open; at += size) {
    const net::Layer::Received piece = layer->receive(bytes.substr(at, size), wire);
    status = piece.status;
    received += piece.bytes.size();
    require(status != Status::Opening || piece.bytes.empty(), "HTTP is never taken for telnet");
    require(world::printable(piece.client) == piece.client, "an address is fit for the log");
    if (status == Status::Open) {
      layer->send(piece.bytes, wire);
    }
  }
  require(received <= bytes.size(), "frames hold no more than was sent");
  if (status == Status::Open || status == Status::Ended) {
    layer->close(wire);
  }
}

Inputs http_seeds() {
  return {"GET /?a=b HTTP/1.1\r\nHost: mud.example\r\n\r\nHEAD /x HTTP/1.0\r\n\r\n",
          "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\nTransfer-Encoding: chunked\r\n\r\nab",
          test::websocket_request("Origin: https://mud.example\r\nX-Forwarded-Proto: https\r\n"
                                  "X-Forwarded-For: 192.0.2.1, 2001:db8::1, 127.0.0.2\r\n")};
}

void run_websocket(std::string_view bytes) { run_web(test::websocket_request().append(bytes)); }

Inputs websocket_seeds() {
  using test::websocket_frame;
  return {websocket_frame("look\r\n") + websocket_frame(std::string(300, 'x')),
          websocket_frame("lo", '\x01') + websocket_frame("ping", '\x89') +
              websocket_frame("ok", '\x80') + websocket_frame("\x03\xe8", '\x88')};
}

}  // namespace

std::vector<Target> wire_targets() {
  return {{"telnet", run_telnet, telnet_seeds},
          {"editor", run_editor, editor_seeds},
          {"http", run_web, http_seeds},
          {"websocket", run_websocket, websocket_seeds}};
}

}  // namespace fuzz
