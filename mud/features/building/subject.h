#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mud/commands/command.h"
#include "world/edit/edit.h"
#include "world/edit/spot.h"

namespace mud {

/// What `edit` or `delete` is about: a definition, or the door on one of a room's exits.
struct Subject {
  world::Name name;
  std::optional<world::Direction> door;
  std::vector<std::string> keys;  ///< Within it, as spot_of() takes them.

  [[nodiscard]] world::edit::Spot spot(world::edit::Document& document) const;
  [[nodiscard]] world::edit::Edit setting(std::optional<std::string> json,
                                          std::optional<world::edit::Seen> seen = {}) const;
  /// "npc dog", as it can be typed.
  [[nodiscard]] std::string typed() const;
  bool operator==(const Subject&) const = default;
};

void fields(auto& f, Subject& x) {
  f("category", x.name.category)("id", x.name.id)("door", x.door)("keys", x.keys);
}

/// Removes from `rest` the words that name something. Unset, with an apology, if they do not.
[[nodiscard]] std::optional<Subject> take_subject(const Command& command, std::string_view& rest);
/// Removes a direction from `rest`, if it begins with one.
[[nodiscard]] std::optional<world::edit::Way> take_way(const Command& command,
                                                       std::string_view& rest);
[[nodiscard]] const world::Room& room_of(const Command& command);

}  // namespace mud
