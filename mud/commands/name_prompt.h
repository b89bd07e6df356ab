#pragma once

#include <string>
#include <string_view>

#include "mud/view/catalogue.h"

namespace mud {

class Accounts;
class Login;
class Players;
class Registration;
class Session;
class Sessions;
struct Environment;
struct Library;

/// What a connection meets before login: the banner, and a prompt that takes a name or one of a few
/// commands. It is the sessions' base screen until then.
class NamePrompt {
 public:
  NamePrompt(const Environment& env, const Library& library, Accounts& accounts,
             const Players& players, Sessions& sessions, Login& login, Registration& registration);

  /// Shows the banner to a new session.
  void greet(Session& session) const;
  /// The operator's banner, and where to find an encrypted connection. Either may be missing.
  [[nodiscard]] Text notices(const Session& session) const;
  /// Says what can be typed at the prompt.
  void show_ways_in(Session& session) const;

 private:
  void take(Session& session, const PlayerText& line);
  void look_up(Session& session, const std::string& name);
  void connect(Session& session, std::string_view rest);
  [[nodiscard]] Text ways_in(const Session& session) const;
  void offer_languages(Session& session, bool named = true) const;
  void choose_language(Session& session, std::string_view typed) const;

  const Environment& env_;
  const Library& library_;
  Accounts& accounts_;
  const Players& players_;
  Login& login_;
  Registration& registration_;
};

}  // namespace mud
