#pragma once

#include <optional>
#include <string_view>

#include "world/play/change.h"

// Opening, closing and locking: of doors, and of containers.
namespace world {

DoorState& edit_door(Change& change, DoorId id);
/// An effect's doing, which is told to `room` if the door is there.
void set_door(Change& change, RoomId room, const effect::SetDoor& effect);

/// A hero opens, closes, locks or unlocks an exit or a container, with `key` if they name one.
/// None if the verb is no such thing, or `what` has no lid; else whether it did anything.
[[nodiscard]] std::optional<bool> work_lid(Change& change, HeroId id, std::string_view verb,
                                           const Thing& what, const Thing& key);
/// What an item is the `key` of, among the locked things at hand; or nothing.
[[nodiscard]] Thing lock_fitted_by(const State& state, HeroId id, Item key);

}  // namespace world
