#include "mud/store/schema.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <optional>

#include "mud/store/store.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

constexpr std::int64_t kApplicationId = 0x52757368;  // "Rush"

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

StoreError cannot_open(const std::string& path, const std::string& why) {
  return StoreError{"cannot open the store " + path + ": " + why};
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

/// Step N makes version N + 1. A step that has been released is never changed: add another, and a
/// fixture in tests/stores/.
constexpr std::array kMigrations{create_tables, add_staff_and_scores, add_tokens};
static_assert(kMigrations.size() == kStoreVersion);

void refuse_damaged(Database& database) {
  Rows row = database.query("PRAGMA quick_check(1)");
  if (row.next() && row.text(0) != "ok") {
    throw StoreError("it is damaged (" + world::printable(row.text(0)) + "); restore a backup");
  }
}

std::string backup_path(const std::string& path, std::int64_t version) {
  return path + ".version-" + std::to_string(version);
}

void back_up_version(Database& database, const std::string& path, std::int64_t version) {
  const std::string copy = backup_path(path, version);
  std::error_code error;
  std::filesystem::remove(copy + ".new", error);
  copy_store(database, copy + ".new");
  std::filesystem::rename(copy + ".new", copy, error);
  if (error) {
    throw StoreError("cannot write " + copy + ": " + error.message());
  }
  std::fputs(("The store is being brought to version " + std::to_string(kStoreVersion) +
              ". As it was, it is now " + copy + "\n")
                 .c_str(),
             stderr);
}

void refuse_others(Database& database) {
  if (database.integer("PRAGMA application_id") != kApplicationId) {
    throw StoreError("it is another program's database");
  }
  if (const std::int64_t version = database.integer("PRAGMA user_version");
      version > kStoreVersion) {
    throw StoreError("its format is version " + std::to_string(version) +
                     ", and this Rushlight reads up to " + std::to_string(kStoreVersion));
  }
}

}  // namespace

Database open_store(const std::string& path, Opener opener) {
  try {
    if (path != Store::kInMemory) {
      touch(path);
    }
    Database database(path);
    database.set_checkpoint_on_close(false);
    std::optional<ServerLock> lock;
    if (!is_blank(database)) {
      refuse_others(database);
      const std::int64_t version = database.integer("PRAGMA user_version");
      if (opener == Opener::Server) {
        refuse_damaged(database);
      }
      if (version < kStoreVersion && opener == Opener::Command) {
        lock.emplace(path);  // An older server must not have the format change under it.
      }
      if (version < kStoreVersion) {
        back_up_version(database, path, version);
      }
    }
    database.set_checkpoint_on_close(true);
    database.run("PRAGMA journal_mode = WAL");
    database.run("PRAGMA synchronous = FULL");
    database.run("PRAGMA foreign_keys = ON");

    Transaction transaction(database);
    const std::int64_t version = is_blank(database) ? 0 : database.integer("PRAGMA user_version");
    for (auto step = static_cast<std::size_t>(version); step < kMigrations.size(); ++step) {
      kMigrations.at(step)(database);
    }
    // Written every time, which proves now that the store can be written.
    database.run(("PRAGMA user_version = " + std::to_string(kStoreVersion)).c_str());
    transaction.commit();
    return database;
  } catch (const StoreError& error) {
    throw cannot_open(path, error.what());
  }
}

Database open_store_as_it_is(const std::string& path) {
  try {
    Database database(path);
    if (!is_blank(database)) {
      refuse_others(database);
    }
    return database;
  } catch (const StoreError& error) {
    throw cannot_open(path, error.what());
  }
}

void require_room_to_migrate(Database& database, const std::string& path) {
  namespace fs = std::filesystem;
  const std::int64_t version = database.integer("PRAGMA user_version");
  if (is_blank(database) || version == kStoreVersion) {
    return;
  }
  const fs::path folder = fs::absolute(path).parent_path();
  // The backup, and a log that may come to hold every page.
  const auto needed = static_cast<std::uintmax_t>(2 * database.integer("PRAGMA page_count") *
                                                  database.integer("PRAGMA page_size"));
  if (access(folder.c_str(), W_OK) != 0 || fs::is_directory(backup_path(path, version)) ||
      fs::space(folder).available < needed) {
    throw cannot_open(
        path, "it needs migrating, and there is no room to write " + backup_path(path, version));
  }
}

ServerLock lock_store(const std::string& path) {
  try {
    touch(path);
    return ServerLock(path);
  } catch (const StoreError& error) {
    throw cannot_open(path, error.what());
  }
}

void copy_store(Database& database, const std::string& copy) {
  try {
    touch(copy);
    database.run("VACUUM INTO ?", {copy});
    // SQLite does not sync such a copy.
    const net::Descriptor file(open(copy.c_str(), O_RDONLY | O_CLOEXEC));
    if (fsync(file.get()) != 0) {
      throw StoreError(std::generic_category().message(errno));
    }
  } catch (const StoreError& error) {
    std::error_code ignored;
    std::filesystem::remove(copy, ignored);
    throw StoreError("cannot copy the store to " + copy + ": " + error.what());
  }
}

}  // namespace mud
