#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "world/play/event.h"
#include "world/play/state.h"
#include "world/play/undo_map.h"

namespace world {

class Change;
class ScriptCall;

/// Thrown by an effect to take back all that has been done in the nearest Change::undoable().
struct Undo : std::exception {
  explicit Undo(std::function<void(Change&)> then) : explain(std::move(then)) {}

  std::function<void(Change&)> explain;  ///< Run afterwards, to say why.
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
  /// Runs `act`. False if that threw Undo: all that it did and told is then taken back, but the
  /// dice stay rolled.
  template <class Act>
  bool undoable(const Act& act) {
    if (!world.uses.undo) {
      act();
      return true;
    }
    return with_savepoint(std::cref(act));
  }
  /// The same, whatever the world makes use of.
  bool with_savepoint(const std::function<void()>& act);
  [[nodiscard]] bool can_undo() const { return log_.savepoints > 0; }

  Progress& progress() { return edited_.progress; }
  std::uint64_t next_serial() { return ++edited_.progress.serial; }
  /// Moves a hero into a room, as its latest arrival. With no room, takes them out of play. The
  /// rules use move_hero().
  void place(HeroId id, RoomId room);
  /// Call when a hero comes to stand in the room, or ceases to.
  void note_occupancy(RoomId room) {
    occupancy_changed = occupancy_changed || world.watched_rooms.contains(room);
  }
  /// Call after editing the room of a hero in any other way.
  void reindex() { edited_.reindex(); }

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
  UndoMap<ThingId, OwnState> own;
  UndoMap<Id<Rename>, Rename> renames;
  UndoMap<Id<Rename>, Rename> rename_log;
  UndoMap<Id<Checkpoint>, Checkpoint> checkpoints;
  /// Rooms whose fight may be able to advance before the action ends.
  std::set<RoomId> fights_to_advance;
  /// The things that are gone for good. Their own state lasts until the action ends, for their last
  /// triggers.
  std::vector<ThingId> destroyed;
  /// The placed things that have been taken or tamed, each with the id that it has now.
  std::vector<std::pair<ThingId, ThingId>> new_ids;
  HeroId overdue;  ///< The hero whose turn has timed out, and is to be played automatically.
  bool used_dice = false;
  bool occupancy_changed = false;  ///< See review_occupancy().
  bool in_event = false;     ///< What is running follows from the action, and was not asked for.
  bool reconciling = false;  ///< The changes come from a reload or the game's start, not from play.
  const SceneObserver* scene_observer = nullptr;
  const PlayGate* play_gate = nullptr;
  // Limits on triggers that set one another off.
  int trigger_depth = 0;
  int triggers_fired = 0;
  int timers_fired = 0;
  // Limits on scripts; see script/run_script.h.
  ScriptCall* running_script = nullptr;
  std::int64_t script_fuel_used = 0;
  std::set<ScriptId> runaway_scripts;

 private:
  void reindex_occupant(HeroId id, RoomId room, std::uint64_t arrival, bool is_there);

  UndoLog log_;
  Game& edited_;
  Progress progress_before_;
  std::vector<Event> events_;
  std::pair<RoomId, std::vector<HeroId>> last_audience_;  ///< A cache for tell_room().
  bool committed_ = false;
};

}  // namespace world
