#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "mud/store/database.h"
#include "mud/store/lock.h"
#include "mud/store/migrations.h"

namespace mud {

enum class Opener : std::uint8_t {
  Command,    ///< A server may be running.
  Server,     ///< It holds the lock. The whole file is checked for damage.
  Successor,  ///< It holds the lock, and its trial has just read the whole file.
};

// Each throws StoreError, with one line that names the path and the cause, and leaves a file that
// it refuses untouched.

/// Opens a store for writing, making it if there is none, but refusing an empty file. One of an
/// older version is copied to PATH.version-N and then migrated.
[[nodiscard]] Database open_store(const std::string& path, Opener opener,
                                  std::span<const FeatureTables> features);
/// Reads the whole file.
void refuse_damaged(Database& database);
/// For reading, with no migration.
[[nodiscard]] Database open_store_as_it_is(const std::string& path);
/// A temporary copy, in the present format.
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
