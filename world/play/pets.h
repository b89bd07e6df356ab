#pragma once

#include "world/play/change.h"

// Creatures that follow a hero, fight for them and are saved with them.
namespace world {

inline constexpr std::size_t kMostPets = 3;

/// Makes the cause's own creature the hero's pet if it is of that kind, and otherwise a new one.
/// Throws Undo if the hero has too many.
void tame(Change& change, const Cause& cause, CreatureId kind);
void tell_pet(Change& change, HeroId id, const order::TellPet& order);

/// Those that are with the hero, and have not been told to stay.
[[nodiscard]] std::vector<Creature> pets_at_heel(const State& state, HeroId id);
[[nodiscard]] bool can_fight(const CreatureKind& kind);
/// Lets a pet's wounds heal for so long.
void rest_pet(Change& change, RoomId room, Creature pet, int ticks);

/// The pet must be that hero's.
Pet& pet_entry(Change& change, HeroId master, Creature pet);
/// Takes a pet out of the world, to be kept with its master.
void stable_pet(Change& change, RoomId room, Creature pet);
void stable_pets(Change& change, HeroId master);
/// Brings the hero's stabled pets into their room, if the files define them.
void release_pets(Change& change, HeroId id);

}  // namespace world
