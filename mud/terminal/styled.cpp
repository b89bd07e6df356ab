#include "mud/terminal/styled.h"

#include <algorithm>
#include <charconv>

#include "world/text/unicode.h"

namespace terminal {
namespace {

int columns_of(char32_t character) {
  // The window leaves these out, as terminals disagree about how wide they make an emoji.
  const bool varies_emoji = character == 0xFE0F || (character >= 0x1F3FB && character <= 0x1F3FF);
  return varies_emoji ? 0 : world::columns(character);
}

void append(Line& line, std::string_view text, Style style) {
  if (!line.empty() && line.back().style == style) {
    line.back().text += text;
  } else if (!text.empty()) {
    line.push_back({std::string(text), style});
  }
}

/// `codes` is what stands between "ESC [" and "m".
void restyle(Style& style, std::string_view codes) {
  for (bool more = true; more;) {
    const std::string_view digits = codes.substr(0, codes.find(';'));
    more = digits.size() < codes.size();
    codes.remove_prefix(digits.size() + (more ? 1 : 0));
    int code = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), code);
    if (code == 0) {
      style = {};
    } else if (code == 1) {
      style.bold = true;
    } else if (code == 2) {
      style.dim = true;
    } else if (code > 30 && code <= 37) {
      style.colour = static_cast<Colour>(code - 29);
    } else if (code == 38 || code == 48) {
      return;  // What follows is a colour's number, and not a code.
    }
  }
}

/// Removes what follows an ESC, to the end of its sequence.
void take_sequence(std::string_view& rest, Style& style) {
  std::size_t end = 0;
  if (rest.starts_with('[')) {
    const auto* last =
        std::find_if(rest.begin() + 1, rest.end(), [](char c) { return c >= '@' && c <= '~'; });
    end = static_cast<std::size_t>(last - rest.begin());
    if (last != rest.end() && *last == 'm') {
      restyle(style, rest.substr(1, end - 1));
    }
    ++end;
  } else if (!rest.empty()) {
    end = std::string_view("]PX^_").find(rest.front()) == std::string_view::npos
              ? 1
              : rest.find_first_of("\a\x1b");
  }
  rest.remove_prefix(std::min(end, rest.size()));
}

struct StyledGlyph : Glyph {
  Style style;
};

std::vector<StyledGlyph> glyphs_of(const Line& line) {
  std::vector<StyledGlyph> glyphs;
  for (const Span& span : line) {
    for (std::string_view rest = span.text; !rest.empty();) {
      glyphs.push_back({take_glyph(rest), span.style});
    }
  }
  return glyphs;
}

/// Where the row that starts at `first` ends. It takes at least one glyph.
std::size_t end_of_row(const std::vector<StyledGlyph>& glyphs, std::size_t first, int room) {
  std::size_t last_break = 0;
  bool has_word = false;
  for (std::size_t i = first; i < glyphs.size(); ++i) {
    const bool is_space = glyphs[i].text == " ";
    // Chinese and Japanese have no spaces, and break before any character.
    last_break = has_word && (is_space || glyphs[i].width > 1) ? i : last_break;
    has_word = has_word || !is_space;
    room -= glyphs[i].width;
    if (room < 0) {
      return last_break != 0 ? last_break : std::max(i, first + 1);
    }
  }
  return glyphs.size();
}

}  // namespace

Glyph take_glyph(std::string_view& text) {
  const std::string_view whole = text;
  const int width = columns_of(world::take_character(text));
  for (std::string_view ahead = text;
       !ahead.empty() && columns_of(world::take_character(ahead)) == 0;) {
    text = ahead;
  }
  return {whole.substr(0, whole.size() - text.size()), width};
}

int width_of(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    width += take_glyph(text).width;
  }
  return width;
}

int width_of(const Line& line) { return width_of(text_of(line)); }

std::string text_of(const Line& line) {
  std::string text;
  for (const Span& span : line) {
    text += span.text;
  }
  return text;
}

Line parse_line(std::string_view bytes) {
  Line line;
  Style style;
  for (std::string_view rest = bytes.substr(0, kMostLineBytes); !rest.empty();) {
    const std::string_view text = rest.substr(0, rest.find('\x1b'));
    append(line, world::printable(text), style);
    rest.remove_prefix(std::min(text.size() + 1, rest.size()));
    take_sequence(rest, style);
  }
  return line;
}

std::vector<Line> wrap(const Line& line, int width, int hanging) {
  const std::vector<StyledGlyph> glyphs = glyphs_of(line);
  const auto skip_spaces = [&](std::size_t at) {
    while (at < glyphs.size() && glyphs[at].text == " ") {
      ++at;
    }
    return at;
  };
  const int indent = std::max(0, std::min(static_cast<int>(skip_spaces(0)) + hanging, width / 3));
  std::vector<Line> rows;
  for (std::size_t next = 0; rows.empty() || next < glyphs.size(); next = skip_spaces(next)) {
    const int margin = rows.empty() ? 0 : indent;
    Line& row = rows.emplace_back();
    append(row, std::string(static_cast<std::size_t>(margin), ' '), {});
    for (const std::size_t end = end_of_row(glyphs, next, width - margin); next < end; ++next) {
      append(row, glyphs[next].text, glyphs[next].style);
    }
  }
  return rows;
}

std::string fitted(std::string_view text, int width) {
  const bool is_cut = width > 0 && width_of(text) > width;
  int room = is_cut ? width - 1 : width;
  std::string shown;
  while (!text.empty()) {
    const Glyph glyph = take_glyph(text);
    if (glyph.width > room) {
      break;
    }
    shown += glyph.text;
    room -= glyph.width;
  }
  return shown.append(is_cut ? "…" : "").append(static_cast<std::size_t>(std::max(room, 0)), ' ');
}

}  // namespace terminal
