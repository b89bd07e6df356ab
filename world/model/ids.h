#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <string_view>

namespace world {

/// A typed id. 0 is the null id, which converts to false.
template <class Kind>
struct Id {
  std::uint64_t value = 0;

  /// The id that a file's text stands for: its 64-bit FNV-1a hash. It is the same in every load
  /// of every version of a world, which is what ties a Game to its World.
  static constexpr Id of(std::string_view text) { return Id{0xCBF29CE484222325}.then(text); }
  /// The id of this id's text with `text` appended.
  [[nodiscard]] constexpr Id then(std::string_view text) const {
    std::uint64_t hash = value;
    for (const char c : text) {
      hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
    }
    return {hash};
  }

  explicit constexpr operator bool() const { return value != 0; }
  auto operator<=>(const Id&) const = default;
};

using RoomId = Id<struct RoomTag>;
using ItemId = Id<struct ItemTag>;
using CreatureId = Id<struct CreatureTag>;
using DoorId = Id<struct DoorTag>;
using StatusId = Id<struct StatusTag>;  ///< Also names a counter.
using TriggerId = Id<struct TriggerTag>;
using ClassId = Id<struct ClassTag>;
using SkillId = Id<struct SkillTag>;
using AffectId = Id<struct AffectTag>;
using LootId = Id<struct LootTag>;
using DialogueId = Id<struct DialogueTag>;
using NodeId = Id<struct NodeTag>;
using QuestId = Id<struct QuestTag>;
using HintId = Id<struct HintTag>;
using AchievementId = Id<struct AchievementTag>;
using LevelId = Id<struct LevelTag>;
using ZoneId = Id<struct ZoneTag>;
using ScriptId = Id<struct ScriptTag>;
/// Names a list whose entries a game tracks: one owner's triggers, a dialogue's replies or a
/// quest's steps.
using ListId = Id<struct ListTag>;
/// One instance of an item or creature. For one that the files place, it is a hash of its room, its
/// definition and its ordinal there. One that is spawned, or an item once taken, has a serial
/// number.
using ThingId = Id<struct ThingTag>;
/// Assigned by the server, not derived from the world files.
using HeroId = Id<struct HeroTag>;
using PartyId = Id<struct PartyTag>;

}  // namespace world

template <class Kind>
struct std::hash<world::Id<Kind>> {
  std::size_t operator()(world::Id<Kind> id) const noexcept { return id.value; }
};
