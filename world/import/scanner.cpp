#include "world/import/scanner.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "world/text/unicode.h"

namespace world::diku {
namespace {

constexpr std::string_view kBlanks = " \t\n\v\f";
constexpr std::string_view kDigits = "0123456789";
constexpr std::size_t kLongestText = 65536;
constexpr std::size_t kLongestLine = 1024;
constexpr std::size_t kLongestSlug = 40;
constexpr std::int64_t kLargest = 1'000'000'000;

bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
bool is_small(char c) { return c >= 'a' && c <= 'z'; }
bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// A placeholder vnum such as "QQ01", used before a builder is given a zone number.
bool is_placeholder(std::string_view word) {
  if (word.size() == 2 && (fold(word) == "qq" || fold(word) == "xx")) {
    return true;
  }
  const std::size_t digits = word.find_first_of(kDigits);
  return digits >= 1 && digits <= 4 && word.size() <= 8 && is_number(word.substr(digits)) &&
         std::all_of(word.begin(), word.begin() + digits,
                     [](char c) { return is_capital(c) || is_small(c); });
}

std::uint64_t bits_of_number(std::string_view digits) {
  std::uint64_t bits = 0;
  for (const char digit : digits) {
    bits = is_digit(digit) ? bits * 10 + static_cast<std::uint64_t>(digit - '0') : bits;
  }
  return bits;
}

}  // namespace

bool is_number(std::string_view word) {
  word.remove_prefix(word.starts_with('-') || word.starts_with('+') ? 1 : 0);
  return !word.empty() && word.find_first_not_of(kDigits) == std::string_view::npos;
}

int number_in(std::string_view word) {
  std::int64_t value = 0;
  for (const char c : is_number(word) ? word : "") {
    value = is_digit(c) ? std::min(value * 10 + (c - '0'), kLargest) : value;
  }
  return static_cast<int>(word.starts_with('-') ? -value : value);
}

std::string slug_of(std::string_view text) {
  std::string slug;
  for (const char c : fold(text)) {
    if (is_small(c) || is_digit(c)) {
      slug += c;
    } else if (c != '\'' && !slug.empty() && slug.back() != '-') {
      slug += '-';
    }
  }
  slug.resize(std::min(slug.size(), kLongestSlug));
  return slug.erase(slug.find_last_not_of('-') + 1);
}

Scanner::Scanner(Family of, const Source& source)
    : family(of),
      stem(slug_of(std::filesystem::path(source.name).stem().string())),
      source_(source) {
  stem = stem.empty() ? "area" : stem;
}

char Scanner::peek() {
  at_ = std::min(source_.text.find_first_not_of(kBlanks, at_), source_.text.size());
  return source_.text[at_];
}

char Scanner::letter() {
  const char next = peek();
  at_ += at_ < source_.text.size() ? 1U : 0U;
  return next;
}

Place Scanner::place() {
  static_cast<void>(peek());
  return {&source_, at_};
}

void Scanner::expected(std::string_view what) {
  const std::string_view line = line_ahead();
  if (line.empty()) {
    throw Fault(source_.text.find_last_not_of(kBlanks) + 1,
                "the file ends where " + std::string(what) + " should be");
  }
  throw Fault(at_, "expected " + std::string(what) + ", not " +
                       quote(line.substr(0, line.find_first_of(kBlanks))));
}

std::string_view Scanner::word(std::string_view what) {
  const std::string_view line = line_ahead();
  if (line.empty() || line.front() == '#') {
    expected(what);
  }
  const bool quoted = line.front() == '\'' || line.front() == '"';
  const std::size_t end =
      quoted ? line.find(line.front(), 1) : std::min(line.find_first_of(kBlanks), line.size());
  if (end == std::string_view::npos) {
    expected(std::string(what) + " with its closing quote");
  }
  at_ += end + (quoted ? 1 : 0);
  return quoted ? line.substr(1, end - 1) : line.substr(0, end);
}

int Scanner::number(std::string_view what) {
  const std::string_view line = line_ahead();
  const std::string_view digits = line.substr(0, line.find_first_not_of(kDigits, 1));
  if (!is_number(digits)) {
    expected(what);
  }
  at_ += digits.size();
  return number_in(digits);
}

std::uint64_t Scanner::flags(std::string_view what) {
  const std::size_t start = place().offset;
  std::uint64_t bits = 0;
  for (std::string_view rest = word(what); !rest.empty();) {
    const std::string_view part = rest.substr(0, rest.find('|'));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    if (is_number(part)) {
      bits |= part.starts_with('-') ? 0 : bits_of_number(part);
      continue;
    }
    for (const char c : part) {
      if (!is_capital(c) && !is_small(c) && c != '0') {
        at_ = start;
        expected(what);
      }
      const int bit =
          c - (is_small(c) ? 'a' : 'A') + (is_small(c) == (family == Family::Circle) ? 0 : 26);
      bits |= c == '0' ? 0 : std::uint64_t{1} << static_cast<unsigned>(bit);
    }
  }
  return bits;
}

Dice Scanner::dice(std::string_view what) {
  const std::size_t start = place().offset;
  Dice read{number(what)};
  if (const char d = letter(); d != 'd' && d != 'D') {
    at_ = start;
    expected(std::string(what) + " such as 2d4+1");
  }
  read.sides = number(what);
  if (rest().starts_with('-') || peek() == '+') {
    at_ += peek() == '+' ? 1U : 0U;
    read.bonus = number(what);
  }
  return read;
}

Vnum Scanner::vnum(std::string_view what) {
  const std::string_view line = line_ahead();
  const std::string_view spelt = line.substr(0, line.find_first_of(" \t~*("));
  if (!is_number(spelt) && !is_placeholder(spelt)) {
    expected(what);
  }
  at_ += spelt.size();
  if (is_number(spelt)) {
    return number_in(spelt) < 0 ? "" : std::to_string(number_in(spelt));
  }
  std::string capitals(spelt);
  std::transform(capitals.begin(), capitals.end(), capitals.begin(),
                 [](char c) { return is_small(c) ? static_cast<char>(c - 'a' + 'A') : c; });
  return stem + "-" + capitals;
}

std::string Scanner::text(std::string_view what) {
  std::string_view window = rest().substr(0, kLongestText);
  if (const std::size_t first = window.find_first_not_of(" \t");
      first != std::string_view::npos && window[first] == '\n') {
    window.remove_prefix(first + 1);
    at_ += first + 1;
  }
  // In tbaMUD only a tilde at the end of a line closes a text.
  for (std::size_t end = window.find('~'); end != std::string_view::npos;
       end = window.find('~', end + 1)) {
    const std::size_t after = window.find_first_not_of(" \t", end + 1);
    if (family == Family::Rom || after == std::string_view::npos || window[after] == '\n') {
      at_ += end + 1;
      return std::string(window.substr(0, end));
    }
  }
  if (rest().find_first_not_of(kBlanks) == std::string_view::npos) {
    expected(what);
  }
  throw Fault(at_, rest().size() > window.size()
                       ? std::string(what) + " has no closing '~' within 64 KiB"
                       : "the file ends inside " + std::string(what));
}

std::string Scanner::line_of_text(std::string_view what) {
  const std::size_t start = source_.text.find_first_not_of(kBlanks, at_);
  std::string read = text(what);
  if (overrun_ == 0 && trimmed(read).find('\n') != std::string_view::npos) {
    overrun_ = start;
  }
  return read;
}

std::string Scanner::take_hint(std::size_t fault) {
  const std::size_t start = std::exchange(overrun_, 0);
  if (start == 0 || start > fault) {
    return {};
  }
  const std::string_view before = std::string_view(source_.text).substr(0, start);
  return fmt::format("; is a '~' missing from line {}?",
                     1 + std::count(before.begin(), before.end(), '\n'));
}

std::string_view Scanner::line_ahead() {
  static_cast<void>(peek());
  const std::string_view window = rest().substr(0, kLongestLine);
  return trimmed(window.substr(0, window.find('\n')));
}

std::size_t Scanner::words_ahead() {
  std::size_t count = 0;
  for (std::string_view line = line_ahead(); !line.empty(); ++count) {
    line = trimmed(line.substr(std::min(line.find_first_of(kBlanks), line.size())));
    line.remove_prefix(std::min(line.find_first_not_of(kBlanks), line.size()));
  }
  return count;
}

bool Scanner::has_number() const {
  const std::string_view ahead =
      rest().substr(std::min(rest().find_first_not_of(" \t"), rest().size()), kLongestLine);
  return is_number(ahead.substr(0, ahead.find_first_not_of(kDigits, 1)));
}

std::string_view Scanner::rest_of_line() {
  const std::string_view line = rest().substr(0, rest().find('\n'));
  at_ += line.size();
  return trimmed(line);
}

void Scanner::skip_line(std::size_t from) {
  at_ = std::min(source_.text.find('\n', from), source_.text.size());
}

void Scanner::recover(std::size_t from) {
  for (skip_line(from); peek() != '\0'; skip_line(at_)) {
    std::string_view head = line_ahead();
    if (!head.starts_with('#')) {
      continue;
    }
    head = head.substr(1, head.find_first_of(" \t~") - 1);
    if (is_number(head) || is_placeholder(head) || head == "$" ||
        (family == Family::Rom && head.size() > 3 &&
         std::all_of(head.begin(), head.end(), is_capital))) {
      return;
    }
  }
}

}  // namespace world::diku
