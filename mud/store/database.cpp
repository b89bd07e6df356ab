#include "mud/store/database.h"

#include <sqlite3.h>

namespace mud {
namespace {

constexpr int kBusyMilliseconds = 5000;

void require(int status, sqlite3* connection) {
  if (status != SQLITE_OK) {
    throw StoreError(connection != nullptr ? sqlite3_errmsg(connection) : sqlite3_errstr(status));
  }
}

}  // namespace

Rows::Rows(sqlite3_stmt* statement, int (*release)(sqlite3_stmt*))
    : statement_(statement, release) {}

bool Rows::next() {
  const int status = sqlite3_step(statement_.get());
  if (status != SQLITE_ROW && status != SQLITE_DONE) {
    require(status, sqlite3_db_handle(statement_.get()));
  }
  return status == SQLITE_ROW;
}

std::int64_t Rows::integer(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

std::string Rows::text(int column) const {
  const unsigned char* bytes = sqlite3_column_text(statement_.get(), column);
  return {bytes, bytes + sqlite3_column_bytes(statement_.get(), column)};
}

std::vector<std::string> Rows::texts() {
  std::vector<std::string> all;
  while (next()) {
    all.push_back(text(0));
  }
  return all;
}

Database::Database(const std::string& path) : connection_(nullptr, sqlite3_close_v2) {
  sqlite3* opened = nullptr;
  const int status =
      sqlite3_open_v2(path.c_str(), &opened,
                      SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(opened);
  require(status, opened);
  sqlite3_busy_timeout(opened, kBusyMilliseconds);
}

Database::Statement Database::prepare(const char* sql) {
  sqlite3_stmt* statement = nullptr;
  require(sqlite3_prepare_v2(connection_.get(), sql, -1, &statement, nullptr), connection_.get());
  return {statement, sqlite3_finalize};
}

void Database::bind(sqlite3_stmt* statement, Parameters parameters, bool copy) {
  int index = 0;
  for (const auto& parameter : parameters) {
    const auto* text = std::get_if<std::string_view>(&parameter);
    require(text == nullptr
                ? sqlite3_bind_int64(statement, ++index, std::get<std::int64_t>(parameter))
                : sqlite3_bind_text64(statement, ++index, text->empty() ? "" : text->data(),
                                      text->size(), copy ? SQLITE_TRANSIENT : SQLITE_STATIC,
                                      SQLITE_UTF8),
            connection_.get());
  }
}

Rows Database::query(const char* sql, Parameters parameters) {
  Statement statement = prepare(sql);
  bind(statement.get(), parameters, true);
  return {statement.release(), sqlite3_finalize};
}

int Database::run(const char* sql, Parameters parameters) {
  auto kept = prepared_.find(sql);
  if (kept == prepared_.end() && parameters.size() > 0) {
    kept = prepared_.emplace(sql, prepare(sql)).first;
  }
  Rows rows = kept != prepared_.end() ? Rows(kept->second.get(), sqlite3_reset) : query(sql);
  bind(rows.statement_.get(), parameters, false);
  while (rows.next()) {
  }
  return sqlite3_changes(connection_.get());
}

std::int64_t Database::integer(const char* sql, Parameters parameters) {
  Rows rows = query(sql, parameters);
  return rows.next() ? rows.integer(0) : 0;
}

void Database::copy_from(Database& other) {
  sqlite3_backup* backup =
      sqlite3_backup_init(connection_.get(), "main", other.connection_.get(), "main");
  const int status = backup != nullptr ? sqlite3_backup_step(backup, -1) : SQLITE_ERROR;
  sqlite3_backup_finish(backup);
  require(status == SQLITE_DONE ? SQLITE_OK : status, connection_.get());
}

bool Database::has_moved() {
  int moved = 0;
  sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved != 0;
}

void Database::set_checkpoint_on_close(bool on) {
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, on ? 0 : 1, nullptr);
}

Transaction::Transaction(Database& database) : database_(&database) {
  database.run("BEGIN IMMEDIATE");
}

Transaction::~Transaction() {
  try {
    if (database_ != nullptr) {
      database_->run("ROLLBACK");
    }
  } catch (const StoreError&) {
    // After some errors SQLite has already rolled back by itself.
  }
}

void Transaction::commit() {
  database_->run("COMMIT");
  database_ = nullptr;
}

}  // namespace mud
