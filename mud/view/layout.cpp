#include "mud/view/layout.h"

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include "mud/view/ascii.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

constexpr int kQuoteIndent = 2;
constexpr char32_t kJoiner = 0x200D;

std::string_view ansi(Style style) {
  // Each starts with a reset, and uses only the eight colours that every client has.
  constexpr std::array<std::string_view, 27> kCodes{
      "\x1b[0m",      "\x1b[0;1;36m", "\x1b[0;32m",   "\x1b[0;33m",   "\x1b[0;1m",
      "\x1b[0;36m",   "\x1b[0;1m",    "\x1b[0;1;32m", "\x1b[0;1;31m", "\x1b[0;2m",
      "\x1b[0;1;33m", "\x1b[0;1;32m", "\x1b[0;1;35m", "\x1b[0;35m",   "\x1b[0;31m",
      "\x1b[0;32m",   "\x1b[0;33m",   "\x1b[0;34m",   "\x1b[0;35m",   "\x1b[0;36m",
      "\x1b[0;1;31m", "\x1b[0;1;32m", "\x1b[0;1;33m", "\x1b[0;1;34m", "\x1b[0;1;35m",
      "\x1b[0;1;36m", "\x1b[0;1m"};
  return kCodes.at(static_cast<std::size_t>(style));
}

/// Gathers a word at a time, and decides where it goes once its width is known.
class Typesetter {
 public:
  explicit Typesetter(const Layout& layout) : layout_(layout) {}

  std::string set(std::string_view rest) {
    out_.reserve(rest.size() + rest.size() / 8 + 1);
    while (!rest.empty()) {
      const char first = rest.front();
      if (static_cast<unsigned char>(first) > ' ') {
        add_characters(rest);
        continue;
      }
      rest.remove_prefix(1);
      if (first == ' ') {
        end_word();
        ++spaces_;
      } else if (first == '\n') {
        end_line();
      } else if (first == Text::kBeginStyle) {
        begin_style(static_cast<Style>(rest.front() - Text::kFirstStyle));
        rest.remove_prefix(1);
      } else if (first == Text::kEndStyle) {
        end_style();
      } else if (first == Text::kQuoted) {
        quoted_ = true;
      }
    }
    end_line();
    return std::move(out_);
  }

 private:
  [[nodiscard]] Style style() const { return styles_.empty() ? Style::Plain : styles_.back(); }
  [[nodiscard]] int indent() const { return indent_ + (quoted_ ? kQuoteIndent : 0); }

  void add_characters(std::string_view& rest) {
    const std::string_view before = rest;
    const auto* end =
        std::find_if(rest.begin(), rest.end(), [](char c) { return c <= ' ' || c > '~'; });
    const auto run = static_cast<int>(end - rest.begin());
    if (run > 0) {
      // A word longer than a whole line has to be cut.
      const int fits = std::clamp(layout_.width - indent() - word_columns_, 1, run);
      rest.remove_prefix(static_cast<std::size_t>(fits));
      add(before.substr(0, static_cast<std::size_t>(fits)), fits);
      return;
    }
    const char32_t character = world::take_character(rest);
    if (layout_.ascii) {
      const std::string plain = to_ascii(character);
      add(plain, static_cast<int>(plain.size()));
      return;
    }
    const int columns = world::columns(character);
    // Chinese and Japanese have no spaces, and break before any character.
    if (columns > 1 && !joining_) {
      end_word();
    }
    add(before.substr(0, before.size() - rest.size()), columns);
    joining_ = character == kJoiner;
  }

  void add(std::string_view bytes, int columns) {
    if (columns > 0 && word_columns_ + columns > layout_.width - indent()) {
      end_word();
    }
    word_ += bytes;
    word_columns_ += columns;
  }

  void begin_style(Style next) {
    styles_.push_back(next);
    if (layout_.colour) {
      word_ += ansi(next);
    } else if (next == Style::Command) {
      add("'", 1);
    }
  }

  void end_style() {
    const Style ended = style();
    styles_.pop_back();
    if (layout_.colour) {
      word_ += ansi(style());
    } else if (ended == Style::Command) {
      add("'", 1);
    }
  }

  void end_word() {
    if (word_columns_ > 0) {
      if (column_ == 0) {
        indent_ = std::min(spaces_, layout_.width / 2);
        spaces_ = std::min(spaces_, std::max(0, layout_.width - word_columns_));
      } else if (column_ + spaces_ + word_columns_ > layout_.width) {
        break_line();
        spaces_ = indent();
      }
      out_.append(static_cast<std::size_t>(spaces_), ' ');
      column_ += std::exchange(spaces_, 0) + std::exchange(word_columns_, 0);
    }
    out_ += word_;
    word_.clear();
    written_style_ = style();
  }

  /// Each line carries its own colour, so that a pager or a prompt can come between any two.
  void break_line() {
    const bool coloured = layout_.colour && written_style_ != Style::Plain;
    out_ += coloured ? ansi(Style::Plain) : "";
    out_ += '\n';
    out_ += coloured ? ansi(written_style_) : "";
    column_ = 0;
  }

  void end_line() {
    end_word();
    break_line();
    spaces_ = indent_ = 0;
    quoted_ = false;
  }

  const Layout& layout_;
  std::string out_;
  std::string word_;
  std::vector<Style> styles_;
  Style written_style_ = Style::Plain;
  int column_ = 0;
  int spaces_ = 0;
  int word_columns_ = 0;
  int indent_ = 0;
  bool quoted_ = false;
  bool joining_ = false;
};

}  // namespace

std::string lay_out(const Text& text, const Layout& layout) {
  return Typesetter(layout).set(text.encoded());
}

std::string lay_out_prompt(const Text& text, Layout layout) {
  layout.width = std::numeric_limits<int>::max() / 2;
  std::string line = lay_out(text, layout);
  line.back() = ' ';
  return line;
}

}  // namespace mud
