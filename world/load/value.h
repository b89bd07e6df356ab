#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/keys/key.h"
#include "world/load/json.h"
#include "world/load/report.h"
#include "world/model/stats.h"

namespace world {

/// A JSON value, or its absence. Reading one that is absent gives a neutral result; reading a
/// wrong one reports an error and gives the same, so that loading goes on to find the rest.
class Value {
 public:
  Value() = default;
  Value(const Json& json, const Source& source, Report& report)
      : json_(&json), source_(&source), report_(&report) {}

  explicit operator bool() const { return json_ != nullptr; }
  [[nodiscard]] bool is(Json::Type type) const { return json_ != nullptr && json_->type() == type; }
  [[nodiscard]] const Json& json() const { return *json_; }
  [[nodiscard]] const Source& source() const { return *source_; }

  /// One of its children.
  [[nodiscard]] Value at(const Json& json) const {
    const Source* other = json.grafted_from();
    return {json, other != nullptr ? *other : *source_, *report_};
  }

  /// One line that is not empty: an id, a name or a keyword.
  [[nodiscard]] std::string word() const;
  /// Any number of lines, in one string or a list of them.
  [[nodiscard]] std::string text() const;
  /// Within its key's range; if absent, its key's default.
  [[nodiscard]] int number() const;
  /// The same, for a key whose default depends on other keys.
  [[nodiscard]] int number_or(int otherwise) const;
  /// The same, for a value whose range does too.
  [[nodiscard]] int number_within(int least, int most, int otherwise) const;
  /// 4, "2d6", "1d8+2" or "3-6".
  [[nodiscard]] Roll roll() const;
  [[nodiscard]] bool flag() const;
  /// Which of its key's words this spells, in any case; if absent, its key's default. Else empty.
  [[nodiscard]] std::string_view choice() const;
  /// The same, where other keys decide which words are allowed. They have spaces between them.
  [[nodiscard]] std::string_view choice_among(std::string_view words) const;
  /// A list's elements. Any other value is a list of one.
  [[nodiscard]] std::vector<Value> list() const;
  /// An object's members, for objects whose keys are ids.
  [[nodiscard]] std::vector<Value> members() const;
  /// This member's key, as an id.
  [[nodiscard]] std::string key() const;

  /// What it is, for a message: "a list", or its text in quotes.
  [[nodiscard]] std::string described() const;
  /// 0 if it is absent.
  [[nodiscard]] std::uint64_t digest() const { return json_ != nullptr ? json_->digest() : 0; }

  void error(std::string message) const;
  void warning(std::string message) const;
  void key_error(std::string message) const;
  void key_warning(std::string message) const;
  /// "file:line", for a message about another place.
  [[nodiscard]] std::string place() const;
  [[nodiscard]] bool report_is_full() const { return report_->is_full(); }
  [[nodiscard]] bool report_is_full_of_warnings() const { return report_->is_full_of_warnings(); }

 private:
  friend class Fields;

  /// Its key's type, or the alternative of that which is of this kind.
  [[nodiscard]] const keys::Type& type_as(keys::Type::Kind kind) const;
  [[nodiscard]] bool expect_string() const;
  void expected(const std::string& what) const;

  const Json* json_ = nullptr;
  const Source* source_ = nullptr;
  Report* report_ = nullptr;
  const keys::Key* key_ = nullptr;  ///< The row of the key that it is, or is inside.
};

}  // namespace world
