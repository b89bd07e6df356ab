#pragma once

#include <functional>
#include <span>

namespace test {

/// A way to treat a server on 127.0.0.1 badly, within its default limits on connections. Each ends
/// by itself in a few seconds. The server has an adventure "hall".
struct Roughness {
  const char* name;
  std::function<void(int port)> run;
};

[[nodiscard]] std::span<const Roughness> roughnesses();

}  // namespace test
