#include "mud/store/schema.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <optional>

#include "mud/store/migrations.h"
#include "mud/store/store.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

namespace fs = std::filesystem;

void require_done(bool done) {
  if (!done) {
    throw StoreError(std::generic_category().message(errno));
  }
}

void make_folder_for(const std::string& path) {
  std::error_code error;
  fs::create_directories(fs::absolute(path).parent_path(), error);
  if (error) {
    throw StoreError(error.message());
  }
}

void create_store(const std::string& path) {
  write_whole(path, [&](const std::string& partial) {
    Database database(partial);
    Transaction transaction(database);
    migrate(database, {});
    transaction.commit();
    // SQLite would apply the log of a store that has been removed to this one.
    std::error_code ignored;
    fs::remove(path + "-wal", ignored);
  });
}

StoreError cannot_open(const std::string& path, const std::string& why) {
  return StoreError{"cannot open the store " + path + ": " + why};
}

bool is_blank(Database& database) {
  return database.integer("SELECT count(*) FROM sqlite_schema") == 0 &&
         database.integer("PRAGMA application_id") == 0;
}

std::string backup_path(const std::string& path, const std::string& format) {
  return path + ".version-" + format;
}

void back_up_format(Database& database, const std::string& path, const std::string& format) {
  const std::string copy = backup_path(path, format);
  copy_store(database, copy);
  std::fputs(fmt::format("The store is being brought to version {}. As it was, it is now {}\n",
                         kStoreVersion, copy)
                 .c_str(),
             stderr);
}

void refuse_others(Database& database) {
  if (is_blank(database)) {
    throw StoreError("it is empty; restore a backup, or remove it to start with no accounts");
  }
  if (database.integer("PRAGMA application_id") != kApplicationId) {
    throw StoreError("it is another program's database");
  }
}

}  // namespace

void write_whole(const std::string& path, const std::function<void(const std::string&)>& write) {
  const std::string partial = path + ".partial";
  const auto clear_up = [&] {
    std::error_code ignored;
    fs::remove(partial, ignored);
    fs::remove(partial + "-journal", ignored);
  };
  make_folder_for(path);
  clear_up();
  try {
    const net::Descriptor file(
        open(partial.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
    require_done(file.get() >= 0);
    write(partial);
    require_done(fsync(file.get()) == 0 && rename(partial.c_str(), path.c_str()) == 0);
    fsync(net::Descriptor(open(fs::absolute(path).parent_path().c_str(), O_RDONLY | O_CLOEXEC))
              .get());
  } catch (const StoreError&) {
    clear_up();
    throw;
  }
}

bool is_large(Database& database) {
  constexpr std::int64_t kMostBytes = 4 << 20;
  return database.integer(
             "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size") > kMostBytes;
}

std::string damage_in(Database& database) {
  Rows row = database.query("PRAGMA quick_check(1)");
  return row.next() && row.text(0) != "ok"
             ? "it is damaged (" + world::printable(row.text(0)) + "); restore a backup"
             : "";
}

void refuse_damaged(Database& database) {
  if (const std::string damage = damage_in(database); !damage.empty()) {
    throw StoreError(damage);
  }
}

Database open_store(const std::string& path, Opener opener,
                    std::span<const FeatureTables> features) {
  try {
    const bool on_disk = path != Store::kInMemory;
    if (std::error_code error; on_disk && !fs::exists(fs::symlink_status(path, error))) {
      create_store(path);
    }
    // SQLite would open one that it cannot write without a word.
    require_done(!on_disk || access(path.c_str(), R_OK | W_OK) == 0);
    Database database(path);
    database.set_checkpoint_on_close(false);
    std::optional<ServerLock> lock;
    if (on_disk) {
      refuse_others(database);
      const std::string outdated = outdated_format(database, features);
      if (opener == Opener::Server && (!outdated.empty() || !is_large(database))) {
        refuse_damaged(database);
      }
      if (!outdated.empty() && opener == Opener::Command) {
        lock.emplace(path);  // An older server must not have the format change under it.
      }
      if (!outdated.empty()) {
        back_up_format(database, path, outdated);
      }
    }
    database.set_checkpoint_on_close(true);
    database.run("PRAGMA journal_mode = WAL");
    database.run("PRAGMA synchronous = FULL");
    database.run("PRAGMA foreign_keys = ON");

    Transaction transaction(database);
    migrate(database, features);
    transaction.commit();
    return database;
  } catch (const StoreError& error) {
    throw cannot_open(path, error.what());
  }
}

Database open_store_as_it_is(const std::string& path) {
  try {
    Database database(path);
    refuse_others(database);
    static_cast<void>(outdated_format(database, {}));
    return database;
  } catch (const StoreError& error) {
    throw cannot_open(path, error.what());
  }
}

Database open_copy_of_store(const std::string& path, std::span<const FeatureTables> features) {
  Database original = open_store_as_it_is(path);
  try {
    static_cast<void>(outdated_format(original, features));
    Database copy("");
    copy.copy_from(original);
    refuse_damaged(copy);
    copy.run("PRAGMA foreign_keys = ON");
    Transaction transaction(copy);
    migrate(copy, features);
    transaction.commit();
    return copy;
  } catch (const StoreError& error) {
    throw cannot_open(path, error.what());
  }
}

void require_room_to_migrate(Database& database, const std::string& path,
                             std::span<const FeatureTables> features) {
  const std::string outdated = outdated_format(database, features);
  if (outdated.empty()) {
    return;
  }
  const fs::path folder = fs::absolute(path).parent_path();
  // The backup, and a log that may come to hold every page.
  const auto needed = static_cast<std::uintmax_t>(2 * database.integer("PRAGMA page_count") *
                                                  database.integer("PRAGMA page_size"));
  if (access(folder.c_str(), W_OK) != 0 || fs::is_directory(backup_path(path, outdated)) ||
      fs::space(folder).available < needed) {
    throw cannot_open(
        path, "it needs migrating, and there is no room to write " + backup_path(path, outdated));
  }
}

ServerLock lock_store(const std::string& path) {
  try {
    make_folder_for(path);
    return ServerLock(path);
  } catch (const StoreError& error) {
    throw cannot_open(path, error.what());
  }
}

void copy_store(Database& database, const std::string& copy) {
  try {
    write_whole(copy,
                [&](const std::string& partial) { database.run("VACUUM INTO ?", {partial}); });
  } catch (const StoreError& error) {
    throw StoreError("cannot copy the store to " + copy + ": " + error.what());
  }
}

}  // namespace mud
