#pragma once

#include "mud/base/rate_limit.h"
#include "mud/features/feature.h"

namespace mud {

class Logins;
class Panes;
class Players;
class Storage;
class VerbTable;
struct Access;
struct Command;
struct Environment;
struct Player;

/// `mail`: letters between accounts, which wait until they are deleted.
class Mail final : public Feature {
 public:
  static constexpr std::string_view kName = "mail";
  static std::vector<Migration> migrations();
  static std::vector<FeatureSetting> settings();
  static std::vector<AccountRows> account_rows();

  Mail(Environment& env, Storage& storage, Access& access, const Players& players, Logins& logins,
       Panes& panes, VerbTable& verbs);

 private:
  void run(const Command& command);
  void list(const Command& command);
  /// 0 is the first that is unread.
  void read(const Command& command, int number);
  /// 0 is all.
  void remove(const Command& command, int number);
  /// To the writer of the letter `answering`, if there is no name.
  void send(const Command& command, std::string_view name, int answering, std::string_view text);
  void tell_of_unread(const Player& player);

  const Environment& env_;
  Storage& storage_;
  const Access& access_;
  const Players& players_;
  const Panes& panes_;
  RateLimit limit_;
};

}  // namespace mud
