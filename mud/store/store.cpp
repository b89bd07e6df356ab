#include "mud/store/store.h"

#include <algorithm>

#include "mud/store/schema.h"
#include "mud/store/skeleton.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

Role role_in(const Rows& row, int column) {
  const auto* role = std::find(kRoleNames.begin(), kRoleNames.end(), row.text(column));
  return role == kRoleNames.end() ? Role::Player : static_cast<Role>(role - kRoleNames.begin());
}

/// From the columns id, name, password_hash, role, password_expires.
Account read_account(const Rows& row) {
  return {
      account_id(row.integer(0)), row.text(1), row.text(2), role_in(row, 3), {}, row.integer(4)};
}

}  // namespace

Store::Store(const std::string& path, Opener opener, std::span<const FeatureTables> features)
    : database_(open_store(path, opener, features)) {}

std::optional<Account> Store::find(std::string_view name) {
  Rows row = database_.query(
      "SELECT id, name, password_hash, role, password_expires FROM accounts WHERE folded_name = ?",
      {world::fold(name)});
  if (!row.next()) {
    return std::nullopt;
  }
  Account account = read_account(row);
  Rows rows = database_.query("SELECT kind, name, value FROM preferences WHERE account = ?",
                              {row_id(account.id)});
  while (rows.next()) {
    account.preferences.push_back({rows.text(0), rows.text(1), rows.text(2)});
  }
  return account;
}

std::optional<std::string> Store::find_alike(std::string_view name) {
  for (Rows rows =
           database_.query("SELECT name FROM accounts WHERE skeleton = ?", {skeleton_of(name)});
       rows.next();) {
    if (!world::is_plain_ascii(name) || !world::is_plain_ascii(rows.text(0))) {
      return rows.text(0);
    }
  }
  return std::nullopt;
}

std::vector<Account> Store::accounts() {
  std::vector<Account> all;
  Rows rows = database_.query(
      "SELECT id, name, password_hash, role, password_expires FROM accounts ORDER BY folded_name");
  while (rows.next()) {
    all.push_back(read_account(rows));
  }
  return all;
}

std::vector<std::string> Store::folded_names_after(std::string_view name) {
  return database_
      .query("SELECT folded_name FROM accounts WHERE folded_name > ? ORDER BY 1 LIMIT ?",
             {name, std::int64_t{kNamesAtOnce}})
      .texts();
}

bool Store::add(const Account& account) {
  Transaction transaction(database_);
  if (find_alike(account.name) ||
      database_.run("INSERT INTO accounts (id, name, folded_name, skeleton, password_hash, role)"
                    " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                    {row_id(account.id), account.name, world::fold(account.name),
                     skeleton_of(account.name), account.password_hash, name_of(account.role)}) ==
          0) {
    return false;
  }
  insert_preferences(account.id, account.preferences);
  transaction.commit();
  return true;
}

bool Store::set_password_hash(world::HeroId id, std::string_view hash, std::int64_t expires,
                              std::string_view before) {
  return database_.run(
             "UPDATE accounts SET password_hash = ?1, password_expires = ?2, token_hash = '',"
             " old_token_hash = '', token_expires = 0 WHERE id = ?3 AND ?4 IN ('', password_hash)",
             {hash, expires, row_id(id), before}) > 0;
}

bool Store::replace_password_hash(world::HeroId id, std::string_view before,
                                  std::string_view hash) {
  return database_.run("UPDATE accounts SET password_hash = ? WHERE id = ? AND password_hash = ?",
                       {hash, row_id(id), before}) > 0;
}

bool Store::rename(const Account& account, const std::string& name) {
  Transaction transaction(database_);
  // Its own name is in nobody's way.
  database_.run("UPDATE accounts SET skeleton = '' WHERE id = ?", {row_id(account.id)});
  if (find_alike(name) ||
      database_.run(
          "UPDATE OR IGNORE accounts SET name = ?, folded_name = ?, skeleton = ? WHERE id = ?",
          {name, world::fold(name), skeleton_of(name), row_id(account.id)}) == 0) {
    return false;
  }
  database_.run("UPDATE OR REPLACE preferences SET name = ? WHERE kind = 'ignore' AND name = ?",
                {world::fold(name), world::fold(account.name)});
  transaction.commit();
  return true;
}

bool Store::set_role(world::HeroId id, Role role) {
  return database_.run("UPDATE accounts SET role = ? WHERE id = ?", {name_of(role), row_id(id)}) >
         0;
}

bool Store::set_preferences(world::HeroId id, const std::vector<PreferenceRow>& rows) {
  Transaction transaction(database_);
  if (!database_.query("SELECT 1 FROM accounts WHERE id = ?", {row_id(id)}).next()) {
    return false;
  }
  database_.run("DELETE FROM preferences WHERE account = ?", {row_id(id)});
  insert_preferences(id, rows);
  transaction.commit();
  return true;
}

bool Store::remove(world::HeroId id) {
  return database_.run("DELETE FROM accounts WHERE id = ?", {row_id(id)}) > 0;
}

void Store::set_tokens(world::HeroId id, std::string_view hash, std::string_view old_hash,
                       std::int64_t expires) {
  database_.run(
      "UPDATE accounts SET token_hash = ?1, old_token_hash = ?2, token_expires = ?3"
      " WHERE id = ?4 AND (token_hash != ?1 OR old_token_hash != ?2)",
      {hash, old_hash, expires, row_id(id)});
}

std::optional<Account> Store::use_token(world::HeroId id, std::string_view hash, std::int64_t now) {
  std::string name;
  std::int64_t expires = 0;
  for (Rows row = database_.query(
           "SELECT name, token_expires FROM accounts"
           " WHERE id = ? AND ? IN (token_hash, old_token_hash) AND token_expires > ?",
           {row_id(id), hash, now});
       row.next();) {
    name = row.text(0);
    expires = row.integer(1);
  }
  if (name.empty()) {
    return std::nullopt;
  }
  set_tokens(id, "", hash, expires);
  return find(name);
}

void Store::note_visit(world::HeroId account, const Visit& visit) {
  Transaction transaction(database_);
  database_.run(
      "REPLACE INTO addresses (account, address, time) SELECT id, ?, ? FROM accounts WHERE id = ?",
      {visit.address, visit.time, row_id(account)});
  database_.run(
      "DELETE FROM addresses WHERE rowid IN"
      " (SELECT rowid FROM addresses WHERE account = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
      {row_id(account), kMostVisits});
  transaction.commit();
}

std::vector<Visit> Store::visits(world::HeroId account) {
  std::vector<Visit> all;
  for (Rows rows = database_.query(
           "SELECT address, time FROM addresses WHERE account = ? ORDER BY rowid DESC",
           {row_id(account)});
       rows.next();) {
    all.push_back({rows.text(0), rows.integer(1)});
  }
  return all;
}

void Store::note_command(const std::string& words, world::HeroId account, bool sets_password) {
  database_.run("INSERT INTO account_commands (words, account, sets_password) VALUES (?, ?, ?)",
                {words, row_id(account), std::int64_t{sets_password ? 1 : 0}});
}

AccountNews Store::take_news() {
  AccountNews news;
  for (Rows rows = database_.query("SELECT id, role FROM accounts WHERE role != 'player'");
       rows.next();) {
    news.staff[account_id(rows.integer(0))] = role_in(rows, 1);
  }
  // Looked at first, because even a DELETE of nothing waits for the write lock.
  if (database_.integer("SELECT count(*) FROM deleted_accounts") > 0) {
    for (Rows rows = database_.query("DELETE FROM deleted_accounts RETURNING id"); rows.next();) {
      news.deleted.push_back(account_id(rows.integer(0)));
    }
  }
  std::int64_t last = 0;
  for (Rows rows = database_.query(
           "SELECT account_commands.id, words, time, account, iif(sets_password, password_hash, '')"
           " FROM account_commands LEFT JOIN accounts ON accounts.id = account ORDER BY 1");
       rows.next();) {
    last = rows.integer(0);
    news.commands.push_back(
        {rows.text(1), rows.integer(2), account_id(rows.integer(3)), rows.text(4)});
  }
  if (last > 0) {
    database_.run("DELETE FROM account_commands WHERE id <= ?", {last});
  }
  return news;
}

void Store::insert_preferences(world::HeroId id, const std::vector<PreferenceRow>& rows) {
  for (const PreferenceRow& row : rows) {
    database_.run("INSERT INTO preferences (account, kind, name, value) VALUES (?, ?, ?, ?)",
                  {row_id(id), row.kind, row.name, row.value});
  }
}

}  // namespace mud
