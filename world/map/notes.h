#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "world/map/canvas.h"
#include "world/map/layout.h"
#include "world/map/locks_and_goals.h"

// The map's symbols, and the notes written in each room.
namespace world::chart {

enum class Sign : std::uint8_t { Start, Goal, Foe, Friend, Key, Lock, Jump, Landmark };

struct Note {
  Sign sign = Sign::Landmark;
  std::string tag;  ///< Written on the sign: a lock's number, a jump's letter.
  std::string text;
};

/// Everything needed to draw a map.
struct Chart {
  Chart(const World& of, LocksAndGoals its_locks_and_goals);

  const World& world;
  Layout layout;
  LocksAndGoals locks_and_goals;
  std::unordered_map<RoomId, std::vector<Note>> notes;  ///< Every room has an entry.

  /// The number of the exit's lock; empty unless it starts locked.
  [[nodiscard]] std::string lock_tag(const Exit& exit) const;
  /// The SVG class of a room's box, or of the ring round its tile.
  [[nodiscard]] std::string_view style_of(RoomId room) const;
};

/// "floor +1".
[[nodiscard]] std::string floor_name(int floor);

void draw_sign(Canvas& canvas, Point centre, Sign sign, const std::string& tag);
/// Draws the notes one under another, each after its sign.
[[nodiscard]] Canvas draw_notes(const std::vector<Note>& notes, int width);

}  // namespace world::chart
