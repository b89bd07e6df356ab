#include "world/play/audience.h"

#include "world/model/contains.h"
#include "world/play/items.h"

namespace world {
namespace {

/// With no zone, in every room.
std::vector<HeroId> heroes_in_zone(const State& state, std::optional<ZoneId> zone) {
  std::vector<HeroId> heroes;
  for (const auto& [room, occupants] : state.game.occupants) {
    if (!zone || state.world.room(room).zone == *zone) {
      for (const auto& [arrival, id] : occupants) {
        heroes.push_back(id);
      }
    }
  }
  return heroes;
}

}  // namespace

std::vector<HeroId> everyone(const State& state) { return heroes_in_zone(state, std::nullopt); }

std::vector<HeroId> crowd_of(const State& state, const Cause& cause, EffectTarget target) {
  if (target == EffectTarget::Holder) {
    const auto* item = std::get_if<Item>(&cause.subject());
    const HeroId holder = item != nullptr ? find_item(state, cause, *item).holder
                                          : state.master_of(cause.room, cause.subject());
    return holder ? std::vector{holder} : std::vector<HeroId>();
  }
  if (target == EffectTarget::Zone || target == EffectTarget::World) {
    return target == EffectTarget::World ? everyone(state)
                                         : heroes_in_zone(state, state.world.room(cause.room).zone);
  }
  std::vector<HeroId> heroes = state.heroes_in(cause.room);
  if (target == EffectTarget::Others) {
    std::erase(heroes, cause.hero);
  }
  return heroes;
}

std::vector<HeroId> audience_of(const State& state, const Cause& cause, EffectTarget target,
                                const effect::Tell& tell) {
  if (tell.zone || tell.room) {
    std::vector<HeroId> heroes =
        tell.zone ? heroes_in_zone(state, tell.zone) : state.heroes_in(tell.room);
    std::erase(heroes, target == EffectTarget::Others ? cause.hero : HeroId());
    return heroes;
  }
  if (needs_no_actor(target)) {
    return crowd_of(state, cause, target);
  }
  if (cause.of_game && !cause.hero) {
    return everyone(state);
  }
  std::vector<HeroId> heroes =
      target == EffectTarget::Hero ? std::vector{cause.hero} : state.heroes_in(cause.room);
  if (cause.hero && !contains(heroes, cause.hero)) {
    const std::vector<HeroId> party = state.companions(cause.hero);
    heroes.insert(heroes.end(), party.begin(), party.end());
  }
  return heroes;
}

}  // namespace world
