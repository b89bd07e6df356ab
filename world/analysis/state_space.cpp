#include "world/analysis/state_space.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "world/analysis/facts.h"
#include "world/play/attributes.h"
#include "world/play/hash.h"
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

void append(Route& route, const Acts& acts) {
  std::transform(acts.begin(), acts.end(), std::back_inserter(route), label_of);
}

// Work.
constexpr std::size_t kForAMove = 250;
constexpr std::size_t kForAPosition = 400;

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
  if (state.game.heroes.size() > 1 || state.world.has_active_creatures || hero.conversation ||
      !hero.combat.affects.empty() || !hero.combat.cooldowns.empty() || relevance_.period() > 0 ||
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

Acts StateSpace::walk_to(const std::vector<Stop>& place, std::size_t stop) {
  Acts acts;
  for (; stop != 0; stop = place[stop].from) {
    acts.push_back({kLoneHero, order::Go{place[stop].by}});
  }
  std::reverse(acts.begin(), acts.end());
  return acts;
}

Position StateSpace::position_of(Game game) {
  for (auto& [id, story] : game.stories) {
    story.seen.clear();
  }
  const State state{*worlds_.front(), game};
  const std::vector<Stop> place = place_of(state);
  const RoomId least =
      std::min_element(place.begin(), place.end(), [](const Stop& a, const Stop& b) {
        return a.room < b.room;
      })->room;
  std::vector<std::uint64_t> facts = facts_of(state, relevance_);
  for (const auto& [id, hero] : game.heroes) {
    // The way back matters only where there is something to flee from.
    const bool may_flee =
        place.size() == 1 && (state.world.has_active_creatures || relevance_.spawns() ||
                              !state.creatures_in(hero.room).empty());
    facts.push_back(hash_of({id.value, place.size() > 1 ? least.value : hero.room.value,
                             may_flee ? hero.came_from.value : 0}));
  }
  work += kForAPosition + kForAMove * place.size() / 8;
  const std::uint64_t key = sum_of(facts);
  return {std::move(game), key, std::move(facts)};
}

std::vector<Position> StateSpace::starts(const LineUp& line_up) {
  std::vector<Position> found;
  for (const World* world : worlds_) {
    Playthrough start(*world, 1, line_up.size());
    choose_classes(start, line_up);
    used_dice = used_dice || start.touched.used_dice;
    fought = fought || start.fought;
    found.push_back(position_of(std::move(start.game)));
  }
  return found;
}

bool StateSpace::make(const World& world, Game& game, const Acts& acts) {
  Touched touched;
  bool began = false;
  for (const Act& act : acts) {
    for (const Event& event : play(world, game, act, &touched)) {
      overloaded = overloaded || game.heroes.at(act.hero).items.size() >= kMostCarried;
      began = began || std::holds_alternative<event::FightBegan>(event.what) ||
              std::holds_alternative<event::JoinedFight>(event.what);
    }
  }
  work += kForAMove * acts.size();
  used_dice = used_dice || touched.used_dice;
  fought = fought || began;
  return began;
}

void StateSpace::add_successors(const Position& from, const Acts& walk, const Move& move,
                                std::vector<Successor>& found) {
  Acts acts = walk;
  if (move.after_dropping) {
    acts.push_back({move.act.hero, turn_action::Drop{{*move.after_dropping}}});
  }
  acts.push_back(move.act);
  for (const World* world : worlds_) {
    Game game = from.game;
    const bool began = make(*world, game, acts);
    if (game.progress.outcome != Outcome::Defeat) {
      append(found.emplace_back(Successor{position_of(std::move(game)), {}, move.safe}).route,
             acts);
    }
    if (!began) {
      break;
    }
  }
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
  const State there{first, scratch};
  for (std::size_t stop = 0; stop < place.size(); ++stop) {
    if (stop > 0) {
      stand_in(scratch, place[stop].room);
    }
    for (const HeroId id : players_of(scratch)) {
      work += kForAMove;
      for (const Move& move : moves_from(there, id, relevance_)) {
        const auto* go = std::get_if<order::Go>(&move.act.order);
        const Exit* exit = go != nullptr && place.size() > 1
                               ? there.exit(place[stop].room, go->direction)
                               : nullptr;
        if (move.discards == discards &&
            (exit == nullptr || !within.contains(exit->to) || !is_quiet(there, *exit))) {
          add_successors(from, walk_to(place, stop), move, found);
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
    work += kForAMove;
    for (const Move& move : moves_from({world, scratch}, kLoneHero, relevance_)) {
      const std::uint64_t attempt = hash_of({place[stop].room.value, move.label});
      if (!move.safe || idle.contains(attempt)) {
        continue;
      }
      play(world, scratch, move.act);
      work += kForAMove + kForAPosition;
      if (sum_of(facts_of({world, scratch}, relevance_)) == before) {
        idle.insert(attempt);
        continue;
      }
      Acts acts = walk_to(place, stop);
      acts.push_back(move.act);
      make(world, position.game, acts);
      append(route, acts);
      return true;
    }
  }
  return false;
}

void StateSpace::make_safe_moves(Position& position, Route& route) {
  // A move that did nothing is skipped until the others are done, and then tried again.
  bool any = false;
  for (bool gained = position.game.heroes.size() == 1; std::exchange(gained, false);) {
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

}  // namespace world
