#include "world/play/movement.h"

#include <algorithm>
#include <span>

#include "world/model/contains.h"
#include "world/play/attacks.h"
#include "world/play/attributes.h"
#include "world/play/creatures.h"
#include "world/play/doors.h"
#include "world/play/drafts.h"
#include "world/play/fight.h"
#include "world/play/pets.h"
#include "world/play/roaming.h"
#include "world/play/schedules.h"
#include "world/play/split.h"
#include "world/play/time.h"
#include "world/play/triggers.h"
#include "world/play/walking.h"

namespace world {
namespace {

/// The points of time that a chasing creature waits after a hero flees.
constexpr int kHeadStart = 2;

std::vector<HeroId> led_by(HeroId first, std::vector<HeroId> heroes) {
  std::erase(heroes, first);
  heroes.insert(heroes.begin(), first);
  return heroes;
}

void arrive(Change& change, const std::vector<HeroId>& heroes, RoomId room) {
  for (const HeroId id : heroes) {
    get_up(change, id);
  }
  help_up(change, room);
  review_occupancy(change, heroes.front());
  if (change.hero(heroes.front()).room == room) {
    fire(change, {heroes.front(), {}, verb::kEnter, {}});
  }
  greet(change, heroes, room);
  check_aggro(change, heroes);
}

/// In a shared world, `leave` and `pass` triggers are checked for each hero. Removes from `heroes`
/// those who are vetoed, and their followers.
void leave_barred_behind(Change& change, std::vector<HeroId>& heroes, ExitRef way) {
  std::set<HeroId> barred;
  for (const HeroId id : std::span(heroes).subspan(1)) {
    if ((change.party_mode(id) == PartyMode::Free && barred.contains(change.hero(id).following)) ||
        is_vetoed(change, {id, {}, verb::kLeave, {}, way.room}) ||
        is_vetoed(change, {id, way, verb::kPass, {}, way.room})) {
      barred.insert(id);
    }
  }
  std::erase_if(heroes, [&](HeroId id) { return barred.contains(id); });
}

/// A toll that the first hero pays covers only their party. Fires it for each follower outside the
/// party, and removes from `heroes` those whom it stops.
void charge_strangers(Change& change, std::vector<HeroId>& heroes, ExitRef way) {
  const auto is_guarded = [&](const Thing& owner, std::string_view verb) {
    const Triggers triggers = triggers_of(change, way.room, owner);
    return std::any_of(triggers.begin(), triggers.end(), [&](const Trigger& one) {
      return one.pattern.verb == verb && !one.failure.empty();
    });
  };
  const std::vector<HeroId> party = change.companions(heroes.front());
  std::erase_if(heroes, [&](HeroId id) {
    for (const Interaction& interaction : {Interaction{id, {}, verb::kLeave, {}, way.room},
                                           Interaction{id, way, verb::kPass, {}, way.room}}) {
      if (contains(party, id) || !is_guarded(interaction.what, interaction.verb)) {
        continue;
      }
      if (is_vetoed(change, interaction) ||
          (fire(change, interaction) && (change.hero(id).room != way.room || change.is_down(id) ||
                                         change.fight_of(id) != nullptr))) {
        return true;
      }
    }
    return false;
  });
}

/// Removes from `heroes` those who may not enter the room. False if nobody goes: a party on an
/// adventure does not split.
bool leave_players_behind(Change& change, std::vector<HeroId>& heroes, RoomId to) {
  const auto is_barred = [&](HeroId id) { return !may_enter(change, id, to); };
  if (is_barred(heroes.front()) ||
      (!change.world.is_shared() && std::any_of(heroes.begin(), heroes.end(), is_barred))) {
    return change.refuse(
        heroes.front(), is_barred(heroes.front()) ? Refusal::WayClosed : Refusal::PartyNotBuilders);
  }
  std::erase_if(heroes, is_barred);
  return true;
}

/// The hero, those who follow them, those who follow those, and so on.
std::vector<HeroId> with_followers(const State& state, HeroId id) {
  std::vector<HeroId> heroes{id};
  for (std::size_t i = 0; i < heroes.size(); ++i) {
    for (const HeroId follower : state.hero(heroes[i]).followers) {
      if (follower != id && state.is_at_hand(id, follower) && state.fight_of(follower) == nullptr &&
          state.party_mode(follower) == PartyMode::Free) {
        heroes.push_back(follower);
      }
    }
  }
  return heroes;
}

const Exit* open_exit(Change& change, HeroId id, Direction direction, bool unlocks) {
  const ExitRef way{change.hero(id).room, direction};
  const Exit* exit = change.exit(way.room, direction);
  if (exit == nullptr || !may_enter(change, id, exit->to)) {
    change.refuse(id, Refusal::NoExit);
    return nullptr;
  }
  if (change.is_locked(*exit)) {
    return (unlocks ? unlock_on_the_way(change, id, way) : refuse_as_locked(change, id, way))
               ? exit
               : nullptr;
  }
  return exit;
}

std::vector<HeroId> voters(const State& state, HeroId id) {
  std::vector<HeroId> present = state.companions(id);
  std::erase_if(present, [&](HeroId one) { return !is_waited_for(state.hero(one).presence); });
  return present;
}

int votes_for(const State& state, const std::vector<HeroId>& heroes,
              std::optional<Direction> direction) {
  return static_cast<int>(std::count_if(
      heroes.begin(), heroes.end(), [&](HeroId id) { return state.hero(id).vote == direction; }));
}

int majority_of(const std::vector<HeroId>& heroes) {
  return static_cast<int>(heroes.size() / 2) + 1;
}

/// The party's leader if they are among these, else the first of them.
HeroId leader_among(const State& state, const std::vector<HeroId>& heroes) {
  const PartyId party = state.hero(heroes.front()).party;
  const HeroId leader = party ? state.game.parties.at(party).leader : HeroId();
  return contains(heroes, leader) ? leader : heroes.front();
}

bool any_fighting(const State& state, const std::vector<HeroId>& heroes) {
  return std::any_of(heroes.begin(), heroes.end(),
                     [&](HeroId id) { return state.fight_of(id) != nullptr; });
}

order::Go voted_by(const Hero& hero) { return {*hero.vote, hero.vote_steps, hero.vote_then}; }

/// Moves the group if the votes of those `present` decide a direction.
void decide_vote(Change& change, const std::vector<HeroId>& group,
                 const std::vector<HeroId>& present) {
  if (present.empty() || any_fighting(change, group)) {
    return;
  }
  const auto winner = std::find_if(present.begin(), present.end(), [&](HeroId voter) {
    const std::optional<Direction> vote = change.hero(voter).vote;
    return vote && votes_for(change, present, vote) >= majority_of(present);
  });
  if (winner == present.end() && votes_for(change, present, std::nullopt) > 0) {
    return;
  }
  const HeroId decider = winner != present.end() ? *winner : leader_among(change, present);
  if (winner == present.end()) {
    change.tell(group, event::TieBroken{decider});
  }
  // As far as all who voted that way agree.
  order::Go go = voted_by(change.hero(decider));
  for (const HeroId member : group) {
    Hero& voter = change.heroes.edit(member);
    if (voter.vote == go.direction) {
      go = common_start(go, voted_by(voter));
    }
    voter.vote.reset();
    voter.vote_steps = 1;
    voter.vote_then.clear();
  }
  // The door may have been locked since the votes were cast.
  if (open_exit(change, decider, go.direction, false) != nullptr) {
    walk(change, led_by(decider, group), go);
  }
}

}  // namespace

void move_hero(Change& change, HeroId id, RoomId to) {
  const RoomId from = change.hero(id).room;
  if (!to) {
    stable_pets(change, id);
    change.place(id, to);
    return;
  }
  cross_draft_border(change, id, to);
  bring_schedules_up_to_date(change, to);
  for (const Creature& pet : from != to ? pets_at_heel(change, id) : std::vector<Creature>()) {
    relocate(change, from, pet, to);
  }
  change.place(id, to);
  release_pets(change, id);
}

std::vector<HeroId> taken_along(const State& state, HeroId id) {
  if (state.world.is_shared()) {
    return {id};
  }
  return state.party_mode(id) == PartyMode::Free ? with_followers(state, id) : state.companions(id);
}

void greet(Change& change, const std::vector<HeroId>& heroes, RoomId room) {
  for (const HeroId id : std::span(heroes).first(change.world.is_shared() ? heroes.size() : 1)) {
    if (change.hero(id).room == room) {
      fire_on_bystanders(change, id, verb::kGreet);
    }
  }
}

std::vector<HeroId> onlookers(const State& state, RoomId room) {
  return state.count_heroes_in(room) > kCrowd ? std::vector<HeroId>() : state.heroes_in(room);
}

void go_through(Change& change, std::vector<HeroId>& heroes, const Exit& exit, bool fled) {
  const HeroId first = heroes.front();
  const RoomId from = change.hero(first).room;
  const ExitRef way{from, exit.direction};
  if (exit.into_draft && !leave_players_behind(change, heroes, exit.to)) {
    return;
  }
  if (change.open_state(exit) == OpenState::Closed) {
    static_cast<void>(try_door_verb(change, first, verb::kOpen, way, {}));
  }
  const Interaction leaving{first, {}, verb::kLeave, {}, from};
  const Interaction passing{first, way, verb::kPass, {}, from};
  if (change.open_state(exit) != OpenState::Open ||
      (!fled && (is_vetoed(change, leaving) || is_vetoed(change, passing)))) {
    return;
  }
  const bool one_by_one = !fled && change.world.is_shared() && heroes.size() > 1;
  if (one_by_one) {
    leave_barred_behind(change, heroes, way);
  }
  const int fired = change.triggers_fired;
  fire(change, leaving);
  fire(change, passing);
  // A trigger may have shut the exit, moved the heroes, downed them or started a fight.
  if (change.triggers_fired != fired &&
      (change.hero(first).room != from || change.open_state(exit) != OpenState::Open ||
       change.is_down(first) || (!fled && change.fight_of(first) != nullptr))) {
    return;
  }
  if (!exit.play().empty()) {
    ask_to_play(change, first, exit.play());
    return;
  }
  if (one_by_one) {
    charge_strangers(change, heroes, way);
  }

  std::vector<HeroId> watching_arrival = onlookers(change, exit.to);
  std::vector<HeroId> watching_departure = onlookers(change, from);
  std::erase_if(watching_arrival, [&](HeroId id) { return contains(heroes, id); });
  if (watching_departure.empty()) {
    watching_departure = heroes;
  }
  // Placed in their old order, which breaks ties of initiative.
  std::vector<HeroId> in_order = heroes;
  std::sort(in_order.begin(), in_order.end(),
            [&](HeroId a, HeroId b) { return change.hero(a).arrival < change.hero(b).arrival; });
  for (const HeroId id : in_order) {
    move_hero(change, id, exit.to);
    change.heroes.edit(id).came_from = from;
  }
  const std::size_t moved = change.events().size();
  change.tell(std::move(watching_departure), event::Moved{heroes, exit.direction, exit.to, fled});
  if (!watching_arrival.empty()) {
    event::Arrived arrived{heroes, std::nullopt};
    for (const Exit& back : change.world.room(exit.to).exits) {
      if (back.to == from && change.is_visible(back)) {
        arrived.from = back.direction;
      }
    }
    change.tell(std::move(watching_arrival), std::move(arrived));
  }
  // Before the room is described, so that a door which this opens or shuts is shown as it now is.
  review_occupancy(change, first);
  pass_time_among_creatures(change, heroes, exit.distance, true);
  change.capture_scene(moved);
  arrive(change, heroes, exit.to);
}

void transport(Change& change, std::vector<HeroId> heroes, RoomId to) {
  if (!leave_players_behind(change, heroes, to)) {
    return;
  }
  std::vector<HeroId> watching = onlookers(change, to);
  std::erase_if(watching, [&](HeroId id) { return contains(heroes, id); });
  for (const HeroId id : heroes) {
    move_hero(change, id, to);
    change.heroes.edit(id).came_from = {};
  }
  const std::size_t transported = change.events().size();
  change.tell(heroes, event::Transported{to});
  review_occupancy(change, heroes.front());
  change.capture_scene(transported);
  if (!watching.empty()) {
    change.tell(std::move(watching), event::Arrived{heroes, std::nullopt});
  }
  arrive(change, heroes, to);
}

void recall(Change& change, HeroId id) {
  if (!change.world.allows_recall || !change.world.is_shared()) {
    change.refuse(id, Refusal::NoRecall);
  } else if (change.fight_of(id) != nullptr) {
    change.refuse(id, change.is_down(id) ? Refusal::Down : Refusal::Fighting);
  } else {
    std::vector<HeroId> watching = onlookers(change, change.hero(id).room);
    std::erase(watching, id);
    change.tell(std::move(watching), event::Vanished{id});
    transport(change, {id}, change.world.start);
  }
}

void walk_or_vote(Change& change, HeroId id, const order::Go& go) {
  const Direction direction = go.direction;
  const PartyMode mode = change.party_mode(id);
  const std::vector<HeroId> group =
      mode == PartyMode::Free ? with_followers(change, id) : led_by(id, change.companions(id));
  if (any_fighting(change, group)) {
    change.refuse(id, change.is_down(id) ? Refusal::Down : Refusal::Fighting);
    return;
  }
  if (open_exit(change, id, direction, go.unlocks) == nullptr) {
    return;
  }
  const std::vector<HeroId> present = voters(change, id);
  const bool decides_alone = mode == PartyMode::Free || present.empty() ||
                             present == std::vector{id} ||
                             (mode == PartyMode::Leader && leader_among(change, present) == id);
  if (decides_alone) {
    walk(change, group, go);
  } else if (mode == PartyMode::Leader) {
    change.refuse(id, Refusal::LeaderDecides, leader_among(change, present));
  } else {
    const bool opens = std::cmp_equal(votes_for(change, present, std::nullopt), present.size());
    change.heroes.edit(id).vote = direction;
    change.heroes.edit(id).vote_steps = go.steps;
    change.heroes.edit(id).vote_then = go.then;
    change.tell(group, event::Voted{id, direction, votes_for(change, present, direction),
                                    majority_of(present), route_of(go), opens});
    count_votes(change, id);
  }
}

int votes_needed(const State& state, HeroId id) { return majority_of(voters(state, id)); }

void count_votes(Change& change, HeroId id) {
  if (change.party_mode(id) == PartyMode::Vote) {
    decide_vote(change, change.companions(id), voters(change, id));
  }
}

void close_vote(Change& change, action::CloseVote which) {
  std::vector<HeroId> voted = change.heroes_in(which.room);
  std::erase_if(voted, [&](HeroId id) {
    return change.hero(id).party != which.party || !change.hero(id).vote;
  });
  if (voted.empty() || change.is_paused()) {
    return;
  }
  const std::vector<HeroId> group = change.companions(voted.front());
  if (!any_fighting(change, group)) {
    change.tell(group, event::VoteClosed{});
    decide_vote(change, group, voted);
  }
}

void unfollow(Change& change, HeroId id) {
  if (const HeroId leader = change.hero(id).following) {
    change.heroes.edit(id).following = {};
    std::erase(change.heroes.edit(leader).followers, id);
    change.tell({id, leader}, event::Followed{id, leader, true});
  }
}

void follow(Change& change, HeroId id, HeroId leader) {
  if (!leader || leader == id) {
    unfollow(change, id);
  } else if (change.party_mode(id) != PartyMode::Free) {
    change.refuse(id, Refusal::MovesTogether);
  } else if (!change.is_at_hand(id, leader)) {
    change.refuse(id, Refusal::NotHere);
  } else {
    if (change.hero(id).following != leader) {
      unfollow(change, id);
      change.heroes.edit(id).following = leader;
      change.heroes.edit(leader).followers.push_back(id);
    }
    change.tell({id, leader}, event::Followed{id, leader, false});
  }
}

const Exit* way_back(const State& state, HeroId id) {
  const Hero& hero = state.hero(id);
  for (const Exit& exit : state.world.room(hero.room).exits) {
    if (exit.to == hero.came_from && exit.to != hero.room && state.is_visible(exit) &&
        !state.is_locked(exit)) {
      return &exit;
    }
  }
  return nullptr;
}

int chance_to_flee(const State& state, HeroId id) {
  const std::vector<Thing> foes = opponents(state, *state.fight_of(id), id);
  if (state.world.flee_chance == 100 || foes.empty()) {
    return 100;
  }
  int fastest = -kLargestAmount;
  for (const Thing& foe : foes) {
    fastest = std::max(fastest, stats_of(state, state.hero(id).room, foe).speed);
  }
  return std::clamp(state.world.flee_chance + 5 * (stats_of(state, id).speed - fastest), 10, 95);
}

bool flee(Change& change, HeroId id) {
  const Exit* exit = way_back(change, id);
  if (exit == nullptr) {
    return change.refuse(id, Refusal::NoWayBack);
  }
  const RoomId room = change.hero(id).room;
  if (!change.chance(chance_to_flee(change, id))) {
    change.tell_room(room, event::FleeFailed{id});
    return true;
  }
  for (const Creature& creature : change.creatures_in(room)) {
    if (change.world.kind(creature).behaviour.chases > 0) {
      change.edit_creature(room, creature).pause = kHeadStart;
    }
  }
  forfeit_spare_ticks(change, {id});
  const bool alone = change.party_mode(id) == PartyMode::Free;
  std::vector<HeroId> heroes = alone ? std::vector{id} : led_by(id, change.companions(id));
  go_through(change, heroes, *exit, true);
  return true;
}

void ask_to_play(Change& change, HeroId id, const std::string& world) {
  if (!change.world.is_shared()) {
    return;
  }
  const Party* party = find_in(change.game.parties, change.hero(id).party);
  const auto undo = [id](Refusal why, Thing who) {
    return Undo([=](Change& undone) { undone.refuse(id, why, who); });
  };
  for (const HeroId member : party != nullptr ? party->members : std::vector{id}) {
    if (change.is_playing(member) && change.fight_of(member) != nullptr) {
      throw undo(member == id ? Refusal::Fighting : Refusal::MemberFighting, member);
    }
    if (party != nullptr && member != id && party->leader != id && !change.is_at_hand(id, member)) {
      throw undo(Refusal::PartyApart, party->leader);
    }
  }
  if (change.play_gate != nullptr && *change.play_gate) {
    if (const std::optional<Refusal> why = (*change.play_gate)(id, world)) {
      throw undo(*why, {});
    }
  }
  change.tell({}, event::PlayAsked{id, world});
}

}  // namespace world
