#include "mud/session/login.h"

#include <algorithm>
#include <array>

#include "mud/commands/who.h"
#include "mud/server/log.h"
#include "mud/server/realm.h"
#include "mud/server/recall.h"
#include "mud/server/tokens.h"
#include "mud/session/names.h"
#include "mud/session/passwords.h"
#include "mud/session/registration.h"
#include "mud/session/session.h"
#include "mud/store/password.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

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

void welcome(Session& session, Key greeting, const Account& account, bool is_guest,
             const Roster::Return& by = {}) {
  session.say(greeting, {{"name", Text::literal(account.name)}});
  session.realm().roster.log_in(session, account, is_guest, by);
}

void enter_account(Session& session, const Account& account, const Roster::Return& by = {}) {
  const auto on_recalled = [account, by](Session& back, bool /*yes*/, const Account& /*none*/) {
    const Sanctions& sanctions = back.realm().sanctions;
    if (const Sanction* ban = sanctions.find(Sanction::Kind::Ban, account.name, "");
        ban != nullptr && account.role != Role::Admin) {
      log(Level::Info, "refused " + account.name + ", who is banned, from " + back.address());
      back.hang_up(sanctions.explain(back.words(), *ban), true);
    } else {
      welcome(back, "login.welcome"_msg, account, false, by);
    }
  };
  recall_adventure_of(session.realm(), account.id, session.await(on_recalled));
}

/// A one-time password does nothing but let its holder choose another.
void replace_one_time_password(Session& session, const Account& account) {
  const auto on_stored = [](Session& waiting, bool stored, const Account& changed) {
    stored ? enter_account(waiting, changed) : waiting.say("password.overtaken"_msg);
  };
  session.say("login.one_time"_msg);
  ask_new_password(session, [account, on_stored](Session& asked, const std::string& password) {
    asked.realm().accounts.set_password(account, password, asked.await(on_stored));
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
    if (realm.roster.find_named(name) == nullptr) {
      welcome(session, "login.guest"_msg, {.id = new_id(realm), .name = name}, true);
      return;
    }
  }
  session.hang_up("goodbye.full"_msg, false);
}

void refuse_password(Session& session, Key why) {
  session.drop_input();
  session.say(why);
  if (++session.wrong_passwords == session.realm().settings.wrong_passwords) {
    session.realm().note_drop(Drop::WrongPasswords);
    session.hang_up("goodbye.wrong_passwords"_msg, false);
  }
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
  check_new_name(session, name, [name, on_answer](Session& asking) {
    asking.push(make_question(
        {asking.words().say("prompt.create"_msg, {{"name", Text::literal(name)}})}, on_answer));
  });
}

void look_up(Session& session, const std::string& name) {
  const auto on_found = [name](Session& waiting, bool exists, const Account& /*account*/) {
    if (!exists) {
      offer_to_create(waiting, name);
      return;
    }
    ask_password(waiting, [name](Session& asked, const std::string& password) {
      log_in_by_password(asked, name, password);
    });
  };
  session.realm().accounts.find(name, session.await(on_found));
}

void connect(Session& session, std::string_view rest) {
  const std::string name = tidy_name(world::take_word(rest));
  if (login_command(session.words(), world::fold(name)) == "guest") {
    enter_as_guest(session);
  } else if (rest.empty()) {
    look_up(session, name);
  } else {
    log_in_by_password(session, name, std::string(rest));
  }
}

/// The greeting goes without their names: the client has not yet said whether it can show them.
void offer_languages(Session& session, bool named = true) {
  const Catalogue& words = session.words();
  std::vector<Text> entries;
  for (const auto& [code, language] : session.realm().library.languages) {
    const Arguments entry{{"code", Text::literal(code)},
                          {"name", language.words.say("language.name"_msg)}};
    entries.push_back(named ? words.say("language.entry"_msg, entry) : entry.front().value);
  }
  session.say("language.offer"_msg, {{"languages", words.list(entries, "list.or"_msg)}});
}

void choose_language(Session& session, std::string_view typed) {
  const Library& library = session.realm().library;
  if (const std::string code = library.code_meant(typed); library.languages.contains(code)) {
    session.preferences().language = code;
    show_ways_in(session);
  } else {
    offer_languages(session);
  }
}

/// The bottom screen until login succeeds.
class NameScreen final : public Screen {
 public:
  Next take(Session& session, const PlayerText& line) override {
    std::string_view rest = line.str();
    const std::string typed = world::fold(world::take_word(rest));
    const std::string word = login_command(session.words(), typed);
    if (word == "connect" && !rest.empty()) {
      connect(session, rest);
    } else if (word == "resume" && !rest.empty()) {
      log_in_by_token(session, rest);
    } else if (word == "guest") {
      enter_as_guest(session);
    } else if (word == "help" || typed == "?") {
      session.say("login.help"_msg, {{"choices", ways_in(session)}});
      offer_languages(session);
    } else if (word == "language") {
      choose_language(session, rest);
    } else if (word == "who") {
      show_who(session, rest);
    } else if (word == "screenreader") {
      const bool on =
          rest.empty() ? !session.uses_screen_reader() : session.words().word_meant(rest) != "off";
      session.preferences().screen_reader = on;
      session.say(on ? "login.screen_reader_on"_msg : "login.screen_reader_off"_msg);
    } else if (word == "quit") {
      session.hang_up("goodbye.quit"_msg, true);
    } else if (!typed.empty()) {
      look_up(session, tidy_name(world::trimmed(line.str())));
    }
    return Next::Stay;
  }

  [[nodiscard]] Prompt prompt(const Session& session) const override {
    return {session.words().say("prompt.name"_msg)};
  }
};

}  // namespace

std::string login_command(const Catalogue& words, const std::string& word) {
  constexpr std::array<std::string_view, 8> kCommands{"connect",  "resume", "guest",        "help",
                                                      "language", "who",    "screenreader", "quit"};
  std::vector<std::string> meanings = words.verbs_meant(word);
  meanings.insert(meanings.begin(), {word, words.word_meant(word)});
  const auto found =
      std::find_first_of(meanings.begin(), meanings.end(), kCommands.begin(), kCommands.end());
  return found == meanings.end() ? "" : *found;
}

void log_in_by_password(Session& session, const std::string& name, const std::string& password) {
  const auto on_checked = [](Session& waiting, bool right, const Account& account) {
    if (right) {
      account.password_expires != 0 ? replace_one_time_password(waiting, account)
                                    : enter_account(waiting, account);
      return;
    }
    // A name that has no account is not logged: it may be a password typed too soon.
    waiting.realm().sparing_log.write(Level::Warning, "failed login",
                                      "a login from " + waiting.address() + " failed" +
                                          (account.id ? " for " + account.name : ""));
    refuse_password(waiting, "login.wrong"_msg);
  };
  const auto check = [name, password, on_checked](Session& asking) {
    asking.realm().accounts.check_password(name, password, asking.address(),
                                           asking.realm().unix_time(), asking.await(on_checked));
  };
  if (session.realm().logins.take(session.network())) {
    check(session);
    return;
  }
  // Whoever has used up this address's share may not be the one who is at the door now.
  const auto on_answer = [check](Session& waiting, bool familiar, const Account& /*account*/) {
    if (familiar) {
      waiting.realm().slow_lane.add(waiting, check);
    } else {
      refuse_password(waiting, "login.too_many"_msg);
    }
  };
  session.realm().accounts.knows_address(name, session.address(), session.await(on_answer));
}

void log_in_by_token(Session& session, std::string_view token, std::int64_t heard) {
  const auto on_redeemed = [by = Roster::Return{hash_token(token), heard}](
                               Session& waiting, bool right, const Account& account) {
    if (!right) {
      waiting.drop_input();
      waiting.say("token.bad"_msg);
      if (const Panel* panel = waiting.panel()) {
        panel->withdraw_token();
      }
    } else if (account.password_hash.empty()) {
      welcome(waiting, "login.welcome"_msg, account, true, by);
    } else {
      enter_account(waiting, account, by);
    }
  };
  if (may_try_login(session)) {
    redeem_token(session.realm(), token, session.await(on_redeemed));
  }
}

std::unique_ptr<Screen> make_login_screen() { return std::make_unique<NameScreen>(); }

void show_ways_in(Session& session) {
  session.say("login.hint"_msg, {{"choices", ways_in(session)}});
}

void begin_login(Session& session) {
  const Realm& realm = session.realm();
  session.replace_screens(make_login_screen());
  if (realm.library.banner.empty()) {
    session.say("login.banner"_msg, {{"name", Text::literal(realm.settings.name)}});
  } else {
    session.show(realm.library.banner);
  }
  if (!session.is_encrypted() && realm.tls_port != 0) {
    session.say("login.tls_port"_msg, {{"port", realm.tls_port}});
  } else if (!session.is_encrypted() && realm.web_url.starts_with("https:")) {
    session.say("login.tls_page"_msg, {{"link", Text::literal(realm.web_url)}});
  }
  show_ways_in(session);
  if (realm.library.languages.size() > 1) {
    offer_languages(session, false);
  }
}

}  // namespace mud
