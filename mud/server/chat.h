#pragma once

// What players say to one another. It lives in memory only, and is never logged.

#include <cstddef>
#include <cstdint>
#include <memory>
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

/// The last lines that a player has heard.
class History {
 public:
  static constexpr std::size_t kMostLines = 50;
  using Lines = std::vector<std::shared_ptr<const Said>>;

  void add(const std::shared_ptr<const Said>& said);
  /// The oldest first.
  [[nodiscard]] Lines lines() const;

  std::int64_t count = 0;      ///< Of all that have been added. It numbers them, from 1.
  std::int64_t confirmed = 0;  ///< The count when the player's client was last heard from.

 private:
  Lines ring_;
  std::size_t oldest_ = 0;
};

/// Shows it to each listener who does not ignore the talker, and adds it to their history.
void speak(const Player& talker, Channel channel, const PlayerText& text,
           const std::vector<Player*>& listeners, const Player* addressee = nullptr);

/// Shows a connected player again what they have heard since the line of that number.
void repeat_since(const Player& player, std::int64_t number);

[[nodiscard]] Text word(const Catalogue& words, const Said& said, world::HeroId reader);

}  // namespace mud
