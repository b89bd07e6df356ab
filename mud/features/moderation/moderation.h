#pragma once

#include "mud/features/feature.h"
#include "mud/features/moderation/sanctions.h"
#include "mud/store/account.h"

namespace mud {

class Absences;
class Accounts;
class Instances;
class Logins;
class Players;
class Session;
class Sessions;
class VerbTable;
struct Access;
struct Command;
struct Library;
struct Player;

/// The admins' verbs for keeping order: kicks, bans, mutes, freezes, announcements, and looking
/// after accounts.
class Moderation final : public Feature {
 public:
  static constexpr std::string_view kName = "moderation";
  static std::vector<Migration> migrations() {
    return {Sanctions::create_table, Sanctions::follow_renames};
  }

  Moderation(const Environment& env, const Library& library, Storage& storage, Access& access,
             Accounts& accounts, const Players& players, Instances& instances, Absences& absences,
             Logins& logins, const Sessions& sessions, VerbTable& verbs);

 private:
  void add_checks(Access& access) const;
  Arguments describe(const Session& session, const Sanction& sanction);
  Player* waiting_guest(std::string_view name);
  void list_sanctions(const Command& command);
  void impose(Session& session, const Sanction& sanction);
  void enforce(const Sanction& sanction);
  void show_whois(Session& session, const std::string& name, const Account* account,
                  const std::vector<Visit>& visits);

  // The verbs.
  void announce(const Command& command);
  void whois(const Command& command);
  void reset_password(const Command& command);
  /// `alts`.
  void list_by_address(const Command& command);
  void rename_account(const Command& command);
  void kick_player(const Command& command);
  /// `ban`, `mute` and `freeze`.
  void impose_sanction(const Command& command);
  /// `unban`, `unmute` and `unfreeze`.
  void lift_sanction(const Command& command);

  const Environment& env_;
  const Library& library_;
  Storage& storage_;
  Accounts& accounts_;
  const Players& players_;
  Instances& instances_;
  Absences& absences_;
  Logins& logins_;
  const Sessions& sessions_;
  Sanctions sanctions_;
};

}  // namespace mud
