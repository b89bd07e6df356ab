#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "world/load/json.h"

namespace world::generate {

/// A JSON value that can be changed, and that remembers the line of a theme that it came from.
/// Whatever asks for a part that is missing or of the wrong type throws, and names that line.
struct Tree {
  using Type = Json::Type;

  Tree() = default;
  // NOLINTBEGIN(google-explicit-constructor): a leaf is written as its value.
  Tree(std::string string) : type(Type::String), text(std::move(string)) {}
  Tree(const char* string) : Tree(std::string(string)) {}
  Tree(int number) : type(Type::Number), text(std::to_string(number)) {}
  // NOLINTEND(google-explicit-constructor)

  [[nodiscard]] static Tree object(
      std::initializer_list<std::pair<std::string, Tree>> members = {});
  [[nodiscard]] static Tree list(std::vector<Tree> elements = {});
  /// Reads a file that holds one object.
  [[nodiscard]] static Tree read(const std::string& path);

  explicit operator bool() const { return type != Type::Null; }
  [[nodiscard]] const Tree* find(std::string_view name) const;
  [[nodiscard]] const Tree& at(std::string_view name) const;
  [[nodiscard]] const std::string& text_at(std::string_view name) const;
  [[nodiscard]] int number_at(std::string_view name) const;
  [[nodiscard]] const std::vector<Tree>& list_at(std::string_view name, std::size_t fewest) const;
  /// Throws unless this is of that type.
  const Tree& expect(Type wanted) const;
  [[noreturn]] void fail(const std::string& message) const;

  /// The member of that name, which is added if there is none.
  Tree& operator[](std::string_view name);
  /// Removes a member. Null if there is none.
  Tree take(std::string_view name);
  void add(Tree element);
  /// Objects are merged key by key and lists are joined. Any other value replaces this one.
  void merge(Tree other);

  /// Laid out for a person to edit.
  [[nodiscard]] std::string json() const;

  Type type = Type::Null;
  std::string key;   ///< Of an object's member.
  std::string text;  ///< A string's content, a number's digits, "true" or "false".
  std::vector<Tree> children;
  std::string origin;  ///< "file:line". Empty for what the generator has made itself.
};

}  // namespace world::generate
