#include "world/map/map.h"

#include <algorithm>
#include <cmath>

#include "world/map/areas.h"
#include "world/map/zone.h"
#include "world/text/unicode.h"

namespace world::chart {

namespace {

constexpr int kPageMargin = 16;
constexpr int kNarrowestPage = 760;

/// Lays the parts out left to right, and wraps to a new row at `width`.
Canvas flowed(const std::vector<Canvas>& parts, int width, Point gap) {
  Canvas canvas;
  Point at;
  for (const Canvas& part : parts) {
    if (at.x > 0 && at.x + part.size.x > width) {
      at = {0, canvas.size.y + gap.y};
    }
    canvas.paste(at, part);
    at.x += part.size.x + gap.x;
  }
  return canvas;
}

std::string area_title(const Chart& chart, const Area& area) {
  std::string title = capitalised(floor_name(area.floor));
  if (!area.level) {
    return title;
  }
  // A level's name is kept only in its plain tiles.
  for (const RoomId id : area.rooms) {
    if (const Room& room = chart.world.room(id); room.tile && !room.tile->landmark) {
      return title + ": " + room.name;
    }
  }
  return title + ": " + chart.world.levels.at(area.level).key;
}

Canvas draw_panel(const Chart& chart, const Area& area) {
  constexpr int kHeading = 32;
  const Canvas inside = area.level ? draw_tiles(chart, area) : draw_rooms(chart, area);
  const int width = std::max(inside.size.x, 156);
  Canvas panel{{width + 2 * kPageMargin, inside.size.y + kHeading + kPageMargin}};
  panel.rect({}, panel.size, "panel", 6);
  for (const std::string& line : wrapped(area_title(chart, area), width, 1)) {
    panel.text({kPageMargin, kHeading / 2}, line, "bold faint");
  }
  panel.paste({kPageMargin, kHeading}, inside);
  return panel;
}

/// The highest floor comes first.
std::vector<Canvas> draw_panels(const Chart& chart) {
  std::vector<std::pair<int, std::size_t>> order;
  order.reserve(chart.layout.areas.size());
  for (const Area& area : chart.layout.areas) {
    order.emplace_back(-area.floor, order.size());
  }
  std::sort(order.begin(), order.end());
  std::vector<Canvas> panels;
  panels.reserve(order.size());
  for (const auto& entry : order) {
    panels.push_back(draw_panel(chart, chart.layout.areas[entry.second]));
  }
  return panels;
}

std::vector<Canvas> draw_locks(const LocksAndGoals& locks_and_goals) {
  std::vector<Canvas> entries;
  for (const Lock& lock : locks_and_goals.locks) {
    std::string keys;
    for (const auto& [name, remark] : lock.keys) {
      keys.append(keys.empty() ? "" : ", or ").append(name).append(remark);
    }
    const std::string tag = std::to_string(entries.size() + 1);
    entries.push_back(draw_notes({{Sign::Lock, tag, lock.door},
                                  {Sign::Key, tag, keys.empty() ? "nothing unlocks it" : keys}},
                                 360));
  }
  return entries;
}

std::vector<Canvas> draw_legend(const World& world) {
  std::vector<Canvas> entries;
  const auto entry = [&](int indent, std::string_view words) -> Canvas& {
    Canvas& canvas = entries.emplace_back(Canvas{{indent + text_width(words), kLineHeight}});
    canvas.text({indent, 8}, words, "faint");
    return canvas;
  };
  for (const Note& note : {Note{Sign::Start, "", "start"},
                           {Sign::Goal, "", "goal"},
                           {Sign::Foe, "", "creature"},
                           {Sign::Friend, "", "peaceful creature"},
                           {Sign::Lock, "1", "lock, at the side it bars"},
                           {Sign::Key, "1", "what opens it"},
                           {Sign::Jump, "A", "stair or odd link: same letter at each end"}}) {
    draw_sign(entry(24, note.text), {10, 8}, note.sign, note.tag);
  }
  entry(38, "one way").arrow({0, 8}, {32, 8}, "link");
  entry(38, "hidden").line({0, 8}, {32, 8}, "link hidden");
  Canvas& distance = entry(38, "distance, if not 1");
  distance.line({0, 14}, {32, 14}, "link");
  distance.text({16, 5}, "3", "middle");
  entry(16, "north").arrow({6, 17}, {6, -2}, "link");
  if (!world.levels.empty()) {
    for (const auto& [style, words] : {std::pair("wall", "wall"),
                                       {"door", "door"},
                                       {"secret", "hidden door"},
                                       {"water", "water (distance 3)"},
                                       {"chasm", "chasm"}}) {
      entry(22, words).rect({}, {16, 16}, style);
    }
  }
  return entries;
}

Canvas draw_page(const Chart& chart, const std::string& title) {
  const std::vector<Canvas> panels = draw_panels(chart);
  int width = kNarrowestPage;
  double surface = 0;
  for (const Canvas& panel : panels) {
    width = std::max(width, panel.size.x);
    surface += static_cast<double>(panel.size.x) * panel.size.y;
  }
  width = std::max(width, static_cast<int>(std::sqrt(surface)));

  Canvas heading{{width, 24}};
  for (const std::string& line : wrapped(title, width * 12 / 20, 1)) {
    heading.text({0, 14}, line, "title bold");
  }
  Canvas page;
  for (const Canvas& part : {heading, flowed(panels, width, {kPageMargin, kPageMargin}),
                             flowed(draw_locks(chart.locks_and_goals), width, {kPageMargin, 8}),
                             flowed(draw_legend(chart.world), width, {kPageMargin, 8})}) {
    if (part.size.y > 0) {
      page.paste({kPageMargin, page.size.y + kPageMargin}, part);
    }
  }
  page.size = {page.size.x + kPageMargin, page.size.y + kPageMargin};
  return page;
}

}  // namespace

}  // namespace world::chart

namespace world {

std::string draw_map(const World& world) {
  const std::string& title = world.title.empty() ? world.id : world.title;
  return chart::document(
      chart::draw_page(chart::Chart(world, chart::find_locks_and_goals(world)), title), title);
}

std::string draw_map(const World& world, ZoneId zone) {
  const World part = chart::cut_out(world, zone);
  const chart::Chart drawn(part,
                           chart::locks_and_goals_within(chart::find_locks_and_goals(world), part));
  return chart::document(chart::draw_page(drawn, part.title), part.title);
}

}  // namespace world
