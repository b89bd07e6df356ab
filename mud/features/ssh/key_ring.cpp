#include "mud/features/ssh/key_ring.h"

#include "mud/store/store.h"

namespace mud {

void create_ssh_keys(Database& database) {
  database.run(R"(CREATE TABLE ssh_keys (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    label TEXT NOT NULL,
    UNIQUE (account, fingerprint)))");
  // Whoever knew the old password may have added one. Every new password sets this column, and a
  // stronger hash of the same password does not.
  database.run(R"(CREATE TRIGGER forget_ssh_keys AFTER UPDATE OF password_expires ON accounts
    BEGIN DELETE FROM ssh_keys WHERE account = new.id; END)");
}

std::vector<SshKey> ssh_keys_of(Database& database, world::HeroId id) {
  std::vector<SshKey> keys;
  for (Rows rows = database.query(
           "SELECT fingerprint, label FROM ssh_keys WHERE account = ? ORDER BY rowid",
           {row_id(id)});
       rows.next();) {
    keys.push_back({rows.text(0), rows.text(1)});
  }
  return keys;
}

bool has_ssh_key(Database& database, world::HeroId id, const std::string& fingerprint) {
  return database.integer("SELECT count(*) FROM ssh_keys WHERE account = ? AND fingerprint = ?",
                          {row_id(id), fingerprint}) > 0;
}

bool add_ssh_key(Database& database, const Account& account, const SshKey& key) {
  return database.run(
             "INSERT INTO ssh_keys SELECT id, ?2, ?3 FROM accounts WHERE id = ?1 AND password_hash "
             "= ?4"
             " AND (SELECT count(*) FROM ssh_keys WHERE account = ?1 AND fingerprint != ?2) < ?5"
             " ON CONFLICT DO UPDATE SET label = ?3",
             {row_id(account.id), key.fingerprint, key.label, account.password_hash,
              std::int64_t{kMostSshKeys}}) > 0;
}

bool remove_ssh_key(Database& database, world::HeroId id, int number) {
  return number > 0 &&
         database.run(
             "DELETE FROM ssh_keys WHERE rowid ="
             " (SELECT rowid FROM ssh_keys WHERE account = ? ORDER BY rowid LIMIT 1 OFFSET ?)",
             {row_id(id), std::int64_t{number - 1}}) > 0;
}

}  // namespace mud
