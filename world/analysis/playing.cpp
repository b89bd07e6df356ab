#include "world/analysis/playing.h"

#include <algorithm>
#include <utility>

namespace world {
namespace {

constexpr int kMostTurnsAtOnce = 1000;

}  // namespace

std::optional<action::TimeUp> due_at_once(const State& state, bool& waiting) {
  for (const HeroId id : state.game.progress.outcome == Outcome::Undecided
                             ? players_of(state.game)
                             : std::vector<HeroId>()) {
    const Fight* fight = state.fight_of(id);
    const auto is_ready = [&](const Fighter& one) {
      const auto* hero = std::get_if<HeroId>(&one.who);
      return hero == nullptr || one.queued || state.hero(*hero).automatic || state.is_down(*hero);
    };
    if (fight != nullptr && fight->pace != Pace::FullTurn &&
        (fight->pace != Pace::Round || std::exchange(waiting, false) ||
         std::all_of(fight->order.begin(), fight->order.end(), is_ready))) {
      return action::TimeUp{state.hero(id).room, fight->turn};
    }
  }
  return std::nullopt;
}

std::vector<Event> play(const World& world, Game& game, const Act& act, Touched* touched) {
  std::vector<Event> events = apply(world, game, act, touched);
  bool waiting = false;
  for (int turns = 0; turns < kMostTurnsAtOnce; ++turns) {
    const std::optional<action::TimeUp> due = due_at_once({world, game}, waiting);
    if (!due) {
      break;
    }
    for (Event& event : apply(world, game, *due, touched)) {
      events.push_back(std::move(event));
    }
  }
  return events;
}

Game new_game(const World& world, std::uint64_t seed, int heroes, Touched* touched) {
  Game game(seed);
  game.progress.is_untimed = true;
  action::Enter enter;
  for (HeroId id = kLoneHero; std::cmp_less(enter.heroes.size(), heroes); ++id.value) {
    enter.heroes.push_back(id);
    enter.names.emplace_back("Hero");
  }
  apply(world, game, enter, touched);
  stop_voting(world, game);
  return game;
}

void stop_voting(const World& world, Game& game) {
  const std::vector<HeroId> heroes = players_of(game);
  if (heroes.size() < 2) {
    return;
  }
  const PartyId id = game.parties.empty() ? PartyId{1} : game.parties.begin()->first;
  const HeroId leader = game.parties.empty() ? heroes.front() : game.parties.begin()->second.leader;
  apply(
      world, game,
      action::SetParty{
          id, {heroes, leader, world.allows_split ? PartyMode::Free : PartyMode::Leader, leader}});
}

bool leads(const State& state, HeroId id) {
  const Party* party = find_in(state.game.parties, state.hero(id).party);
  return party == nullptr || party->mode != PartyMode::Leader || party->leader == id;
}

std::vector<HeroId> players_of(const Game& game) {
  std::vector<HeroId> heroes;
  for (const auto& [id, hero] : game.heroes) {
    if (hero.playing) {
      heroes.push_back(id);
    }
  }
  return heroes;
}

}  // namespace world
