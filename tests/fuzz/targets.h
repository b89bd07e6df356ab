#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace fuzz {

using Inputs = std::vector<std::string>;

/// One parser. `run` takes any bytes, and throws or crashes only if the parser is at fault.
struct Target {
  const char* name;
  void (*run)(std::string_view bytes);
  Inputs (*seeds)();
};

[[nodiscard]] std::vector<Target> wire_targets();
[[nodiscard]] std::vector<Target> play_targets();
[[nodiscard]] std::vector<Target> file_targets();
[[nodiscard]] std::vector<Target> script_targets();
[[nodiscard]] std::vector<Target> stored_targets();

[[nodiscard]] inline std::vector<Target> targets() {
  std::vector<Target> all;
  for (const auto& some :
       {wire_targets(), play_targets(), file_targets(), script_targets(), stored_targets()}) {
    all.insert(all.end(), some.begin(), some.end());
  }
  return all;
}

inline void require(bool holds, const std::string& claim) {
  if (!holds) {
    throw std::logic_error("it does not hold that " + claim);
  }
}

}  // namespace fuzz
