#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/input.h"

namespace net {

/// Cuts bytes into lines that end in CR LF, LF, CR NUL or CR. Plain data, like TelnetState.
struct LineReader {
  std::string partial;
  bool after_cr = false;
  bool too_long = false;

  void feed(char byte, std::vector<Input>& inputs, std::size_t most_bytes = kMaxLineBytes);
  /// Forgets the half-typed line.
  void cancel();

  bool operator==(const LineReader&) const = default;
};

/// Applies backspaces, and removes escape sequences and controls. None if what is left is not
/// UTF-8.
[[nodiscard]] std::optional<std::string> edit_line(std::string_view raw);

}  // namespace net
