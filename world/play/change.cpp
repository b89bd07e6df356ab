#include "world/play/change.h"

#include <utility>

namespace world {

Change::Change(const World& rules, Game& edited)
    : State{rules, edited},
      heroes(edited.heroes),
      parties(edited.parties),
      rooms(edited.rooms),
      doors(edited.doors),
      items(edited.items),
      statuses(edited.statuses),
      counters(edited.counters),
      containers(edited.containers),
      stories(edited.stories),
      outlines(edited.outlines),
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
  edited_.progress = progress_before_;
  edited_.reindex();
}

std::vector<Event> Change::commit() {
  for (const auto& [id, before] : heroes.before()) {
    edited_.reindex_ticking(id);
  }
  for (const auto& [id, before] : stories.before()) {
    edited_.reindex_ticking(id);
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
  committed_ = true;
  return std::move(events_);
}

void Change::place(HeroId id, RoomId room) {
  last_audience_.first = {};
  Hero& moved = heroes.edit(id);
  if (moved.playing) {
    const auto left = edited_.occupants.find(moved.room);
    left->second.erase(moved.arrival);
    if (left->second.empty()) {
      edited_.occupants.erase(left);
    }
    fights_to_advance.insert(moved.room);
  }
  moved.playing = static_cast<bool>(room);
  moved.vote.reset();
  moved.resting = false;
  moved.conversation.reset();
  if (room) {
    moved.room = room;
    moved.arrival = next_serial();
    edited_.occupants[room].emplace(moved.arrival, id);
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
