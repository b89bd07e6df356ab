#include "world/analysis/routes.h"

#include <algorithm>

namespace world {

namespace {

constexpr int kLongestFight = 1000;

}  // namespace

Played follow(const World& world, const Relevance& relevance, const Route& route,
              std::uint64_t seed, bool loosely) {
  Touched touched;
  Played played{lone_game(world, seed, &touched), {}, false};
  const State state{world, played.game};
  int blows = 0;
  for (std::size_t next = 0;
       played.game.progress.outcome == Outcome::Undecided && blows < kLongestFight;) {
    const bool fighting = state.fight_of(kLoneHero) != nullptr;
    const std::vector<Move> moves = moves_from(state, relevance);
    auto move = std::find_if(moves.begin(), moves.end(), [&](const Move& one) {
      return next < route.size() && one.label == route[next];
    });
    if (move == moves.end() && fighting && loosely) {
      move = std::find_if(moves.begin(), moves.end(), [](const Move& one) {
        const auto* turn_action = std::get_if<TurnAction>(&one.order);
        return turn_action != nullptr && std::holds_alternative<turn_action::Attack>(*turn_action);
      });
      ++blows;
    } else if (next++ >= route.size()) {
      break;
    }
    if (move != moves.end()) {
      for (const Event& event : give_order(world, played.game, move->order, &touched)) {
        played.fought = played.fought || std::holds_alternative<event::FightBegan>(event.what);
      }
      played.route.push_back(move->label);
    }
  }
  played.fought = played.fought || touched.used_dice;
  return played;
}

std::optional<Order> order_labelled(const State& state, const Relevance& relevance, Label label) {
  for (Move& move : moves_from(state, relevance)) {
    if (move.label == label) {
      return std::move(move.order);
    }
  }
  return std::nullopt;
}

}  // namespace world
