#include "mud/realm/game_loader.h"

#include <map>
#include <set>
#include <stdexcept>

#include "mud/base/environment.h"
#include "mud/base/log.h"
#include "mud/realm/parties.h"
#include "mud/realm/players.h"
#include "mud/realm/saver.h"
#include "mud/realm/timers.h"
#include "mud/realm/worlds.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "world/save/validation.h"

namespace mud {

namespace {

/// The game with its absentees gone, which also shows that the rules can run it.
world::Game reopened(const Players& players, const SavedGame& saved, const world::World& world,
                     const world::Action& opening, world::Touched& touched,
                     std::vector<world::Event>& events) {
  world::Game game = world::open_parts(saved.parts);
  validate_save(game, saved.shared);
  const bool was_parked = saved.parties.empty() && !game.progress.parked.empty();
  for (const world::SavedPart& part : saved.parts) {
    if (part.playing !=
        (part.kind == world::SavedPart::Kind::Hero && game.heroes.at({part.id}).playing)) {
      throw std::runtime_error("it is unclear who is in play");
    }
  }
  std::vector<world::Action> actions{opening};
  for (const world::HeroId id : saved.orphans) {
    if (players.find(id) == nullptr) {
      actions.emplace_back(world::action::Act{id, world::order::Leave{true}});
    }
  }
  for (const world::Action& action : actions) {
    for (world::Event& event : world::apply(world, game, action, &touched)) {
      events.push_back(std::move(event));
    }
  }
  if (saved.parties.size() != game.parties.size() ||
      (!saved.shared && saved.parties.size() != 1 && !was_parked)) {
    throw std::runtime_error("its parties do not add up");
  }
  for (const SavedParty& party : saved.parties) {
    static_cast<void>(game.parties.at(party.id));
  }
  return game;
}

}  // namespace

GameLoader::GameLoader(Environment& env, Storage& storage, const Worlds& worlds, Players& players,
                       Instances& instances, Timers& timers, Parties& parties, Saver& saver)
    : storage_(storage),
      worlds_(worlds),
      players_(players),
      instances_(instances),
      timers_(timers),
      parties_(parties),
      saver_(saver),
      next_sweep_(env.clock, [this] { sweep(); }) {
  next_sweep_.set_in(kBetweenSweeps);
}

void GameLoader::sweep() {
  next_sweep_.set_in(kBetweenSweeps);
  instances_.clean_up();
  for (const GameId id : instances_.ids()) {
    Instance& instance = *instances_.find(id);
    if (instance.world->is_shared() || instance.party != nullptr) {
      continue;
    }
    if (instance.game.progress.parked.empty()) {
      instances_.close(instance);
    } else if (!saver_.is_behind(id)) {
      instances_.unload(instance);
    }
  }
}

void GameLoader::read_player_now(world::HeroId id) {
  for (const PlayerReader& reader : readers_) {
    reader(storage_.blocking().database(), id)();
  }
}

void GameLoader::find_and_load(std::function<std::optional<SavedGame>(Store&)> find,
                               Done<bool> done, world::HeroId player) {
  struct Found {
    std::optional<SavedGame> game;
    std::map<world::HeroId, std::vector<std::function<void()>>> steps;
  };
  const auto read = [find = std::move(find), player, readers = readers_](Store& store) {
    Found found{find(store), {{player, {}}}};
    for (const Account& account : found.game ? found.game->players : std::vector<Account>()) {
      found.steps.try_emplace(account.id);
    }
    found.steps.erase(world::HeroId());
    for (auto& [id, steps] : found.steps) {
      for (const PlayerReader& reader : readers) {
        steps.push_back(reader(store.database(), id));
      }
    }
    return found;
  };
  const auto on_read = [this, player, done = std::move(done)](const Result<Found>& result) {
    const Found& found = result.value;
    std::set<world::HeroId> unreadable;
    for (const auto& [id, steps] : found.steps) {
      try {
        for (const std::function<void()>& step : steps) {
          step();
        }
      } catch (const std::runtime_error& error) {
        log(Level::Error, error.what());
        unreadable.insert(id);
      }
    }
    const bool failed = result.failed || unreadable.contains(player);
    // What the store says of a game that is running, or has just ended, is out of date.
    if (!failed && found.game && instances_.find(found.game->id) == nullptr &&
        !saver_.is_behind(found.game->id)) {
      load(*found.game, unreadable);
    }
    done({true, failed});
    for (const auto& [id, steps] : found.steps) {
      if (players_.find(id) == nullptr) {
        players_.on_removed.notify(id);
      }
    }
  };
  storage_.run<Found>(read, on_read);
}

void GameLoader::open(const SavedGame& saved, const world::Action& opening,
                      const std::function<void(Instance&)>& add_players) {
  const std::shared_ptr<const world::World> world = worlds_.find_even_removed(saved.world);
  world::Touched touched;
  std::vector<world::Event> events;
  std::optional<world::Game> game;
  try {
    if (!world || world->is_shared() != saved.shared) {
      throw std::runtime_error("its world is gone");
    }
    game = reopened(players_, saved, *world, opening, touched, events);
  } catch (const std::exception& error) {
    log(Level::Error,
        "a saved game of " + world::quote(saved.world) + " is set aside: " + error.what());
    storage_.run([id = saved.id](Store& store) { SavedGames(store).set_aside(id); });
    return;
  }
  Instance& instance = instances_.adopt(saved.id, world, std::move(*game));
  saver_.note(instance, touched);
  add_players(instance);
  instances_.deliver(instance, events);
  for (const SavedParty& party : saved.parties) {
    parties_.restore(party, instance);
  }
  instances_.clean_up();
}

void GameLoader::load(const SavedGame& saved, const std::set<world::HeroId>& left_out) {
  open(saved, world::action::Reopen{}, [&](Instance& instance) {
    for (const Account& account : saved.players) {
      // Only a store that has been tampered with has one hero at play in two games.
      if (left_out.contains(account.id) || players_.find(account.id) != nullptr) {
        instances_.apply(instance, world::action::Act{account.id, world::order::Leave{}});
        continue;
      }
      Player& player = players_.add(account, false);
      player.instance = &instance;
      player.presence = world::Presence::Gone;
    }
  });
}

void GameLoader::resume(const SavedGame& saved) {
  open(saved, world::action::Reconcile{}, [&](Instance& instance) {
    for (const auto& [room, occupants] : instance.game.occupants) {
      for (const auto& [arrival, id] : occupants) {
        Player* player = players_.find(id);
        if (player == nullptr) {
          throw std::runtime_error("the hand-over lacks a player of " + world::quote(saved.world));
        }
        player->instance = &instance;
        timers_.time_vote(instance, id);
      }
      if (const auto& fight = instance.state().room(room).fight; fight && fight->turn != 0) {
        std::vector<world::Event> events;
        events.push_back({0, {}, world::event::Waiting{room, fight->turn, fight->pace}});
        instances_.deliver(instance, events);
      }
    }
  });
}

void GameLoader::load_player(world::HeroId hero, Done<bool> done) {
  find_and_load([hero](Store& store) { return SavedGames(store).adventure_of(hero); },
                std::move(done), hero);
}

void GameLoader::load_adventure(GameId id, Done<bool> done) {
  find_and_load([id](Store& store) { return SavedGames(store).adventure(id); }, std::move(done));
}

void GameLoader::erase_from_adventures(world::HeroId hero) {
  for (const GameId id : instances_.ids()) {
    if (Instance& instance = *instances_.find(id);
        instance.game.heroes.contains(hero) && !instance.state().is_playing(hero)) {
      instances_.apply(instance, world::action::Act{hero, world::order::Leave{true}});
    }
  }
  // Opening a game does the same for a hero who has no account.
  storage_.run<std::vector<GameId>>(
      [hero](Store& store) { return SavedGames(store).adventures_with(hero); },
      [this](const Result<std::vector<GameId>>& found) {
        for (const GameId id : found.value) {
          load_adventure(id, [](const Result<bool>& /*loaded*/) {});
        }
      });
}

void GameLoader::load_adventure_with_code(const std::string& code, Done<bool> done) {
  find_and_load([code](Store& store) { return SavedGames(store).adventure_with_code(code); },
                std::move(done));
}

}  // namespace mud
