#include "world/text/text_file.h"

#include <fmt/core.h>
#include <rapidjson/encodedstream.h>
#include <rapidjson/memorybuffer.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/stringbuffer.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "world/text/unicode.h"

namespace world {
namespace {

int line_at(std::string_view text, std::size_t offset) {
  return 1 + static_cast<int>(std::count(text.begin(), text.begin() + offset, '\n'));
}

}  // namespace

std::string decode_exactly(std::string_view bytes, Encoding& encoding) {
  rapidjson::MemoryStream memory(bytes.data(), bytes.size());
  rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> stream(memory);
  encoding = {stream.GetType(), stream.HasBOM()};
  if (stream.GetType() == rapidjson::kUTF8) {
    bytes.remove_prefix(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    if (const std::size_t bad = find_bad_byte(bytes); bad != std::string_view::npos) {
      throw TextFileError("this line is not UTF-8; save the file as UTF-8", line_at(bytes, bad));
    }
    return std::string(bytes);
  }
  const std::size_t width = stream.GetType() <= rapidjson::kUTF16BE ? 2 : 4;
  rapidjson::StringBuffer text;
  bool sound = true;
  // The stream reads one unit ahead, and gives zeros past the end.
  while (sound && (stream.Peek() != 0 || memory.Tell() < bytes.size())) {
    sound = rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>::Transcode(
        stream, text);
  }
  std::string decoded(text.GetString(), text.GetSize());
  if (!sound || bytes.size() % width != 0 || find_bad_byte(decoded) != std::string::npos) {
    throw TextFileError(fmt::format("this is not valid UTF-{}; save the file as UTF-8", width * 8),
                        line_at(decoded, std::min(find_bad_byte(decoded), decoded.size())));
  }
  return decoded;
}

std::string with_plain_line_ends(std::string text) {
  std::size_t kept = std::min(text.find('\r'), text.size());
  for (std::size_t at = kept; at < text.size(); ++at) {
    if (text[at] != '\r') {
      text[kept++] = text[at];
    } else if (text[at + 1] != '\n') {
      text[kept++] = '\n';
    }
  }
  text.resize(kept);
  return text;
}

std::string encode_text(std::string_view text, Encoding encoding) {
  rapidjson::MemoryBuffer bytes;
  rapidjson::AutoUTFOutputStream<unsigned, rapidjson::MemoryBuffer> out(
      bytes, static_cast<rapidjson::UTFType>(encoding.form), encoding.has_mark);
  while (!text.empty()) {
    rapidjson::AutoUTF<unsigned>::Encode(out, take_character(text));
  }
  return {bytes.GetBuffer(), bytes.GetSize()};
}

std::string decode_text(std::string_view bytes) {
  Encoding ignored;
  std::string text = with_plain_line_ends(decode_exactly(bytes, ignored));
  if (const std::size_t nul = text.find('\0'); nul != std::string::npos) {
    throw TextFileError("this is not a text file: it has a NUL byte", line_at(text, nul));
  }
  return text;
}

std::string read_bytes(const std::string& path, std::size_t most_bytes) {
  const auto failure = [] {
    return TextFileError("cannot read it: " + std::generic_category().message(errno));
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rbe"),
                                                             std::fclose);
  if (!file) {
    throw failure();
  }
  std::string bytes;
  std::array<char, 65536> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    bytes.append(block.data(), count);
    if (bytes.size() > most_bytes) {
      throw TextFileError(
          most_bytes >> 20U > 0
              ? fmt::format("the file is larger than the limit of {} MiB", most_bytes >> 20U)
              : fmt::format("the file is larger than the limit of {} KiB", most_bytes >> 10U));
    }
  }
  if (std::ferror(file.get()) != 0) {
    throw failure();
  }
  return bytes;
}

std::string read_text_file(const std::string& path, std::size_t most_bytes) {
  return decode_text(read_bytes(path, most_bytes));
}

}  // namespace world
