#include "world/map/canvas.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "world/text/unicode.h"

namespace world::chart {

namespace {

constexpr std::string_view kStyleSheet = R"(<style>
text{font-family:Helvetica,Arial,"Liberation Sans",sans-serif;font-size:12px;fill:#222}
.bold{font-weight:bold} .middle{text-anchor:middle} .small{font-size:10px}
.title{font-size:20px} .white{fill:#fff} .faint{fill:#666}
.panel{fill:#f6f6f3;stroke:#d8d8d2} .room{fill:#fff;stroke:#555}
.start{fill:#e2f4e2;stroke:#1d7a34;stroke-width:2.5}
.goal{fill:#fff3c9;stroke:#a87400;stroke-width:2.5}
.link{stroke:#444;stroke-width:1.6} .hidden{stroke-dasharray:4 4} .ink{fill:#444}
.green{fill:#1d7a34} .gold{fill:#a87400} .red{fill:#b3261e} .blue{fill:#1f5fae}
.purple{fill:#7a3aa8} .ring{fill:none}
.wall{fill:#70706c} .floor{fill:#fff;stroke:#e4e4e0} .water{fill:#b5d8f2} .chasm{fill:#15151c}
.door{fill:#dba968} .secret{fill:#f3e2c8;stroke:#222;stroke-dasharray:3 2}
</style>
)";

std::string escaped(std::string_view words) {
  const std::string clean = printable(words);
  std::string result;
  for (std::string_view rest = clean; !rest.empty();) {
    const char* const first = rest.data();
    const char32_t character = take_character(rest);
    if (character == '&' || character == '<' || character == '>') {
      result += character == '&' ? "&amp;" : character == '<' ? "&lt;" : "&gt;";
    } else if (character != 0xFFFE && character != 0xFFFF) {  // XML forbids these two.
      result.append(first, rest.data());
    }
  }
  return result;
}

std::string attribute(std::string_view name, std::string_view value) {
  return " " + std::string(name) + "=\"" + std::string(value) + "\"";
}

std::string attributes(std::string_view x, std::string_view y, Point point) {
  return attribute(x, std::to_string(point.x)) + attribute(y, std::to_string(point.y));
}

std::string pair_text(Point point) { return fmt::format("{} {}", point.x, point.y); }

std::string shifted_by(Point point) {
  return attribute("transform", "translate(" + pair_text(point) + ")");
}

int character_width(char32_t character) {
  if (character > '~') {
    return std::min(columns(character) * 9, 15);
  }
  const char letter = static_cast<char>(character);
  if (std::string_view(" .,:;'!()fijltI").find(letter) != std::string_view::npos) {
    return 4;
  }
  if (std::string_view("mwMW@%").find(letter) != std::string_view::npos) {
    return 12;
  }
  return letter >= 'A' && letter <= 'Z' ? 9 : 7;
}

/// How many bytes fit: at least one character's.
std::size_t bytes_within(std::string_view words, int width) {
  std::size_t fitting = 0;
  for (std::string_view rest = words; !rest.empty(); fitting = words.size() - rest.size()) {
    width -= character_width(take_character(rest));
    if (width < 0 && fitting > 0) {
      break;
    }
  }
  return fitting;
}

}  // namespace

void Canvas::rect(Point corner, Point extent, std::string_view style, int rounding) {
  svg += "<rect" + attribute("class", style) + attributes("x", "y", corner) +
         attributes("width", "height", extent) +
         (rounding > 0 ? attribute("rx", std::to_string(rounding)) : "") + "/>\n";
}

void Canvas::line(Point from, Point to, std::string_view style) {
  svg += "<line" + attribute("class", style) + attributes("x1", "y1", from) +
         attributes("x2", "y2", to) + "/>\n";
}

void Canvas::arrow(Point from, Point to, std::string_view style) {
  line(from, to, style);
  const double length = std::max(1.0, std::hypot(to.x - from.x, to.y - from.y));
  const double x = (to.x - from.x) / length;
  const double y = (to.y - from.y) / length;
  const auto barb = [&](double side) {
    return pair_text({static_cast<int>(std::lround(-12 * x + side * y)),
                      static_cast<int>(std::lround(-12 * y - side * x))});
  };
  shape(to, "M0 0L" + barb(5) + "L" + barb(-5) + "Z", "ink head");
}

void Canvas::shape(Point at, std::string_view data, std::string_view style) {
  svg += "<path" + attribute("class", style) + shifted_by(at) + attribute("d", data) + "/>\n";
}

void Canvas::text(Point at, std::string_view words, std::string_view style) {
  svg += "<text" + (style.empty() ? "" : attribute("class", style)) +
         attributes("x", "y", {at.x, at.y + 4}) + ">" + escaped(words) + "</text>\n";
}

void Canvas::paste(Point corner, const Canvas& part) {
  svg += "<g" + shifted_by(corner) + ">\n" + part.svg + "</g>\n";
  size = {std::max(size.x, corner.x + part.size.x), std::max(size.y, corner.y + part.size.y)};
}

std::string document(const Canvas& canvas, std::string_view title) {
  const std::string extent = attributes("width", "height", canvas.size);
  return "<svg" + attribute("xmlns", "http://www.w3.org/2000/svg") + extent +
         attribute("viewBox", "0 0 " + pair_text(canvas.size)) + ">\n<title>" + escaped(title) +
         "</title>\n" + std::string(kStyleSheet) + "<rect" + extent + attribute("fill", "#fff") +
         "/>\n" + canvas.svg + "</svg>\n";
}

int text_width(std::string_view words) {
  int width = 0;
  while (!words.empty()) {
    width += character_width(take_character(words));
  }
  return width;
}

std::vector<std::string> wrapped(std::string_view words, int width, std::size_t most_lines) {
  const std::string clean = printable(words);
  std::vector<std::string> lines;
  for (std::string_view rest = trimmed(clean); !rest.empty();) {
    std::size_t length = bytes_within(rest, width);
    if (length < rest.size() && lines.size() + 1 >= most_lines) {
      lines.push_back(std::string(trimmed(rest.substr(0, bytes_within(rest, width - 12)))) + "…");
      break;
    }
    if (const std::size_t space = rest.rfind(' ', length);
        length < rest.size() && space != std::string_view::npos) {
      length = space;
    }
    // A remark in brackets reads better whole.
    if (const std::size_t bracket = rest.substr(0, length).rfind(" (");
        length < rest.size() && bracket != std::string_view::npos &&
        rest.find(')', bracket) > length) {
      length = bracket;
    }
    lines.emplace_back(rest.substr(0, length));
    rest = trimmed(rest.substr(length));
  }
  return lines;
}

}  // namespace world::chart
