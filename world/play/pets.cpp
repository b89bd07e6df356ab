#include "world/play/pets.h"

#include <algorithm>
#include <utility>

#include "world/play/creatures.h"
#include "world/play/drafts.h"
#include "world/play/fight.h"
#include "world/play/own_state.h"

namespace world {
namespace {

void set_on(Change& change, HeroId id, const order::TellPet& order) {
  const RoomId room = change.hero(id).room;
  change.edit_creature(room, order.pet).stays = false;
  if (!start_attack(change, id, {order.target, {}})) {
    return;
  }
  engage(change, room, {order.pet});
  find_fighter(*change.rooms.edit(room).fight, order.pet)->target = order.target;
}

}  // namespace

void tame(Change& change, const Cause& cause, CreatureId kind) {
  const HeroId id = cause.hero;
  const RoomId room = change.hero(id).room;
  const auto* wild = std::get_if<Creature>(&cause.subject());
  const bool is_itself = wild != nullptr && wild->kind == kind;
  if (is_itself && (!change.is_in(cause.room, *wild) || change.master_of(cause.room, *wild))) {
    return;
  }
  const std::vector<Pet>& pets = change.hero(id).pets;
  // One whose definition has been removed cannot be dismissed.
  if (std::cmp_greater_equal(
          std::count_if(pets.begin(), pets.end(),
                        [](const Pet& one) { return static_cast<bool>(one.room); }),
          kMostPets)) {
    throw Undo([id](Change& undone) { undone.refuse(id, Refusal::TooManyPets); });
  }
  // It gets a new id, because the placed one may respawn while the pet lives.
  const Creature pet{{change.next_serial()}, kind};
  if (is_itself) {
    pass_own_state(change, wild->id, pet.id);
    remove_creature(change, cause.room, *wild);
  }
  change.heroes.edit(id).pets.push_back({pet});
  release_pets(change, id);
  change.tell_room(room, event::Tamed{id, pet});
}

void tell_pet(Change& change, HeroId id, const order::TellPet& order) {
  using To = order::TellPet::To;
  const RoomId room = change.hero(id).room;
  if (!change.is_in(room, order.pet)) {
    change.refuse(id, Refusal::NotHere);
  } else if (change.master_of(room, order.pet) != id) {
    change.refuse(id, Refusal::NotYourPet, order.pet);
  } else if (change.is_down(id)) {
    change.refuse(id, Refusal::Down);
  } else if (order.to == To::Attack && !can_fight(change.world.kind(order.pet))) {
    change.refuse(id, Refusal::WillNotFight, order.pet);
  } else if (order.to == To::Attack && std::holds_alternative<HeroId>(order.target)) {
    change.refuse(id, Refusal::NotAttackable, order.target);
  } else {
    change.tell_room(room, event::PetTold{id, order});
    if (order.to == To::Attack) {
      set_on(change, id, order);
    } else if (order.to == To::Leave) {
      remove_creature(change, room, order.pet);
    } else {
      change.edit_creature(room, order.pet).stays = order.to == To::Stay;
      if (order.to == To::Follow && change.fight_of(id) != nullptr &&
          can_fight(change.world.kind(order.pet))) {
        engage(change, room, {order.pet});
      }
    }
  }
}

std::vector<Creature> pets_at_heel(const State& state, HeroId id) {
  const Hero& hero = state.hero(id);
  std::vector<Creature> pets;
  for (const Pet& pet : hero.pets) {
    if (pet.room == hero.room && !state.creature(pet.room, pet.creature).stays) {
      pets.push_back(pet.creature);
    }
  }
  return pets;
}

bool can_fight(const CreatureKind& kind) {
  return kind.stats.hp > 0 && (kind.stats.damage || !kind.skills.empty());
}

void rest_pet(Change& change, RoomId room, Creature pet, int ticks) {
  if (change.room(room).wounds.contains(pet.id)) {
    std::map<ThingId, int>& wounds = change.rooms.edit(room).wounds;
    if ((wounds[pet.id] -= ticks) <= 0) {
      wounds.erase(pet.id);
    }
  }
  if (const int spent = change.creature(room, pet).combat.mana_spent; spent > 0) {
    change.edit_creature(room, pet).combat.mana_spent = std::max(0, spent - ticks);
  }
}

Pet& pet_entry(Change& change, HeroId master, Creature pet) {
  std::vector<Pet>& pets = change.heroes.edit(master).pets;
  return *std::find_if(pets.begin(), pets.end(),
                       [&](const Pet& one) { return one.creature == pet; });
}

void stable_pet(Change& change, RoomId room, Creature pet) {
  const int* wounds = find_in(change.room(room).wounds, pet.id);
  pet_entry(change, change.master_of(room, pet), pet) = {pet, {}, wounds != nullptr ? *wounds : 0};
  lift_creature(change, room, pet);
}

void stable_pets(Change& change, HeroId master) {
  for (const Pet& pet : std::vector(change.hero(master).pets)) {
    if (pet.room) {
      stable_pet(change, pet.room, pet.creature);
    }
  }
}

void release_pets(Change& change, HeroId id) {
  const RoomId here = change.hero(id).room;
  for (const Pet& pet : std::vector(change.hero(id).pets)) {
    if (pet.room || !may_exist(change.world, pet.creature, change.world.draft_at(here))) {
      continue;
    }
    RoomState& room = change.rooms.edit(here);
    room.visitors.push_back(pet.creature);
    room.creatures[pet.creature.id] = {.awake = true, .master = id};
    if (pet.wounds > 0) {
      room.wounds[pet.creature.id] = pet.wounds;
    }
    pet_entry(change, id, pet.creature) = {pet.creature, here};
  }
}

}  // namespace world
