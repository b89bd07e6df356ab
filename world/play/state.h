#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "world/play/game.h"

namespace world {

/// A read-only view of a Game and its World, with the queries that need both.
struct State {
  const World& world;
  const Game& game;
  bool is_staff = true;  ///< If not, the exits into draft zones and invisible heroes are hidden.

  [[nodiscard]] const Hero& hero(HeroId id) const { return game.heroes.at(id); }
  [[nodiscard]] bool is_playing(HeroId id) const;
  [[nodiscard]] int health(HeroId id) const;
  [[nodiscard]] bool is_down(HeroId id) const { return hero(id).down; }
  [[nodiscard]] std::optional<Item> held_by(HeroId id) const;
  [[nodiscard]] bool carries(HeroId id, Item item) const;

  /// At most `most` of the room's heroes, in order of arrival.
  [[nodiscard]] std::vector<HeroId> heroes_in(RoomId room, std::size_t most = SIZE_MAX) const;
  [[nodiscard]] std::size_t count_heroes_in(RoomId room) const;
  [[nodiscard]] bool can_see(HeroId id) const { return is_staff || !game.invisible.contains(id); }
  // The same two for the heroes who can be seen.
  [[nodiscard]] std::vector<HeroId> heroes_seen_in(RoomId room, std::size_t most) const;
  [[nodiscard]] std::size_t count_heroes_seen_in(RoomId room) const;
  /// The hero and the members of their party who are in the same room.
  [[nodiscard]] std::vector<HeroId> companions(HeroId id) const;
  [[nodiscard]] PartyMode party_mode(HeroId id) const;
  /// True for an adventure with nobody connected.
  [[nodiscard]] bool is_paused() const;

  [[nodiscard]] const RoomState& room(RoomId id) const;
  /// The items in a room, including scenery but not hidden items.
  [[nodiscard]] std::vector<Item> items_lying_in(RoomId id) const;
  /// Like items_lying_in(), but empty if the room is dark.
  [[nodiscard]] std::vector<Item> items_in(RoomId id) const;
  [[nodiscard]] bool is_lit(RoomId id) const;
  /// Whether the item is among items_lying_in().
  [[nodiscard]] bool lies_in(RoomId id, Item item) const;
  /// What the hero carries, then what is in their room.
  [[nodiscard]] std::vector<Item> items_at_hand(HeroId id) const;
  [[nodiscard]] std::vector<Creature> creatures_in(RoomId id) const;
  [[nodiscard]] bool is_in(RoomId id, Creature creature) const;
  [[nodiscard]] const CreatureState& creature(RoomId id, Creature which) const;
  [[nodiscard]] bool is_asleep(RoomId id, Creature which) const;
  /// 0 only if the creature is dead or not in that room.
  [[nodiscard]] int health(RoomId id, Creature creature) const;
  /// Whether the hero carries the thing, or it is in their room and not hidden from them.
  [[nodiscard]] bool is_at_hand(HeroId id, const Thing& thing) const;

  /// Null if there is none, or it is hidden.
  [[nodiscard]] const Exit* exit(RoomId id, Direction direction) const;
  [[nodiscard]] bool is_visible(const Exit& exit) const;
  [[nodiscard]] bool is_locked(const Exit& exit) const;
  [[nodiscard]] OpenState open_state(const Exit& exit) const;

  [[nodiscard]] OpenState open_state(Item container) const;
  [[nodiscard]] std::vector<Item> contents(Item container) const;
  [[nodiscard]] int gold_in(Item container) const;
  /// What has been dropped in a room; 0 if the room is dark.
  [[nodiscard]] int gold_in(RoomId id) const;

  [[nodiscard]] HeroId story_key(HeroId id) const { return world.is_shared() ? id : HeroId(); }
  [[nodiscard]] const Story& story(HeroId id) const;
  /// The clock for creature behaviour, in points of time. In a shared world only ticks advance it.
  [[nodiscard]] std::int64_t now() const;

  /// Null for a hero or nothing.
  [[nodiscard]] const Noun* noun(const Thing& thing) const;
  /// Which variant of a text the hero sees: 0 for the default, or 1 + the index of a variant.
  [[nodiscard]] std::size_t variant(const ConditionalText& prose, HeroId reader,
                                    const Thing& owner = {}) const;
  /// Unset unless `who` is a pet in that room.
  [[nodiscard]] HeroId master_of(RoomId id, const Thing& who) const;

  /// The fight that the hero is in, or null.
  [[nodiscard]] const Fight* fight_of(HeroId id) const;
};

[[nodiscard]] inline const std::string& text_of(const ConditionalText& prose, std::size_t variant) {
  return variant == 0 ? prose.standard : prose.variants.at(variant - 1).text;
}

/// Null if they are not in the fight.
template <class FightType>
[[nodiscard]] auto* find_fighter(FightType& fight, const Thing& who) {
  for (auto& fighter : fight.order) {
    if (fighter.who == who) {
      return &fighter;
    }
  }
  return static_cast<decltype(fight.order.data())>(nullptr);
}

}  // namespace world
