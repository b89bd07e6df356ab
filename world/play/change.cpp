#include "world/play/change.h"

#include <utility>

namespace world {

Change::Change(const World& rules, Game& edited)
    : State{rules, edited},
      heroes(edited.heroes, log_),
      parties(edited.parties, log_),
      rooms(edited.rooms, log_),
      doors(edited.doors, log_),
      items(edited.items, log_),
      statuses(edited.statuses, log_),
      counters(edited.counters, log_),
      containers(edited.containers, log_),
      stories(edited.stories, log_),
      outlines(edited.outlines, log_),
      own(edited.own, log_),
      renames(edited.renames, log_),
      rename_log(edited.rename_log, log_),
      checkpoints(edited.checkpoints, log_),
      edited_(edited),
      progress_before_(edited.progress) {}

Change::~Change() {
  if (committed_) {
    return;
  }
  heroes.undo();
  parties.undo();
  rooms.undo();
  doors.undo();
  items.undo();
  statuses.undo();
  counters.undo();
  containers.undo();
  stories.undo();
  outlines.undo();
  own.undo();
  renames.undo();
  rename_log.undo();
  checkpoints.undo();
  edited_.progress = progress_before_;
  edited_.reindex();
}

std::vector<Event> Change::commit() {
  for (const auto& [id, before] : heroes.before()) {
    edited_.reindex_hero(id);
  }
  for (const auto& [id, before] : stories.before()) {
    edited_.reindex_hero(id);
  }
  for (const auto& [id, before] : rooms.before()) {
    if (const auto edited = edited_.rooms.find(id); edited != edited_.rooms.end()) {
      std::erase_if(edited->second.creatures,
                    [](const auto& entry) { return entry.second == CreatureState{}; });
    }
    if (room(id) == RoomState{}) {
      edited_.rooms.erase(id);
    }
  }
  for (const auto& [id, before] : own.before()) {
    if (const OwnState* state = find_in(game.own, id); state != nullptr && *state == OwnState{}) {
      edited_.own.erase(id);
    }
    edited_.reindex_waiting(id);
  }
  committed_ = true;
  return std::move(events_);
}

bool Change::with_savepoint(const std::function<void()>& act) {
  const Progress progress_then = progress();
  const std::size_t steps = log_.steps.size();
  const std::size_t events = events_.size();
  const std::size_t things = destroyed.size();
  const std::size_t ids = new_ids.size();
  const int depth = trigger_depth;
  ++log_.savepoints;
  ++log_.era;
  try {
    act();
  } catch (const Undo& undo) {
    for (; log_.steps.size() > steps; log_.steps.pop_back()) {
      log_.steps.back()();
    }
    while (events_.size() > events) {
      events_.pop_back();
    }
    --log_.savepoints;
    ++log_.era;
    destroyed.resize(things);
    new_ids.resize(ids);
    trigger_depth = depth;
    // Or else a player could take back a bad roll, and scenes would be shown for the wrong event.
    const Progress undone = std::exchange(progress(), progress_then);
    progress().dice = undone.dice;
    progress().events = undone.events;
    last_audience_.first = {};
    undo.explain(*this);
    return false;
  }
  if (--log_.savepoints == 0) {
    log_.steps.clear();
  }
  return true;
}

void Change::reindex_occupant(HeroId id, RoomId room, std::uint64_t arrival, bool is_there) {
  const auto set = [this, id, room, arrival](bool there) {
    auto& occupants = edited_.occupants[room];
    there ? static_cast<void>(occupants.emplace(arrival, id))
          : static_cast<void>(occupants.erase(arrival));
    if (occupants.empty()) {
      edited_.occupants.erase(room);
    }
  };
  set(is_there);
  if (can_undo()) {
    log_.steps.emplace_back([set, is_there] { set(!is_there); });
  }
}

void Change::place(HeroId id, RoomId room) {
  last_audience_.first = {};
  Hero& moved = heroes.edit(id);
  if (moved.playing) {
    reindex_occupant(id, moved.room, moved.arrival, false);
    fights_to_advance.insert(moved.room);
    note_occupancy(moved.room);
  }
  moved.playing = static_cast<bool>(room);
  moved.vote.reset();
  moved.resting = false;
  moved.conversation.reset();
  if (room) {
    moved.room = room;
    moved.arrival = next_serial();
    reindex_occupant(id, room, moved.arrival, true);
    note_occupancy(room);
    if (!world.is_shared()) {
      progress().scene = room;
    }
  }
}

Story& Change::edit_story(HeroId id) { return stories.edit(story_key(id)); }

CreatureState& Change::edit_creature(RoomId room, Creature creature) {
  return rooms.edit(room).creatures[creature.id];
}

CombatState& Change::edit_combat_state(RoomId room, const Thing& who) {
  const auto* id = std::get_if<HeroId>(&who);
  return id != nullptr ? heroes.edit(*id).combat
                       : edit_creature(room, std::get<Creature>(who)).combat;
}

std::uint64_t Change::pick(std::uint64_t count) {
  used_dice = used_dice || count > 1;
  return progress().dice.below(count);
}

int Change::roll(const Roll& dice) {
  int total = dice.least();
  for (int die = 0; die < dice.count; ++die) {
    total += static_cast<int>(pick(static_cast<std::uint64_t>(dice.sides)));
  }
  return total;
}

bool Change::chance(int percent) {
  return percent >= 100 || (percent > 0 && static_cast<int>(pick(100)) < percent);
}

void Change::tell(std::vector<HeroId> witnesses, event::Any what) {
  events_.push_back({++progress().events, std::move(witnesses), std::move(what)});
}

void Change::tell_room(RoomId room, event::Any what) {
  if (last_audience_.first != room) {
    last_audience_ = {room, heroes_in(room)};
  }
  tell(last_audience_.second, std::move(what));
}

void Change::capture_scene(std::optional<std::size_t> event) const {
  if (scene_observer != nullptr && *scene_observer) {
    (*scene_observer)(events_.at(event.value_or(events_.size() - 1)));
  }
}

bool Change::refuse(HeroId id, Refusal why, Thing what, Thing other) {
  tell({id}, event::Refused{why, what, other});
  return false;
}

}  // namespace world
