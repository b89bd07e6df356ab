#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "world/play/game.h"

namespace world {

/// A Game together with its World: everything that can be asked of the two.
struct State {
  const World& world;
  const Game& game;

  [[nodiscard]] const Hero& hero(HeroId id) const { return game.heroes.at(id); }
  [[nodiscard]] bool is_playing(HeroId id) const;
  [[nodiscard]] int health(HeroId id) const;
  [[nodiscard]] bool is_down(HeroId id) const { return hero(id).down; }
  [[nodiscard]] std::optional<Item> held_by(HeroId id) const;
  [[nodiscard]] bool carries(HeroId id, Item item) const;

  /// The first `most`, in order of arrival.
  [[nodiscard]] std::vector<HeroId> heroes_in(RoomId room, std::size_t most = SIZE_MAX) const;
  [[nodiscard]] std::size_t count_heroes_in(RoomId room) const;
  /// The hero and the members of their party who are in the same room.
  [[nodiscard]] std::vector<HeroId> companions(HeroId id) const;
  [[nodiscard]] PartyMode party_mode(HeroId id) const;
  /// An adventure with nobody connected.
  [[nodiscard]] bool is_paused() const;

  [[nodiscard]] const RoomState& room(RoomId id) const;
  /// Scenery included, hidden things not.
  [[nodiscard]] std::vector<Item> items_lying_in(RoomId id) const;
  /// The same, but none in the dark.
  [[nodiscard]] std::vector<Item> items_in(RoomId id) const;
  [[nodiscard]] bool is_lit(RoomId id) const;
  /// Whether it is among items_lying_in().
  [[nodiscard]] bool lies_in(RoomId id, Item item) const;
  /// What the hero carries, then what is in their room.
  [[nodiscard]] std::vector<Item> items_at_hand(HeroId id) const;
  [[nodiscard]] std::vector<Creature> creatures_in(RoomId id) const;
  [[nodiscard]] bool is_in(RoomId id, Creature creature) const;
  [[nodiscard]] const CreatureState& creature(RoomId id, Creature which) const;
  [[nodiscard]] bool is_asleep(RoomId id, Creature which) const;
  /// 0 only when dead, or not in that room.
  [[nodiscard]] int health(RoomId id, Creature creature) const;
  [[nodiscard]] bool is_at_hand(HeroId id, const Thing& thing) const;

  /// Null if there is none, or it is hidden.
  [[nodiscard]] const Exit* exit(RoomId id, Direction direction) const;
  [[nodiscard]] bool is_visible(const Exit& exit) const;
  [[nodiscard]] bool is_locked(const Exit& exit) const;
  [[nodiscard]] Lid lid(const Exit& exit) const;

  [[nodiscard]] Lid lid(Item container) const;
  [[nodiscard]] std::vector<Item> contents(Item container) const;
  [[nodiscard]] int gold_in(Item container) const;

  [[nodiscard]] HeroId story_key(HeroId id) const { return world.is_shared() ? id : HeroId(); }
  [[nodiscard]] const Story& story(HeroId id) const;
  /// The time that creatures go by. In a shared world, nobody's walking hurries it.
  [[nodiscard]] std::int64_t now() const;

  /// Null for a hero or nothing.
  [[nodiscard]] const Noun* noun(const Thing& thing) const;
  /// 0 for the default text, or 1 + the index of the conditional that this reader sees.
  [[nodiscard]] std::size_t variant(const Prose& prose, HeroId reader) const;

  /// The fight that the hero is in, or null.
  [[nodiscard]] const Fight* fight_of(HeroId id) const;
};

[[nodiscard]] inline const std::string& text_of(const Prose& prose, std::size_t variant) {
  return variant == 0 ? prose.standard : prose.conditionals.at(variant - 1).second;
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
