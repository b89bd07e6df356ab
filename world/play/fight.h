#pragma once

// Getting into a fight, and out of one.

#include <vector>

#include "world/play/change.h"

namespace world {

/// Checks an attack, and brings the attacker and the target into the room's fight.
bool pick_fight(Change& change, HeroId id, const deed::Attack& attack);
/// Brings fighters into the room's fight, starting one if need be.
void engage(Change& change, RoomId room, std::vector<Thing> fighters);
/// These creatures attack the hero, and so their party.
void set_upon(Change& change, HeroId id, const std::vector<Creature>& creatures);
/// A hero who is down outside any fight gets up; in a shared world, alone, they wake at the start.
void tend_fallen(Change& change, HeroId id);

/// Heroes who have just come into a room meet its aggressive creatures and their party's fight.
void meet_danger(Change& change, const std::vector<HeroId>& heroes);

/// Lets go of those who are dead, gone or done. False if that leaves no fight in the room.
bool fight_goes_on(Change& change, RoomId room);
[[nodiscard]] std::vector<HeroId> heroes_of(const Fight& fight);
/// A hero who is down gets up with 1 hp.
void get_up(Change& change, HeroId id);

}  // namespace world
