#include "mud/features/daily/attempts.h"

#include <utility>

#include "mud/realm/game_loader.h"
#include "mud/realm/instance.h"
#include "mud/realm/parties.h"
#include "mud/realm/players.h"
#include "mud/realm/saver.h"
#include "mud/store/database.h"

namespace mud {

// Guests have rows too, under the id that their account would get.
void Attempts::create_table(Database& database) {
  database.run(R"(CREATE TABLE daily_attempts (
    account INTEGER NOT NULL,
    world TEXT NOT NULL,
    game INTEGER NOT NULL,
    replayed INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (account, world)))");
  database.run(R"(CREATE TRIGGER delete_daily_attempts AFTER DELETE ON accounts BEGIN
    DELETE FROM daily_attempts WHERE account = old.id; END)");
}

AccountRows Attempts::account_rows() {
  return {"daily",
          "SELECT json_object('world', world, 'replayed', replayed, 'won', won)"
          " FROM daily_attempts WHERE account = ?"};
}

Attempts::Attempts(Players& players, Saver& saver, GameLoader& loader) : saver_(saver) {
  loader.add_reader([this](Database& database, world::HeroId id) {
    ByWorld stored;
    for (Rows rows = database.query(
             "SELECT world, game, replayed, won FROM daily_attempts WHERE account = ?",
             {row_id(id)});
         rows.next();) {
      stored[rows.text(0)] = {game_id(rows.integer(1)), rows.integer(2) != 0, rows.integer(3) != 0};
    }
    // What is in memory already is newer.
    return [this, id, stored] {
      if (!stored.empty()) {
        by_player_[id].insert(stored.begin(), stored.end());
      }
    };
  });
  players.on_removed.add([this](world::HeroId id) { by_player_.erase(id); });
}

void Attempts::write(world::HeroId id, const std::string& world, const Attempt& attempt) {
  saver_.write_with_games([id, world, attempt](Database& database) {
    database.run(
        "REPLACE INTO daily_attempts VALUES (?, ?, ?, ?, ?)",
        {row_id(id), world, row_id(attempt.game), static_cast<std::int64_t>(attempt.has_replayed),
         static_cast<std::int64_t>(attempt.has_won)});
  });
}

void Attempts::note_play(const Instance& instance) {
  if (instance.party == nullptr || instance.game.progress.time_taken() == 0) {
    return;
  }
  for (const Player* member : instance.party->members) {
    const auto [entry, is_new] =
        by_player_[member->id].try_emplace(instance.world->id, Attempt{instance.id});
    Attempt& attempt = entry->second;
    if (!is_new && (attempt.game == instance.id || attempt.has_replayed)) {
      continue;
    }
    if (is_first(instance, member->id)) {
      attempt.game = instance.id;
    } else {
      attempt.has_replayed = true;
    }
    write(member->id, entry->first, attempt);
  }
}

bool Attempts::note_win(const Instance& instance, world::HeroId id) {
  Attempt& attempt =
      by_player_[id].try_emplace(instance.world->id, Attempt{instance.id}).first->second;
  if (std::exchange(attempt.has_won, true)) {
    return false;
  }
  write(id, instance.world->id, attempt);
  return true;
}

bool Attempts::is_first(const Instance& instance, world::HeroId id) const {
  const ByWorld* all = world::find_in(by_player_, id);
  const Attempt* attempt = all != nullptr ? world::find_in(*all, instance.world->id) : nullptr;
  return attempt == nullptr || (!attempt->has_replayed && (attempt->game == instance.id ||
                                                           attempt->game == instance.copied_from));
}

void Attempts::forget(const std::string& world) {
  for (auto& [id, all] : by_player_) {
    all.erase(world);
  }
  saver_.write_with_games([world](Database& database) {
    database.run("DELETE FROM daily_attempts WHERE world = ?", {world});
  });
}

}  // namespace mud
