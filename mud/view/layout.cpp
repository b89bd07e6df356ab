#include "mud/view/layout.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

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

/// Word-wraps a Text, and turns its style marks into ANSI colours.
class Typesetter {
 public:
  explicit Typesetter(const Layout& layout) : layout_(layout) {}

  std::string set(std::string_view rest) {
    for (bool more = true; more;) {
      const std::string_view line = rest.substr(0, rest.find('\n'));
      more = line.size() < rest.size();
      rest.remove_prefix(line.size() + (more ? 1 : 0));
      needs_no_wrapping(line) ? copy(line) : wrap(line);
      end_line();
    }
    return fmt::to_string(out_);
  }

 private:
  /// No character or mark takes more columns than it has bytes, unless it is spelt out in ASCII.
  [[nodiscard]] bool needs_no_wrapping(std::string_view line) const {
    return std::cmp_less_equal(line.size(), layout_.width) &&
           (line.empty() || static_cast<unsigned char>(line.back()) > ' ' ||
            ends_with_a_styled_word(line)) &&
           (!layout_.ascii ||
            std::all_of(line.begin(), line.end(), [](unsigned char c) { return c < 0x80; }));
  }

  static bool ends_with_a_styled_word(std::string_view line) {
    return line.size() >= 3 && line.back() == Text::kEndStyle &&
           static_cast<unsigned char>(line[line.size() - 2]) > ' ' &&
           line[line.size() - 3] != Text::kBeginStyle;
  }

  void copy(std::string_view rest) {
    while (!rest.empty()) {
      const auto* mark =
          std::find_if(rest.begin(), rest.end(), [](unsigned char c) { return c < ' '; });
      out_.append(std::string_view(rest.begin(), mark));
      if (rest = {mark, rest.end()}; !rest.empty()) {
        rest.front() == Text::kLink ? put_link(rest) : out_.append(take_mark(rest));
      }
    }
  }

  void wrap(std::string_view rest) {
    while (!rest.empty()) {
      if (static_cast<unsigned char>(rest.front()) > ' ') {
        add_characters(rest);
      } else if (rest.front() == ' ') {
        end_word();
        add_whole_words(rest);
        ++spaces_;
        rest.remove_prefix(1);
      } else if (rest.front() == Text::kLink) {
        put_link(rest);
      } else {
        const std::string_view shown = take_mark(rest);
        add(shown, layout_.colour ? 0 : static_cast<int>(shown.size()));
      }
    }
  }

  /// Consumes the mark at either end of a link. The client reads tags only between these two modes.
  void put_link(std::string_view& rest) {
    const std::string_view menu = rest.substr(1, rest.find(Text::kLink, 1) - 1);
    rest.remove_prefix(menu.size() + 2);
    if (layout_.links) {
      out_.append(menu.empty() ? "\x1b[1z</send>\x1b[7z"
                               : fmt::format("\x1b[1z<send href=\"{}\">\x1b[7z", menu));
    }
  }

  /// Consumes a style mark, and returns its output: an ANSI code or, with no colour, the quote
  /// around a command.
  std::string_view take_mark(std::string_view& rest) {
    const char mark = rest.front();
    rest.remove_prefix(1);
    Style changed = style();
    if (mark == Text::kBeginStyle) {
      changed = static_cast<Style>(rest.front() - Text::kFirstStyle);
      styles_.push_back(static_cast<char>(changed));
      rest.remove_prefix(1);
    } else if (mark == Text::kEndStyle) {
      styles_.pop_back();
    } else {
      quoted_ = quoted_ || mark == Text::kQuoted;
      return {};
    }
    return layout_.colour ? ansi(style()) : changed == Style::Command ? "'" : "";
  }
  [[nodiscard]] Style style() const {
    return styles_.empty() ? Style::Plain : static_cast<Style>(styles_.back());
  }
  [[nodiscard]] int indent() const { return indent_ + (quoted_ ? kQuoteIndent : 0); }

  /// Fast path: copies the plain ASCII words that fit on this line, and stops at a space.
  void add_whole_words(std::string_view& rest) {
    if (column_ == 0 || spaces_ != 0 || column_ >= layout_.width) {
      return;
    }
    std::string_view fits = rest.substr(0, static_cast<std::size_t>(layout_.width - column_) + 1);
    if (!world::is_plain_ascii(fits)) {
      fits = {fits.begin(),
              std::find_if(fits.begin(), fits.end(), [](char c) { return c < ' ' || c > '~'; })};
    }
    fits = fits.substr(0, fits.rfind(' '));
    fits = fits.substr(0, fits.find_last_not_of(' ') + 1);
    out_.append(fits);
    word_start_ = out_.size();
    column_ += static_cast<int>(fits.size());
    rest.remove_prefix(fits.size());
  }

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
    out_.append(bytes);
    word_columns_ += columns;
  }

  /// Moves the word along, to make room for so many bytes.
  char* open_before_word(std::size_t count) {
    out_.resize(out_.size() + count);
    char* gap = out_.data() + std::exchange(word_start_, word_start_ + count);
    std::copy_backward(gap, out_.end() - count, out_.end());
    return gap;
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
      std::fill_n(open_before_word(static_cast<std::size_t>(spaces_)), spaces_, ' ');
      column_ += std::exchange(spaces_, 0) + std::exchange(word_columns_, 0);
    }
    word_start_ = out_.size();
    written_style_ = style();
  }

  /// Each line carries its own colour, so that a pager or a prompt can come between any two.
  void break_line() {
    const auto put = [this](std::string_view bytes) {
      std::copy(bytes.begin(), bytes.end(), open_before_word(bytes.size()));
    };
    if (layout_.colour && written_style_ != Style::Plain) {
      put(ansi(Style::Plain));
      put("\n");
      put(ansi(written_style_));
    } else {
      put("\n");
    }
    column_ = 0;
  }

  void end_line() {
    end_word();
    break_line();
    spaces_ = indent_ = 0;
    quoted_ = false;
  }

  const Layout& layout_;
  fmt::memory_buffer out_;
  std::size_t word_start_ = 0;  ///< The word is the end of `out_`.
  std::string styles_;          ///< Those that are open. A short string needs no heap.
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

std::string without_markup(const Text& text) {
  return std::string(world::trimmed(lay_out(text, {.width = kMostWidth})));
}

std::string lay_out_prompt(const Text& text, Layout layout) {
  layout.width = kUnwrapped;
  std::string line = lay_out(text, layout);
  line.back() = ' ';
  return line;
}

}  // namespace mud
