#include "mud/store/saved_games.h"

#include "mud/store/password.h"
#include "mud/store/store.h"
#include "world/model/contains.h"

namespace mud {
namespace {

using Kind = world::SavedPart::Kind;

template <class Number>
std::int64_t stored(Number number) {
  return static_cast<std::int64_t>(number);
}

std::uint64_t id_in(const Rows& row, int column) {
  return static_cast<std::uint64_t>(row.integer(column));
}

void write_game(Database& database, const SavedGame& game, std::int64_t time) {
  const std::int64_t id = stored(game.id.value);
  database.run(
      "INSERT INTO games (id, world, shared, written) VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO "
      "UPDATE SET written = ?4 WHERE written != ?4",
      {id, game.world, stored(game.shared), time});
  for (const world::SavedPart& part : game.parts) {
    if (part.json) {
      database.run(
          "INSERT INTO parts (game, kind, id, json, playing) VALUES (?1, ?2, ?3, ?4, ?5) ON "
          "CONFLICT DO UPDATE SET json = ?4, playing = ?5 WHERE json != ?4 OR playing != ?5",
          {id, stored(part.kind), stored(part.id), *part.json, stored(part.playing)});
      continue;
    }
    database.run("DELETE FROM parts WHERE game = ? AND kind = ? AND id = ?",
                 {id, stored(part.kind), stored(part.id)});
    if (part.kind == Kind::Party) {
      database.run("DELETE FROM parties WHERE game = ? AND id = ?", {id, stored(part.id)});
    }
  }
  for (const SavedParty& party : game.parties) {
    database.run(
        "REPLACE INTO parties (game, id, code, adventure_mode, shared_mode) VALUES (?, ?, ?, ?, ?)",
        {id, stored(party.id.value), party.code, stored(party.adventure_mode),
         stored(party.shared_mode)});
  }
}

/// Only the files that differ are written, unless one has come or gone.
void write_source(Database& database, const std::string& world,
                  const std::vector<world::Source>& sources) {
  std::vector<std::pair<std::int64_t, const world::Source*>> changed;
  std::size_t matched = 0;
  for (Rows rows = database.query(
           "SELECT rowid, name, text FROM sources WHERE world = ? ORDER BY rowid", {world});
       rows.next(); ++matched) {
    if (matched == sources.size() || sources[matched].name != rows.text(1)) {
      matched = SIZE_MAX;
      break;
    }
    if (sources[matched].text != rows.text(2)) {
      changed.emplace_back(rows.integer(0), &sources[matched]);
    }
  }
  if (matched == sources.size()) {
    for (const auto& [row, source] : changed) {
      database.run("UPDATE sources SET text = ? WHERE rowid = ?", {source->text, row});
    }
    return;
  }
  database.run("DELETE FROM sources WHERE world = ?", {world});
  for (const world::Source& source : sources) {
    database.run("INSERT INTO sources (world, name, text) VALUES (?, ?, ?)",
                 {world, source.name, source.text});
  }
}

}  // namespace

void SavedGames::write(const SaveBatch& batch) {
  Database& database = store_.database();
  if (database.has_moved()) {
    throw StoreError("its file has been moved or replaced while in use; put it back");
  }
  Transaction transaction(database);
  for (const SavedGame& game : batch.changed) {
    write_game(database, game, batch.time);
  }
  for (const GameId id : batch.ended) {
    database.run("DELETE FROM games WHERE id = ?", {stored(id.value)});
  }
  for (const auto& write_more : batch.other_writes) {
    write_more(database);
  }
  for (const auto& [world, sources] : batch.sources) {
    write_source(database, world, *sources);
  }
  transaction.commit();
}

void SavedGames::set_aside(GameId id) {
  // A new id too, because a shared world's fresh game will have the old one.
  store_.database().run("UPDATE games SET damaged = 1, id = ? WHERE id = ?",
                        {stored(random_bits()), stored(id.value)});
}

std::int64_t SavedGames::last_written() {
  return store_.database().integer("SELECT max(written) FROM games");
}

std::vector<std::string> SavedGames::stale_recordings(
    const std::map<std::string, std::int64_t>& files, std::int64_t now, std::int64_t kept) {
  Database& database = store_.database();
  Transaction transaction(database);
  database.run("UPDATE recordings SET found = 0");
  for (const auto& [path, size] : files) {
    database.run(
        "INSERT INTO recordings (path, size, written, found) VALUES (?1, ?2, ?3, 1) ON CONFLICT DO"
        " UPDATE SET found = 1, size = ?2, written = iif(size = ?2, written, ?3)",
        {path, size, now});
  }
  database.run("DELETE FROM recordings WHERE NOT found");
  std::vector<std::string> stale;
  for (Rows rows = database.query("SELECT path FROM recordings WHERE written < ?", {now - kept});
       rows.next();) {
    stale.push_back(rows.text(0));
  }
  transaction.commit();
  return stale;
}

std::vector<GameId> SavedGames::games_of(const std::string& world) {
  std::vector<GameId> ids;
  for (Rows rows =
           store_.database().query("SELECT id FROM games WHERE world = ? AND NOT damaged", {world});
       rows.next();) {
    ids.push_back({id_in(rows, 0)});
  }
  return ids;
}

std::size_t SavedGames::expire(std::int64_t now, std::int64_t kept,
                               const std::vector<GameId>& spared) {
  // So that hours in which nobody plays are not lost to a crash.
  store_.database().run("UPDATE games SET written = ?1 WHERE shared AND written < ?1", {now});
  SaveBatch batch;
  for (Rows rows = store_.database().query(
           "SELECT id FROM games WHERE NOT shared AND NOT damaged AND written < ?", {now - kept});
       rows.next();) {
    if (const GameId id{id_in(rows, 0)}; !world::contains(spared, id)) {
      batch.ended.push_back(id);
    }
  }
  if (!batch.ended.empty()) {
    write(batch);
  }
  return batch.ended.size();
}

SavedGame SavedGames::read(std::int64_t id) {
  Database& database = store_.database();
  Rows row = database.query("SELECT id, world, shared FROM games WHERE id = ?", {id});
  if (!row.next()) {
    throw StoreError("a game is missing from the store");
  }
  SavedGame game{{id_in(row, 0)}, row.text(1), row.integer(2) != 0};

  for (Rows rows = database.query("SELECT kind, parts.id, json, playing, name FROM parts"
                                  " LEFT JOIN accounts ON accounts.id = parts.id WHERE game = ?",
                                  {id});
       rows.next();) {
    const world::SavedPart& part = game.parts.emplace_back(world::SavedPart{
        static_cast<Kind>(rows.integer(0)), id_in(rows, 1), rows.text(2), rows.integer(3) != 0});
    const std::string name = rows.text(4);
    if (part.kind == Kind::Hero && name.empty()) {
      game.orphans.push_back({part.id});
    } else if (part.playing) {
      game.players.push_back(store_.find(name).value());
    }
  }
  for (Rows rows = database.query(
           "SELECT id, code, adventure_mode, shared_mode FROM parties WHERE game = ?", {id});
       rows.next();) {
    game.parties.push_back({{id_in(rows, 0)},
                            rows.text(1),
                            static_cast<world::PartyMode>(rows.integer(2)),
                            static_cast<world::PartyMode>(rows.integer(3))});
  }
  return game;
}

std::vector<SavedGame> SavedGames::shared_games() {
  std::vector<SavedGame> games;
  for (Rows rows = store_.database().query("SELECT id FROM games WHERE shared AND NOT damaged");
       rows.next();) {
    games.push_back(read(rows.integer(0)));
  }
  return games;
}

std::vector<GameId> SavedGames::adventures_with(world::HeroId hero) {
  std::vector<GameId> ids;
  for (Rows rows =
           store_.database().query("SELECT game FROM games CROSS JOIN parts ON game = games.id AND "
                                   "kind = ? AND parts.id = ? WHERE NOT shared",
                                   {stored(Kind::Hero), row_id(hero)});
       rows.next();) {
    ids.push_back(game_id(rows.integer(0)));
  }
  return ids;
}

std::optional<SavedGame> SavedGames::adventure(GameId id) {
  Rows row = store_.database().query(
      "SELECT id FROM games WHERE id = ? AND NOT shared AND NOT damaged", {stored(id.value)});
  return row.next() ? std::optional(read(row.integer(0))) : std::nullopt;
}

std::optional<SavedGame> SavedGames::adventure_of(world::HeroId hero) {
  Rows row = store_.database().query(
      "SELECT game FROM parts JOIN games ON games.id = game"
      " WHERE playing AND parts.id = ? AND NOT shared AND NOT damaged",
      {stored(hero.value)});
  return row.next() ? std::optional(read(row.integer(0))) : std::nullopt;
}

std::optional<SavedGame> SavedGames::adventure_with_code(std::string_view code) {
  Rows row = store_.database().query(
      "SELECT game FROM parties JOIN games ON games.id = game"
      " WHERE code = ? AND NOT shared AND NOT damaged",
      {code});
  return row.next() ? std::optional(read(row.integer(0))) : std::nullopt;
}

std::vector<world::Source> SavedGames::source_of(const std::string& world) {
  std::vector<world::Source> sources;
  for (Rows rows = store_.database().query(
           "SELECT name, text FROM sources WHERE world = ? ORDER BY rowid", {world});
       rows.next();) {
    sources.push_back({rows.text(0), rows.text(1)});
  }
  return sources;
}

std::vector<std::string> SavedGames::worlds_copied() {
  return store_.database().query("SELECT DISTINCT world FROM sources").texts();
}

std::vector<std::pair<std::string, bool>> SavedGames::worlds_played() {
  std::vector<std::pair<std::string, bool>> worlds;
  for (Rows rows =
           store_.database().query("SELECT DISTINCT world, shared FROM games WHERE NOT damaged");
       rows.next();) {
    worlds.emplace_back(rows.text(0), rows.integer(1) != 0);
  }
  return worlds;
}

}  // namespace mud
