#pragma once

#include <optional>
#include <string_view>

#include "world/play/change.h"

// Opening, closing and locking doors and containers.
namespace world {

DoorState& edit_door(Change& change, DoorId id);
/// Applies a SetDoor effect, and announces it in those of the rooms that the door is in.
void set_door(Change& change, const std::vector<RoomId>& seen_from, const effect::SetDoor& effect,
              bool by_clock);
[[nodiscard]] std::vector<RoomId> sides_of(const World& world, const effect::SetDoor& effect);

/// A hero opens, closes, locks or unlocks an exit or a container, with `key` if they name one.
/// Returns whether it did anything, or nullopt if the verb does not apply to `what` in this way.
[[nodiscard]] std::optional<bool> try_door_verb(Change& change, HeroId id, std::string_view verb,
                                                const Thing& what, const Thing& key);
/// The locked door or container at hand that `key` opens, or nothing.
[[nodiscard]] Thing lock_fitted_by(const State& state, HeroId id, Item key);
/// A key that the hero carries, loose or in a container, which would unlock a door or a container.
[[nodiscard]] Thing key_carried(const State& state, HeroId id, const Thing& lock);
/// Says that it is locked, and names the hero's key for it. Returns false.
bool refuse_as_locked(Change& change, HeroId id, const Thing& lock);

}  // namespace world
