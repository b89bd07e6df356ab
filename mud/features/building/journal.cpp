#include "mud/features/building/journal.h"

#include "mud/store/database.h"
#include "world/save/codec.h"

namespace mud {
namespace {

void create_edits(Database& database) {
  database.run(R"(CREATE TABLE edits (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    world TEXT NOT NULL,
    builder INTEGER NOT NULL,
    name TEXT NOT NULL,
    time INTEGER NOT NULL,
    kind INTEGER NOT NULL,
    what TEXT NOT NULL,
    taken_back INTEGER NOT NULL DEFAULT 0,
    patch TEXT NOT NULL))");
  database.run("CREATE INDEX edits_by_builder ON edits (world, builder, number)");
}

JournalEntry entry_in(const Rows& row, const std::string& world) {
  return {row.integer(0),
          world,
          {static_cast<std::uint64_t>(row.integer(1))},
          row.text(2),
          row.integer(3),
          static_cast<JournalEntry::Kind>(row.integer(4)),
          world::from_json<world::edit::Note>({row.text(5)}),
          row.text(7),
          row.integer(6) != 0};
}

}  // namespace

std::vector<Migration> journal_migrations() { return {create_edits}; }

void add_to_journal(Database& database, const JournalEntry& entry, std::int64_t takes_back) {
  const auto builder = static_cast<std::int64_t>(entry.builder.value);
  Transaction transaction(database);
  database.run(
      "INSERT INTO edits (world, builder, name, time, kind, what, patch) VALUES (?, ?, ?, ?, ?, ?, "
      "?)",
      {entry.world, builder, entry.name, entry.time, static_cast<std::int64_t>(entry.kind),
       world::to_json(entry.what), entry.patch});
  database.run("UPDATE edits SET taken_back = 1, patch = '' WHERE number = ?", {takes_back});
  database.run(
      "DELETE FROM edits WHERE number IN (SELECT number FROM (SELECT number, count(*) OVER later AS"
      " count, sum(length(CAST(patch AS BLOB))) OVER later AS bytes FROM edits WHERE world = ? AND"
      " builder = ? WINDOW later AS (ORDER BY number DESC)) WHERE count > ? OR count > 1 AND bytes "
      "> ?)",
      {entry.world, builder, kMostEditsKept, kMostEditBytesKept});
  transaction.commit();
}

std::vector<JournalEntry> latest_entries(Database& database, const std::string& world,
                                         std::int64_t most) {
  std::vector<JournalEntry> entries;
  for (Rows rows = database.query(
           "SELECT number, builder, name, time, kind, what, taken_back, '' FROM edits"
           " WHERE world = ? ORDER BY number DESC LIMIT ?",
           {world, most});
       rows.next();) {
    entries.push_back(entry_in(rows, world));
  }
  return entries;
}

std::optional<JournalEntry> entry_to_take_back(Database& database, const std::string& world,
                                               world::HeroId builder, JournalEntry::Kind by,
                                               std::int64_t number) {
  // A new edit leaves nothing to redo.
  Rows row = database.query(
      "SELECT number, builder, name, time, kind, what, taken_back, patch FROM edits"
      " WHERE world = ?1 AND patch != '' AND (kind = 1) = ?3 AND (number = ?4 OR ?4 = 0 AND "
      "builder = ?2 AND"
      " (kind != 1 OR number > (SELECT coalesce(max(number), 0) FROM edits WHERE world = ?1 AND "
      "builder = ?2 AND kind = 0)))"
      " ORDER BY number DESC LIMIT 1",
      {world, static_cast<std::int64_t>(builder.value),
       std::int64_t{by == JournalEntry::Kind::Redo ? 1 : 0}, number});
  return row.next() ? std::optional(entry_in(row, world)) : std::nullopt;
}

}  // namespace mud
