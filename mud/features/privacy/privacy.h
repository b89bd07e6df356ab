#pragma once

#include "mud/base/rate_limit.h"
#include "mud/commands/password_question.h"
#include "mud/features/feature.h"

namespace mud {

class Accounts;
class Login;
class Logins;
class Saver;
class Session;
class Sessions;
class Storage;
class VerbTable;
struct Access;
struct Command;
struct Environment;

/// `export`, by which a player takes away all that is stored of them, and `unregister`, which
/// deletes it.
class Privacy final : public Feature {
 public:
  static constexpr std::string_view kName = "privacy";
  static std::vector<FeatureSetting> settings();

  Privacy(Environment& env, Storage& storage, const Access& access,
          const std::vector<AccountRows>& rows, Accounts& accounts, Saver& saver, Logins& logins,
          Sessions& sessions, Login& login, VerbTable& verbs);

 private:
  void export_data(const Command& command);
  void unregister(const Command& command);
  /// Says why not, if not.
  [[nodiscard]] bool may_unregister(Session& session) const;
  void check_password(Session& session, const Account& account, const std::string& password);
  void erase(Session& session, const Account& account);

  const Environment& env_;
  Storage& storage_;
  const Access& access_;
  const std::vector<AccountRows>& rows_;
  Accounts& accounts_;
  Saver& saver_;
  Logins& logins_;
  Login& login_;
  RateLimit exports_;
  PasswordQuestion password_;
};

}  // namespace mud
