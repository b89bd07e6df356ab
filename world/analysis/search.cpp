#include "world/analysis/search.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "world/play/attributes.h"
#include "world/play/items.h"
#include "world/play/paths.h"
#include "world/play/triggers.h"

namespace world {

namespace {

std::uint64_t sum_of(const std::vector<std::uint64_t>& facts) {
  return std::accumulate(facts.begin(), facts.end(), std::uint64_t{0});
}

/// Puts the hero in a room, bypassing the rules, in order to list the moves there.
void stand_in(Game& scratch, RoomId room) {
  scratch.heroes.at(kLoneHero).room = room;
  scratch.progress.scene = room;
  scratch.reindex();
}

void append(Route& route, const std::vector<Move>& moves) {
  for (const Move& move : moves) {
    route.push_back(move.label);
  }
}

}  // namespace

std::size_t bytes_of(const Position& position) { return 1500 + 400 * position.facts.size(); }

bool StateSpace::is_quiet(const State& state, RoomId room) const {
  const Triggers triggers = triggers_of(state, room, {});
  const std::vector<Creature> creatures = state.creatures_in(room);
  return !relevance_.is_tested(room) &&
         std::none_of(triggers.begin(), triggers.end(),
                      [](const Trigger& one) {
                        return one.pattern.verb == verb::kEnter || one.pattern.verb == verb::kLeave;
                      }) &&
         std::all_of(creatures.begin(), creatures.end(), [&](Creature one) {
           return state.world.kind(one).peaceful && !state.world.harm_peaceful &&
                  !answers_to(state, room, one, verb::kGreet);
         });
}

bool StateSpace::is_quiet(const State& state, const Exit& exit) const {
  return exit.triggers().empty() && lets_heroes_by(state, exit) &&
         !(exit.closable && relevance_.is_tested(exit.door));
}

std::vector<StateSpace::Stop> StateSpace::place_of(const State& state) const {
  const Hero& hero = state.hero(kLoneHero);
  const auto is_ticking = [&](const auto& status) {
    return status.second > 0 && relevance_.matters(status.first);
  };
  std::vector<Stop> stops{{hero.room}};
  if (state.world.has_active_creatures || hero.conversation || relevance_.period() > 0 ||
      !state.game.waiting.empty() || !state.story(kLoneHero).pending.empty() ||
      !is_quiet(state, hero.room) || state.fight_of(kLoneHero) != nullptr ||
      needs_class(state, kLoneHero) ||
      std::any_of(hero.statuses.begin(), hero.statuses.end(), is_ticking) ||
      std::any_of(state.game.statuses.begin(), state.game.statuses.end(), is_ticking)) {
    return stops;
  }
  IdSet<RoomId> known{hero.room};
  for (std::size_t i = 0; i < stops.size(); ++i) {
    const RoomId room = stops[i].room;
    for (const Exit& exit : state.world.room(room).exits) {
      if (known.contains(exit.to) || !is_quiet(state, exit)) {
        continue;
      }
      const std::vector<Exit>& back = state.world.room(exit.to).exits;
      if (std::any_of(back.begin(), back.end(),
                      [&](const Exit& one) { return one.to == room && is_quiet(state, one); }) &&
          is_quiet(state, exit.to)) {
        known.insert(exit.to);
        stops.push_back({exit.to, i, exit.direction});
      }
    }
  }
  return stops;
}

std::vector<Move> StateSpace::walk_to(const std::vector<Stop>& place, std::size_t stop) {
  std::vector<Move> moves;
  for (; stop != 0; stop = place[stop].from) {
    moves.push_back(go_move(place[stop].by));
  }
  std::reverse(moves.begin(), moves.end());
  return moves;
}

Position StateSpace::position_of(Game game) const {
  for (auto& [id, story] : game.stories) {
    story.seen.clear();
  }
  const State state{*worlds_.front(), game};
  const Hero& hero = state.hero(kLoneHero);
  const std::vector<Stop> place = place_of(state);
  const RoomId least =
      std::min_element(place.begin(), place.end(), [](const Stop& a, const Stop& b) {
        return a.room < b.room;
      })->room;
  std::vector<std::uint64_t> facts = facts_of(state, relevance_);
  // The way back matters only where there is something to flee from.
  facts.push_back(hash_of({least.value, state.creatures_in(hero.room).empty() || place.size() > 1
                                            ? 0
                                            : hero.came_from.value}));
  const std::uint64_t key = sum_of(facts);
  return {std::move(game), key, std::move(facts)};
}

std::vector<Position> StateSpace::starts(std::uint64_t seed) {
  std::vector<Position> found;
  for (const World* world : worlds_) {
    Touched touched;
    found.push_back(position_of(lone_game(*world, seed, &touched)));
    used_dice = used_dice || touched.used_dice;
  }
  return found;
}

bool StateSpace::make(const World& world, Game& game, const std::vector<Move>& moves) {
  Touched touched;
  bool began = false;
  for (const Move& move : moves) {
    for (const Event& event : give_order(world, game, move.order, &touched)) {
      overloaded = overloaded || game.heroes.at(kLoneHero).items.size() >= kMostCarried;
      began = began || std::holds_alternative<event::FightBegan>(event.what) ||
              std::holds_alternative<event::JoinedFight>(event.what);
      const auto* blow = std::get_if<event::Struck>(&event.what);
      if (blow != nullptr && blow->damage > 0 && blow->health_left == 0 &&
          std::holds_alternative<Creature>(blow->attacker)) {
        ++killers[std::get<Creature>(blow->attacker).kind];
      }
    }
  }
  used_dice = used_dice || touched.used_dice;
  fought = fought || began;
  return began;
}

std::vector<Successor> StateSpace::successors(const Position& from, bool discards) {
  const World& first = *worlds_.front();
  const std::vector<Stop> place = place_of({first, from.game});
  IdSet<RoomId> within;
  for (const Stop& stop : place) {
    within.insert(stop.room);
  }
  std::vector<Successor> found;
  Game scratch = from.game;
  for (std::size_t stop = 0; stop < place.size(); ++stop) {
    stand_in(scratch, place[stop].room);
    const State there{first, scratch};
    for (const Move& move : moves_from(there, relevance_)) {
      const auto* go = std::get_if<order::Go>(&move.order);
      const Exit* exit = go != nullptr ? there.exit(place[stop].room, go->direction) : nullptr;
      if (move.discards != discards || (exit != nullptr && place.size() > 1 &&
                                        within.contains(exit->to) && is_quiet(there, *exit))) {
        continue;
      }
      std::vector<Move> moves = walk_to(place, stop);
      if (move.after_dropping) {
        moves.push_back(drop_move(*move.after_dropping));
      }
      moves.push_back(move);
      for (const World* world : worlds_) {
        Game game = from.game;
        const bool began = make(*world, game, moves);
        if (game.progress.outcome != Outcome::Defeat) {
          append(found.emplace_back(Successor{position_of(std::move(game)), {}, move.safe}).route,
                 moves);
        }
        if (!began) {
          break;
        }
      }
    }
  }
  return found;
}

bool StateSpace::find_gain(Position& position, Route& route,
                           std::unordered_set<std::uint64_t>& idle) {
  const World& world = *worlds_.front();
  const std::vector<Stop> place = place_of({world, position.game});
  const std::uint64_t before = sum_of(facts_of({world, position.game}, relevance_));
  Game scratch = position.game;
  for (std::size_t stop = 0; stop < place.size(); ++stop) {
    stand_in(scratch, place[stop].room);
    for (const Move& move : moves_from({world, scratch}, relevance_)) {
      const std::uint64_t attempt = hash_of({place[stop].room.value, move.label});
      if (!move.safe || idle.contains(attempt)) {
        continue;
      }
      give_order(world, scratch, move.order);
      if (sum_of(facts_of({world, scratch}, relevance_)) == before) {
        idle.insert(attempt);
        continue;
      }
      std::vector<Move> moves = walk_to(place, stop);
      moves.push_back(move);
      make(world, position.game, moves);
      append(route, moves);
      return true;
    }
  }
  return false;
}

void StateSpace::make_safe_moves(Position& position, Route& route) {
  // A move that did nothing is skipped until the others are done, and then tried again.
  bool any = false;
  for (bool gained = true; std::exchange(gained, false);) {
    std::unordered_set<std::uint64_t> idle;
    while (position.game.progress.outcome == Outcome::Undecided &&
           find_gain(position, route, idle)) {
      any = gained = true;
    }
  }
  if (any) {
    position = position_of(std::move(position.game));
  }
}

bool Frontier::add(Position position, std::size_t parent, Route route) {
  if (!keys_.insert(position.key).second) {
    return false;
  }
  bool novel = false;
  for (const std::uint64_t fact : position.facts) {
    novel = facts_.insert(fact).second || novel;
  }
  queues_.at(novel ? 0 : 1).push_back(nodes_.size());
  bytes_ += bytes_of(position) + sizeof(Node) + sizeof(Label) * route.size();
  nodes_.push_back({std::move(position), parent, std::move(route)});
  return true;
}

std::optional<std::size_t> Frontier::next(bool only_novel) {
  for (std::deque<std::size_t>& queue : queues_) {
    if (!queue.empty()) {
      const std::size_t node = queue.front();
      queue.pop_front();
      return node;
    }
    if (only_novel) {
      break;
    }
  }
  return std::nullopt;
}

Position Frontier::take(std::size_t node) {
  Position position = *std::exchange(nodes_[node].position, std::nullopt);
  bytes_ -= bytes_of(position);
  return position;
}

Route Frontier::route_to(std::size_t node) const {
  Route route;
  for (; node != kRoot; node = nodes_[node].parent) {
    route.insert(route.begin(), nodes_[node].route.begin(), nodes_[node].route.end());
  }
  return route;
}

}  // namespace world
