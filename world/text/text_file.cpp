#include "world/text/text_file.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "world/text/unicode.h"

namespace world {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

int line_at(std::string_view text, std::size_t offset) {
  return 1 + static_cast<int>(std::count(text.begin(), text.begin() + offset, '\n'));
}

std::string convert(std::string_view bytes, const char* encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw TextFileError(std::string("this system cannot read ") + encoding + "; save as UTF-8");
  }
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
  std::string text(bytes.size() * 3, '\0');
  char* in = const_cast<char*>(bytes.data());  // iconv only reads it.
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter.get(), &in, &in_left, &out, &out_left);
  text.resize(text.size() - out_left);
  if (in_left != 0) {
    throw TextFileError(std::string("this is not valid ") + encoding + "; save the file as UTF-8",
                        line_at(text, text.size()));
  }
  return text;
}

/// Our files start with an ASCII character, so its zero bytes show the width where no mark does.
const char* wide_encoding(std::string_view bytes) {
  const auto is_zero = [&](std::size_t at) { return at < bytes.size() && bytes[at] == '\0'; };
  const bool little_mark = bytes.starts_with("\xFF\xFE");
  if (little_mark || (!is_zero(0) && is_zero(1))) {
    return is_zero(2) && is_zero(3) ? "UTF-32LE" : "UTF-16LE";
  }
  if (is_zero(0) && is_zero(1)) {
    return bytes.starts_with("\0\0\0\0"sv) ? nullptr : "UTF-32BE";
  }
  return is_zero(0) || bytes.starts_with("\xFE\xFF") ? "UTF-16BE" : nullptr;
}

std::string decode_narrow(std::string_view bytes) {
  std::size_t first_bad = std::string_view::npos;
  std::size_t good = 0;
  std::size_t bad = 0;
  int run = 0;
  bool western = true;
  for (std::string_view rest = bytes; !rest.empty();) {
    if (const auto* high = std::find_if(
            rest.begin(), rest.end(), [](char c) { return static_cast<unsigned char>(c) >= 0x80; });
        high != rest.begin()) {
      rest = {high, rest.end()};
      run = 0;
      continue;
    }
    const std::size_t offset = bytes.size() - rest.size();
    const char32_t character = take_character(rest);
    run = character < 0x80 ? 0 : run + 1;
    if (character == kBadByte) {
      first_bad = std::min(first_bad, offset);
      ++bad;
      // Western text has the odd accent; whole words of high bytes are another alphabet.
      western = western && (run < 4 || static_cast<unsigned char>(bytes[offset]) < 0xC0);
    } else if (character >= 0x80) {
      ++good;
    }
  }
  if (bad == 0) {
    return std::string(bytes);
  }
  if (!western) {
    throw TextFileError("this is neither UTF-8 nor Windows-1252; save the file as UTF-8",
                        line_at(bytes, first_bad));
  }
  // Windows-1252 can spell a UTF-8 character by chance, but seldom.
  if (good * 20 > bad) {
    throw TextFileError("the file mixes UTF-8 with another encoding; retype this line",
                        line_at(bytes, first_bad));
  }
  return convert(bytes, "Windows-1252");
}

void unify_line_ends(std::string& text) {
  std::size_t kept = std::min(text.find('\r'), text.size());
  for (std::size_t at = kept; at < text.size(); ++at) {
    if (text[at] != '\r') {
      text[kept++] = text[at];
    } else if (text[at + 1] != '\n') {
      text[kept++] = '\n';
    }
  }
  text.resize(kept);
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  const char* wide = wide_encoding(bytes);
  std::string text = wide != nullptr ? convert(bytes, wide) : decode_narrow(bytes);
  if (text.starts_with(kUtf8Mark)) {
    text.erase(0, kUtf8Mark.size());
  }
  unify_line_ends(text);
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
      throw TextFileError("the file is larger than the limit of " +
                          std::to_string(most_bytes >> 20U) + " MiB");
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
