#pragma once

// Starting, joining and ending fights.

#include <vector>

#include "world/play/change.h"

namespace world {

/// Validates an attack, and adds the attacker and the target to the room's fight. False if it is
/// refused.
bool start_attack(Change& change, HeroId id, const turn_action::Attack& attack);
/// Brings fighters into the room's fight, starting one if need be.
void engage(Change& change, RoomId room, std::vector<Thing> fighters);
/// Brings into the room's fight the creatures that help one that is in it.
void call_for_help(Change& change, RoomId room);
/// Whether an attack that names no target may fall on it.
[[nodiscard]] bool is_fair_game(const State& state, RoomId room, Creature creature);
/// The creatures attack the hero, which draws in the hero's companions too.
void attack_hero(Change& change, HeroId id, const std::vector<Creature>& creatures);
/// A hero who is down outside a fight gets up. In a shared world, with no companion standing, they
/// respawn in the start room instead.
void revive_if_down(Change& change, HeroId id);

/// Aggressive creatures attack these heroes, who also join any fight that their party is in.
void check_aggro(Change& change, const std::vector<HeroId>& heroes);

/// Removes fighters who are dead, gone or without an opponent. False if the room has no fight left.
bool fight_goes_on(Change& change, RoomId room);
[[nodiscard]] std::vector<HeroId> heroes_of(const Fight& fight);
/// A hero who is down gets up with 1 hp, unless they lie helpless.
void get_up(Change& change, HeroId id);
/// Someone has come into a room of an adventure: those who lay there get up, unless there is a
/// fight.
void help_up(Change& change, RoomId room);

}  // namespace world
