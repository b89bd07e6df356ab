#include "mud/realm/offline_heroes.h"

#include "mud/base/environment.h"
#include "mud/realm/game_loader.h"
#include "mud/realm/instances.h"
#include "mud/realm/players.h"
#include "mud/realm/saver.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"

namespace mud {

OfflineHeroes::OfflineHeroes(Environment& env, Storage& storage, const Players& players,
                             Instances& instances, Saver& saver, GameLoader& loader)
    : storage_(storage),
      players_(players),
      instances_(instances),
      saver_(saver),
      next_sweep_(env.clock, [this] { sweep(); }) {
  next_sweep_.set_in(Time());
  loader.add_reader(std::bind_front(&OfflineHeroes::read, this));
  instances.on_event.add([this](const Instance& instance, const world::Event& event) {
    if (const auto* unloaded = std::get_if<world::event::Unloaded>(&event.what)) {
      put_away(instance.id, unloaded->hero, unloaded->json);
    }
  });
}

void OfflineHeroes::sweep() {
  next_sweep_.set_in(kBetweenSweeps);
  for (const auto& [name, instance] : instances_.shared()) {
    world::action::Unload unload;
    for (const auto& [id, hero] : instance->game.heroes) {
      if (!hero.playing && players_.find(id) == nullptr) {
        unload.heroes.push_back(id);
      }
    }
    if (!unload.heroes.empty()) {
      instances_.apply(*instance, unload);
    }
  }
  if (!unsaved_.empty()) {
    saver_.when_saved([this, written = unsaved_](const Result<bool>& saved) {
      std::erase_if(unsaved_, [&](const auto& entry) {
        const auto found = written.find(entry.first);
        return saved.value && found != written.end() && found->second == entry.second;
      });
    });
  }
}

void OfflineHeroes::put_away(GameId game, world::HeroId id, const std::string& json) {
  const auto kept = unsaved_[{id, game}] = std::make_shared<const std::string>(json);
  // Not over a hero whom the operator has restored meanwhile.
  saver_.write_with_games([game, id, kept](Database& database) {
    database.run(
        "INSERT INTO heroes (account, game, json) SELECT id, ?, ? FROM accounts WHERE id = ?"
        " ON CONFLICT DO UPDATE SET json = excluded.json WHERE NOT restored",
        {row_id(game), *kept, row_id(id)});
  });
}

std::function<void()> OfflineHeroes::read(Database& database, world::HeroId id) {
  struct Row {
    std::string json;
    bool is_restored = false;
  };
  std::map<GameId, Row> found;
  std::string name;
  for (Rows rows = database.query("SELECT game, json, restored, name FROM heroes"
                                  " JOIN accounts ON id = account WHERE account = ?",
                                  {row_id(id)});
       rows.next();) {
    found[game_id(rows.integer(0))] = {rows.text(1), rows.integer(2) != 0};
    name = rows.text(3);
  }
  return [this, id, name, found = std::move(found)]() mutable {
    for (auto at = unsaved_.lower_bound({id, {}}); at != unsaved_.end() && at->first.first == id;
         ++at) {
      if (Row& row = found[at->first.second]; !row.is_restored) {
        row.json = *at->second;
      }
    }
    for (const auto& [game, row] : found) {
      try {
        bring_back(game, id, row.json, row.is_restored);
      } catch (const std::runtime_error& error) {
        throw std::runtime_error(
            fmt::format("a stored hero of {} is damaged ({}); restore the account from a backup",
                        name, error.what()));
      }
    }
  };
}

void OfflineHeroes::bring_back(GameId game, world::HeroId id, const std::string& json,
                               bool is_restored) {
  Instance* instance = instances_.find(game);
  if (instance == nullptr || instance->state().is_playing(id) ||
      (!is_restored && instance->game.heroes.contains(id))) {
    return;
  }
  instances_.apply(*instance, world::action::Load{id, json, is_restored});
  unsaved_.erase({id, game});
  saver_.write_with_games([game, id, restored = is_restored ? json : ""](Database& database) {
    database.run("DELETE FROM heroes WHERE account = ? AND game = ? AND (NOT restored OR json = ?)",
                 {row_id(id), row_id(game), restored});
  });
}

void OfflineHeroes::load(world::HeroId id, Done<bool> done) {
  using Step = std::function<void()>;
  storage_.run<Step>([this, id](Store& store) { return read(store.database(), id); },
                     [done = std::move(done)](const Result<Step>& step) {
                       bool failed = step.failed;
                       try {
                         failed ? void() : step.value();
                       } catch (const std::runtime_error& error) {
                         log(Level::Error, error.what());
                         failed = true;
                       }
                       done({true, failed});
                     });
}

}  // namespace mud
