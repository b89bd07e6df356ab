#pragma once

// The state messages that list things. They can be long, so what a room holds is written once for
// all who stand in it, and a client may ask to be sent only what has changed.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "world/model/ids.h"

namespace mud {

class Instances;
struct Viewpoint;

/// Enough to tell later whether an entry has changed.
struct EntryMark {
  std::uint64_t id = 0;
  std::size_t hash = 0;

  auto operator<=>(const EntryMark&) const = default;
};

struct ListEntry {
  ListEntry(world::ThingId id, std::string written)
      : mark{id.value, std::hash<std::string>()(written)}, json(std::move(written)) {}

  EntryMark mark;
  std::string json;
};

using ListEntries = std::vector<ListEntry>;

/// A list as one player sees it now.
struct ThingList {
  /// Of Char.Items.List. Empty for Play.Things.
  std::string_view location;
  const ListEntries* in_room = nullptr;  ///< These come first.
  ListEntries own;

  [[nodiscard]] std::size_t size() const { return shared_size() + own.size(); }
  [[nodiscard]] const ListEntry& operator[](std::size_t index) const {
    return index < shared_size() ? (*in_room)[index] : own[index - shared_size()];
  }
  [[nodiscard]] std::vector<EntryMark> marks() const;
  [[nodiscard]] std::string whole_message() const;
  /// The messages that make this list out of an earlier one. None if the whole would serve better.
  [[nodiscard]] std::optional<std::vector<std::string>> changes_since(
      const std::vector<EntryMark>& before) const;

 private:
  [[nodiscard]] std::size_t shared_size() const { return in_room != nullptr ? in_room->size() : 0; }
};

/// The entries for the things in each room, kept until the next action in any game.
class RoomLists {
 public:
  /// Each is written when it is first wanted.
  struct Lists {
    std::optional<ListEntries> items;
    std::optional<ListEntries> details;
    std::size_t contents_listed = 0;  ///< In `details`.
  };

  explicit RoomLists(const Instances& instances) : instances_(instances) {}

  [[nodiscard]] Lists& seen_from(const Viewpoint& view);
  void forget() { lists_.clear(); }

 private:
  const Instances& instances_;
  std::uint64_t actions_ = 0;
  /// By the game's version, the room, the language and whether it is staff who see them.
  std::map<std::tuple<std::uint64_t, world::RoomId, std::string, bool>, Lists> lists_;
};

}  // namespace mud
