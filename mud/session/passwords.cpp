#include "mud/session/passwords.h"

#include "mud/server/realm.h"
#include "mud/session/session.h"
#include "net/address.h"

namespace mud {
namespace {

void ask_secret(Session& session, Key prompt, const OnPassword& then) {
  if (!session.is_encrypted() && !net::is_loopback(session.address()) &&
      !std::exchange(session.warned_of_clear_text, true)) {
    session.say("password.clear_text"_msg);
  }
  session.push(make_question({session.words().say(prompt), true},
                             [then](Session& asked, const PlayerText& line) {
                               then(asked, line.str());
                               return Screen::Next::Close;
                             }));
}

void ask_again(Session& session, Key why, const OnPassword& then) {
  session.drop_input();
  session.say(why, {{"least", kShortestPassword}, {"most", kLongestPassword}});
  ask_new_password(session, then);
}

}  // namespace

void ask_password(Session& session, const OnPassword& then) {
  ask_secret(session, "prompt.password"_msg, then);
}

void ask_new_password(Session& session, const OnPassword& then) {
  ask_secret(session, "prompt.new_password"_msg, [then](Session& asked, const std::string& first) {
    if (first.empty()) {
      asked.say("password.cancelled"_msg);
    } else if (!is_allowed_password(first)) {
      ask_again(asked, "password.length"_msg, then);
    } else {
      ask_secret(asked, "prompt.repeat_password"_msg,
                 [then, first](Session& again, const std::string& second) {
                   second == first ? then(again, first)
                                   : ask_again(again, "password.differs"_msg, then);
                 });
    }
  });
}

bool may_try_login(Session& session) {
  if (session.realm().logins.take(session.network())) {
    return true;
  }
  session.drop_input();
  session.say("login.too_many"_msg);
  return false;
}

}  // namespace mud
