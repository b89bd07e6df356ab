#include "world/play/fight.h"

#include <algorithm>

#include "world/model/contains.h"
#include "world/play/attacks.h"
#include "world/play/attributes.h"
#include "world/play/damage.h"
#include "world/play/ending.h"
#include "world/play/items.h"
#include "world/play/movement.h"
#include "world/play/pets.h"
#include "world/play/roaming.h"
#include "world/play/split.h"
#include "world/play/tactics.h"
#include "world/play/triggers.h"

namespace world {
namespace {

constexpr int kInitiativeDie = 20;

/// Breaks ties of initiative. Creatures count as having arrived before any hero.
std::uint64_t arrival_of(const State& state, const Thing& who) {
  const auto* id = std::get_if<HeroId>(&who);
  return id == nullptr ? 0 : state.hero(*id).arrival;
}

/// A sleeping creature misses the first round, and so does one that attacks because of a reload.
void add_fighter(Change& change, RoomId room, Fight& fight, const Thing& who) {
  const auto* creature = std::get_if<Creature>(&who);
  const bool surprised =
      creature != nullptr && (change.reconciling || change.is_asleep(room, *creature));
  const int roll = 1 + static_cast<int>(change.progress().dice.below(kInitiativeDie));
  const Fighter fighter{who,
                        roll + stats_of(change, room, who).speed,
                        fight.round + (surprised ? 2 : 1),
                        {},
                        {},
                        change.master_of(room, who)};
  const auto acts_later = [&](const Fighter& other) {
    return other.initiative != fighter.initiative
               ? other.initiative < fighter.initiative
               : arrival_of(change, other.who) > arrival_of(change, who);
  };
  fight.order.insert(std::find_if(fight.order.begin(), fight.order.end(), acts_later), fighter);

  if (creature == nullptr) {
    Hero& hero = change.heroes.edit(std::get<HeroId>(who));
    hero.vote.reset();
    hero.conversation.reset();
    hero.resting = false;
    return;
  }
  wake(change, room, *creature);
  if (change.world.kind(*creature).behaviour.chases > 0) {
    change.edit_creature(room, *creature).roused = true;
  }
}

void engage_party(Change& change, HeroId id, std::vector<Thing> fighters) {
  for (const HeroId companion : change.companions(id)) {
    fighters.emplace_back(companion);
    for (const Creature& pet : pets_at_heel(change, companion)) {
      if (can_fight(change.world.kind(pet))) {
        fighters.emplace_back(pet);
      }
    }
  }
  engage(change, change.hero(id).room, fighters);
}

/// Whom `attack` means when the player names nobody.
Thing obvious_target(const State& state, HeroId id) {
  const RoomId room = state.hero(id).room;
  std::vector<Creature> creatures = state.creatures_in(room);
  std::erase_if(creatures, [&](Creature one) { return !is_fair_game(state, room, one); });
  if (const std::optional<Fight>& fight = state.room(room).fight) {
    std::stable_partition(creatures.begin(), creatures.end(),
                          [&](Creature one) { return find_fighter(*fight, one) != nullptr; });
  }
  return creatures.empty() ? Thing() : creatures.front();
}

bool may_attack(Change& change, HeroId id, const Thing& target) {
  if (is_nothing(target)) {
    return change.refuse(id, Refusal::NoEnemy);
  }
  if (!change.is_at_hand(id, target)) {
    return change.refuse(id, Refusal::NotHere);
  }
  if (change.world.room(change.hero(id).room).peaceful) {
    return change.refuse(id, Refusal::PeacefulRoom);
  }
  if (const HeroId master = change.master_of(change.hero(id).room, target)) {
    return change.refuse(id, Refusal::IsPet, target, master);
  }
  if (const auto* creature = std::get_if<Creature>(&target)) {
    return !change.world.kind(*creature).peaceful || change.world.harm_peaceful ||
           change.refuse(id, Refusal::Peaceful, target);
  }
  const auto* other = std::get_if<HeroId>(&target);
  if (other == nullptr || *other == id || change.is_down(*other)) {
    return change.refuse(id, Refusal::NotAttackable, target);
  }
  return change.world.harm_heroes || change.refuse(id, Refusal::NoDuels, target);
}

void wake_at_start(Change& change, HeroId id) {
  if (!is_connected(change.hero(id).presence)) {
    change.heroes.edit(id).fell_in = change.hero(id).room;
  }
  if (change.world.fallen_drop_items) {
    drop_everything(change, id);
  }
  const RoomId start = change.world.start;
  std::vector<HeroId> witnesses = onlookers(change, start);
  if (!contains(witnesses, id)) {
    witnesses.push_back(id);
  }
  move_hero(change, id, start);
  restore_fully(change, id);
  change.heroes.edit(id).came_from = {};
  change.tell(std::move(witnesses), event::Woke{id, start});
  change.capture_scene();
}

void dismiss(Fight& fight, const Thing& who) {
  std::erase_if(fight.order, [&](const Fighter& fighter) {
    return fighter.who == who || Thing(fighter.master) == who;
  });
  std::erase_if(fight.duels, [&](const auto& duel) {
    return who == Thing(duel.first) || who == Thing(duel.second);
  });
}

void dismiss_missing(Change& change, RoomId room, Fight& fight) {
  std::vector<Thing> missing;
  for (const Fighter& fighter : fight.order) {
    const auto* id = std::get_if<HeroId>(&fighter.who);
    if (id != nullptr ? !change.is_playing(*id) || change.hero(*id).room != room
                      : !change.is_in(room, std::get<Creature>(fighter.who)) ||
                            (fighter.master &&
                             change.creature(room, std::get<Creature>(fighter.who)).stays)) {
      missing.push_back(fighter.who);
    }
  }
  for (const Thing& who : missing) {
    dismiss(fight, who);
  }
}

/// In a shared world, respawns downed heroes who have no companion still standing in the fight.
void wake_abandoned(Change& change, Fight& fight) {
  for (const HeroId id : heroes_of(fight)) {
    if (!change.is_down(id)) {
      continue;
    }
    const std::vector<HeroId> party = change.companions(id);
    if (std::all_of(party.begin(), party.end(), [&](HeroId one) {
          return change.is_down(one) || find_fighter(fight, one) == nullptr;
        })) {
      dismiss(fight, id);
      wake_at_start(change, id);
    }
  }
}

struct Survey {
  std::vector<HeroId> done;  ///< Heroes with no opponent left.
  bool opposed = false;
  bool dangerous = false;  ///< Someone can hurt an opponent.
};

/// Finds whether the fight can go on. It runs before every turn, so it stops as early as it can.
Survey survey(const State& state, RoomId room, const Fight& fight) {
  const bool has_creatures =
      std::any_of(fight.order.begin(), fight.order.end(),
                  [&](const Fighter& one) { return is_wild(state, room, one.who); });
  Survey found;
  for (const Fighter& fighter : fight.order) {
    const auto* id = std::get_if<HeroId>(&fighter.who);
    if (found.dangerous && has_creatures) {
      break;
    }
    const std::vector<Thing> foes = opponents(state, fight, fighter.who);
    if (id != nullptr && foes.empty()) {
      found.done.push_back(*id);
    } else if (!foes.empty() && (id == nullptr || !state.is_down(*id))) {
      const auto is_at_risk = [&](const Thing& foe) {
        return can_hurt(state, room, fighter.who, foe);
      };
      found.opposed = true;
      // A queued action gets its turn, if only to show why an attack does nothing.
      found.dangerous =
          found.dangerous || fighter.queued || std::any_of(foes.begin(), foes.end(), is_at_risk);
    }
  }
  return found;
}

}  // namespace

void engage(Change& change, RoomId room, std::vector<Thing> fighters) {
  std::optional<Fight>& fight = change.rooms.edit(room).fight;
  const bool begins = !fight;
  if (begins) {
    fight.emplace();
    for (const Creature& creature : change.creatures_in(room)) {
      if (change.is_asleep(room, creature) && change.world.kind(creature).aggressive) {
        fighters.emplace_back(creature);
      } else if (!contains(fighters, Thing(creature))) {
        wake(change, room, creature);
      }
    }
  }
  for (const Thing& who : fighters) {
    if (find_fighter(*fight, who) == nullptr) {
      add_fighter(change, room, *fight, who);
      if (!begins) {
        change.tell(heroes_of(*fight), event::JoinedFight{who});
      }
    }
  }
  if (begins) {
    change.tell(heroes_of(*fight), event::FightBegan{fight->order});
  }
  change.fights_to_advance.insert(room);
}

void call_for_help(Change& change, RoomId room) {
  const Fight& fight = *change.room(room).fight;
  for (const Creature& creature : change.creatures_in(room)) {
    const std::vector<CreatureId>& helps = change.world.kind(creature).helps;
    const auto is_helped = [&](const Fighter& one) {
      const auto* other = std::get_if<Creature>(&one.who);
      return other != nullptr && !one.master &&
             (contains(helps, other->kind) || contains(helps, change.world.kind(*other).family));
    };
    if (!helps.empty() && is_wild(change, room, creature) && !change.is_asleep(room, creature) &&
        std::any_of(fight.order.begin(), fight.order.end(), is_helped)) {
      engage(change, room, {creature});
    }
  }
}

bool is_fair_game(const State& state, RoomId room, Creature creature) {
  return !state.world.kind(creature).peaceful && is_wild(state, room, creature);
}

void attack_hero(Change& change, HeroId id, const std::vector<Creature>& creatures) {
  for (const Creature& creature : creatures) {
    wake(change, change.hero(id).room, creature);
    change.tell_room(change.hero(id).room, event::Provoked{creature, id});
  }
  if (!creatures.empty()) {
    engage_party(change, id, {creatures.begin(), creatures.end()});
  }
}

void revive_if_down(Change& change, HeroId id) {
  if (!change.is_down(id) || change.fight_of(id) != nullptr || check_ending(change)) {
    return;
  }
  const std::vector<HeroId> party = change.companions(id);
  const bool alone =
      std::all_of(party.begin(), party.end(), [&](HeroId one) { return change.is_down(one); });
  alone&& change.world.is_shared() ? wake_at_start(change, id) : get_up(change, id);
}

bool start_attack(Change& change, HeroId id, const turn_action::Attack& attack) {
  if (attack.weapon && !change.carries(id, *attack.weapon)) {
    return change.refuse(id, Refusal::NotCarried, *attack.weapon);
  }
  if (attack.weapon && !may_use(change, id, change.world.kind(*attack.weapon))) {
    return change.refuse(id, Refusal::WrongClass, *attack.weapon);
  }
  const Fight* current = change.fight_of(id);
  if (current != nullptr &&
      (is_nothing(attack.target) || contains(opponents(change, *current, id), attack.target))) {
    return true;
  }
  const Thing target = is_nothing(attack.target) ? obvious_target(change, id) : attack.target;
  if (!may_attack(change, id, target)) {
    return false;
  }
  const RoomId room = change.hero(id).room;
  change.tell_room(room, event::Provoked{id, target});
  fire(change, {id, target, verb::kAttack, {}});
  if (change.hero(id).room != room || !change.is_at_hand(id, target)) {
    return false;
  }
  const bool begins = !change.room(room).fight;
  const auto* rival = std::get_if<HeroId>(&target);
  if (rival != nullptr) {
    engage(change, room, {target, id});
  } else {
    engage_party(change, id, {target});
  }
  Fight& fight = *change.rooms.edit(room).fight;
  if (rival != nullptr) {
    fight.duels.emplace_back(std::minmax(id, *rival));
  }
  find_fighter(fight, id)->target = target;
  fight.round_due = begins;
  return true;
}

void check_aggro(Change& change, const std::vector<HeroId>& heroes) {
  if (check_ending(change)) {
    return;
  }
  for (const HeroId id : heroes) {
    const RoomId room = change.hero(id).room;
    if (is_helpless(change, id)) {
      continue;
    }
    const std::optional<Fight>& fight = change.room(room).fight;
    const bool fighting = change.fight_of(id) != nullptr;
    std::vector<Thing> attackers;
    for (const Creature& creature : change.creatures_in(room)) {
      if (is_hostile(change, room, creature) &&
          (!fighting || find_fighter(*fight, creature) == nullptr)) {
        attackers.emplace_back(creature);
        change.tell_room(room, event::Provoked{creature, id});
      }
    }
    const std::vector<HeroId> party = change.companions(id);
    if (!attackers.empty() || std::any_of(party.begin(), party.end(), [&](HeroId one) {
          return change.fight_of(one) != nullptr;
        })) {
      engage_party(change, id, attackers);
    }
  }
}

bool fight_goes_on(Change& change, RoomId room) {
  if (!change.room(room).fight) {
    return false;
  }
  Fight& fight = *change.rooms.edit(room).fight;
  dismiss_missing(change, room, fight);
  if (change.world.is_shared()) {
    wake_abandoned(change, fight);
  }
  auto [done, opposed, dangerous] = survey(change, room, fight);
  const bool decided = check_ending(change);
  const bool over = decided || !dangerous;
  if (over) {
    done = heroes_of(fight);
  }
  if (over || !done.empty()) {
    change.tell(decided ? std::vector<HeroId>() : done, event::FightEnded{room, over && opposed});
  }
  for (const HeroId id : done) {
    dismiss(fight, id);
    if (change.progress().outcome != Outcome::Defeat) {
      get_up(change, id);
    }
  }
  if (over) {
    change.rooms.edit(room).fight.reset();
  }
  return !over && (done.empty() || fight_goes_on(change, room));
}

std::vector<HeroId> heroes_of(const Fight& fight) {
  std::vector<HeroId> heroes;
  for (const Fighter& fighter : fight.order) {
    if (const auto* id = std::get_if<HeroId>(&fighter.who)) {
      heroes.push_back(*id);
    }
  }
  return heroes;
}

void get_up(Change& change, HeroId id) {
  if (change.is_down(id) && !is_helpless(change, id)) {
    change.note_occupancy(change.hero(id).room);
    change.heroes.edit(id).wounds = stats_of(change, id).hp - 1;
    change.heroes.edit(id).down = false;
    change.tell_room(change.hero(id).room, event::Rose{id});
  }
}

void help_up(Change& change, RoomId room) {
  if (!change.world.is_shared() && !change.room(room).fight) {
    for (const HeroId id : change.heroes_in(room)) {
      get_up(change, id);
    }
  }
}

}  // namespace world
