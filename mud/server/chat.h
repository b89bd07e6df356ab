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

 private:
  Lines ring_;
  std::size_t oldest_ = 0;
};

/// Shows it to each listener who does not ignore the talker, and adds it to their history.
void speak(const Player& talker, Channel channel, const PlayerText& text,
           const std::vector<Player*>& listeners, const Player* addressee = nullptr);

[[nodiscard]] Text word(const Catalogue& words, const Said& said, world::HeroId reader);

}  // namespace mud
