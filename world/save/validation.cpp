#include "world/save/validation.h"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <tuple>

#include "world/play/state.h"

namespace world {

namespace {

bool pets_agree(const Game& game) {
  std::set<std::tuple<HeroId, RoomId, ThingId, CreatureId>> owned;
  std::set<std::tuple<HeroId, RoomId, ThingId, CreatureId>> about;
  for (const auto& [id, hero] : game.heroes) {
    for (const Pet& pet : hero.pets) {
      if (pet.room && (!hero.playing ||
                       !owned.emplace(id, pet.room, pet.creature.id, pet.creature.kind).second)) {
        return false;
      }
    }
  }
  std::size_t marked = 0;
  for (const auto& [id, room] : game.rooms) {
    for (const auto& [thing, state] : room.creatures) {
      marked += state.master ? 1U : 0U;
    }
    for (const Creature& visitor : room.visitors) {
      if (const CreatureState* state = find_in(room.creatures, visitor.id);
          state != nullptr && state->master) {
        about.emplace(state->master, id, visitor.id, visitor.kind);
      }
    }
  }
  return owned == about && marked == about.size();
}

}  // namespace

void validate_save(const Game& game, bool is_shared) {
  const auto require = [](bool holds, const char* fault) {
    if (!holds) {
      throw std::runtime_error(fault);
    }
  };
  require(game.progress.outcome == Outcome::Undecided, "it has already ended");
  require(pets_agree(game), "a pet and its master disagree");
  std::map<HeroId, PartyId> party_of;
  for (const auto& [id, party] : game.parties) {
    for (const HeroId member : party.members) {
      require(id && party_of.emplace(member, id).second, "a hero is in two parties");
    }
  }
  for (const auto& [id, hero] : game.heroes) {
    if (!hero.playing) {
      continue;
    }
    require(id && hero.room && game.occupants.at(hero.room).at(hero.arrival) == id,
            "a hero has no place of their own");
    const PartyId* party = find_in(party_of, id);
    require(party != nullptr ? *party == hero.party : is_shared && !hero.party,
            "a hero and their party disagree");
  }
  for (const auto& [id, room] : game.rooms) {
    for (const auto& [lender, gold] : room.gold) {
      require(gold > 0, "a room has an empty pile of gold");
    }
    const auto is_absent = [&game, here = id](const Thing& who) {
      const auto* named = std::get_if<HeroId>(&who);
      const Hero* hero = named != nullptr ? find_in(game.heroes, *named) : nullptr;
      return named != nullptr && (hero == nullptr || !hero->playing || hero->room != here);
    };
    if (const std::optional<Fight>& fight = room.fight) {
      require(!(fight->waiting_for && is_absent(fight->waiting_for)) &&
                  std::none_of(fight->order.begin(), fight->order.end(),
                               [&](const Fighter& one) {
                                 return is_absent(one.who) ||
                                        (one.master && find_fighter(*fight, one.master) == nullptr);
                               }),
              "a fight has a hero who is not there");
    }
  }
}

}  // namespace world
