#include "tests/support/protocols.h"

#include <algorithm>
#include <stdexcept>

#include "tests/support/process.h"

namespace test {

void Panes::take(const std::vector<std::string>& messages) {
  for (const std::string& message : messages) {
    const std::size_t space = message.find(' ');
    const std::string name = message.substr(0, space);
    world::Report report;
    std::size_t values = 0;
    std::optional<world::JsonTree> body = world::parse_json(
        {name, space == std::string::npos ? "null" : message.substr(space)}, values, report);
    if (!body) {
      throw std::runtime_error(report.text());
    }
    const std::string place(name == "Char.Items.List" ? body->children()[0].text() : name);
    bodies_[place] = std::move(*body);
  }
}

const world::Json& Panes::at(const std::string& name, std::string_view path) const {
  const world::Json* value = &bodies_.at(name);
  while (!path.empty()) {
    const std::string step(path.substr(0, path.find('.')));
    path.remove_prefix(std::min(path.size(), step.size() + 1));
    const std::span<const world::Json> children = value->children();
    const auto keyed = std::find_if(children.begin(), children.end(),
                                    [&](const world::Json& child) { return child.key() == step; });
    if (keyed == children.end() && std::stoul(step) >= children.size()) {
      throw std::out_of_range(name + " has no " + step);
    }
    value = keyed != children.end() ? &*keyed : &children[std::stoul(step)];
  }
  return *value;
}

std::string websocket_frame(std::string_view payload, char head) {
  constexpr std::string_view kMask = "\x12\x34\x56\x78";
  const int length_bytes = payload.size() > 65535 ? 8 : 2;
  std::string frame(1, head);
  if (payload.size() < 126) {
    frame += static_cast<char>(128 + payload.size());
  } else {
    frame += length_bytes == 2 ? '\xfe' : '\xff';
    for (int byte = length_bytes; byte-- > 0;) {
      frame += static_cast<char>(payload.size() >> (8 * byte));
    }
  }
  frame += kMask;
  for (std::size_t i = 0; i < payload.size(); ++i) {
    frame += static_cast<char>(payload[i] ^ kMask[i % kMask.size()]);
  }
  return frame;
}

std::string websocket_request(const std::string& headers) {
  return "GET /ws HTTP/1.1\r\nHost: localhost:4080\r\nUpgrade: WebSocket\r\n"
         "Connection: keep-alive, Upgrade\r\nSec-WebSocket-Version: 13\r\n"
         "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n" +
         headers + "\r\n";
}

void make_certificate(const Scratch& home, const std::string& name) {
  Process openssl(
      {"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
       "-subj", "/CN=" + name, "-keyout", name + ".key", "-out", name + ".crt"},
      home, Process::Talks::OverSocket);
  const std::string errors = openssl.errors->read_to_end();
  if (openssl.wait() != 0) {
    throw std::runtime_error(errors);
  }
}

}  // namespace test
