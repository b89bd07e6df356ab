#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/play/change.h"

namespace world {

inline constexpr int kDeepestTriggers = 16;
inline constexpr int kMostTriggersAtOnce = 1000;

/// A verb that a hero does to a thing, or an event that happens to it. Triggers are matched against
/// this.
struct Interaction {
  HeroId hero;
  Thing what;  ///< An item at hand, a creature, an exit, or nothing for the room.
  std::string_view verb;
  Thing with;   ///< If nothing, any target that is at hand will do.
  RoomId room;  ///< Unset for the hero's room.
  std::string_view phrase;
};

[[nodiscard]] const std::vector<Trigger>& triggers_of(const State& state, RoomId room,
                                                      const Thing& what);
/// The room, and everything in it that can have triggers, hidden exits included.
[[nodiscard]] std::vector<Thing> trigger_owners(const State& state, HeroId id);
/// Whether any trigger or part of the thing has this verb, whatever room or target it needs.
[[nodiscard]] bool answers_to(const State& state, RoomId room, const Thing& what,
                              std::string_view verb);

[[nodiscard]] bool matches(const State& state, const TriggerPattern& pattern,
                           const Interaction& interaction);
[[nodiscard]] bool would_fire(const State& state, const Interaction& interaction);
/// Shows the `fail` text of a trigger that only its condition stops. False if there is none.
bool tell_failure(Change& change, const Interaction& interaction);
/// Shows a `fail` text if no trigger would fire. True means that the built-in verb must not go
/// ahead.
bool is_vetoed(Change& change, const Interaction& interaction);
/// Whether it would fire a trigger that hurts, heals, restores mana or applies an affect.
[[nodiscard]] bool has_combat_effect(const State& state, const Interaction& interaction);
/// Whether all that it would do is show a text.
[[nodiscard]] bool only_tells(const State& state, const Interaction& interaction);
/// Runs the matching triggers, then uses an item up or breaks it into any parts that the verb
/// yields. If none fires, tells of any failure. False if nothing at all came of it.
bool fire(Change& change, const Interaction& interaction);

/// Fires the rooms' `change` triggers after a status or counter has changed. `id` is the hero who
/// changed it, if any.
void fire_change_triggers(Change& change, HeroId id);
/// Advances the delayed triggers of the hero's story and runs those that are due. With no hero, a
/// shared world's own.
void run_pending(Change& change, HeroId id, int ticks);

/// Before a hero is deleted from a shared world, moves their delayed triggers that belong to a room
/// into the world's own story.
void hand_pending_to_world(Change& change, HeroId id);
/// The phrase in what the hero says that some trigger here is listening for, if any.
[[nodiscard]] std::optional<std::string> phrase_heard(const State& state, HeroId id,
                                                      std::string_view said);

/// Lets the once-only triggers of all that is in the hero's room fire again.
void reset_once_triggers(Change& change, HeroId id);

}  // namespace world
