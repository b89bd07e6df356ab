#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mud/features/gmcp/lists.h"
#include "mud/realm/message.h"
#include "mud/view/figures.h"
#include "mud/view/reader.h"

namespace mud {

struct Player;
struct Worlds;
class VerbTable;

/// What the state messages are written from.
struct Viewpoint {
  const Worlds& worlds;
  const VerbTable& verbs;
  const Player& player;
  const Reader& reader;
  RoomLists& rooms;

  [[nodiscard]] world::RoomId room() const { return reader.state.hero(reader.self).room; }
};

/// As many of a room's or a hero's things as a message lists.
template <class Sort>
[[nodiscard]] std::span<const Sort> first_things(const std::vector<Sort>& things) {
  constexpr std::size_t kMostThingsSent = 200;
  return std::span(things).first(std::min(things.size(), kMostThingsSent));
}

/// A message that says the whole present state of something. docs/gmcp.md describes each.
struct StateMessage {
  std::string_view name;
  /// Adds the members of its object.
  void (*write)(const Viewpoint& view, Message& message) = nullptr;
  /// It changes only with the player's game, language, party or role, or with a reload.
  bool changes_rarely = false;
  /// In place of `write`, for a list of things.
  ThingList (*list)(const Viewpoint& view) = nullptr;
};

inline constexpr std::size_t kStateMessages = 18;

inline constexpr std::size_t kRoomInfo = 5;  ///< Its place among them.

/// In the order that they are sent.
[[nodiscard]] std::span<const StateMessage, kStateMessages> state_messages();

}  // namespace mud
