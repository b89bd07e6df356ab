#include "mud/view/figures.h"

#include "world/play/attributes.h"

namespace mud {

std::string_view short_name(world::Direction direction) {
  return world::kDirections.at(static_cast<std::size_t>(direction)).abbreviation;
}

std::int64_t number_beyond(const world::State& state, const world::Exit& exit) {
  return exit.play().empty() ? state.world.room(exit.to).number : 0;
}

int experience_to_next_level(const world::State& state, world::HeroId id) {
  const std::vector<int>& needed = state.world.experience;
  const auto passed = static_cast<std::size_t>(level_of(state, id) - 1);
  return passed < needed.size() ? needed[passed] - state.hero(id).experience : 0;
}

}  // namespace mud
