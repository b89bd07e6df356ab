#include "world/analysis/routes.h"

#include <algorithm>

#include "world/analysis/upkeep.h"
#include "world/play/attributes.h"

namespace world {
namespace {

constexpr int kMostExtraBlows = 1000;

}  // namespace

Playthrough::Playthrough(const World& played, std::uint64_t seed, std::size_t heroes)
    : world(&played), game(new_game(played, seed, static_cast<int>(heroes), &touched)) {
  fought = game.progress.dice.state != seed;
}

void Playthrough::play(const Act& act) {
  for (const Event& event : world::play(*world, game, act, &touched)) {
    fought = fought || std::holds_alternative<event::FightBegan>(event.what);
    if (const auto* died = std::get_if<event::Died>(&event.what)) {
      killed.push_back(died->creature.kind);
    }
  }
  acts.push_back(act);
}

void choose_classes(Playthrough& playthrough, const LineUp& line_up) {
  HeroId id = kLoneHero;
  for (const ClassId chosen : line_up) {
    if (chosen && !playthrough.is_over() && needs_class(playthrough.state(), id)) {
      playthrough.play({id, order::ChooseClass{chosen}});
    }
    ++id.value;
  }
}

std::optional<Act> act_labelled(const State& state, const Relevance& relevance, Label label) {
  for (const HeroId id : players_of(state.game)) {
    for (Move& move : moves_from(state, id, relevance)) {
      if (move.label == label) {
        return std::move(move.act);
      }
    }
  }
  return std::nullopt;
}

void follow(Playthrough& playthrough, const Relevance& relevance, const Route& route,
            bool loosely) {
  int blows = 0;
  for (std::size_t next = 0; !playthrough.is_over() && blows < kMostExtraBlows;) {
    std::optional<Act> act = next < route.size()
                                 ? act_labelled(playthrough.state(), relevance, route[next])
                                 : std::nullopt;
    if (!act && loosely && (act = next_blow(playthrough.state()))) {
      ++blows;
    } else if (next++ >= route.size()) {
      break;
    }
    if (act) {
      playthrough.play(*act);
    }
  }
}

Route route_of(const Acts& acts) {
  Route route;
  route.reserve(acts.size());
  std::transform(acts.begin(), acts.end(), std::back_inserter(route), label_of);
  return route;
}

}  // namespace world
