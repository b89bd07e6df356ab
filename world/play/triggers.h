#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/play/change.h"

namespace world {

inline constexpr int kDeepestTriggers = 16;
inline constexpr int kMostTriggersAtOnce = 1000;

/// A verb done to a thing, or one that happens to it.
struct Touch {
  HeroId hero;
  Thing what;  ///< An item at hand, a creature, an exit, or nothing for the room.
  std::string_view verb;
  Thing with;   ///< If nothing, any target that is at hand will do.
  RoomId room;  ///< None is the hero's.
  std::string_view phrase;
};

[[nodiscard]] const std::vector<Trigger>& triggers_of(const State& state, RoomId room,
                                                      const Thing& what);
/// The room, and everything in it that can have triggers, hidden exits included.
[[nodiscard]] std::vector<Thing> trigger_owners(const State& state, HeroId id);
/// Whether a trigger or a part of the thing waits for this verb, anywhere.
[[nodiscard]] bool answers_to(const State& state, RoomId room, const Thing& what,
                              std::string_view verb);

[[nodiscard]] bool matches(const State& state, const Cue& cue, const Touch& touch);
[[nodiscard]] bool would_fire(const State& state, const Touch& touch);
/// Shows the `fail` text of a trigger that only its condition stops. False if there is none.
bool tell_failure(Change& change, const Touch& touch);
/// The same, if no trigger would fire: a built-in verb is then not done.
bool is_vetoed(Change& change, const Touch& touch);
/// Whether it would harm, heal or put an effect on anyone.
[[nodiscard]] bool is_forceful(const State& state, const Touch& touch);
/// Runs the matching triggers, then uses an item up or breaks it into any parts that the verb
/// yields. If none fires, tells of any failure. False if nothing at all came of it.
bool fire(Change& change, const Touch& touch);

/// A status or counter has changed, through that hero if there is one.
void fire_watchers(Change& change, HeroId id);
/// Lets time pass for the delayed triggers of the hero's story; with no hero, of a shared world's
/// own.
void run_pending(Change& change, HeroId id, int points);

/// Leaves the world what a hero who is about to be erased has set going in its rooms.
void bequeath_pending(Change& change, HeroId id);
/// The phrase in what the hero says that some trigger here is listening for, if any.
[[nodiscard]] std::optional<std::string> phrase_heard(const State& state, HeroId id,
                                                      std::string_view said);

/// Lets the once-only triggers of all that is in the hero's room fire again.
void forget_firings(Change& change, HeroId id);

}  // namespace world
