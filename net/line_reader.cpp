#include "net/line_reader.h"

#include <utf8proc.h>

#include <algorithm>

namespace net {
namespace {

constexpr char kCtrlC = '\x03';
constexpr char kCtrlD = '\x04';
constexpr char kEscape = '\x1b';

/// The length of the escape sequence at the start of `text`.
std::size_t escape_length(std::string_view text) {
  if (text.size() < 2 || text[1] == kEscape) {
    return 1;
  }
  if (text[1] == 'O') {
    return std::min<std::size_t>(3, text.size());
  }
  if (text[1] != '[') {
    return 2;
  }
  std::size_t end = 2;
  while (end < text.size() && text[end] >= ' ' && text[end] < '@') {
    ++end;
  }
  return std::min(end + 1, text.size());
}

void erase_last_character(std::string& text) {
  while (!text.empty()) {
    const bool continuation = (static_cast<unsigned char>(text.back()) & 0xC0U) == 0x80U;
    text.pop_back();
    if (!continuation) {
      return;
    }
  }
}

}  // namespace

std::optional<std::string> edit_line(std::string_view raw) {
  if (std::all_of(raw.begin(), raw.end(), [](char c) { return c >= ' ' && c <= '~'; })) {
    return std::string(raw);
  }
  // Stands for an invalid byte, which a backspace may still erase. It never occurs in UTF-8.
  constexpr char kBad = '\xff';
  std::string line;
  while (!raw.empty()) {
    utf8proc_int32_t code = 0;
    const auto read = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(raw.data()),
                                       static_cast<utf8proc_ssize_t>(raw.size()), &code);
    std::size_t length = read > 0 ? static_cast<std::size_t>(read) : 1;
    if (read <= 0) {
      line += kBad;
    } else if (code == kEscape) {
      length = escape_length(raw);
    } else if (code == '\b' || code == 0x7F) {
      erase_last_character(line);
    } else if (code == '\t') {
      line += ' ';
    } else if (code >= ' ' && (code < 0x80 || code >= 0xA0)) {
      line += raw.substr(0, length);
    }
    raw.remove_prefix(length);
  }
  return line.find(kBad) == std::string::npos ? std::optional(std::move(line)) : std::nullopt;
}

void LineReader::feed(char byte, std::vector<Input>& inputs, std::size_t most_bytes) {
  const bool ends_pair = after_cr && (byte == '\n' || byte == '\0');
  after_cr = byte == '\r';
  if (ends_pair) {
    return;
  }
  if (byte == '\r' || byte == '\n') {
    std::optional<std::string> line = too_long ? std::nullopt : edit_line(partial);
    const Input::Kind refused = too_long ? Input::Kind::LongLine : Input::Kind::BadLine;
    inputs.push_back(line ? Input{Input::Kind::Line, std::move(*line)} : Input{refused, {}});
    cancel();
  } else if (byte == kCtrlC) {
    cancel();
    inputs.push_back({Input::Kind::Interrupt, {}});
  } else if (byte == kCtrlD && partial.empty()) {
    inputs.push_back({Input::Kind::End, {}});
  } else if (partial.size() < most_bytes) {
    partial += byte;
  } else {
    too_long = true;
  }
}

void LineReader::cancel() {
  partial.clear();
  partial.shrink_to_fit();
  too_long = false;
}

}  // namespace net
