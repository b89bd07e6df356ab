#pragma once

#include <iterator>
#include <optional>
#include <span>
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
  std::string_view text;
  std::optional<int> number;
  const Trigger* only = nullptr;  ///< If set, no other trigger matches.
};

/// The triggers of one owner. A room's are followed by the game's.
class Triggers {
 public:
  using List = std::span<const Trigger>;

  struct Iterator {
    using iterator_category = std::forward_iterator_tag;
    using value_type = Trigger;
    using difference_type = std::ptrdiff_t;
    using pointer = const Trigger*;
    using reference = const Trigger&;

    reference operator*() const { return at < own.size() ? own[at] : games[at - own.size()]; }
    Iterator& operator++() {
      ++at;
      return *this;
    }
    bool operator==(const Iterator& other) const { return at == other.at; }

    List own;
    List games;
    std::size_t at = 0;
  };

  explicit Triggers(List own = {}, List games = {}) : own_(own), games_(games) {}
  [[nodiscard]] Iterator begin() const { return {own_, games_, 0}; }
  [[nodiscard]] Iterator end() const { return {own_, games_, own_.size() + games_.size()}; }

 private:
  List own_;
  List games_;
};

[[nodiscard]] Triggers triggers_of(const State& state, RoomId room, const Thing& what);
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
/// Says how long is left, if only a cooldown stops a trigger. False if none does.
bool tell_cooldown(Change& change, const Interaction& interaction);
/// Refuses, and returns true, if the hero did the same before and its effects are still waiting.
bool refuse_repeat(Change& change, const Interaction& interaction);
/// Whether it would fire a trigger that hurts, heals, restores mana or applies an affect.
[[nodiscard]] bool has_combat_effect(const State& state, const Interaction& interaction);
/// Whether all that it would do is show a text.
[[nodiscard]] bool only_tells(const State& state, const Interaction& interaction);
/// Runs the matching triggers, then uses an item up or breaks it into any parts that the verb
/// yields. If none fires, tells of any failure. False if nothing at all came of it. `first` is run
/// once it is settled which triggers fire.
bool fire(Change& change, const Interaction& interaction, const std::function<void()>& first = {});
/// Fires an event that follows from an action, so that a fault in it undoes only the event.
void fire_event(Change& change, const Interaction& interaction);
/// The same for what a world does by itself. That has limits of its own, and does not cut a hero's
/// run short.
void fire_in_background(Change& change, const Interaction& interaction);
/// Does that for each creature in the room that is awake, not fighting and not a pet.
void fire_on_bystanders(Change& change, HeroId id, std::string_view verb);

/// Fires the rooms' and the game's `change` triggers after a status, a counter or an `occupied`
/// test has changed. `id` is the hero who changed it, if any.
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
/// Whether a script here listens to all that the hero says.
[[nodiscard]] bool is_overheard(const State& state, HeroId id);

/// Lets the once-only triggers of all that is in the hero's room fire again.
void reset_once_triggers(Change& change, HeroId id);

}  // namespace world
