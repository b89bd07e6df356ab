#include "mud/terminal/map.h"

#include <algorithm>
#include <set>

#include "mud/terminal/directions.h"

namespace terminal {
namespace {

constexpr int kLeastWidthForNames = 64;
constexpr int kNameWidth = 14;
/// No tile further off than this can be on a screen.
constexpr Number kFarthestTile = 1000;
constexpr Style kRemembered{Colour::Blue};

/// The most pressing of a place's marks, or else of its stairs.
std::optional<Span> mark_of(const std::optional<std::string>& marks, bool up, bool down) {
  const auto has = [&](char mark) { return marks && marks->find(mark) != std::string::npos; };
  if (has('!')) {
    return Span{"!", kWarning};
  }
  if (has('&')) {
    return Span{"&", kNotable};
  }
  if (has('*')) {
    return Span{"*", kGood};
  }
  if (up || down) {
    return Span{up && down ? "=" : up ? "<" : ">", kTitle};
  }
  return std::nullopt;
}

/// Where the hero goes on one axis. What is known is centred if it fits, and otherwise follows the
/// hero without leaving space unused. `least` and `most` are its edges, counted from the hero.
int hero_position(int size, int least, int most) {
  return most - least < size ? (size - 1 - least - most) / 2
                             : std::clamp(size / 2, size - 1 - most, -least);
}

/// Pieces of a map, placed relative to the hero.
class Sketch {
 public:
  void add(Point at, Line line) {
    least_ = {std::min(least_.x, at.x), std::min(least_.y, at.y)};
    most_ = {std::max(most_.x, at.x + width_of(line) - 1), std::max(most_.y, at.y)};
    pieces_.emplace_back(at, std::move(line));
  }

  void draw(Canvas& canvas, const Area& area) const {
    const Point hero{hero_position(area.width, least_.x, most_.x),
                     hero_position(area.height, least_.y, most_.y)};
    for (const auto& [at, line] : pieces_) {
      canvas.put(area, {hero.x + at.x, hero.y + at.y}, line);
    }
  }

 private:
  std::vector<std::pair<Point, Line>> pieces_;
  Point least_;
  Point most_;
};

/// Two columns wide, which makes it about square. Sight shows in the shapes as well as the colours.
Span picture_of(const MapTile& tile) {
  const bool is_seen = tile.marks.has_value();
  const auto lit = [&](std::string text, Style style) {
    return Span{std::move(text), is_seen ? style : kRemembered};
  };
  const auto leads = [&](std::string_view way) { return std::ranges::count(tile.links, way) > 0; };
  if (tile.x == 0 && tile.y == 0) {
    return {"@", kBold};
  }
  if (const std::optional<Span> mark = mark_of(tile.marks, leads("u"), leads("d"))) {
    return *mark;
  }
  if (!tile.letter.empty()) {
    return lit(fitted(tile.letter, 1), {Colour::Magenta, true});
  }
  if (tile.ground == "#") {
    return lit(is_seen ? "▓▓" : "░░", {});
  }
  if (tile.ground == ".") {
    return lit(is_seen ? "•" : "·", {Colour::Yellow});
  }
  if (tile.ground == "~") {
    return lit(is_seen ? "≈≈" : "~", {Colour::Cyan});
  }
  return lit(fitted(tile.ground, 1), tile.ground == ":" ? kFaint : kNotable);
}

Line picture_of(const MapRoom& room, bool is_here, bool with_name) {
  const Style style = is_here ? kTitle : room.marks ? Style{} : kFaint;
  const bool up = room.exits.contains("u");
  const bool down = room.exits.contains("d");
  Line line{{room.marks ? "[" : "(", style},
            is_here ? Span{"@", kBold} : mark_of(room.marks, up, down).value_or(Span{" "})};
  if (with_name) {
    line.push_back({fitted(room.name, kNameWidth), style});
  }
  line.push_back({room.marks ? "]" : ")", style});
  return line;
}

/// The hero's floor, nearest rooms first. A room whose spot is taken is left out.
void sketch_rooms(Sketch& sketch, const State::Map& map, bool with_names) {
  const int half = with_names ? (kNameWidth + 4) / 2 : 2;
  std::vector<std::pair<Number, Point>> queue{{map.here, {}}};
  std::map<Number, Point> placed{queue.front()};
  std::set<Point> taken{{}};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const auto [number, at] = queue[i];
    const MapRoom& room = map.rooms.at(number);
    sketch.add({at.x - half + 1, at.y}, picture_of(room, i == 0, with_names));
    for (const Direction& way : kDirections) {
      const auto exit = room.exits.find(std::string(way.letters));
      if (exit == room.exits.end() || way.line.empty()) {
        continue;
      }
      const Point beyond{at.x + 2 * half * way.east, at.y + 2 * way.south};
      if (map.rooms.contains(exit->second) && !placed.contains(exit->second) &&
          taken.insert(beyond).second) {
        placed.insert(queue.emplace_back(exit->second, beyond));
      }
      const auto other = placed.find(exit->second);
      const bool misleads =
          taken.contains(beyond) && (other == placed.end() || other->second != beyond);
      const Point between{at.x + half * way.east, at.y + way.south};
      if (taken.insert(between).second) {
        sketch.add(between, {room.doors.contains(exit->first) ? Span{"+", kNotable}
                             : misleads                       ? Span{"?", kFaint}
                                        : Span{std::string(way.line), kFaint}});
      }
    }
  }
}

}  // namespace

void draw_map(Canvas& canvas, const Area& area, const State::Map& map) {
  Sketch sketch;
  for (const MapTile& tile : map.tiles) {
    if (std::max(std::abs(tile.x), std::abs(tile.y)) <= kFarthestTile) {
      sketch.add({2 * static_cast<int>(tile.x), static_cast<int>(tile.y)}, {picture_of(tile)});
    }
  }
  if (map.rooms.contains(map.here)) {
    sketch_rooms(sketch, map, area.width >= kLeastWidthForNames);
  }
  if (!area.empty()) {
    sketch.draw(canvas, area);
  }
}

}  // namespace terminal
