#pragma once

// Games coming back from the store, and idle ones going out of memory.

#include <string>

#include "mud/server/accounts.h"
#include "mud/store/saved_games.h"

namespace mud {

struct Realm;
struct Stage;

/// Runs a saved game again, with its players disconnected and its parties whole, fitted to its
/// world as that is now. One that is damaged is set aside.
void revive(Realm& realm, const SavedGame& saved);

/// The same for a game that was running until a restart a moment ago, and whose players are in the
/// roster already: nobody has left, and votes and turns carry on.
void carry_on(Realm& realm, const SavedGame& saved);

/// Revives the unfinished adventure of a hero, or of a party, unless it is running or there is
/// none. Reports Yes either way, or Failed.
void recall_adventure_of(Realm& realm, world::HeroId hero, Accounts::Report report);
void recall_adventure_with_code(Realm& realm, const std::string& code, Accounts::Report report);

/// Destroys a paused adventure, its party and its players. All of it must be on disk.
void put_away(Realm& realm, Stage& stage);

}  // namespace mud
