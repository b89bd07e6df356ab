#include "mud/store/migrations.h"

#include <array>
#include <string>
#include <tuple>
#include <vector>

#include "mud/store/schema.h"
#include "mud/store/skeleton.h"
#include "net/address.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

void create_tables(Database& database) {
  database.run(R"(CREATE TABLE accounts (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL,
      folded_name TEXT NOT NULL UNIQUE,
      password_hash TEXT NOT NULL,
      role TEXT NOT NULL,
      created INTEGER NOT NULL DEFAULT (strftime('%s', 'now'))))");
  database.run(R"(CREATE TABLE preferences (
      account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
      kind TEXT NOT NULL,
      name TEXT NOT NULL,
      value TEXT NOT NULL,
      PRIMARY KEY (account, kind, name)) WITHOUT ROWID)");
  database.run(R"(CREATE TABLE games (
      id INTEGER PRIMARY KEY,
      world TEXT NOT NULL,
      shared INTEGER NOT NULL,
      hero_hp INTEGER NOT NULL,
      written INTEGER NOT NULL,
      damaged INTEGER NOT NULL DEFAULT 0))");
  database.run(R"(CREATE TABLE parts (
      game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE ON UPDATE CASCADE,
      kind INTEGER NOT NULL,
      id INTEGER NOT NULL,
      json TEXT NOT NULL,
      playing INTEGER NOT NULL,
      PRIMARY KEY (game, kind, id)))");
  database.run("CREATE INDEX heroes_in_play ON parts (id) WHERE playing");
  database.run(R"(CREATE TABLE parties (
      game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE ON UPDATE CASCADE,
      id INTEGER NOT NULL,
      code TEXT NOT NULL COLLATE NOCASE,
      adventure_mode INTEGER NOT NULL,
      shared_mode INTEGER NOT NULL,
      PRIMARY KEY (game, id)) WITHOUT ROWID)");
  database.run("CREATE INDEX party_codes ON parties (code)");
  database.run(
      "CREATE TABLE sources (world TEXT NOT NULL, name TEXT NOT NULL, text TEXT NOT NULL)");
  database.run("CREATE INDEX sources_of_world ON sources (world)");
  // How a running server hears of `rushlight account delete`.
  database.run("CREATE TABLE deleted_accounts (id INTEGER PRIMARY KEY)");
  database.run(R"(CREATE TRIGGER note_deletion AFTER DELETE ON accounts BEGIN
      INSERT OR IGNORE INTO deleted_accounts VALUES (old.id); END)");
  database.run(("PRAGMA application_id = " + std::to_string(kApplicationId)).c_str());
}

void add_staff_tables(Database& database) {
  database.run("ALTER TABLE accounts ADD COLUMN password_expires INTEGER NOT NULL DEFAULT 0");
  database.run("CREATE INDEX staff ON accounts (role) WHERE role != 'player'");
  database.run(R"(CREATE TABLE addresses (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    address TEXT NOT NULL,
    time INTEGER NOT NULL,
    UNIQUE (account, address)))");
  database.run(R"(CREATE TABLE sanctions (
    kind INTEGER NOT NULL,
    target TEXT NOT NULL,
    until INTEGER NOT NULL,
    reason TEXT NOT NULL,
    admin TEXT NOT NULL,
    PRIMARY KEY (kind, target)) WITHOUT ROWID)");
  database.run(R"(CREATE TABLE bugs (
    id INTEGER PRIMARY KEY,
    time INTEGER NOT NULL,
    name TEXT NOT NULL,
    place TEXT NOT NULL,
    text TEXT NOT NULL))");
}

void add_staff_and_scores(Database& database) {
  add_staff_tables(database);
  database.run(R"(CREATE TABLE scores (
    world TEXT NOT NULL,
    party TEXT NOT NULL,
    clock INTEGER NOT NULL,
    time INTEGER NOT NULL))");
  database.run("CREATE INDEX best_scores ON scores (world, clock)");
  // Being down was measured against the world's one hp, and is now a fact about each hero.
  database.run(R"(UPDATE parts SET json = json_set(json, '$.down', 1)
    WHERE kind = 1 AND json_valid(json)
    AND json_extract(json, '$.wounds') >= (SELECT hero_hp FROM games WHERE id = game))");
  database.run("ALTER TABLE games DROP COLUMN hero_hp");
}

void add_tokens(Database& database) {
  database.run("ALTER TABLE accounts ADD COLUMN token_hash TEXT NOT NULL DEFAULT ''");
  database.run("ALTER TABLE accounts ADD COLUMN token_expires INTEGER NOT NULL DEFAULT 0");
}

/// Names were folded without the marks of any script, and a ban could be on one IPv6 address.
void refold_names(Database& database) {
  std::vector<std::tuple<std::int64_t, std::string, std::string>> accounts;
  for (Rows rows = database.query("SELECT id, name, folded_name FROM accounts"); rows.next();) {
    accounts.emplace_back(rows.integer(0), rows.text(1), rows.text(2));
  }
  for (const auto& [id, name, before] : accounts) {
    const std::string folded = world::fold(name);
    database.run("UPDATE accounts SET folded_name = ?, skeleton = ? WHERE id = ?",
                 {folded, skeleton_of(name), id});
    if (folded != before) {
      database.run("UPDATE preferences SET name = ? WHERE kind = 'ignore' AND name = ?",
                   {folded, before});
      database.run("UPDATE sanctions SET target = ? WHERE target = ?", {folded, before});
    }
  }
  // Of several that come to be on one network, the longest replaces the rest.
  std::vector<std::pair<std::int64_t, std::string>> targets;
  for (Rows rows = database.query("SELECT kind, target FROM sanctions ORDER BY until = 0, until");
       rows.next();) {
    targets.emplace_back(rows.integer(0), rows.text(1));
  }
  for (const auto& [kind, target] : targets) {
    database.run(
        "UPDATE OR REPLACE sanctions SET target = ?1 WHERE kind = ?2 AND target = ?3 AND NOT EXISTS"
        " (SELECT 1 FROM sanctions AS wider WHERE wider.kind = ?2 AND wider.target = ?1"
        " AND (wider.until = 0 OR (sanctions.until != 0 AND wider.until >= sanctions.until)))",
        {net::network_of(target), kind, target});
  }
}

/// Games also gain parts of the kind Outline, which an older version would take for damage.
void add_skeletons_and_commands(Database& database) {
  database.run("ALTER TABLE accounts ADD COLUMN old_token_hash TEXT NOT NULL DEFAULT ''");
  database.run("ALTER TABLE accounts ADD COLUMN skeleton TEXT NOT NULL DEFAULT ''");
  refold_names(database);
  database.run("CREATE INDEX skeletons ON accounts (skeleton)");
  database.run(R"(CREATE TABLE account_commands (
    id INTEGER PRIMARY KEY,
    time INTEGER NOT NULL DEFAULT (strftime('%s', 'now')),
    words TEXT NOT NULL,
    account INTEGER NOT NULL,
    sets_password INTEGER NOT NULL))");
  database.run(R"(CREATE TABLE recordings (
    path TEXT PRIMARY KEY,
    size INTEGER NOT NULL,
    written INTEGER NOT NULL,
    found INTEGER NOT NULL) WITHOUT ROWID)");
}

/// Step N makes version N + 1. A step that has been released is never changed: add another, and a
/// fixture in tests/stores/.
constexpr std::array kMigrations{create_tables, add_staff_and_scores, add_tokens,
                                 add_skeletons_and_commands};
static_assert(kMigrations.size() == kStoreVersion);

}  // namespace

void migrate(Database& database, std::int64_t version) {
  for (auto step = static_cast<std::size_t>(version); step < kMigrations.size(); ++step) {
    kMigrations.at(step)(database);
  }
  // Written every time, which proves now that the store can be written.
  database.run(("PRAGMA user_version = " + std::to_string(kStoreVersion)).c_str());
}

}  // namespace mud
