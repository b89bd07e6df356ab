#pragma once

#include "world/play/change.h"

// What one item, creature or room has to itself, and what a text's placeholders stand for.
namespace world {

// The keys of Game::own.
inline constexpr ThingId kGameKey = ThingId::of("\ngame");
[[nodiscard]] constexpr ThingId key_of(HeroId id) { return ThingId{id.value}.then("\nhero"); }
/// That of `owner` if it is an item or a creature, and otherwise the room's.
[[nodiscard]] ThingId key_of(RoomId room, const Thing& owner);
/// That of whatever the trigger belongs to.
[[nodiscard]] ThingId key_of(const Cause& cause);

/// None unless the thing's definition gives it a counter of that name.
[[nodiscard]] std::optional<int> own_counter(const State& state, const Thing& thing, StatusId name);
/// The counter of the cause's subject if it has one of that name, and otherwise the game's.
[[nodiscard]] int counter_of(const State& state, const Cause& cause, StatusId name);
/// 0 if it was never set, or there is no hero.
[[nodiscard]] int counter_of(const State& state, HeroId id, StatusId name);
void set_own_counter(Change& change, const Cause& cause, StatusId name, int value);

/// For a thing that gets a new id.
void pass_own_state(Change& change, ThingId from, ThingId to);
/// Follows the things that have been given new ids during this action.
[[nodiscard]] Cause with_new_ids(const Change& change, Cause cause);
/// Discards the state of Change::destroyed. A thing that respawns keeps its script's memory.
void forget_destroyed(Change& change);
/// Whether the id is from the files, and not a serial number.
[[nodiscard]] bool is_placed(const State& state, ThingId id);

[[nodiscard]] event::Blanks blanks_for(const State& state, const Cause& cause,
                                       std::string_view text);

}  // namespace world
