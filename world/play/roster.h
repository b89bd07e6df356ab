#pragma once

// Who is in a game: entering, leaving, presence and parties.

#include <vector>

#include "world/play/change.h"

namespace world {

void enter(Change& change, const action::Enter& action);
void leave(Change& change, HeroId id, bool for_good);
/// Deletes a hero who is out of play, and silently drops their items where they last stood.
void forget(Change& change, HeroId id);
/// Deletes a hero who is out of play, and all that they have.
void erase_hero(Change& change, HeroId id);
/// Leaves a hero's things on their room's floor, except for a lent kit.
void shed_things(Change& change, HeroId id);
void park(Change& change);
void set_presence(Change& change, HeroId id, Presence presence);
void set_party(Change& change, const action::SetParty& action);

}  // namespace world
