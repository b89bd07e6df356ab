#pragma once

// The stored name of every member of a Game. A member that a save lacks keeps its default, so new
// ones can be added freely. Variants and enums are stored by number: add to them only at the end.

#include "world/play/game.h"

namespace world {

/// The part of a Game that is not a hero, a room or a party.
struct CommonPart {
  Progress progress;
  Statuses statuses;
  std::map<DoorId, DoorState> doors;
  std::map<ItemId, ItemState> items;
};

// clang-format off
void fields(auto& f, CommonPart& x) {
  f("progress", x.progress)("statuses", x.statuses)("doors", x.doors)("items", x.items);
}
void fields(auto& f, Progress& x) {
  f("dice", x.dice.state)("clock", x.clock)("seconds", x.seconds)("serial", x.serial)
   ("events", x.events)("scene", x.scene)("outcome", x.outcome)("meddled", x.meddled);
}
void fields(auto& f, DoorState& x) { f("locked", x.locked)("revealed", x.revealed)("since", x.since); }
void fields(auto& f, ItemState& x) { f("since", x.since); }
void fields(auto& f, Party& x) { f("members", x.members)("leader", x.leader)("mode", x.mode); }
void fields(auto& f, Hero& x) {
  f("playing", x.playing)("presence", x.presence)("room", x.room)("came_from", x.came_from)
   ("arrival", x.arrival)("wounds", x.wounds)("items", x.items)("dormant", x.dormant)
   ("statuses", x.statuses)("resting", x.resting)("party", x.party)("vote", x.vote)
   ("following", x.following)("followers", x.followers)("automatic", x.automatic)
   ("wimpy", x.wimpy)("just_dropped", x.just_dropped);
}
void fields(auto& f, RoomState& x) {
  f("gone", x.gone)("wounds", x.wounds)("loose", x.loose)("dormant", x.dormant)("fight", x.fight)
   ("visitors", x.visitors);
}
void fields(auto& f, LooseItem& x) { f("item", x.item)("since", x.since)("hidden", x.hidden); }
void fields(auto& f, Fight& x) {
  f("order", x.order)("duels", x.duels)("round", x.round)("round_due", x.round_due)
   ("turn", x.turn)("waiting_for", x.waiting_for)("pace", x.pace);
}
void fields(auto& f, Fighter& x) {
  f("who", x.who)("initiative", x.initiative)("next_round", x.next_round)("kept", x.kept)
   ("target", x.target);
}
void fields(auto& f, Item& x) { f("id", x.id)("kind", x.kind); }
void fields(auto& f, Creature& x) { f("id", x.id)("kind", x.kind); }
void fields(auto& f, Way& x) { f("room", x.room)("direction", x.direction); }
void fields(auto& f, deed::Take& x) { f("items", x.items)("from", x.from); }
void fields(auto& f, deed::Drop& x) { f("items", x.items); }
void fields(auto& f, deed::Give& x) { f("items", x.items)("to", x.to); }
void fields(auto& f, deed::Handle& x) { f("verb", x.verb)("what", x.what)("with", x.with); }
void fields(auto& f, deed::Attack& x) { f("target", x.target)("weapon", x.weapon); }
template <class First, class Second>
void fields(auto& f, std::pair<First, Second>& x) { f("k", x.first)("v", x.second); }
// clang-format on

}  // namespace world
