#pragma once

// How the table of world-file keys is written. keys.h lists its parts.

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "world/model/category.h"
#include "world/model/ids.h"

namespace world {

inline constexpr int kLargestNumber = 1'000'000;
inline constexpr std::size_t kMostWordBytes = 200;
inline constexpr std::size_t kMostTextBytes = 32768;

namespace keys {

struct Shape;
struct Union;

/// What a key's value may be. Make one with the constants and functions below.
struct Type {
  enum class Kind : std::uint8_t { Word, Text, Flag, Number, Roll, Choice, Object, Either };
  enum class Count : std::uint8_t {
    One,
    List,      ///< A list, or one value without the brackets.
    OnlyList,  ///< A list, with its brackets.
    ById,      ///< An object whose keys the builder chooses.
  };

  Kind kind = Kind::Word;
  Count count = Count::One;
  int least = 0;
  int most = kLargestNumber;
  std::string_view words;  ///< For a Choice: with spaces between them.
  const Shape* shape = nullptr;
  const Union* alternatives = nullptr;
  /// For a Word: what it is the id of. For an Object: what its keys of kOwnId are the ids of.
  Categories names = 0;
  Categories keys_name = 0;  ///< For ById: what its keys are the ids of, if they define nothing.
  // More JSON Schema keywords, each as an object: for one value, and for a list of them.
  std::string_view rule;
  std::string_view list_rule;
};

inline constexpr Type kWord{Type::Kind::Word};  ///< One short line, such as an id or a name.
inline constexpr Type kText{Type::Kind::Text};
inline constexpr Type kFlag{Type::Kind::Flag};
inline constexpr Type kRoll{Type::Kind::Roll};

template <class... Any>
constexpr Type id_of(Any... categories) {
  return {.names = static_cast<Categories>((just(categories) | ...))};
}
inline constexpr Type kRoomId = id_of(Category::Room);
inline constexpr Type kItemId = id_of(Category::Item);
inline constexpr Type kNpcId = id_of(Category::Npc);
/// The id of an item or an NPC, whichever the object that has this key is about.
inline constexpr Type kOwnId = id_of(Category::Item, Category::Npc, Category::Game);

constexpr Type number(int least, int most = kLargestNumber) {
  return {.kind = Type::Kind::Number, .least = least, .most = most};
}
constexpr Type one_of(std::string_view words) {
  return {.kind = Type::Kind::Choice, .words = words};
}
constexpr Type object(const Shape& shape, std::string_view rule = {}) {
  return {.kind = Type::Kind::Object, .shape = &shape, .rule = rule};
}
constexpr Type either(const Union& alternatives) {
  return {.kind = Type::Kind::Either, .alternatives = &alternatives};
}
constexpr Type list_of(Type type, std::string_view rule = {}) {
  type.list_rule = rule;
  type.count = Type::Count::List;
  return type;
}
constexpr Type only_list_of(Type type, std::string_view rule = {}) {
  type.count = Type::Count::OnlyList;
  type.list_rule = rule;
  return type;
}
constexpr Type by_id(Type type) {
  type.count = Type::Count::ById;
  return type;
}

constexpr Type by_id_of(Category category, Type type) {
  type.keys_name = just(category);
  return by_id(type);
}
constexpr Type naming(Category category, Type type) {
  type.names = just(category);
  return type;
}

inline constexpr std::string_view kRequired = "required";

/// A default that is a literal: 5, true, or party without its quotes. Else empty.
constexpr std::string_view literal_in(std::string_view by_default) {
  if (!by_default.starts_with('`') || by_default.find('`', 1) != by_default.size() - 1) {
    return {};
  }
  const std::size_t marks = by_default[1] == '"' ? 2 : 1;
  return by_default.substr(marks, by_default.size() - 2 * marks);
}

/// One row of the table.
struct Key {
  std::string_view name;
  Type type;
  /// kRequired; or a JSON literal in backticks, which the loader uses; or words for the reader,
  /// where the code that uses the key decides; or empty for none.
  std::string_view by_default;
  std::string_view help;  ///< For the reference, and for an editor's tooltip.
  // These are computed as the table is compiled.
  Id<Key> hash = Id<Key>::of(name);
  std::string_view literal = literal_in(by_default);
};

using Groups = std::initializer_list<std::span<const Key>>;

/// Each row, at its hash modulo the size. Where several share a place, it holds only the first.
using Shortcuts = std::array<const Key*, 128>;
constexpr Shortcuts shortcuts_to(Groups groups) {
  Shortcuts shortcuts{};
  for (const std::span<const Key> group : groups) {
    for (const Key& row : group) {
      const Key*& place = shortcuts.at(row.hash.value % shortcuts.size());
      place = place == nullptr ? &row : place;
    }
  }
  return shortcuts;
}

/// One kind of JSON object in a world file.
struct Shape {
  std::string_view name;  ///< In the schema, and in the reference's `<!-- keys: NAME -->`.
  std::string_view what;  ///< In diagnostics: "an item".
  Groups groups;          ///< Several shapes may share a group of keys.
  std::string_view rule;  ///< More JSON Schema keywords, as an object.
  Shortcuts shortcuts = shortcuts_to(groups);
};

/// The types that a value may have, where there is more than one.
struct Union {
  std::string_view name;  ///< In the schema.
  std::span<const Type> types;
};

}  // namespace keys

}  // namespace world
