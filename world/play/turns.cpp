#include "world/play/turns.h"

#include <algorithm>
#include <utility>

#include "world/play/blows.h"
#include "world/play/deeds.h"
#include "world/play/fight.h"
#include "world/play/movement.h"
#include "world/play/time.h"

namespace world {
namespace {

bool wants_to_flee(const State& state, HeroId id) {
  return state.health(id) <= state.hero(id).wimpy && way_back(state, id) != nullptr;
}

Deed automatic_deed(const State& state, HeroId id) {
  return wants_to_flee(state, id) ? Deed(deed::Flee{}) : deed::Attack{};
}

Pace pace_of(const State& state, HeroId id) {
  const Hero& hero = state.hero(id);
  const bool absent = hero.presence != Presence::Present && !hero.just_dropped;
  return hero.automatic || absent || wants_to_flee(state, id) ? Pace::Readable : Pace::FullTurn;
}

/// Asks for a timer, unless this very wait has one. `id` is none between rounds.
void wait(Change& change, RoomId room, Fight& fight, HeroId id) {
  const Pace pace = id ? pace_of(change, id) : Pace::Round;
  const bool fresh = fight.turn == 0 || fight.waiting_for != id;
  if (!fresh && pace == fight.pace) {
    return;
  }
  if (fresh) {
    fight.turn = change.next_serial();
  }
  fight.waiting_for = id;
  fight.pace = pace;
  if (id && (fresh || pace == Pace::FullTurn)) {
    change.tell(heroes_of(fight), event::TurnBegan{id, pace});
  }
  change.tell({}, event::Waiting{room, fight.turn, pace});
}

/// False if the hero has yet to decide.
bool play_hero(Change& change, Fight& fight, HeroId id) {
  if (change.is_down(id)) {
    return true;
  }
  const std::optional<Deed> kept = std::exchange(find_fighter(fight, id)->kept, std::nullopt);
  if (kept && perform(change, id, *kept)) {
    return true;
  }
  if (change.world.round_seconds == 0) {
    return false;
  }
  perform(change, id, automatic_deed(change, id));
  return true;
}

}  // namespace

void play_turns(Change& change, RoomId room) {
  while (fight_goes_on(change, room)) {
    Fight& fight = *change.rooms.edit(room).fight;
    if (change.is_paused()) {
      fight.turn = 0;  // Whoever comes back first starts a fresh wait.
      return;
    }
    const auto next = std::find_if(fight.order.begin(), fight.order.end(), [&](const Fighter& one) {
      return one.next_round <= fight.round;
    });
    if (next == fight.order.end()) {
      if (!std::exchange(fight.round_due, false) && change.world.round_seconds > 0) {
        wait(change, room, fight, {});
        return;
      }
      change.tell(heroes_of(fight), event::RoundBegan{++fight.round});
      pass_time(change, heroes_of(fight), 1);
      continue;
    }
    const Thing who = next->who;
    if (const auto* creature = std::get_if<Creature>(&who)) {
      strike_back(change, room, *creature);
    } else if (!play_hero(change, fight, std::get<HeroId>(who))) {
      wait(change, room, fight, std::get<HeroId>(who));
      return;
    }
    find_fighter(fight, who)->next_round = fight.round + 1;
    fight.turn = 0;
    fight.waiting_for = {};
  }
}

void end_wait(Change& change, action::TimeUp time_up) {
  const std::optional<Fight>& current = change.room(time_up.room).fight;
  if (!current || current->turn == 0 || current->turn != time_up.turn) {
    return;
  }
  Fight& fight = *change.rooms.edit(time_up.room).fight;
  change.unsettled.insert(time_up.room);
  fight.turn = 0;
  const HeroId id = fight.waiting_for;
  if (!id) {
    fight.round_due = true;
    return;
  }
  if (fight.pace == Pace::FullTurn) {
    change.tell(heroes_of(fight), event::TurnTimedOut{id});
  }
  change.heroes.edit(id).just_dropped = false;
  find_fighter(fight, id)->kept = automatic_deed(change, id);
}

}  // namespace world
