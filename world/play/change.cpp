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
  edited_.progress = progress_before_;
  edited_.reindex();
}

std::vector<Event> Change::commit() {
  for (const auto& [id, before] : heroes.before()) {
    edited_.reindex_ticking(id);
  }
  for (const auto& [id, before] : rooms.before()) {
    if (room(id) == RoomState{}) {
      edited_.rooms.erase(id);
    }
  }
  committed_ = true;
  return std::move(events_);
}

void Change::place(HeroId id, RoomId room) {
  Hero& moved = heroes.edit(id);
  if (moved.playing) {
    const auto left = edited_.occupants.find(moved.room);
    left->second.erase(moved.arrival);
    if (left->second.empty()) {
      edited_.occupants.erase(left);
    }
    unsettled.insert(moved.room);
  }
  moved.playing = static_cast<bool>(room);
  moved.vote.reset();
  moved.resting = false;
  if (room) {
    moved.room = room;
    moved.arrival = next_serial();
    edited_.occupants[room].emplace(moved.arrival, id);
    if (!world.is_shared()) {
      progress().scene = room;
    }
  }
}

void Change::tell(std::vector<HeroId> witnesses, event::Any what) {
  events_.push_back({++progress().events, std::move(witnesses), std::move(what)});
}

bool Change::refuse(HeroId id, Refusal why, Thing what, Thing other) {
  tell({id}, event::Refused{why, what, other});
  return false;
}

}  // namespace world
