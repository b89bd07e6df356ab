#include "mud/store/migrations.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "mud/store/skeleton.h"
#include "world/save/parts.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

/// As version 3 had them, but for the tables that features now make.
void create_tables(Database& database) {
  database.run(R"(CREATE TABLE accounts (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL,
      folded_name TEXT NOT NULL UNIQUE,
      password_hash TEXT NOT NULL,
      role TEXT NOT NULL,
      created INTEGER NOT NULL DEFAULT (strftime('%s', 'now')),
      password_expires INTEGER NOT NULL DEFAULT 0,
      token_hash TEXT NOT NULL DEFAULT '',
      token_expires INTEGER NOT NULL DEFAULT 0))");
  database.run("CREATE INDEX staff ON accounts (role) WHERE role != 'player'");
  database.run(R"(CREATE TABLE addresses (
      account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
      address TEXT NOT NULL,
      time INTEGER NOT NULL,
      UNIQUE (account, address)))");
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
  database.run(fmt::format("PRAGMA application_id = {}", kApplicationId).c_str());
}

/// Version 3 folded names without the marks of any script.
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

/// Version 4 saved the alternatives of a variant by number.
void name_variants(Database& database) {
  constexpr std::int64_t kRowsAtOnce = 1000;
  for (std::int64_t last = 0, done = -1; std::exchange(done, last) != last;) {
    std::vector<std::pair<std::int64_t, std::string>> changed;
    for (Rows rows = database.query(
             "SELECT rowid, kind, json FROM parts WHERE rowid > ? ORDER BY rowid LIMIT ?",
             {last, kRowsAtOnce});
         rows.next();) {
      last = rows.integer(0);
      try {
        changed.emplace_back(
            last, world::rewritten(
                      {static_cast<world::SavedPart::Kind>(rows.integer(1)), 0, rows.text(2)}));
      } catch (const std::runtime_error&) {
        // A damaged part stays as it is, and its game is set aside when it is opened.
      }
    }
    for (const auto& [row, json] : changed) {
      database.run("UPDATE parts SET json = ?1 WHERE rowid = ?2 AND json != ?1", {json, row});
    }
  }
}

void name_variants_and_track_features(Database& database) {
  name_variants(database);
  database.run(
      "CREATE TABLE features (name TEXT PRIMARY KEY, version INTEGER NOT NULL) WITHOUT ROWID");
}

/// The server moves offline heroes here from `parts` as it runs. Games also gain parts of the kind
/// Checkpoint.
void add_heroes(Database& database) {
  database.run(R"(CREATE TABLE heroes (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE ON UPDATE CASCADE,
    json TEXT NOT NULL,
    restored INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (account, game)))");
  database.run("CREATE INDEX heroes_of_game ON heroes (game)");
}

/// The first step makes kOldestStoreVersion, and each later one the next version. With a new step,
/// add a fixture in tests/stores/.
constexpr std::array<Migration, 4> kMigrations{create_tables, add_skeletons_and_commands,
                                               name_variants_and_track_features, add_heroes};
static_assert(kOldestStoreVersion + kMigrations.size() - 1 == kStoreVersion);

/// How many of a feature's steps the store has had.
std::size_t version_of(Database& database, std::string_view feature) {
  Rows row = database.query("SELECT version FROM features WHERE name = ?", {feature});
  return row.next() ? static_cast<std::size_t>(row.integer(0)) : 0;
}

}  // namespace

std::string outdated_format(Database& database, std::span<const FeatureTables> features) {
  const std::int64_t version = database.integer("PRAGMA user_version");
  if (version > kStoreVersion || version < kOldestStoreVersion) {
    throw StoreError(fmt::format("its format is version {}, and this Rushlight reads {} {}",
                                 version, version > kStoreVersion ? "up to" : "from",
                                 version > kStoreVersion ? kStoreVersion : kOldestStoreVersion));
  }
  if (version < kStoreVersion) {
    return std::to_string(version);
  }
  std::string behind;
  for (const auto& [feature, steps] : features) {
    const std::size_t had = version_of(database, feature);
    if (had > steps.size()) {
      throw StoreError(
          fmt::format("its tables for {} are version {}, and this Rushlight reads up to {}",
                      feature, had, steps.size()));
    }
    if (had > 0 && had < steps.size()) {
      behind += fmt::format("-{}-{}", feature, had);
    }
  }
  return behind.empty() ? "" : fmt::format("{}{}", version, behind);
}

bool is_up_to_date(Database& database, std::span<const FeatureTables> features) {
  return outdated_format(database, features).empty() &&
         std::all_of(features.begin(), features.end(), [&](const FeatureTables& one) {
           return version_of(database, one.feature) == one.steps.size();
         });
}

void migrate(Database& database, std::span<const FeatureTables> features) {
  const std::int64_t version = database.integer("PRAGMA user_version");
  for (const Migration step :
       std::span(kMigrations)
           .subspan(version == 0 ? 0
                                 : static_cast<std::size_t>(version - kOldestStoreVersion + 1))) {
    step(database);
  }
  for (const auto& [feature, steps] : features) {
    for (std::size_t step = version_of(database, feature); step < steps.size(); ++step) {
      steps[step](database);
      database.run("REPLACE INTO features VALUES (?, ?)",
                   {feature, static_cast<std::int64_t>(step + 1)});
    }
  }
  // Written every time, which proves now that the store can be written.
  database.run(fmt::format("PRAGMA user_version = {}", kStoreVersion).c_str());
}

}  // namespace mud
