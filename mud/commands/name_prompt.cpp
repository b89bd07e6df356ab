#include "mud/commands/name_prompt.h"

#include "mud/base/environment.h"
#include "mud/commands/names.h"
#include "mud/commands/registration.h"
#include "mud/commands/who.h"
#include "mud/realm/accounts.h"
#include "mud/session/session.h"
#include "mud/session/sessions.h"
#include "mud/view/library.h"
#include "world/text/unicode.h"

namespace mud {

NamePrompt::NamePrompt(const Environment& env, const Library& library, Accounts& accounts,
                       const Players& players, Sessions& sessions, Login& login,
                       Registration& registration)
    : env_(env),
      library_(library),
      accounts_(accounts),
      players_(players),
      login_(login),
      registration_(registration) {
  sessions.before_login = {std::bind_front(&NamePrompt::take, this), [](const Session& session) {
                             return Prompt{session.words().say("prompt.name"_msg)};
                           }};
}

void NamePrompt::look_up(Session& session, const std::string& name) {
  const auto on_found = [this, name](Session& waiting, const AccountAnswer& found) {
    found.yes ? login_.ask_password(waiting, name) : registration_.offer(waiting, name);
  };
  accounts_.find(name, session.await<AccountAnswer>(on_found));
}

Text NamePrompt::ways_in(const Session& session) const {
  const Catalogue& words = session.words();
  std::vector<Text> ways{words.say("login.way_name"_msg)};
  if (env_.settings.registration) {
    ways.push_back(words.say("login.way_new"_msg));
  }
  if (env_.settings.guests) {
    ways.push_back(words.say("login.way_guest"_msg));
  }
  return words.list(ways, "list.or"_msg);
}

void NamePrompt::connect(Session& session, std::string_view rest) {
  const std::string name = tidy_name(world::take_word(rest));
  if (login_command(session.words(), world::fold(name)) == "guest") {
    login_.as_guest(session);
  } else if (rest.empty()) {
    look_up(session, name);
  } else {
    login_.by_password(session, name, std::string(rest));
  }
}

/// The greeting goes without their names: the client has not yet said whether it can show them.
void NamePrompt::offer_languages(Session& session, bool named) const {
  const Catalogue& words = session.words();
  std::vector<Text> entries;
  for (const auto& [code, language] : library_.languages) {
    const Arguments entry{{"code", Text::literal(code)},
                          {"name", language.words.say("language.name"_msg)}};
    entries.push_back(named ? words.say("language.entry"_msg, entry) : entry.front().value);
  }
  session.say("language.offer"_msg, {{"languages", words.list(entries, "list.or"_msg)}});
}

void NamePrompt::choose_language(Session& session, std::string_view typed) const {
  if (const std::string code = library_.code_meant(typed); library_.languages.contains(code)) {
    session.preferences().language = code;
    show_ways_in(session);
  } else {
    offer_languages(session);
  }
}

void NamePrompt::take(Session& session, const PlayerText& line) {
  std::string_view rest = line.str();
  const std::string typed = world::fold(world::take_word(rest));
  const std::string word = login_command(session.words(), typed);
  if (word == "connect" && !rest.empty()) {
    connect(session, rest);
  } else if (word == "resume" && !rest.empty()) {
    login_.by_token(session, rest);
  } else if (word == "guest") {
    login_.as_guest(session);
  } else if (word == "help" || typed == "?") {
    session.say("login.help"_msg, {{"choices", ways_in(session)}});
    offer_languages(session);
  } else if (word == "language") {
    choose_language(session, rest);
  } else if (word == "who") {
    show_who(players_, session, rest);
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
}

void NamePrompt::show_ways_in(Session& session) const {
  session.say("login.hint"_msg, {{"choices", ways_in(session)}});
}

Text NamePrompt::notices(const Session& session) const {
  const Catalogue& words = session.words();
  Text text = library_.banner;
  if (!session.is_encrypted() && env_.tls_port != 0) {
    text.add_line(words.say("login.tls_port"_msg, {{"port", env_.tls_port}}));
  } else if (!session.is_encrypted() && env_.web_url.starts_with("https:")) {
    text.add_line(words.say("login.tls_page"_msg, {{"link", Text::literal(env_.web_url)}}));
  }
  return text;
}

void NamePrompt::greet(Session& session) const {
  if (library_.banner.empty()) {
    session.say("login.banner"_msg, {{"name", Text::literal(env_.settings.name)}});
  }
  if (const Text text = notices(session); !text.empty()) {
    session.show(text);
  }
  show_ways_in(session);
  if (library_.languages.size() > 1) {
    offer_languages(session, false);
  }
}

}  // namespace mud
