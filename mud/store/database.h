#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace mud {

class StoreError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The rows of one statement.
class Rows {
 public:
  /// Moves to the next row; false after the last.
  bool next();
  [[nodiscard]] std::int64_t integer(int column) const;
  [[nodiscard]] std::string text(int column) const;
  /// The first column of each row that is left.
  [[nodiscard]] std::vector<std::string> texts();

 private:
  friend class Database;
  /// `release` resets or finalises it.
  Rows(sqlite3_stmt* statement, int (*release)(sqlite3_stmt*));

  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

/// A SQLite connection, for one thread at a time. Every failure throws StoreError.
class Database {
 public:
  using Parameters = std::initializer_list<std::variant<std::int64_t, std::string_view>>;

  explicit Database(const std::string& path);

  /// SQL is a literal, and values only ever go in as parameters.
  [[nodiscard]] Rows query(const char* sql, Parameters parameters = {});
  /// Returns how many rows it changed.
  int run(const char* sql, Parameters parameters = {});
  /// The first column of the first row; 0 if there is none.
  [[nodiscard]] std::int64_t integer(const char* sql, Parameters parameters = {});
  /// Replaces all that it holds.
  void copy_from(Database& other);
  /// Whether its path now leads to another file, or none.
  [[nodiscard]] bool has_moved();
  /// While off, closing writes nothing to the file.
  void set_checkpoint_on_close(bool on);

 private:
  using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

  [[nodiscard]] Statement prepare(const char* sql);
  /// Without `copy`, texts must outlive the statement's use.
  void bind(sqlite3_stmt* statement, Parameters parameters, bool copy);

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::map<std::string, Statement, std::less<>>
      prepared_;  ///< Those of run() that have parameters.
};

/// Rolls back unless committed.
class Transaction {
 public:
  explicit Transaction(Database& database);
  ~Transaction();
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  void commit();

 private:
  Database* database_;
};

}  // namespace mud
