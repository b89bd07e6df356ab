#pragma once

#include <span>
#include <string>
#include <string_view>

#include "mud/gmcp/message.h"
#include "mud/view/reader.h"

namespace mud {

struct Player;
struct Realm;

struct Viewpoint {
  const Realm& realm;
  const Player& player;
  const Reader& reader;
};

/// A message that says how something stands, whole. docs/gmcp.md describes each.
struct StateMessage {
  std::string_view name;
  /// Adds the members of its object.
  void (*write)(const Viewpoint& view, Message& message);
  /// It changes only with the player's game, language, party or role, or with a reload.
  bool is_steady = false;
};

inline constexpr std::size_t kStateMessages = 12;

/// In the order that they are sent.
[[nodiscard]] std::span<const StateMessage, kStateMessages> state_messages();

}  // namespace mud
