#pragma once

#include <functional>
#include <span>

namespace test {

/// A way to treat a server on 127.0.0.1 badly, within its default limits on connections. Each ends
/// by itself in a few seconds. The server has an adventure "hall".
struct Roughness {
  const char* name;
  std::function<void(int port)> run;
  bool over_ssh = false;  ///< It is given the SSH port, in place of the telnet one.
};

[[nodiscard]] std::span<const Roughness> roughnesses();

}  // namespace test
