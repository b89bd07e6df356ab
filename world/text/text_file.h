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

/// How a file is stored, so that it can be written back the same way.
struct Encoding {
  int form = 0;  ///< A rapidjson::UTFType.
  bool has_mark = false;
};

/// Like decode_text(), but leaves the line ends as they are, and notes the encoding.
[[nodiscard]] std::string decode_exactly(std::string_view bytes, Encoding& encoding);
[[nodiscard]] std::string encode_text(std::string_view text, Encoding encoding);
/// With "\n" for every line end.
[[nodiscard]] std::string with_plain_line_ends(std::string text);

/// Reads and decodes a file. Throws TextFileError.
[[nodiscard]] std::string read_text_file(const std::string& path, std::size_t most_bytes);

/// Reads a file without decoding it. Throws TextFileError.
[[nodiscard]] std::string read_bytes(const std::string& path, std::size_t most_bytes);

}  // namespace world
