#pragma once

// What a file defines and refers to, found by the table of keys. It does not judge the file: what
// the table does not foresee is passed over.

#include <span>
#include <string>
#include <vector>

#include "world/keys/keys.h"
#include "world/load/json.h"

namespace world {

/// One of a world's definitions, by the id that the files give it.
struct Name {
  Category category = Category::Game;
  std::string id;

  auto operator<=>(const Name&) const = default;
};

/// A place where something is written out. A room has two, its node and its entry in `rooms`.
struct Definition {
  Name name;
  const keys::Shape* shape = nullptr;
  const Json* json = nullptr;
  bool is_top_level = false;  ///< It is not inside another definition.
};

struct Reference {
  Categories categories = 0;  ///< What it can be the id of.
  const Json* json = nullptr;
  bool is_key = false;  ///< The id is the member's key, and not its value.
  /// Of the innermost definition that it is in, an index in Contents::definitions; or -1.
  int owner = -1;

  [[nodiscard]] std::string id() const;
};

struct Contents {
  std::vector<Definition> definitions;
  std::vector<Reference> references;
};

[[nodiscard]] Contents contents_of(const Json& file);

/// The row for a key as a file spells it, or null.
[[nodiscard]] const keys::Key* find_key(const keys::Shape& shape, std::string_view key);
/// The type itself, or the alternative of it that a value is written in. It is never a union,
/// unless it is a list or a map of them.
[[nodiscard]] keys::Type type_of(const keys::Type& type, const Json& value);
/// The type of each value in a list or a map.
[[nodiscard]] keys::Type element_of(keys::Type type);
/// The type of a member of an object or a map. A key that the table lacks is taken for a text.
[[nodiscard]] keys::Type member_of(const keys::Type& type, std::string_view key);
/// Ids must match exactly, and the keys of a shape need not.
[[nodiscard]] bool is_same_key(const keys::Type& type, std::string_view one,
                               std::string_view other);
/// The elements of a list, which may be one value with no brackets.
[[nodiscard]] std::span<const Json> elements_of(const Json& list);
/// A string or a number as the loader reads an id.
[[nodiscard]] std::string as_id(std::string_view text);

}  // namespace world
