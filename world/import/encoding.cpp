#include "world/import/encoding.h"

#include <iconv.h>
#include <uchardet/uchardet.h>

#include <algorithm>
#include <cstdint>
#include <memory>

#include "world/text/text_file.h"
#include "world/text/unicode.h"

namespace world::diku {
namespace {

using Converter = std::unique_ptr<void, int (*)(iconv_t)>;

/// Null if iconv does not know the encoding.
Converter converter_from(const std::string& encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  return {reinterpret_cast<std::intptr_t>(opened) == -1 ? nullptr : opened, iconv_close};
}

}  // namespace

std::string detect_encoding(std::string_view bytes) {
  // uchardet mistakes UTF-8 with only a few accents for other encodings.
  if (find_bad_byte(bytes) == std::string_view::npos && bytes.find('\0') > 1) {
    return "UTF-8";
  }
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  std::string name = uchardet_get_charset(detector.get());
  if (!is_known_encoding(name)) {
    throw TextFileError("its encoding cannot be told; name it with --encoding");
  }
  return name;
}

bool is_known_encoding(const std::string& name) { return !name.empty() && converter_from(name); }

std::string decode_area(std::string_view bytes, const std::string& encoding) {
  std::string text(bytes.size() * 4, '\0');
  char* in = const_cast<char*>(bytes.data());  // iconv only reads it.
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter_from(encoding).get(), &in, &in_left, &out, &out_left);
  text.resize(text.size() - out_left);
  if (in_left != 0) {
    throw TextFileError(
        "this line is not " + encoding + "; name the right encoding with --encoding",
        1 + static_cast<int>(std::count(text.begin(), text.end(), '\n')));
  }
  text.erase(0, text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  // Diku servers end lines with LF CR, so a CR is a line's end only in a file that has no LF.
  if (text.find('\n') == std::string::npos) {
    std::replace(text.begin(), text.end(), '\r', '\n');
  }
  std::erase_if(text, [](char c) { return c == '\r' || c == '\0' || c == '\x1A'; });
  text.shrink_to_fit();
  return text;
}

}  // namespace world::diku
