#include <algorithm>
#include <cmath>

#include "world/map/areas.h"

namespace world::chart {

namespace {

constexpr int kBoxWidth = 156;
constexpr int kBoxPadding = 7;
constexpr Point kBoxGap{56, 48};

struct Box {
  Point corner;
  int height = 0;

  /// The middle of a side, or a corner.
  [[nodiscard]] Point port(Point step) const {
    return {corner.x + (step.x + 1) * kBoxWidth / 2, corner.y + (step.y + 1) * height / 2};
  }
};

Canvas box_contents(const Chart& chart, RoomId id) {
  constexpr int kWidth = kBoxWidth - 2 * kBoxPadding;
  Canvas canvas;
  for (const std::string& line : wrapped(chart.world.room(id).name, kWidth, 3)) {
    canvas.text({kWidth / 2, canvas.size.y + kLineHeight / 2}, line, "bold middle");
    canvas.size.y += kLineHeight;
  }
  if (const std::vector<Note>& notes = chart.notes.at(id); !notes.empty()) {
    canvas.paste({0, canvas.size.y + 2}, draw_notes(notes, kWidth));
  }
  return canvas;
}

/// The point `along` pixels from `a` towards `b`, and `aside` pixels to the left of that.
Point beside_line(Point a, Point b, double along, double aside) {
  const double length = std::hypot(b.x - a.x, b.y - a.y);
  const double x = (b.x - a.x) / length;
  const double y = (b.y - a.y) / length;
  return {a.x + static_cast<int>(std::lround(along * x + aside * y)),
          a.y + static_cast<int>(std::lround(along * y - aside * x))};
}

void draw_distance(Canvas& canvas, Point a, Point b, double along, int distance) {
  const std::string text = std::to_string(distance);
  const int aside = a.y == b.y ? 15 : 11 + text_width(text) / 2;
  canvas.text(beside_line(a, b, along, aside), text, "middle distance");
}

/// A lock or distance that both directions share is drawn mid-line; otherwise at its own end.
void draw_link(Canvas& canvas, const Chart& chart, const Link& link, Point a, Point b) {
  constexpr double kNearEnd = 13;
  const Exit& out = *link.out;
  const Exit& back = link.back == nullptr ? out : *link.back;
  const std::string_view style = out.hidden || back.hidden ? "link hidden" : "link";
  if (link.back == nullptr) {
    canvas.arrow(a, b, style);
  } else {
    canvas.line(a, b, style);
  }
  const double middle = std::hypot(b.x - a.x, b.y - a.y) / 2;
  if (out.distance != back.distance) {
    draw_distance(canvas, a, b, kNearEnd, out.distance);
    draw_distance(canvas, b, a, kNearEnd, back.distance);
  } else if (out.distance != 1) {
    draw_distance(canvas, a, b, middle, out.distance);
  }
  const std::string near_tag = chart.lock_tag(out);
  const std::string far_tag = chart.lock_tag(back);
  if (!near_tag.empty()) {
    draw_sign(canvas, beside_line(a, b, near_tag == far_tag ? middle : kNearEnd, 0), Sign::Lock,
              near_tag);
  }
  if (!far_tag.empty() && far_tag != near_tag) {
    draw_sign(canvas, beside_line(b, a, kNearEnd, 0), Sign::Lock, far_tag);
  }
}

}  // namespace

Canvas draw_rooms(const Chart& chart, const Area& area) {
  // The boxes of a row are equally tall, which keeps slanting lines clear of them.
  std::vector<Canvas> contents;
  std::vector<int> heights;
  for (const RoomId id : area.rooms) {
    const auto row = static_cast<std::size_t>(chart.layout.spots.at(id).cell.y);
    contents.push_back(box_contents(chart, id));
    heights.resize(std::max(heights.size(), row + 1));
    heights[row] = std::max(heights[row], contents.back().size.y + 2 * kBoxPadding);
  }
  std::vector<int> tops{0};
  for (const int height : heights) {
    tops.push_back(tops.back() + height + kBoxGap.y);
  }
  const auto box_of = [&](RoomId id) {
    const Point cell = chart.layout.spots.at(id).cell;
    const auto row = static_cast<std::size_t>(cell.y);
    return Box{{cell.x * (kBoxWidth + kBoxGap.x), tops[row]}, heights[row]};
  };

  Canvas canvas{{0, tops.back() - kBoxGap.y}};
  for (std::size_t i = 0; i < area.rooms.size(); ++i) {
    const auto [corner, height] = box_of(area.rooms[i]);
    canvas.rect(corner, {kBoxWidth, height}, chart.style_of(area.rooms[i]), 3);
    canvas.paste({corner.x + kBoxPadding, corner.y + (height - contents[i].size.y) / 2},
                 contents[i]);
    canvas.size.x = std::max(canvas.size.x, corner.x + kBoxWidth);
  }
  for (const Link& link : area.lines) {
    const Point step = step_of(link.out->direction);
    draw_link(canvas, chart, link, box_of(link.from).port(step),
              box_of(link.out->to).port({-step.x, -step.y}));
  }
  return canvas;
}

}  // namespace world::chart
