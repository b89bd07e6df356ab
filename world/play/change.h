#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "world/play/event.h"
#include "world/play/state.h"

namespace world {

/// Edits one of a Game's maps, keeping each entry as it was before its first edit.
template <class Key, class Value>
class Journal {
 public:
  explicit Journal(std::map<Key, Value>& live) : live_(live) {}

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

/// One action under way. It is the only way that the rules can write to a Game, and unless it is
/// committed it puts everything back. Its cost follows what is touched, not the size of the game.
class Change : public State {
 public:
  Change(const World& rules, Game& edited);
  ~Change();
  Change(const Change&) = delete;
  Change& operator=(const Change&) = delete;

  [[nodiscard]] std::vector<Event> commit();

  Progress& progress() { return edited_.progress; }
  std::uint64_t next_serial() { return ++edited_.progress.serial; }
  /// Puts a hero last in a room and into play; with no room, takes them out of play.
  void place(HeroId id, RoomId room);

  Story& edit_story(HeroId id) { return stories.edit(story_key(id)); }
  /// Of a hero, or of a creature in that room.
  Temper& edit_temper(RoomId room, const Thing& who);
  CreatureState& edit_creature(RoomId room, Creature creature) {
    return rooms.edit(room).creatures[creature.id];
  }
  /// From 0 to `count` - 1. Every draw but initiative goes through here.
  std::uint64_t pick(std::uint64_t count);
  int roll(const Roll& dice);
  /// Draws nothing from the dice if the answer is certain.
  bool chance(int percent);

  /// Those so far, which may still be amended.
  std::vector<Event>& events() { return events_; }
  void tell(std::vector<HeroId> witnesses, event::Any what);
  void tell_room(RoomId room, event::Any what);
  /// This is the moment at which that event's witnesses see what it shows. By default, the last's.
  void behold(std::optional<std::size_t> event = {}) const;
  /// Always false, for a rule to return.
  bool refuse(HeroId id, Refusal why, Thing what = {}, Thing other = {});

  Journal<HeroId, Hero> heroes;
  Journal<PartyId, Party> parties;
  Journal<RoomId, RoomState> rooms;
  Journal<DoorId, DoorState> doors;
  Journal<ItemId, ItemState> items;
  Journal<StatusId, int> statuses;
  Journal<StatusId, int> counters;
  Journal<ThingId, Container> containers;
  Journal<HeroId, Story> stories;
  Journal<ListId, Outline> outlines;
  /// Rooms whose fight may be able to go on.
  std::set<RoomId> unsettled;
  HeroId overdue;  ///< Their time is up, and their turn is to be played for them.
  bool gambled = false;
  bool fitting = false;  ///< What is changing now is the files' doing, and not play.
  const Beholder* beholder = nullptr;
  // Of triggers that are setting one another off.
  int trigger_depth = 0;
  int triggers_fired = 0;

 private:
  Game& edited_;
  Progress progress_before_;
  std::vector<Event> events_;
  std::pair<RoomId, std::vector<HeroId>> last_audience_;  ///< A crowd is slow to list.
  bool committed_ = false;
};

}  // namespace world
