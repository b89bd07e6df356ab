// Internal to world/edit: each edit, before it is checked and saved.
#pragma once

#include "world/edit/edit.h"
#include "world/edit/spot.h"

namespace world::edit {

// links.cpp
Outcome make(Document& document, const Builder& builder, const Dig& dig);
Outcome make(Document& document, const Link& link);
Outcome make(Document& document, const Unlink& unlink);
Outcome make(Document& document, const SetDoor& set);
/// Removes a link, and the door on that side of it.
void cut(Document& document, const Way& way);

// definitions.cpp
Outcome make(Document& document, const Builder& builder, const Create& create);
Outcome make(Document& document, const Builder& builder, const Delete& deletion);
/// An empty id is no zone.
[[nodiscard]] ZoneId zone_named(const World& world, const std::string& id);
/// One that is free, and has never been used.
[[nodiscard]] std::string fresh_id(Document& document, Category category, const std::string& name);
/// Defines a room. Its entries go beside those of the room `near`, if that is in the same zone.
void add_room(Document& document, const std::string& id, const std::string& node, ZoneId zone,
              const std::string& near);

// ids.cpp
Outcome change_id(Document& document, const Name& name, const std::string& to);
Outcome make(Document& document, const Rekey& rekey);
/// A string in a script that has the text of an id.
struct Mention {
  File* file = nullptr;
  std::size_t offset = 0;
  bool is_certain = false;  ///< It is plainly used as an id of that category.

  [[nodiscard]] std::string where() const;
};
[[nodiscard]] std::vector<Mention> mentions_of(Document& document, const Name& name);

// edit.cpp
Outcome make(Document& document, const Set& set);
void require_as_seen(const Spot& spot, const std::optional<Seen>& seen);

}  // namespace world::edit
