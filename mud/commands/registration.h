#pragma once

#include <string>

#include "mud/commands/login.h"

namespace mud {

/// Makes accounts, for newcomers and for guests. Both functions take a name that no account has. If
/// registration is closed, or the name is not fit or is too like another, they say so.
class Registration {
 public:
  Registration(const Environment& env, const Library& library, const Access& access,
               Accounts& accounts, Logins& logins, Login& login, ScreenTypes& screens);

  /// At the name prompt: asks whether to make the account, and then logs it in.
  void offer(Session& session, const std::string& name);
  /// The guest keeps their hero.
  void register_guest(Session& session, const std::string& name);

 private:
  class Offer;

  void check_name(Session& session, const std::string& name,
                  const std::function<void(Session&)>& then);
  void create(Session& session, Account account, const std::string& password);

  const Environment& env_;
  const Library& library_;
  const Access& access_;
  Accounts& accounts_;
  Logins& logins_;
  Login& login_;
  PasswordQuestion password_;
};

}  // namespace mud
