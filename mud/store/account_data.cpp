#include "mud/store/account_data.h"

#include <fmt/core.h>

#include <array>

#include "mud/store/saved_games.h"
#include "mud/store/skeleton.h"
#include "mud/store/store.h"
#include "world/play/stored_heroes.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

constexpr auto kCoreRows = std::to_array<AccountRows>({
    {"account",
     "SELECT json_object('name', name, 'role', role, 'created', created) FROM accounts WHERE id = "
     "?"},
    {"settings",
     "SELECT json_object('kind', kind, 'name', name, 'value', value) FROM preferences WHERE "
     "account = ?"},
    {"logins",
     "SELECT json_object('address', address, 'time', time) FROM addresses WHERE account = ?"},
    {"heroes",
     "SELECT json_object('world', world, 'hero', json -> 'hero') FROM heroes"
     " JOIN games ON games.id = game WHERE account = ?1 UNION ALL"
     " SELECT json_object('world', world, 'hero', json(json)) FROM games"
     " CROSS JOIN parts ON game = games.id AND kind = 1 AND parts.id = ?1"},
});

/// By game: as a row of `heroes`, even for one who was in play when the backup was made.
std::map<std::int64_t, std::string> heroes_in(Store& backup, world::HeroId id) {
  std::map<std::int64_t, std::string> heroes;
  for (const SavedGame& saved : SavedGames(backup).shared_games()) {
    if (const world::Game game = world::open_parts(saved.parts); game.heroes.contains(id)) {
      heroes[row_id(saved.id)] = encode_hero(copy_hero(game, id));
    }
  }
  for (Rows rows =
           backup.database().query("SELECT game, json FROM heroes WHERE account = ?", {row_id(id)});
       rows.next();) {
    heroes[rows.integer(0)] = rows.text(1);
  }
  return heroes;
}

/// Leaves out a row that is there already, or that refers to something which is gone.
void copy_rows(Database& to, Database& from, const char* table, world::HeroId id) {
  std::string columns;
  std::string values;
  for (Rows rows = from.query("SELECT name, cid FROM pragma_table_info(?)", {table});
       rows.next();) {
    const char* comma = columns.empty() ? "" : ", ";
    columns += comma + rows.text(0);
    values += fmt::format("{}?1 ->> {} AS {}", comma, rows.integer(1), rows.text(0));
  }
  std::string referents = "1";
  for (Rows rows = from.query(R"(SELECT "from", "table" FROM pragma_foreign_key_list(?))", {table});
       rows.next();) {
    referents += fmt::format(" AND {} IN (SELECT rowid FROM {})", rows.text(0), rows.text(1));
  }
  const std::string select =
      fmt::format("SELECT json_array({}) FROM {} WHERE account = ?", columns, table);
  const std::string insert = fmt::format(
      "INSERT OR IGNORE INTO {} SELECT * FROM (SELECT {}) WHERE {}", table, values, referents);
  for (Rows rows = from.query(select.c_str(), {row_id(id)}); rows.next();) {
    to.run(insert.c_str(), {rows.text(0)});
  }
}

void recreate(Store& store, const Account& then) {
  if (store.find(then.name) || store.find_alike(then.name)) {
    throw StoreError("another account now has the name " + then.name +
                     ", or one like it; rename that first");
  }
  store.database().run(
      "INSERT INTO accounts (id, name, folded_name, skeleton, password_hash, password_expires, "
      "role)"
      " VALUES (?, ?, ?, ?, ?, ?, 'player')",
      {row_id(then.id), then.name, world::fold(then.name), skeleton_of(then.name),
       then.password_hash, then.password_expires});
  store.database().run("DELETE FROM deleted_accounts WHERE id = ?", {row_id(then.id)});
}

}  // namespace

std::string export_account(Store& store, world::HeroId id, std::span<const AccountRows> features) {
  std::string json;
  for (const std::span<const AccountRows> all :
       {std::span<const AccountRows>(kCoreRows), features}) {
    for (const AccountRows& some : all) {
      json += fmt::format("{}\n\"{}\": [", json.empty() ? "{" : ",", some.name);
      for (Rows rows = store.database().query(some.select, {row_id(id)}); rows.next();) {
        json.append(json.ends_with('[') ? "\n" : ",\n").append(rows.text(0));
      }
      json += ']';
    }
  }
  return json + "\n}\n";
}

void restore_account(Store& store, Store& backup, const Account& then,
                     std::span<const AccountRows> features) {
  const std::map<std::int64_t, std::string> heroes = heroes_in(backup, then.id);
  const std::int64_t id = row_id(then.id);
  Database& database = store.database();
  Transaction transaction(database);
  if (database.integer("SELECT count(*) FROM accounts WHERE id = ?", {id}) == 0) {
    recreate(store, then);
    database.run(
        "UPDATE accounts SET created = ? WHERE id = ?",
        {backup.database().integer("SELECT created FROM accounts WHERE id = ?", {id}), id});
  }
  for (const auto& [game, json] : heroes) {
    database.run("REPLACE INTO heroes SELECT ?, id, ?, 1 FROM games WHERE id = ?",
                 {id, json, game});
  }
  database.run("DELETE FROM preferences WHERE account = ?", {id});
  copy_rows(database, backup.database(), "preferences", then.id);
  for (const AccountRows& some : features) {
    if (some.restored_table != nullptr) {
      copy_rows(database, backup.database(), some.restored_table, then.id);
    }
  }
  store.note_command(std::string(kRestoreCommand) + then.name, then.id, false);
  transaction.commit();
}

}  // namespace mud
