#pragma once

#include <string>
#include <string_view>

#include "mud/base/rate_limit.h"
#include "mud/commands/login_queue.h"
#include "mud/commands/password_question.h"
#include "mud/realm/logins.h"
#include "mud/view/catalogue.h"

namespace mud {

class GameLoader;
struct Access;

/// The ways in: by password, by token, or as a guest. If one fails, it says why and leaves the
/// session at the name prompt.
class Login {
 public:
  using Then = std::function<void(Session&, const Account&)>;

  Login(Environment& env, const Library& library, const Access& access, Accounts& accounts,
        Tokens& tokens, const Players& players, Logins& logins, GameLoader& loader,
        ScreenTypes& screens);

  void ask_password(Session& session, const std::string& name) const {
    password_.ask(session, {.name = name});
  }
  void by_password(Session& session, const std::string& name, const std::string& password);
  // The two halves of that: `then` is run only if the password is right.
  void verify(Session& session, const std::string& name, const std::string& password,
              const Then& then);
  void enter_with_password(Session& session, const Account& account);
  /// For a session that has proved that the account is its own.
  void enter_account(Session& session, const Account& account, const TokenLogin& by = {});
  /// `heard` is the number of the last line of chat that the client has; 0 if it does not say.
  void by_token(Session& session, std::string_view token, std::int64_t heard = 0);
  void as_guest(Session& session);
  /// Lets in a session that has proved who it is.
  void welcome(Session& session, Key greeting, const Account& account, bool is_guest,
               const TokenLogin& by = {});

  /// Counts an attempt against the session's address. If that has had its share, says so, drops
  /// the queued input and returns false.
  bool may_try(Session& session);
  /// An id for a new guest or account.
  [[nodiscard]] world::HeroId new_id() const;

  LoginQueue queue;

 private:
  void check_password(Session& session, const std::string& name, const std::string& password,
                      const Then& then);
  void replace_one_time_password(Session& session, const Account& account,
                                 const std::string& password);
  void refuse_password(Session& session, Key why);

  Environment& env_;
  const Library& library_;
  const Access& access_;
  Accounts& accounts_;
  Tokens& tokens_;
  const Players& players_;
  Logins& logins_;
  GameLoader& loader_;
  RateLimit attempts_;
  PasswordQuestion password_;
  PasswordQuestion after_one_time_password_;
};

}  // namespace mud
