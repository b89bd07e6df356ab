#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/load/json.h"
#include "world/load/report.h"
#include "world/model/stats.h"

namespace world {

inline constexpr int kLargestNumber = 1'000'000;
inline constexpr std::size_t kMostWordBytes = 200;
inline constexpr std::size_t kMostTextBytes = 32768;

/// A JSON value that may be absent. Reading an absent one gives a default. Reading an invalid one
/// reports an error and gives the default too, so that loading goes on to find the other errors.
class Value {
 public:
  Value() = default;
  Value(const Json& json, const Source& source, Report& report)
      : json_(&json), source_(&source), report_(&report) {}

  explicit operator bool() const { return json_ != nullptr; }
  [[nodiscard]] bool is(Json::Type type) const { return json_ != nullptr && json_->type() == type; }
  [[nodiscard]] const Json& json() const { return *json_; }
  [[nodiscard]] const Source& source() const { return *source_; }

  /// Another value of the same file.
  [[nodiscard]] Value at(const Json& json) const { return {json, *source_, *report_}; }

  /// One line that is not empty: an id, a name or a keyword.
  [[nodiscard]] std::string word() const;
  /// Any number of lines, in one string or a list of them.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] int number(int least, int otherwise, int most = kLargestNumber) const;
  /// 4, "2d6", "1d8+2" or "3-6".
  [[nodiscard]] Roll roll() const;
  [[nodiscard]] bool flag() const;
  /// The word from `words` that this spells, in any case; empty if none.
  [[nodiscard]] std::string_view choice(std::initializer_list<std::string_view> words) const;
  /// A list's elements. Any other value is a list of one.
  [[nodiscard]] std::vector<Value> list() const;
  /// An object's members, for objects whose keys are ids.
  [[nodiscard]] std::vector<Value> members() const;
  /// This member's key, as an id.
  [[nodiscard]] std::string key() const;

  /// 0 if it is absent.
  [[nodiscard]] std::uint64_t digest() const { return json_ != nullptr ? json_->digest() : 0; }

  void error(std::string message) const;
  void warning(std::string message) const;
  void key_error(std::string message) const;
  void key_warning(std::string message) const;
  /// "file:line", for a message about another place.
  [[nodiscard]] std::string place() const;
  [[nodiscard]] bool report_is_full() const { return report_->is_full(); }

 private:
  [[nodiscard]] bool expect_string() const;
  void expected(const std::string& what) const;

  const Json* json_ = nullptr;
  const Source* source_ = nullptr;
  Report* report_ = nullptr;
};

/// Normalises a key or keyword: folds its case, and drops spaces, '-', '_' and '.'. If it starts or
/// ends with one of those they all stay, since that is how people switch a key off.
[[nodiscard]] std::string bare(std::string_view word);

/// Reads an object by its keys. When it goes out of scope it warns of those never asked for.
class Fields {
 public:
  /// `what` names the object in messages: "an item".
  Fields(const Value& object, std::string_view what);
  /// Reads several objects as one.
  Fields(const std::vector<Value>& objects, std::string_view what);
  ~Fields();
  Fields(const Fields&) = delete;
  Fields& operator=(const Fields&) = delete;

  /// Adds the keys of another object that this one lacks, except `id`.
  void inherit(const Value& object);

  /// The value is absent if the key is missing or null. `key` must outlive this.
  [[nodiscard]] Value get(std::string_view key);
  /// Like get(), but a missing key is an error.
  [[nodiscard]] Value need(std::string_view key);

 private:
  void add(const Value& object);

  struct Member {
    Value value;
    std::string bare_key;
    bool asked_for = false;
  };

  std::string_view what_;
  Value first_;
  std::vector<Member> members_;
  std::vector<std::string_view> known_;
};

}  // namespace world
