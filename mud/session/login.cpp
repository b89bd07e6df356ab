#include "mud/session/login.h"

#include "mud/commands/who.h"
#include "mud/server/log.h"
#include "mud/server/realm.h"
#include "mud/server/recall.h"
#include "mud/session/names.h"
#include "mud/session/passwords.h"
#include "mud/session/registration.h"
#include "mud/session/session.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

constexpr int kMostWrongPasswords = 5;
constexpr int kTriesAtShortName = 4;
constexpr int kTriesAtGuestName = 100;

world::HeroId new_id(const Realm& realm) { return {realm.random() | 1U}; }

Text ways_in(const Session& session) {
  const Catalogue& words = session.words();
  std::vector<Text> ways{words.say("login.way_name"_msg)};
  if (session.realm().settings.registration) {
    ways.push_back(words.say("login.way_new"_msg));
  }
  if (session.realm().settings.guests) {
    ways.push_back(words.say("login.way_guest"_msg));
  }
  return words.list(ways, "list.or"_msg);
}

void welcome(Session& session, Key greeting, const Account& account, bool is_guest) {
  session.say(greeting, {{"name", Text::literal(account.name)}});
  session.realm().roster.log_in(session, account, is_guest);
}

void enter_account(Session& session, const Account& account) {
  const auto on_recalled = [account](Session& back, bool /*yes*/, const Account& /*none*/) {
    const Sanctions& sanctions = back.realm().sanctions;
    if (const Sanction* ban = sanctions.find(Sanction::Kind::Ban, account.name, "");
        ban != nullptr && account.role != Role::Admin) {
      log(Level::Info, "refused " + account.name + ", who is banned, from " + back.address());
      back.hang_up(sanctions.explain(back.words(), *ban), false);
    } else {
      welcome(back, "login.welcome"_msg, account, false);
    }
  };
  recall_adventure_of(session.realm(), account.id, session.await(on_recalled));
}

/// A one-time password does nothing but let its holder choose another.
void replace_one_time_password(Session& session, const Account& account) {
  const auto on_stored = [account](Session& waiting, bool stored, const Account& /*account*/) {
    stored ? enter_account(waiting, account) : waiting.say("account.deleted"_msg);
  };
  session.say("login.one_time"_msg);
  ask_new_password(session,
                   [id = account.id, on_stored](Session& asked, const std::string& password) {
                     asked.realm().accounts.set_password(id, password, asked.await(on_stored));
                   });
}

void enter_as_guest(Session& session) {
  Realm& realm = session.realm();
  if (!realm.settings.guests) {
    session.drop_input();
    session.say("login.no_guests"_msg);
    return;
  }
  if (!may_try_login(session)) {
    return;
  }
  const Catalogue& english = realm.library.language(Library::kEnglish).words;
  for (int tries = 0; tries < kTriesAtGuestName; ++tries) {
    const std::string name = guest_name(realm.random(), tries >= kTriesAtShortName, english);
    if (!realm.roster.connected().contains(world::fold(name))) {
      welcome(session, "login.guest"_msg, {.id = new_id(realm), .name = name}, true);
      return;
    }
  }
  session.hang_up("goodbye.full"_msg, false);
}

void offer_to_create(Session& session, const std::string& name) {
  const auto on_answer = [name](Session& asked, const PlayerText& line) {
    const std::string answer = world::fold(world::trimmed(line.str()));
    if (asked.words().lists("grammar.yes"_msg, answer)) {
      register_account(asked, new_id(asked.realm()), name,
                       [](Session& made, const Account& account) {
                         welcome(made, "login.created"_msg, account, false);
                       });
    } else if (!answer.empty() && !asked.words().lists("grammar.no"_msg, answer)) {
      // Not passed on as a name: after a mistyped one, an auto-login sends its password here.
      asked.drop_input();
      asked.say("login.not_created"_msg);
    }
    return Screen::Next::Close;
  };
  if (may_register(session, name)) {
    session.push(make_question(
        {session.words().say("prompt.create"_msg, {{"name", Text::literal(name)}})}, on_answer));
  }
}

/// The bottom screen until login succeeds, so it outlives every question that it asks.
class NameScreen final : public Screen {
 public:
  Next take(Session& session, const PlayerText& line) override {
    std::string_view rest = line.str();
    const std::string word = world::fold(world::take_word(rest));
    if (word == "connect" && !rest.empty()) {
      connect(session, rest);
    } else if (word == "guest") {
      enter_as_guest(session);
    } else if (word == "help" || word == "?") {
      session.say("login.help"_msg, {{"choices", ways_in(session)}});
    } else if (word == "who") {
      show_who(session, rest);
    } else if (word == "screenreader") {
      const bool on = rest.empty() ? !session.uses_screen_reader() : world::fold(rest) != "off";
      session.preferences().screen_reader = on;
      session.say(on ? "login.screen_reader_on"_msg : "login.screen_reader_off"_msg);
    } else if (word == "quit") {
      session.hang_up("goodbye.quit"_msg, true);
    } else if (!word.empty()) {
      look_up(session, tidy_name(world::trimmed(line.str())));
    }
    return Next::Stay;
  }

  [[nodiscard]] Prompt prompt(const Session& session) const override {
    return {session.words().say("prompt.name"_msg)};
  }

 private:
  void connect(Session& session, std::string_view rest) {
    const std::string name = tidy_name(world::take_word(rest));
    if (world::fold(name) == "guest") {
      enter_as_guest(session);
    } else if (rest.empty()) {
      look_up(session, name);
    } else {
      check(session, name, std::string(rest));
    }
  }

  void look_up(Session& session, const std::string& name) {
    const auto on_found = [this, name](Session& waiting, bool exists, const Account& /*account*/) {
      if (!exists) {
        offer_to_create(waiting, name);
        return;
      }
      ask_password(waiting, [this, name](Session& asked, const std::string& password) {
        check(asked, name, password);
      });
    };
    session.realm().accounts.find(name, session.await(on_found));
  }

  void check(Session& session, const std::string& name, const std::string& password) {
    const auto on_checked = [this](Session& waiting, bool right, const Account& account) {
      if (right) {
        (account.password_expires != 0 ? replace_one_time_password : enter_account)(waiting,
                                                                                    account);
        return;
      }
      // A name that has no account is not logged: it may be a password typed too soon.
      log(Level::Warning, "a login from " + waiting.address() + " failed" +
                              (account.id ? " for " + account.name : ""));
      waiting.drop_input();
      waiting.say("login.wrong"_msg);
      if (++wrong_passwords_ == kMostWrongPasswords) {
        waiting.hang_up("goodbye.wrong_passwords"_msg, false);
      }
    };
    if (may_try_login(session)) {
      session.realm().accounts.check_password(name, password, session.realm().unix_time(),
                                              session.await(on_checked));
    }
  }

  int wrong_passwords_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_login_screen() { return std::make_unique<NameScreen>(); }

void begin_login(Session& session) {
  const Realm& realm = session.realm();
  session.replace_screens(make_login_screen());
  if (realm.library.banner.empty()) {
    session.say("login.banner"_msg, {{"name", Text::literal(realm.settings.name)}});
  } else {
    session.show(realm.library.banner);
  }
  session.say("login.hint"_msg, {{"choices", ways_in(session)}});
}

}  // namespace mud
