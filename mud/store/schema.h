#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "mud/store/database.h"
#include "mud/store/lock.h"
#include "mud/store/migrations.h"

namespace mud {

enum class Opener : std::uint8_t {
  Command,  ///< A server may be running.
  Server,  ///< It holds the lock. The file is checked for damage, unless it is_large() and needs no
           ///< migration.
  Successor,  ///< It holds the lock, and its trial has just done that.
};

// Each throws StoreError, with one line that names the path and the cause, and leaves a file that
// it refuses untouched.

/// Opens a store for writing, making it if there is none, but refusing an empty file. One of an
/// older version is copied to PATH.version-N and then migrated.
[[nodiscard]] Database open_store(const std::string& path, Opener opener,
                                  std::span<const FeatureTables> features);
/// Whether reading it all would hold up a start. The server then checks it as it runs.
[[nodiscard]] bool is_large(Database& database);
/// Reads the whole file. Empty if it is sound.
[[nodiscard]] std::string damage_in(Database& database);
void refuse_damaged(Database& database);
/// For reading, with no migration.
[[nodiscard]] Database open_store_as_it_is(const std::string& path);
/// A temporary copy, checked for damage and in the present format.
[[nodiscard]] Database open_copy_of_store(const std::string& path,
                                          std::span<const FeatureTables> features);
/// Writes nothing.
void require_room_to_migrate(Database& database, const std::string& path,
                             std::span<const FeatureTables> features);
[[nodiscard]] ServerLock lock_store(const std::string& path);
/// Has `write` fill a file that only its owner can read, and then gives it its name. What an
/// interruption leaves is PATH.partial, which the next try replaces.
void write_whole(const std::string& path, const std::function<void(const std::string&)>& write);
/// Writes a consistent copy to a file that only its owner can read. It has that name only once it
/// is whole.
void copy_store(Database& database, const std::string& copy);

}  // namespace mud
