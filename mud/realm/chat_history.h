#pragma once

#include <memory>
#include <vector>

#include "mud/view/catalogue.h"
#include "world/model/ids.h"

namespace mud {

/// These numbers are in hand-overs.
enum class Channel : std::uint8_t { Party, Say, Emote, Tell, Gossip, Whisper, Shout, Named };

/// One line of chat, which all who heard it share.
struct ChatLine {
  Channel channel = Channel::Say;
  world::HeroId talker;
  Text talker_name;
  Text listener_name;  ///< The player of a tell or a whisper, or the name of a Channel::Named.
  PlayerText text;
};

/// As GMCP names it, such as "tell".
[[nodiscard]] std::string channel_of(const ChatLine& said);
/// The line as one reader sees it.
[[nodiscard]] Text describe(const Catalogue& words, const ChatLine& said, world::HeroId reader);

/// The last lines that a player has heard.
class History {
 public:
  static constexpr std::size_t kMostLines = 50;
  using Lines = std::vector<std::shared_ptr<const ChatLine>>;

  void add(const std::shared_ptr<const ChatLine>& said);
  /// The oldest first.
  [[nodiscard]] Lines lines() const;

  std::int64_t count = 0;      ///< How many have ever been added, and so the number of the last.
  std::int64_t confirmed = 0;  ///< The count when the player's client was last heard from.

 private:
  Lines ring_;
  std::size_t oldest_ = 0;
};

}  // namespace mud
