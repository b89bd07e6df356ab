#pragma once

// The edits that can be made to a world's files. The verbs and the web page both come down to
// these.

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "world/edit/document.h"
#include "world/edit/note.h"
#include "world/edit/permissions.h"

namespace world::edit {

struct Way {
  std::string room;
  Direction direction = Direction::North;
};

/// Makes a room and both links.
struct Dig {
  Way way;
  std::string name;
  bool joins = true;  ///< A room that already lies there is linked to instead.
  /// By default, the builder's zone that has no rooms yet, or else that of the room dug from.
  std::optional<std::string> zone;
};

struct Link {
  Way way;
  std::string to;
  bool one_way = false;
};

struct Unlink {
  Way way;
  bool one_way = false;
};

/// The value that a builder saw. If another has changed it since, the edit is refused.
struct Seen {
  std::optional<std::string> json;
};

struct Set {
  Name name;
  std::vector<std::string> keys;    ///< As spot_of() takes them. `id` changes the id.
  std::optional<std::string> json;  ///< Unset removes the value.
  std::optional<Seen> seen;
};

/// The same for both sides of a door. With no keys and no JSON, it removes the door.
struct SetDoor {
  Way way;
  std::vector<std::string> keys;
  std::optional<std::string> json;
  std::optional<Seen> seen;
};

/// Changes a key that the builder chose, such as that of a topic or of a dialogue's node.
struct Rekey {
  Name name;
  std::vector<std::string> keys;
  std::string to;
};

/// Defines something with the least that it needs. Category::Game begins a new adventure.
struct Create {
  Category category = Category::Item;
  std::string name;
  std::string room;  ///< An item or an NPC is placed there, and anything goes in its zone.
  std::string zone;  ///< For when there is no room.
};

struct Delete {
  Name name;
  std::string room;  ///< If it is placed elsewhere too, only the one here goes.
};

/// Sets the text of the script that something names, which is made if it has none.
struct SetScript {
  Name name;
  std::string before;
  std::string after;
};

/// Replaces a passage of a file, which must be in it just once. An empty one makes a new file.
struct Rewrite {
  std::string file;
  std::string before;
  std::string after;
};

struct Grant {
  std::string zone;  ///< Empty for the whole world.
  std::string builder;
  bool revokes = false;
};

struct Publish {
  std::string zone;  ///< Empty for the whole world.
};

struct TakeBack {
  Patch patch;
  Note what;
};

using Edit = std::variant<Dig, Link, Unlink, Set, SetDoor, Rekey, Create, Delete, SetScript,
                          Rewrite, Grant, Publish, TakeBack>;

struct Outcome {
  Note what;                  ///< For the history.
  std::vector<Note> remarks;  ///< For the builder alone.
  Name subject;               ///< What was made or changed.
};

/// An edit that has been saved.
struct Edited {
  Outcome outcome;
  Patch patch;
  Loaded loaded;
};

/// Makes an edit, checks that the world loads and that the builder may make it, and saves it.
/// Throws Refused, with nothing changed.
[[nodiscard]] Edited carry_out(Document& document, const Builder& builder, const Edit& edit);

/// "item lamp".
[[nodiscard]] std::string shown(const Name& name);
/// The script that something names, or null.
[[nodiscard]] File* script_of(Document& document, const Name& name);

}  // namespace world::edit
