#include "world/import/prose.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "world/text/unicode.h"

namespace world::diku {
namespace {

/// Marks a colour in intermediate text. A byte of kCodes follows, or 'n' for no colour.
constexpr char kMark = '\x01';
constexpr std::string_view kCodes = "rgybmcRGYBMCWD";
constexpr auto kStyles = std::to_array<std::string_view>(
    {"red", "green", "yellow", "blue", "magenta", "cyan", "bright-red", "bright-green",
     "bright-yellow", "bright-blue", "bright-magenta", "bright-cyan", "bright-white", "faint"});
/// If the next word would have run past this column, the line break is taken for word wrap.
constexpr std::size_t kNarrowestMargin = 58;
constexpr std::size_t kDeepestIndent = 8;
constexpr std::size_t kWidestStop = 5;

/// Consumes an ANSI escape sequence, and returns its colour mark, if any.
std::string take_escape(std::string_view& text) {
  const std::size_t end = std::min(text.find_first_not_of("[;0123456789", 1), text.size() - 1);
  const std::string_view codes = text.substr(0, end + 1);
  text.remove_prefix(codes.size());
  if (!codes.ends_with('m')) {
    return {};
  }
  for (std::size_t colour = 0; colour < 6; ++colour) {
    if (codes.find(fmt::format("3{}", colour + 1)) != std::string_view::npos) {
      const bool bold =
          codes.find("[1;") != std::string_view::npos || codes.find(";1") != std::string_view::npos;
      return {kMark, kCodes[colour + (bold ? 6 : 0)]};
    }
  }
  return {kMark, 'n'};
}

/// Consumes a colour code that starts with `@`, `&` or `{`, or just that character if it starts
/// none.
std::string take_code(std::string_view& text) {
  const char sign = text[0];
  const char code = text.size() > 1 ? text[1] : '\0';
  const auto is_among = [&](std::string_view codes) {
    return codes.find(code) != std::string_view::npos;
  };
  std::size_t length = 2;
  std::string meaning;
  if (is_among(kCodes) || (sign == '@' && code == 'K')) {
    meaning = {kMark, code == 'K' ? 'D' : code};
  } else if (is_among(sign == '{' ? "xXw" : "nwkd0")) {
    meaning = {kMark, 'n'};
  } else if (code == sign || (sign == '{' && is_among("/-"))) {
    meaning = code == '/' ? '\n' : code == '-' ? '~' : sign;
  } else if (sign == '@' && code == '[' && text.substr(0, 8).find(']') != std::string_view::npos) {
    length = text.find(']') + 1;
  } else if (!is_among(sign == '{' ? "*" : "ou123")) {
    meaning = sign;
    length = 1;
  }
  text.remove_prefix(length);
  return meaning;
}

/// The text with its colour codes turned into marks, and no tabs or other controls.
std::string marked(Dialect dialect, std::string_view text) {
  const auto uses = [&](std::string_view reset) {
    const std::size_t at = text.rfind(reset);
    return at != std::string_view::npos && (at + 2 == text.size() || text[at + 2] < 'A');
  };
  std::string signs;
  signs += dialect == Dialect::Tba || uses("@n") ? "@" : "";
  signs += dialect == Dialect::Rom || uses("{x") ? "{" : "";
  signs += uses("&n") ? "&" : "";
  std::string result;
  for (std::size_t line_start = 0; !text.empty();) {
    const char first = text.front();
    if (first == '\x1B' || signs.find(first) != std::string::npos) {
      result += first == '\x1B' ? take_escape(text) : take_code(text);
      continue;
    }
    text.remove_prefix(1);
    if (first == '\t') {
      result.append(8 - (result.size() - line_start) % 8, ' ');
    } else if (first == '\n' || static_cast<unsigned char>(first) >= ' ') {
      result += first;
      line_start = first == '\n' ? result.size() : line_start;
    }
  }
  return result;
}

std::string unmarked(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    text[at] == kMark ? static_cast<void>(++at) : plain.push_back(text[at]);
  }
  return plain;
}

struct Line {
  explicit Line(std::string_view written) : text(written), plain(unmarked(written)) {
    plain.erase(plain.find_last_not_of(' ') + 1);
    indent = plain.empty() ? 0 : plain.find_first_not_of(' ');
    const std::string_view body = trimmed(plain);
    const auto strokes = std::count_if(body.begin(), body.end(), [](char c) {
      return std::string_view("|/\\_-=+*#<>[]{}^~@%").find(c) != std::string_view::npos;
    });
    // Typists put several spaces after a sentence.
    std::size_t gap = body.find("   ");
    while (gap != std::string_view::npos && body.find_first_not_of(' ', gap) <= gap + kWidestStop &&
           std::string_view(".!?\"'").find(body[gap - 1]) != std::string_view::npos) {
      gap = body.find("   ", body.find_first_not_of(' ', gap));
    }
    is_prose = !body.empty() && indent <= kDeepestIndent && gap == std::string_view::npos &&
               static_cast<std::size_t>(strokes) * 4 < body.size() && body.front() != '|' &&
               body.back() != '|' && !words_of(body).empty();
  }

  /// Whether `next` goes on with this line's paragraph.
  [[nodiscard]] bool runs_into(const Line& next) const {
    if (!is_prose || !next.is_prose) {
      return false;
    }
    std::string_view body = next.plain;
    const std::string_view word = take_word(body);
    const bool is_bullet =
        word.size() <= 3 && std::string_view("-*)").find(word.back()) != std::string_view::npos;
    const bool mid_sentence =
        std::string_view(".!?:\"").find(plain.back()) == std::string_view::npos;
    const bool is_full = plain.size() + 1 + word.size() > kNarrowestMargin;
    if (mid_sentence && word.front() >= 'a' && word.front() <= 'z') {
      return !is_bullet && (is_full || (indent == 0 && next.indent == 0));
    }
    return is_full && !is_bullet && (next.indent == 0 || (mid_sentence && next.indent <= indent));
  }

  std::string text;
  std::string plain;
  std::size_t indent = 0;
  bool is_prose = false;
};

std::string single_spaced(std::string_view text) {
  std::string result;
  for (const char c : text) {
    if (c != ' ' || (!result.empty() && result.back() != ' ')) {
      result += c;
    }
  }
  return result.erase(result.find_last_not_of(' ') + 1);
}

/// Writes the marks as markup, carrying `colour` from line to line. Each line closes what it opens.
std::string with_markup(std::string_view line, bool is_drawing, char& colour) {
  std::string result;
  char written = 'n';
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == kMark) {
      colour = line[++at];
      continue;
    }
    if (colour != written && (line[at] != ' ' || colour == 'n')) {
      result += written != 'n' ? "{#}" : "";
      result += colour != 'n' ? "{#" + std::string(kStyles.at(kCodes.find(colour))) + "}" : "";
      written = colour;
    }
    // Backticks would be read as markup for a command. In prose they are opening quotes.
    result += line[at] != '`' ? std::string(1, line[at]) : is_drawing ? "{`}" : "'";
  }
  result.erase(result.find_last_not_of(' ') + 1);
  return printable(result + (written != 'n' ? "{#}" : ""));
}

}  // namespace

std::vector<std::string> lines_of(Dialect dialect, std::string_view text) {
  const std::string whole = marked(dialect, text);
  std::vector<Line> lines;
  for (std::string_view rest = whole; !rest.empty();) {
    lines.emplace_back(take_line(rest));
  }
  std::vector<std::string> result;
  char colour = 'n';
  const auto is_drawn = [&](std::size_t at) {
    return at < lines.size() && !lines[at].is_prose && !lines[at].plain.empty();
  };
  for (std::size_t first = 0, last = 0; first < lines.size(); first = ++last) {
    std::string paragraph = lines[first].text;
    for (; last + 1 < lines.size() && lines[last].runs_into(lines[last + 1]); ++last) {
      paragraph += " " + lines[last + 1].text;
    }
    // A short line of words beside a drawing is its caption, and keeps its place.
    const bool as_written =
        !lines[first].is_prose || (first == last && lines[first].plain.size() < kNarrowestMargin &&
                                   (is_drawn(first - 1) || is_drawn(first + 1)));
    paragraph = with_markup(as_written ? paragraph : single_spaced(paragraph),
                            !lines[first].is_prose, colour);
    // ROM's builders start with a full stop to keep the blank after it.
    if (!result.empty() || (!paragraph.empty() && trimmed(paragraph) != ".")) {
      result.push_back(std::move(paragraph));
    }
  }
  while (!result.empty() && result.back().empty()) {
    result.pop_back();
  }
  return result;
}

std::string plain_line(Dialect dialect, std::string_view text) {
  return single_spaced(printable(unmarked(marked(dialect, text))));
}

}  // namespace world::diku
