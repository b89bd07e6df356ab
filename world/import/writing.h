// Internal to the writers. docs/importing.md explains the conversion formulas.
#pragma once

#include <set>

#include "world/import/reading.h"
#include "world/import/resets.h"
#include "world/save/json_builder.h"

namespace world::diku {

inline constexpr int kHighestLevel = 50;

/// The state and shared steps for writing areas out as a world.
struct Writing {
  const Areas& areas;
  ResetResult stocked;
  Tally& tally;
  const Room& start;
  std::set<std::string_view> effects_used;

  /// A description, unwrapped and cut to the format's limit.
  [[nodiscard]] JsonBuilder prose(const Place& place, std::string_view text) const;
  /// One short line; `otherwise` if it is empty.
  [[nodiscard]] std::string title(std::string_view text, const std::string& otherwise) const;
  /// Sets the name, and the keywords that the name lacks.
  void name(JsonBuilder& thing, std::string_view text, std::string_view keywords,
            const std::string& otherwise) const;
  [[nodiscard]] JsonBuilder extras(const Place& place, const std::vector<Extra>& extras) const;
  /// Whether a lock's key exists, with a warning if not.
  [[nodiscard]] bool has_key(const Place& place, const Vnum& key) const;
  /// The status of a door or a container. Heroes cannot pick locks, so one that could only have
  /// been picked is left unlocked.
  [[nodiscard]] const char* status(bool closed, bool locked, bool pickproof, const Vnum& key) const;
};

/// A list of ids, with a count for those that repeat.
[[nodiscard]] JsonBuilder placements(const std::vector<std::string>& ids);
/// Dice as a roll of the world format: at least 1, and within its limits.
[[nodiscard]] JsonBuilder roll_of(Dice dice);
/// Clamps a number to between 0 and the format's largest.
[[nodiscard]] int bounded(std::int64_t number);
[[nodiscard]] int experience_for(int level);

// Each adds to a section of a zone's file.
void write_room(Writing& writing, const Room& room, JsonBuilder& graph, JsonBuilder& rooms);
void write_mob(Writing& writing, const Mob& mob, JsonBuilder& npcs);
void write_object(Writing& writing, const Object& object, JsonBuilder& items);

/// The effects for those of an object's spells that have an equivalent.
[[nodiscard]] JsonBuilder effects_of(Writing& writing, const Object& object);
/// The affects that the objects' spells use. Call once the objects have been written.
[[nodiscard]] JsonBuilder timed_effects(const Writing& writing);
[[nodiscard]] JsonBuilder game_section(const Writing& writing, std::string_view dialect);

}  // namespace world::diku
