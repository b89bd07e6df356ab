#pragma once

// What players say to one another. It lives in memory only, and is never logged.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "mud/view/catalogue.h"
#include "world/model/ids.h"

namespace mud {

struct Player;

enum class Channel : std::uint8_t { Party, Say, Emote, Tell, Gossip };

struct Said {
  Channel channel = Channel::Say;
  world::HeroId talker;
  Text talker_name;
  Text listener_name;  ///< Of a tell.
  PlayerText text;
};

/// The lines that `history` keeps for each player.
inline constexpr std::size_t kHistoryLines = 50;

/// Shows it to each listener who does not ignore the talker, and adds it to their history.
void speak(const Player& talker, Channel channel, const PlayerText& text,
           const std::vector<Player*>& listeners, const Player* addressee = nullptr);

[[nodiscard]] Text word(const Catalogue& words, const Said& said, world::HeroId reader);

}  // namespace mud
