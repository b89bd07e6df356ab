#pragma once

// The history of edits, in the store. Each function runs on the store's thread.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mud/store/migrations.h"
#include "world/edit/note.h"
#include "world/model/ids.h"

namespace mud {

struct JournalEntry {
  /// These numbers are stored.
  enum class Kind : std::uint8_t { Edit = 0, Undo = 1, Redo = 2 };

  std::int64_t number = 0;
  std::string world;
  world::HeroId builder;
  std::string name;       ///< The builder's.
  std::int64_t time = 0;  ///< In Unix seconds.
  Kind kind = Kind::Edit;
  world::edit::Note what;  ///< For an undo or a redo, what the edit itself was.
  std::string patch;       ///< As JSON. Empty in a listing, and if it cannot be taken back.
  bool is_taken_back = false;
};

// For each builder in each world.
inline constexpr std::int64_t kMostEditsKept = 1000;
inline constexpr std::int64_t kMostEditBytesKept = 16L << 20U;

[[nodiscard]] std::vector<Migration> journal_migrations();
/// `takes_back` is the number of the entry that it undoes or redoes, or 0.
void add_to_journal(Database& database, const JournalEntry& entry, std::int64_t takes_back);
/// The latest first.
[[nodiscard]] std::vector<JournalEntry> latest_entries(Database& database, const std::string& world,
                                                       std::int64_t most);
/// The entry that a builder's next undo, or redo, takes back; or the one with a number other than
/// 0.
[[nodiscard]] std::optional<JournalEntry> entry_to_take_back(Database& database,
                                                             const std::string& world,
                                                             world::HeroId builder,
                                                             JournalEntry::Kind by,
                                                             std::int64_t number);

}  // namespace mud
