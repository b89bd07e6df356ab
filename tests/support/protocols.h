#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/files.h"
#include "world/load/json.h"

namespace test {

// The client's side of the protocols, written apart from the server's.

/// The last body of each GMCP message. Char.Items.List is under its location.
class Panes {
 public:
  /// Throws if one is not JSON.
  void take(const std::vector<std::string>& messages);
  [[nodiscard]] bool has(const std::string& name) const { return bodies_.contains(name); }
  /// By a path of keys or indexes: "order.0.name". Throws if there is none.
  [[nodiscard]] const world::Json& at(const std::string& name, std::string_view path) const;
  [[nodiscard]] std::string text(const std::string& name, std::string_view path) const {
    return std::string(at(name, path).text());
  }

 private:
  std::map<std::string, world::JsonTree> bodies_;
};

/// A masked frame. `head` is its first byte.
[[nodiscard]] std::string websocket_frame(std::string_view payload, char head = '\x82');
/// `headers` each end in CR LF.
[[nodiscard]] std::string websocket_request(const std::string& headers = "");
/// Writes a new self-signed NAME.crt, for that common name, and NAME.key.
void make_certificate(const Scratch& home, const std::string& name);

}  // namespace test
