#pragma once

// Verbs whose meaning lies in a world's triggers. Those that return bool say whether they did
// anything.

#include "world/play/change.h"
#include "world/play/triggers.h"

namespace world {

bool handle(Change& change, HeroId id, const turn_action::Handle& turn_action);
bool search(Change& change, HeroId id);
void examine(Change& change, HeroId id, const order::Examine& order);

/// Says a trigger phrase. If that would harm or heal anyone, it takes a turn in a fight.
void say(Change& change, HeroId id, const turn_action::Speak& speech);
/// Fires the triggers for a phrase at once, without waiting for a turn.
bool speak(Change& change, HeroId id, const turn_action::Speak& speech);

/// An item that can be carried must be carried to be used.
[[nodiscard]] bool is_usable(const State& state, HeroId id, Item item);
/// If the interaction would fire anything, announces it and fires it. Otherwise false.
bool try_interaction(Change& change, const Interaction& interaction);

}  // namespace world
