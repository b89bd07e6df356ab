#pragma once

// Reads and sets any key of any definition, by the table of keys, through whatever overlays it has.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/edit/document.h"

namespace world::edit {

/// A definition, or a key or an element somewhere inside one. It need not have a value yet.
struct Spot {
  Name name;
  Path path;
  std::vector<const keys::Shape*> shapes;  ///< Those of the definition. A room has two.
  keys::Type type;                         ///< As the table declares it.
  const keys::Key* row = nullptr;          ///< The innermost key on the path.
  std::optional<std::string> value;        ///< As JSON, with the overlays applied.
  /// Short forms on the path, such as a link that is only an id, each as it must be written out
  /// before a key can go inside it.
  std::vector<std::pair<Path, std::string>> written_out;
  std::vector<Path> displaced;  ///< Keys that cannot stand beside one on the path.
  /// For a definition, the values that it has through `like`, as the members of an object.
  std::string likeness;
  bool is_inherited = false;  ///< It is in one of those, which is then among `written_out`.

  /// "stats.hp" or "triggers.2".
  [[nodiscard]] std::string label() const;
  /// The keys that can go inside it. Empty for a list, a map or a plain value.
  [[nodiscard]] std::vector<const keys::Key*> keys() const;
  /// The types that its value may have.
  [[nodiscard]] std::vector<keys::Type> types() const;
  /// `word` is a key, a number from 1, or "+" for a new element. Unset if it is none of this
  /// spot's.
  [[nodiscard]] std::optional<Spot> find(std::string_view word) const;
  /// The same, but refuses.
  [[nodiscard]] Spot at(std::string_view word) const;
};

[[nodiscard]] Spot spot_of(Document& document, const Name& name,
                           const std::vector<std::string>& words = {});

/// No `json` removes the value. What is bundled gets its change in an overlay.
void set_value(Document& document, const Spot& spot, const std::optional<std::string>& json);

}  // namespace world::edit
