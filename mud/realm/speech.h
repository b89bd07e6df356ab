#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "mud/realm/chat_history.h"

namespace mud {

class Players;
struct Player;

/// Takes lines of chat to their listeners, and remembers in memory what each has heard. The verbs
/// are the features'.
class Speech {
 public:
  struct Listener {
    History history;
    world::HeroId reply_to;
  };

  explicit Speech(Players& players);

  /// Shows a line to each listener who does not ignore the talker, and adds it to their history.
  /// `to` is as ChatLine::listener_name.
  void speak(const Player& talker, Channel channel, const PlayerText& text,
             const std::vector<Player*>& audience, std::string_view to = {});
  /// Shows a player who has just logged in what they missed. `heard` is as in TokenLogin.
  void repeat_missed(const Player& player, std::int64_t heard);

  std::unordered_map<world::HeroId, Listener> listeners;
};

}  // namespace mud
