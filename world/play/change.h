#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "world/play/event.h"
#include "world/play/state.h"

namespace world {

/// Edits one of a Game's maps, saving each entry before its first edit so that it can be undone.
template <class Key, class Value>
class UndoMap {
 public:
  explicit UndoMap(std::map<Key, Value>& live) : live_(live) {}

  Value& edit(Key key) {
    remember(key);
    return live_[key];
  }

  void erase(Key key) {
    remember(key);
    live_.erase(key);
  }

  template <class Test>
  void erase_if(Test test) {
    for (auto at = live_.begin(); at != live_.end();) {
      const auto entry = at++;
      if (test(entry->second)) {
        erase(entry->first);
      }
    }
  }

  void undo() {
    for (auto& [key, value] : before_) {
      if (value) {
        live_[key] = std::move(*value);
      } else {
        live_.erase(key);
      }
    }
  }

  [[nodiscard]] const std::map<Key, std::optional<Value>>& before() const { return before_; }

 private:
  void remember(Key key) {
    if (!before_.contains(key)) {
      const auto found = live_.find(key);
      before_.emplace(key, found == live_.end() ? std::nullopt : std::optional(found->second));
    }
  }

  std::map<Key, Value>& live_;
  std::map<Key, std::optional<Value>> before_;
};

/// A transaction on a Game, for one action. The rules write only through it, and it rolls back
/// unless it is committed. Its cost depends on what is edited, not on the size of the game.
class Change : public State {
 public:
  Change(const World& rules, Game& edited);
  ~Change();
  Change(const Change&) = delete;
  Change& operator=(const Change&) = delete;

  [[nodiscard]] std::vector<Event> commit();

  Progress& progress() { return edited_.progress; }
  std::uint64_t next_serial() { return ++edited_.progress.serial; }
  /// Moves a hero into a room, as its latest arrival. With no room, takes them out of play.
  void place(HeroId id, RoomId room);

  Story& edit_story(HeroId id);
  /// `who` is a hero, or a creature in `room`.
  CombatState& edit_combat_state(RoomId room, const Thing& who);
  CreatureState& edit_creature(RoomId room, Creature creature);
  /// A random number from 0 to `count` - 1. Every roll but initiative goes through here.
  std::uint64_t pick(std::uint64_t count);
  int roll(const Roll& dice);
  /// True `percent` times in 100. Consumes no random number if the answer is certain.
  bool chance(int percent);

  /// The events so far, which may still be amended.
  std::vector<Event>& events() { return events_; }
  void tell(std::vector<HeroId> witnesses, event::Any what);
  void tell_room(RoomId room, event::Any what);
  /// Passes an event, by default the latest, to the SceneObserver, so that its room or thing is
  /// described as it is at this moment.
  void capture_scene(std::optional<std::size_t> event = {}) const;
  /// Tells the hero why not. Always returns false, so that a rule can return it.
  bool refuse(HeroId id, Refusal why, Thing what = {}, Thing other = {});

  UndoMap<HeroId, Hero> heroes;
  UndoMap<PartyId, Party> parties;
  UndoMap<RoomId, RoomState> rooms;
  UndoMap<DoorId, DoorState> doors;
  UndoMap<ItemId, ItemState> items;
  UndoMap<StatusId, int> statuses;
  UndoMap<StatusId, int> counters;
  UndoMap<ThingId, Container> containers;
  UndoMap<HeroId, Story> stories;
  UndoMap<ListId, Outline> outlines;
  /// Rooms whose fight may be able to advance before the action ends.
  std::set<RoomId> fights_to_advance;
  HeroId overdue;  ///< The hero whose turn has timed out, and is to be played automatically.
  bool used_dice = false;
  bool reconciling = false;  ///< The changes come from a reload or the game's start, not from play.
  const SceneObserver* scene_observer = nullptr;
  // Limits on triggers that set one another off.
  int trigger_depth = 0;
  int triggers_fired = 0;

 private:
  Game& edited_;
  Progress progress_before_;
  std::vector<Event> events_;
  std::pair<RoomId, std::vector<HeroId>> last_audience_;  ///< A cache for tell_room().
  bool committed_ = false;
};

}  // namespace world
