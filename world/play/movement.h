#pragma once

#include <cstddef>
#include <vector>

#include "world/play/change.h"

namespace world {

/// In a room with more heroes than this, arrivals and departures are not announced.
inline constexpr std::size_t kCrowd = 50;

/// Those who would notice someone come into or leave this room.
[[nodiscard]] std::vector<HeroId> onlookers(const State& state, RoomId room);

/// Puts a hero in a room with their pets, and tells nobody. With no room, takes them out of play.
void move_hero(Change& change, HeroId id, RoomId to);
/// Those who go when the hero is teleported: in an adventure, all who would walk with them.
[[nodiscard]] std::vector<HeroId> taken_along(const State& state, HeroId id);
/// Fires the `greet` triggers of the room that the heroes have come into: for each of them in a
/// shared world, and in an adventure for the first.
void greet(Change& change, const std::vector<HeroId>& heroes, RoomId room);

void walk_or_vote(Change& change, HeroId id, const order::Go& go);
/// Moves the heroes through an exit. Removes from `heroes` any who are stopped individually.
void go_through(Change& change, std::vector<HeroId>& heroes, const Exit& exit, bool fled);
/// Teleports heroes to a room. No time passes.
void transport(Change& change, std::vector<HeroId> heroes, RoomId to);
/// Moves the hero's party if its votes now decide a direction.
void count_votes(Change& change, HeroId id);

void close_vote(Change& change, action::CloseVote which);
/// How many votes decide where the hero's party goes.
[[nodiscard]] int votes_needed(const State& state, HeroId id);

void follow(Change& change, HeroId id, HeroId leader);
void unfollow(Change& change, HeroId id);

/// The visible, unlocked exit to the room that the hero came from, or null.
[[nodiscard]] const Exit* way_back(const State& state, HeroId id);
/// In percent.
[[nodiscard]] int chance_to_flee(const State& state, HeroId id);
bool flee(Change& change, HeroId id);

/// Takes the hero to the start room, if the world allows `recall`.
void recall(Change& change, HeroId id);

/// Asks the host to take the party into that adventure. It does nothing but in a shared world.
/// Undoes the action if the party cannot go, so that no fare is lost.
void ask_to_play(Change& change, HeroId id, const std::string& world);

}  // namespace world
