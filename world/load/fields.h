#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/keys/keys.h"
#include "world/load/value.h"

namespace world {

/// The name of a key, hashed as it is compiled.
struct KeyName {
  consteval KeyName(const char* text) : name(text) {}
  explicit constexpr KeyName(std::string_view text) : name(text) {}

  std::string_view name;
  Id<keys::Key> hash = Id<keys::Key>::of(name);
};

/// Reads an object by the keys that its Shape has. When it goes out of scope it warns of those that
/// the object has and that were never asked for.
class Fields {
 public:
  /// `what` names the object in messages, if the shape's own words will not do.
  Fields(const Value& object, const keys::Shape& shape, std::string_view what = {});
  /// Reads several objects as one.
  Fields(const std::vector<Value>& objects, const keys::Shape& shape);
  ~Fields();
  Fields(const Fields&) = delete;
  Fields& operator=(const Fields&) = delete;

  /// Takes on those of another object's keys that this one lacks, but for `id` and `formerly`.
  void inherit(const Value& object);

  /// Absent if the key is, or is null; for a required key that is an error. Throws
  /// std::logic_error if the shape has no such key.
  [[nodiscard]] Value get(KeyName key);
  /// The same, for a key that is required only here.
  [[nodiscard]] Value need(KeyName key);
  /// Looks for a key of another shape, which the object may turn out to have.
  [[nodiscard]] Value peek(const keys::Shape& shape, KeyName name);

 private:
  void add(const Value& object);
  [[nodiscard]] Value required(const Value& value) const;

  struct Member {
    Value value;
    std::string bare_key;
    bool asked_for = false;
  };

  const keys::Shape& shape_;
  std::string_view what_;
  Value first_;
  std::vector<Member> members_;
  std::vector<std::string_view> known_;
};

}  // namespace world
