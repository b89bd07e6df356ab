#pragma once

#include "mud/base/rate_limit.h"
#include "mud/features/feature.h"
#include "mud/realm/speech.h"

namespace mud {

class Accounts;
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

  Chat(Environment& env, Accounts& accounts, const Players& players, Speech& speech, Logins& logins,
       Sessions& sessions, Options& options, VerbTable& verbs);

  [[nodiscard]] std::vector<world::RawJson> save() const override;
  void restore(const std::vector<world::RawJson>& records) override;

 private:
  void speak_to_room(const Command& command, Channel channel);
  void tell_player(const Command& command, Player& listener, std::string_view text);
  /// For a `tell` to someone who is not connected.
  void offer_mail(const Command& command, std::string_view name);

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

  Accounts& accounts_;
  const Players& players_;
  Speech& speech_;
  RateLimit gossip_limit_;
};

}  // namespace mud
