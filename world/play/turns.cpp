#include "world/play/turns.h"

#include <algorithm>
#include <utility>

#include "world/model/contains.h"
#include "world/play/affects.h"
#include "world/play/attacks.h"
#include "world/play/attributes.h"
#include "world/play/effects.h"
#include "world/play/fight.h"
#include "world/play/movement.h"
#include "world/play/roaming.h"
#include "world/play/skills.h"
#include "world/play/tactics.h"
#include "world/play/time.h"
#include "world/play/triggers.h"
#include "world/play/turn_actions.h"

namespace world {
namespace {

constexpr int kMostRoundsAtOnce = 4;

bool wants_to_flee(const State& state, HeroId id) {
  return state.health(id) <= state.hero(id).wimpy && way_back(state, id) != nullptr;
}

bool is_stunned(const State& state, RoomId room, const Thing& who) {
  return has_affect_with(state, combat_state_of(state, room, who), &AffectKind::stuns);
}

/// The action played for a hero who has queued none. In a world with timed rounds, a present player
/// who is not on `auto` uses no skill or potion this way.
TurnAction automatic_action(const State& state, HeroId id) {
  const Hero& hero = state.hero(id);
  if (wants_to_flee(state, id)) {
    return turn_action::Flee{};
  }
  const Thing foe = chosen_foe(state, id, {});
  if (is_nothing(foe) ||
      (state.world.round_seconds > 0 && !hero.automatic && hero.presence == Presence::Present)) {
    return turn_action::Attack{};
  }
  const Plan plan = best_plan(state, hero.room, id, foe);
  if (plan.remedy) {
    return turn_action::Handle{std::string(verb::kUse), *plan.remedy, {}};
  }
  return plan.skill ? TurnAction(turn_action::Cast{plan.skill, plan.target})
                    : turn_action::Attack{};
}

/// The hero whom a fight's events are about: the first who has picked a target, or else who stands.
HeroId leading_hero(const State& state, const Fight& fight) {
  const std::vector<HeroId> heroes = heroes_of(fight);
  const auto rank = [&](HeroId id) {
    return std::pair(state.is_down(id), is_nothing(find_fighter(fight, id)->target));
  };
  return *std::min_element(heroes.begin(), heroes.end(),
                           [&](HeroId a, HeroId b) { return rank(a) < rank(b); });
}

void play_creature(Change& change, RoomId room, Creature creature) {
  const Fight& fight = *change.room(room).fight;
  const HeroId master = change.master_of(room, creature);
  if (answers_to(change, room, creature, verb::kRound)) {
    fire_in_background(
        change, {master ? master : leading_hero(change, fight), creature, verb::kRound, {}, room});
  }
  std::vector<Thing> foes = opponents(change, fight, creature);
  std::erase_if(foes, [&](const Thing& one) { return !is_there(change, room, one); });
  if (foes.empty() || !change.is_in(room, creature) ||
      (!master && run_away(change, room, creature))) {
    return;
  }
  // A pet goes for the target that it was given, or else for its master's.
  for (const Thing& whose : master ? std::vector<Thing>{creature, master} : std::vector<Thing>()) {
    if (const Thing& target = find_fighter(fight, whose)->target; contains(foes, target)) {
      foes = {target};
    }
  }
  const Thing& foe = foes[change.pick(foes.size())];
  const Plan plan = change.world.skills.empty() ? Plan() : best_plan(change, room, creature, foe);
  if (plan.skill) {
    use_skill(change, {cause_of(change, room, creature, foe).hero, room, creature, plan.target},
              plan.skill);
  } else {
    roll_attack(change, room, creature, foe, std::nullopt);
  }
}

void begin_round(Change& change, RoomId room, Fight& fight) {
  call_for_help(change, room);
  if (fight.round == 0) {
    fire_on_bystanders(change, leading_hero(change, fight), verb::kWitness);
  }
  change.tell(heroes_of(fight), event::RoundBegan{++fight.round});
  pass_time(change, heroes_of(fight), 1);
}

Pace pace_of(const State& state, HeroId id) {
  const Hero& hero = state.hero(id);
  const bool absent = hero.presence != Presence::Present && !hero.just_dropped;
  return hero.automatic || absent || is_stunned(state, hero.room, id) || wants_to_flee(state, id)
             ? Pace::Readable
             : Pace::FullTurn;
}

/// Emits event::Waiting, unless the same wait already has a timer. `id` is unset between rounds.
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

/// Plays a hero's turn. False if they have yet to choose an action.
bool play_hero(Change& change, Fight& fight, HeroId id, bool overdue) {
  const std::optional<TurnAction> queued =
      std::exchange(find_fighter(fight, id)->queued, std::nullopt);
  if (queued && perform(change, id, *queued)) {
    return true;
  }
  if (change.world.round_seconds == 0 && !overdue) {
    return false;
  }
  // A consumable's trigger may refuse, so fall back on an attack to end the turn.
  if (const TurnAction turn_action = automatic_action(change, id);
      !perform(change, id, turn_action) &&
      !std::holds_alternative<turn_action::Attack>(turn_action)) {
    perform(change, id, turn_action::Attack{});
  }
  return true;
}

/// False if the fight has to wait. `may_skip` turns false after several rounds with no wait, so
/// that stuns cannot keep the loop running.
bool play_turn(Change& change, RoomId room, Fight& fight, const Thing& who, bool may_skip) {
  const auto* id = std::get_if<HeroId>(&who);
  const bool overdue = id != nullptr && std::exchange(change.overdue, {}) == *id;
  const HeroId concerned = id != nullptr ? *id : heroes_of(fight).front();
  fight.acting = who;
  bool played = true;
  const bool stunned = is_stunned(change, room, who);
  if (stunned) {
    played = id == nullptr || may_skip;
    if (played) {
      change.tell_room(room, event::Stunned{who});
    }
  } else if (id == nullptr) {
    play_creature(change, room, std::get<Creature>(who));
  } else if (!change.is_down(*id)) {
    played = play_hero(change, fight, *id, overdue);
  }
  if (played && id != nullptr && change.hero(*id).combat.stun_immune != stunned) {
    change.heroes.edit(*id).combat.stun_immune = stunned;
  }
  if (played && is_there(change, room, who)) {
    tick_affects(change, {concerned, room, {}, {}}, who, 1, true);
  }
  fight.acting = {};
  return played;
}

}  // namespace

void play_turns(Change& change, RoomId room) {
  for (int rounds = 0; fight_goes_on(change, room);) {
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
      begin_round(change, room, fight);
      ++rounds;
      continue;
    }
    const Thing who = next->who;
    if (!play_turn(change, room, fight, who, rounds < kMostRoundsAtOnce)) {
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
  change.fights_to_advance.insert(time_up.room);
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
  change.overdue = id;
}

}  // namespace world
