#include "tests/support/random_play.h"

#include <fmt/core.h>

#include "tests/support/plain_search.h"
#include "world/analysis/variants.h"
#include "world/play/conditions.h"
#include "world/save/action_fields.h"
#include "world/save/codec.h"

namespace test {
namespace {

using namespace world;

constexpr int kMostRandomOrders = 400;
constexpr std::uint64_t kOneTurnoutIn = 60;
constexpr std::uint64_t kMostHeroesInTurn = 5;

Action turnout_of(const Game& game, Dice& dice) {
  const HeroId id{1 + dice.below(kMostHeroesInTurn)};
  const std::vector<HeroId> players = players_of(game);
  const bool leaves = players.size() > 1 && std::count(players.begin(), players.end(), id) > 0;
  return leaves ? Action(Act{id, order::Leave{}}) : action::Enter{{id}};
}

}  // namespace

RandomPlay play_at_random(const World& world, std::uint64_t seed, int heroes) {
  World endless = world;
  endless.win.reset();
  Dice dice{seed};
  Game game = new_game(endless, seed, heroes);
  RandomPlay played;
  for (std::uint64_t left = dice.below(kMostRandomOrders);
       left > 0 && game.progress.outcome == Outcome::Undecided; --left) {
    const std::vector<HeroId> players = players_of(game);
    const HeroId id = players[dice.below(players.size())];
    std::vector<Order> orders = every_order({endless, game}, id);
    // `junk` would refuse whatever the goal turns out to name.
    std::erase_if(orders, [](const Order& order) {
      const auto* turn = std::get_if<TurnAction>(&order);
      return turn != nullptr && std::holds_alternative<turn_action::Junk>(*turn);
    });
    const Action action = heroes > 1 && dice.below(kOneTurnoutIn) == 0
                              ? turnout_of(game, dice)
                              : Act{id, orders[dice.below(orders.size())]};
    Game next = game;
    Touched touched;
    const auto* act = std::get_if<Act>(&action);
    std::ignore = act != nullptr ? play(endless, next, *act, &touched)
                                 : apply(endless, next, action, &touched);
    if (next.progress.outcome == Outcome::Undecided &&
        (touched.any || next.progress.clock != game.progress.clock)) {
      game = std::move(next);
      played.log += to_json(action) + "\n";
      if (act == nullptr) {
        stop_voting(endless, game);
      }
    }
  }
  const World unopened = without_an_opening(endless);
  const Game start = new_game(unopened, seed);
  const HeroId winner = players_of(game).front();
  when::All changed;
  when::All same;
  for (const Hint& hint : world.hints) {
    const bool is_true = holds({endless, game}, hint.condition, winner);
    const bool is_news = is_true != holds({unopened, start}, hint.condition, kLoneHero);
    if (is_news || dice.below(2) == 0) {
      (is_news ? changed : same)
          .parts.push_back(is_true ? hint.condition : Condition{when::None{{hint.condition}}});
    }
  }
  if (!changed.parts.empty() && game.progress.outcome == Outcome::Undecided) {
    played.goal = Condition{when::All{{{changed}, {same}}}};
  }
  return played;
}

}  // namespace test
