#pragma once

#include <unordered_map>

#include "mud/base/rate_limit.h"
#include "mud/features/chat/history.h"
#include "mud/features/feature.h"

namespace mud {

class Logins;
class Options;
class Players;
class Sessions;
class VerbTable;
struct Command;
struct Environment;
struct Player;

/// What players say to one another: `say`, `emote`, `tell`, `whisper`, `shout`, party chat and
/// `gossip`. It lives in memory only, and is never logged.
class Chat final : public Feature {
 public:
  static constexpr std::string_view kName = "chat";
  static std::vector<FeatureSetting> settings();

  Chat(Environment& env, Players& players, Logins& logins, Sessions& sessions, Options& options,
       VerbTable& verbs);

  [[nodiscard]] std::vector<world::RawJson> save() const override;
  void restore(const std::vector<world::RawJson>& records) override;

 private:
  struct Listener {
    History history;
    world::HeroId reply_to;
  };

  /// Shows a line to each listener who does not ignore the talker, and adds it to their history.
  void speak(const Player& talker, Channel channel, const PlayerText& text,
             const std::vector<Player*>& listeners, const Player* addressee = nullptr);
  /// Shows a player who has just logged in what they missed. `heard` is as in TokenLogin.
  void repeat_missed(const Player& player, std::int64_t heard);
  void speak_to_room(const Command& command, Channel channel);
  void tell_player(const Command& command, Player& listener, std::string_view text);

  // The verbs.
  void say(const Command& command);
  void emote(const Command& command);
  void chat(const Command& command);
  void gossip(const Command& command);
  void tell(const Command& command);
  void whisper(const Command& command);
  void shout(const Command& command);
  void reply(const Command& command);
  void history(const Command& command);

  const Players& players_;
  RateLimit gossip_limit_;
  std::unordered_map<world::HeroId, Listener> listeners_;
};

}  // namespace mud
