#include "mud/store/schema.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

#include "mud/store/store.h"

namespace mud {
namespace {

constexpr std::int64_t kApplicationId = 0x52757368;  // "Rush"
constexpr std::int64_t kVersion = 1;

/// SQLite would make a file that all can read, and open one that it cannot write without a word.
void touch(const std::string& path) {
  std::error_code error;
  if (const auto folder = std::filesystem::path(path).parent_path(); !folder.empty()) {
    std::filesystem::create_directories(folder, error);
  }
  if (!error && access(path.c_str(), R_OK | W_OK) != 0) {
    const int file = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) {
      error.assign(errno, std::generic_category());
    } else {
      close(file);
    }
  }
  if (error) {
    throw StoreError(error.message());
  }
}

bool is_blank(Database& database) {
  return database.integer("SELECT count(*) FROM sqlite_schema") == 0 &&
         database.integer("PRAGMA application_id") == 0;
}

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

void refuse_others(Database& database) {
  if (database.integer("PRAGMA application_id") != kApplicationId) {
    throw StoreError("it is another program's database");
  }
  if (const std::int64_t version = database.integer("PRAGMA user_version"); version > kVersion) {
    throw StoreError("its format is version " + std::to_string(version) +
                     ", and this Rushlight reads up to " + std::to_string(kVersion));
  }
}

}  // namespace

Database open_store(const std::string& path) {
  try {
    if (path != Store::kInMemory) {
      touch(path);
    }
    Database database(path);
    if (!is_blank(database)) {
      refuse_others(database);
    }
    database.run("PRAGMA journal_mode = WAL");
    database.run("PRAGMA synchronous = FULL");
    database.run("PRAGMA foreign_keys = ON");
    Transaction transaction(database);
    if (is_blank(database)) {
      create_tables(database);
    }
    // Written every time, which proves now that the store can be written.
    database.run(("PRAGMA user_version = " + std::to_string(kVersion)).c_str());
    transaction.commit();
    return database;
  } catch (const StoreError& error) {
    throw StoreError("cannot open the store " + path + ": " + error.what());
  }
}

}  // namespace mud
