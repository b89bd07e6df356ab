#pragma once

// The ids that are made from other ids. Saves hold them, so they must not change between versions.

#include <cstdint>
#include <string>
#include <string_view>

#include "world/model/direction.h"
#include "world/model/ids.h"

namespace world {

/// What has a list of triggers.
enum class Owner : std::uint8_t { Item, Creature, Room, Exit, Game };

/// `owner` is a room's key or a contents_key(). `ordinal` counts from 1 among those of its kind.
template <class Kind>
[[nodiscard]] ThingId placed_id(std::string_view owner, Kind kind, int ordinal) {
  return ThingId::of(owner)
      .then(std::is_same_v<Kind, ItemId> ? "\nitem " : "\nnpc ")
      .then(std::to_string(kind.value))
      .then(" ")
      .then(std::to_string(ordinal));
}

[[nodiscard]] inline std::string contents_key(const std::string& item) {
  return item + "\ncontents";
}

/// Also the id of its door, unless that has one of its own.
[[nodiscard]] inline std::string exit_key(const std::string& room, Direction direction) {
  return room + "\n" + std::string(name_of(direction));
}

[[nodiscard]] inline std::string tile_key(const std::string& level, int x, int y) {
  return level + ":" + std::to_string(x) + "," + std::to_string(y);
}

[[nodiscard]] inline std::string legend_key(const std::string& level, char character) {
  return level + ":" + character;
}

/// For a dialogue that is written out in a creature.
[[nodiscard]] inline std::string own_dialogue_key(const std::string& creature) {
  return "npc\n" + creature;
}

[[nodiscard]] constexpr ItemId corpse_of(std::string_view creature) {
  return ItemId::of("corpse\n").then(creature);
}

[[nodiscard]] inline ListId trigger_list(Owner owner, std::string_view key) {
  return ListId::of(std::to_string(static_cast<int>(owner))).then(key).then("\n");
}

[[nodiscard]] constexpr ListId reply_list(std::string_view dialogue) {
  return ListId::of("dialogue\n").then(dialogue);
}

}  // namespace world
