#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "world/map/areas.h"

namespace world::chart {

namespace {

constexpr int kTileSide = 22;
constexpr int kListWidth = 230;
constexpr std::array<std::string_view, 6> kTerrainStyles{"",      "wall",  "floor",
                                                         "water", "chasm", "door"};

bool is_creature(const Note& note) { return note.sign == Sign::Foe || note.sign == Sign::Friend; }

class TilePainter {
 public:
  TilePainter(const Chart& chart, const Level& level)
      : chart_(chart),
        level_(level),
        canvas_{{level.width * kTileSide, level.height * kTileSide}} {}

  Canvas run(const std::vector<RoomId>& rooms) {
    for (int y = 0; y < level_.height; ++y) {
      paint_row(y);
    }
    for (const RoomId id : rooms) {
      mark(id);
    }
    list();
    return std::move(canvas_);
  }

 private:
  void paint_row(int y) {
    for (int x = 0; x < level_.width; ++x) {
      const Cell cell = level_.at(x, y);
      const int first = x;
      while (cell.terrain != Terrain::Floor && cell.terrain != Terrain::Door &&
             x + 1 < level_.width && level_.at(x + 1, y).terrain == cell.terrain) {
        ++x;
      }
      const Exit* door = find_in(chart_.world.tile_doors, cell.id);
      if (cell.terrain != Terrain::Rock) {
        canvas_.rect({first * kTileSide, y * kTileSide}, {(x - first + 1) * kTileSide, kTileSide},
                     door != nullptr && door->hidden
                         ? "secret"
                         : kTerrainStyles.at(static_cast<std::size_t>(cell.terrain)));
      }
    }
  }

  /// A creature's letter in this level: the first of its name that is free, if any is.
  std::string letter_of(const Note& note) {
    const auto [known, is_new] = letters_.emplace(note.text, std::to_string(letters_.size() + 1));
    if (is_new) {
      const std::string choices = note.text.substr(note.text.rfind(' ') + 1) + note.text;
      const auto free = std::find_if(choices.begin(), choices.end(), [&](char letter) {
        return letter >= 'a' && letter <= 'z' && used_.insert(letter).second;
      });
      if (free != choices.end()) {
        known->second = std::string(1, *free);
      }
      creatures_.push_back({note.sign, known->second, note.text});
    }
    return known->second;
  }

  void mark(RoomId id) {
    const Room& room = chart_.world.room(id);
    const Point cell = chart_.layout.spots.at(id).cell;
    const Point corner{cell.x * kTileSide, cell.y * kTileSide};
    const Point centre{corner.x + kTileSide / 2, corner.y + kTileSide / 2};
    std::vector<Note> notes = chart_.notes.at(id);
    if (const std::string_view style = chart_.style_of(id); style != "room") {
      canvas_.rect(corner, {kTileSide, kTileSide}, style);
    }
    const Exit* door = find_in(chart_.world.tile_doors, id);
    const bool landmark = room.tile && room.tile->landmark && door == nullptr;
    const auto jump = std::find_if(notes.begin(), notes.end(),
                                   [](const Note& note) { return note.sign == Sign::Jump; });
    const auto creature = std::find_if(notes.begin(), notes.end(), is_creature);
    const std::string glyph = landmark ? std::string(1, level_.at(cell.x, cell.y).mark) : "";
    bool shows_creature = false;
    if (door != nullptr && door->locked) {
      draw_sign(canvas_, centre, Sign::Lock, chart_.lock_tag(*door));
    } else if (jump != notes.end()) {
      draw_sign(canvas_, centre, Sign::Jump, jump->tag);
    } else if (landmark) {
      draw_sign(canvas_, centre, Sign::Landmark, glyph);
    } else if (creature != notes.end()) {
      draw_sign(canvas_, centre, creature->sign, letter_of(*creature));
      shows_creature = true;
    } else if (!notes.empty()) {
      draw_sign(canvas_, centre, notes.front().sign, notes.front().tag);
    }
    if (creature != notes.end() && !shows_creature) {
      draw_sign(canvas_, {corner.x + kTileSide - 3, corner.y + 3}, creature->sign, "");
    }
    if (landmark || notes.size() > (shows_creature ? 1U : 0U)) {
      const std::string place = fmt::format("At {},{}", cell.x, cell.y);
      notes.insert(notes.begin(), {Sign::Landmark, jump == notes.end() ? glyph : "",
                                   landmark ? room.name : place});
      Canvas entry = draw_notes(notes, kListWidth - 10);
      if (listed_.insert(entry.svg).second) {
        entries_.push_back(std::move(entry));
      }
    }
  }

  /// Draws the list of markers, in columns of about equal height.
  void list() {
    for (const Note& note : creatures_) {
      entries_.push_back(draw_notes({note}, kListWidth - 10));
    }
    int total = 0;
    for (const Canvas& entry : entries_) {
      total += entry.size.y + 3;
    }
    const int columns = std::max(2, (canvas_.size.x + kListWidth * 2 / 3) / kListWidth);
    const int top = canvas_.size.y + 12;
    Point at{0, top};
    for (const Canvas& entry : entries_) {
      canvas_.paste(at, entry);
      at.y += entry.size.y + 3;
      if ((at.y - top) * columns >= total) {
        at = {at.x + kListWidth, top};
      }
    }
  }

  const Chart& chart_;
  const Level& level_;
  Canvas canvas_;
  std::map<std::string, std::string> letters_;
  std::set<char> used_;
  std::vector<Note> creatures_;
  std::vector<Canvas> entries_;
  std::set<std::string> listed_;  ///< So that a repeated landmark is listed once.
};

}  // namespace

Canvas draw_tiles(const Chart& chart, const Area& area) {
  return TilePainter(chart, chart.world.levels.at(area.level)).run(area.rooms);
}

}  // namespace world::chart
