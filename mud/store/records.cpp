#include "mud/store/records.h"

#include "mud/store/store.h"

namespace mud {

std::vector<Sanction> Records::sanctions() {
  std::vector<Sanction> all;
  for (Rows rows =
           store_.database().query("SELECT kind, target, until, reason, admin FROM sanctions");
       rows.next();) {
    all.push_back({static_cast<Sanction::Kind>(rows.integer(0)), rows.text(1), rows.integer(2),
                   rows.text(3), rows.text(4)});
  }
  return all;
}

void Records::impose(const Sanction& sanction, std::int64_t now) {
  Database& database = store_.database();
  Transaction transaction(database);
  database.run("DELETE FROM sanctions WHERE until BETWEEN 1 AND ?", {now});
  database.run("REPLACE INTO sanctions (kind, target, until, reason, admin) VALUES (?, ?, ?, ?, ?)",
               {static_cast<std::int64_t>(sanction.kind), sanction.target, sanction.until,
                sanction.reason, sanction.admin});
  transaction.commit();
}

void Records::lift(Sanction::Kind kind, const std::string& target) {
  store_.database().run("DELETE FROM sanctions WHERE kind = ? AND target = ?",
                        {static_cast<std::int64_t>(kind), target});
}

void Records::note_visit(world::HeroId account, const Visit& visit) {
  const auto id = static_cast<std::int64_t>(account.value);
  Database& database = store_.database();
  Transaction transaction(database);
  database.run(
      "REPLACE INTO addresses (account, address, time) SELECT id, ?, ? FROM accounts WHERE id = ?",
      {visit.address, visit.time, id});
  database.run(
      "DELETE FROM addresses WHERE rowid IN"
      " (SELECT rowid FROM addresses WHERE account = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
      {id, kMostVisits});
  transaction.commit();
}

std::vector<Visit> Records::visits(world::HeroId account) {
  std::vector<Visit> all;
  for (Rows rows = store_.database().query(
           "SELECT address, time FROM addresses WHERE account = ? ORDER BY rowid DESC",
           {static_cast<std::int64_t>(account.value)});
       rows.next();) {
    all.push_back({rows.text(0), rows.integer(1)});
  }
  return all;
}

void Records::note_bug(const Bug& bug) {
  Database& database = store_.database();
  Transaction transaction(database);
  database.run("INSERT INTO bugs (time, name, place, text) VALUES (?, ?, ?, ?)",
               {bug.time, bug.name, bug.place, bug.text});
  database.run("DELETE FROM bugs WHERE id <= last_insert_rowid() - ?", {kMostBugs});
  transaction.commit();
}

std::vector<Bug> Records::bugs(int most) {
  std::vector<Bug> all;
  for (Rows rows = store_.database().query(
           "SELECT time, name, place, text FROM bugs ORDER BY id DESC LIMIT ?",
           {std::int64_t{most}});
       rows.next();) {
    all.push_back({rows.integer(0), rows.text(1), rows.text(2), rows.text(3)});
  }
  return all;
}

}  // namespace mud
