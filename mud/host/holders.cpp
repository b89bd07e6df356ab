#include "mud/host/holders.h"

#include <algorithm>
#include <set>

#include "mud/host/server.h"
#include "world/play/apply.h"
#include "world/play/catch_up.h"

namespace mud {
namespace {

void count_in(const world::World& before, const world::State& state, Holders& holders) {
  for (const auto& [id, hero] : state.game.heroes) {
    std::set<std::string> keys;
    for (const world::Item& item : undefined_things(state, id)) {
      if (const world::ItemKind* kind = find_in(before.items, item.kind)) {
        keys.insert(kind->key);
      }
    }
    if (before.classes.contains(hero.hero_class) &&
        !state.world.classes.contains(hero.hero_class)) {
      keys.insert(before.classes.at(hero.hero_class).key);
    }
    for (const std::string& key : keys) {
      ++holders[key];
    }
  }
}

/// Each is fitted to the world as when they next log in. `game` has only the log of renames.
void count_offline(const world::World& before, const world::World& after, const world::Game& game,
                   Rows rows, Holders& holders) {
  while (rows.next()) {
    world::Game own = game;
    world::apply(after, own, world::action::Load{account_id(rows.integer(0)), rows.text(1)});
    count_in(before, {after, own}, holders);
  }
}

}  // namespace

void count_holders(Server& server, const std::shared_ptr<const world::World>& before,
                   const std::shared_ptr<const world::World>& after,
                   std::function<void(const Holders&)> report) {
  const auto all_stay = [&](const auto& old, world::Category category) {
    return std::all_of(old.begin(), old.end(), [&](const auto& entry) {
      return after->defines(category, after->current_key(category, entry.second.key));
    });
  };
  if (all_stay(before->items, world::Category::Item) &&
      all_stay(before->classes, world::Category::Class)) {
    return;
  }
  const auto holders = std::make_shared<Holders>();
  const std::vector<GameId> ids = server.instances.ids();
  world::Game renamed(0);
  for (const GameId id : ids) {
    if (const Instance& instance = *server.instances.find(id); instance.world == after) {
      count_in(*before, instance.state(), *holders);
      renamed.rename_log = instance.game.rename_log;
    }
  }
  const auto count_stored = [=, running = std::set(ids.begin(), ids.end())](Store& store) {
    SavedGames games(store);
    count_offline(*before, *after, renamed,
                  store.database().query("SELECT account, json FROM heroes WHERE game = ?",
                                         {row_id(GameId::of(after->id))}),
                  *holders);
    for (const GameId id : games.games_of(after->id)) {
      if (!running.contains(id)) {
        world::Game game = world::open_parts(games.game(id).parts);
        // As when it is next played, so that it follows any new ids.
        world::apply(*after, game, world::action::Reopen{});
        count_in(*before, {*after, game}, *holders);
      }
    }
  };
  server.storage.run(count_stored,
                     [holders, report = std::move(report)](bool /*worked*/) { report(*holders); });
}

}  // namespace mud
