#pragma once

#include <span>
#include <string>
#include <string_view>

#include "mud/realm/message.h"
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
};

/// A message that says the whole present state of something. docs/gmcp.md describes each.
struct StateMessage {
  std::string_view name;
  /// Adds the members of its object.
  void (*write)(const Viewpoint& view, Message& message);
  /// It changes only with the player's game, language, party or role, or with a reload.
  bool changes_rarely = false;
};

inline constexpr std::size_t kStateMessages = 13;

/// In the order that they are sent.
[[nodiscard]] std::span<const StateMessage, kStateMessages> state_messages();

}  // namespace mud
