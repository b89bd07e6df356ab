#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace world {

/// Why a file could not be read as text.
class TextFileError : public std::runtime_error {
 public:
  explicit TextFileError(const std::string& message, int at_line = 0)
      : std::runtime_error(message), line(at_line) {}

  int line;  ///< 0 if the whole file is at fault.
};

/// Turns UTF-8, UTF-16 or UTF-32, with or without a byte order mark and with any
/// line ends, into UTF-8 with "\n". Throws TextFileError rather than guess at anything else.
[[nodiscard]] std::string decode_text(std::string_view bytes);

/// Reads and decodes a file. Throws TextFileError.
[[nodiscard]] std::string read_text_file(const std::string& path, std::size_t most_bytes);

/// Reads a file without decoding it. Throws TextFileError.
[[nodiscard]] std::string read_bytes(const std::string& path, std::size_t most_bytes);

}  // namespace world
