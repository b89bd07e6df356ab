#include "world/text/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>

namespace world {
namespace {

constexpr char32_t kNonJoiner = 0x200C;
constexpr char32_t kJoiner = 0x200D;
/// The variation selector that makes the narrow symbol before it a wide emoji.
constexpr char32_t kEmojiStyle = 0xFE0F;
/// The most combining marks kept on one letter. No script needs more, and more would spill over
/// other lines.
constexpr int kMostMarks = 6;

/// Whether it has only Latin and Cyrillic letters and common punctuation, which need no
/// normalising.
bool is_plain_european(std::string_view text) {
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if ((c < ' ' || c > '~') && (c < 0xAE || c > 0x17F) && (c < 0xA1 || c > 0xAC) &&
        (c < 0x400 || c > 0x45F) && (c < 0x2010 || c > 0x2027)) {
      return false;
    }
  }
  return true;
}

utf8proc_int32_t code_of(char32_t character) { return static_cast<utf8proc_int32_t>(character); }

void append(std::string& text, utf8proc_int32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(code, bytes.data()));
}

/// `text` must be valid UTF-8.
std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* bytes = nullptr;
  const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                   static_cast<utf8proc_ssize_t>(text.size()), &bytes,
                                   static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owned(bytes, std::free);
  return length < 0 ? std::string() : std::string(bytes, bytes + length);
}

/// The marks that writers feel free to leave out: those of Latin, Greek and Cyrillic, and the
/// points of Hebrew and Arabic.
bool is_accent(char32_t character) {
  const utf8proc_category_t category = utf8proc_category(code_of(character));
  return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME &&
         (character < 0x0700 || (character >= 0x1AB0 && character <= 0x1AFF) ||
          (character >= 0x1DC0 && character <= 0x20FF) ||
          (character >= 0xFB00 && character <= 0xFE2F));
}

}  // namespace

bool is_plain_ascii(std::string_view text) {
  using Bytes = signed char __attribute__((vector_size(16)));
  if (text.size() < sizeof(Bytes)) {
    return std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; });
  }
  Bytes odd{};
  const auto look_at = [&](std::size_t at) {
    Bytes bytes;
    std::memcpy(&bytes, text.data() + at, sizeof bytes);
    odd |= (bytes < ' ') | (bytes > '~');
  };
  for (std::size_t at = 0; at + sizeof odd < text.size(); at += sizeof odd) {
    look_at(at);
  }
  look_at(text.size() - sizeof odd);
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(odd);
  return (halves[0] | halves[1]) == 0;
}

char32_t take_character(std::string_view& text) {
  utf8proc_int32_t code = static_cast<unsigned char>(text.front());
  utf8proc_ssize_t length = 1;
  if (code >= 0x80) {
    length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                              static_cast<utf8proc_ssize_t>(text.size()), &code);
  }
  text.remove_prefix(length < 0 ? 1 : static_cast<std::size_t>(length));
  return length < 0 ? kBadByte : static_cast<char32_t>(code);
}

int columns(char32_t character) {
  if (character == kBadByte || character == kEmojiStyle) {
    return 1;
  }
  const utf8proc_category_t category = utf8proc_category(code_of(character));
  if (category == UTF8PROC_CATEGORY_CN) {
    return 2;
  }
  const int width = utf8proc_charwidth(code_of(character));
  return category == UTF8PROC_CATEGORY_MC ? 1 : width;
}

int columns(std::string_view text) {
  int total = 0;
  while (!text.empty()) {
    total += columns(take_character(text));
  }
  return total;
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) {
    take_character(text);
  }
  return count;
}

std::string printable(std::string_view text) {
  if (is_plain_ascii(text) || is_plain_european(text)) {
    return std::string(text);
  }
  std::string kept;
  int marks = 0;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character == kBadByte) {
      continue;
    }
    const utf8proc_category_t category = utf8proc_category(code_of(character));
    if (character == '\t' || character == '\n' || category == UTF8PROC_CATEGORY_ZS ||
        category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP) {
      kept += ' ';
      marks = 0;
    } else if (category != UTF8PROC_CATEGORY_CC &&
               (category != UTF8PROC_CATEGORY_CF || character == kJoiner ||
                character == kNonJoiner)) {
      marks = columns(character) == 0 ? marks + 1 : 0;
      if (marks <= kMostMarks) {
        append(kept, code_of(character));
      }
    }
  }
  return mapped(kept, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

std::string fold(std::string_view text) {
  if (!is_plain_ascii(text)) {
    const std::string apart =
        mapped(printable(text), UTF8PROC_STABLE | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                                    UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    std::string kept;
    for (std::string_view rest = apart; !rest.empty();) {
      if (const char32_t character = take_character(rest); !is_accent(character)) {
        append(kept, code_of(character));
      }
    }
    return mapped(kept, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
  }
  std::string folded(text);
  for (char& c : folded) {
    c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return folded;
}

std::string without_marks(std::string_view text) {
  return is_plain_ascii(text)
             ? std::string(text)
             : mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_STRIPMARK);
}

std::size_t find_bad_byte(std::string_view text) {
  const auto is_high = [](char c) { return static_cast<unsigned char>(c) >= 0x80; };
  for (std::string_view rest = text;
       !(rest = {std::find_if(rest.begin(), rest.end(), is_high), rest.end()}).empty();) {
    if (const std::size_t offset = text.size() - rest.size(); take_character(rest) == kBadByte) {
      return offset;
    }
  }
  return std::string_view::npos;
}

std::vector<std::string> words_of(std::string_view text) {
  const std::string folded = fold(text);
  std::vector<std::string> words(1);
  for (std::string_view rest = folded; !rest.empty();) {
    if (rest.front() >= 'a' && rest.front() <= 'z') {
      words.back() += rest.front();
      rest.remove_prefix(1);
      continue;
    }
    const utf8proc_int32_t code = code_of(take_character(rest));
    const utf8proc_category_t category = utf8proc_category(code);
    const bool separates = category == UTF8PROC_CATEGORY_ZS ||
                           (category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO);
    if (code == '\'' || code == U'’') {
      continue;
    }
    if (!separates) {
      append(words.back(), code);
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) {
    words.pop_back();
  }
  return words;
}

std::string phrase_of(std::string_view text) {
  std::string phrase;
  for (const std::string& word : words_of(text)) {
    phrase += (phrase.empty() ? "" : " ") + word;
  }
  return phrase;
}

std::string capitalised(std::string_view text) {
  std::string result;
  if (!text.empty()) {
    if (const char32_t first = take_character(text); first != kBadByte) {
      append(result, utf8proc_totitle(code_of(first)));
    }
  }
  return result.append(text);
}

std::string lower_case(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    if (const char32_t character = take_character(text); character != kBadByte) {
      append(result, utf8proc_tolower(code_of(character)));
    }
  }
  return result;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlank = " \t\n";
  text.remove_prefix(std::min(text.find_first_not_of(kBlank), text.size()));
  return text.substr(0, text.find_last_not_of(kBlank) + 1);
}

std::string_view take_word(std::string_view& text) {
  text = trimmed(text);
  const std::string_view word = text.substr(0, text.find(' '));
  text = trimmed(text.substr(word.size()));
  return word;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

}  // namespace world
