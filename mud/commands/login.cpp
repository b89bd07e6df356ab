#include "mud/commands/login.h"

#include "mud/base/environment.h"
#include "mud/commands/names.h"
#include "mud/realm/access.h"
#include "mud/realm/game_loader.h"
#include "mud/realm/players.h"
#include "mud/realm/tokens.h"
#include "mud/session/session.h"
#include "mud/view/library.h"

namespace mud {

namespace {

constexpr int kTriesAtShortName = 4;
constexpr int kTriesAtGuestName = 100;

}  // namespace

Login::Login(Environment& env, const Library& library, const Access& access, Accounts& accounts,
             Tokens& tokens, const Players& players, Logins& logins, GameLoader& loader,
             ScreenTypes& screens)
    : queue(env.clock),
      env_(env),
      library_(library),
      access_(access),
      accounts_(accounts),
      tokens_(tokens),
      players_(players),
      logins_(logins),
      loader_(loader),
      attempts_(
          env.clock, [&env] { return env.settings.logins_per_minute; }, "limits.logins_per_minute"),
      password_(screens, "login_password", PasswordQuestion::Kind::Existing,
                [this](Session& session, const Account& account, const std::string& password) {
                  by_password(session, account.name, password);
                }),
      after_one_time_password_(screens, "password_after_reset", PasswordQuestion::Kind::New,
                               std::bind_front(&Login::replace_one_time_password, this)) {}

world::HeroId Login::new_id() const { return {env_.random() | 1U}; }

bool Login::may_try(Session& session) {
  if (attempts_.take(session.network())) {
    return true;
  }
  session.drop_input();
  session.say("login.too_many"_msg);
  return false;
}

void Login::welcome(Session& session, Key greeting, const Account& account, bool is_guest,
                    const TokenLogin& by) {
  session.say(greeting, {{"name", Text::literal(account.name)}});
  logins_.log_in(session, session.preferences(), account, is_guest, by);
}

void Login::enter_account(Session& session, const Account& account, const TokenLogin& by) {
  const auto on_loaded = [this, account, by](Session& waiting, bool /*done*/) {
    if (const Text refusal = access_.logging_in.refusal(waiting.words(), account);
        !refusal.empty()) {
      log(Level::Info, "refused " + account.name + ", who is banned, from " + waiting.address());
      waiting.hang_up(refusal, true);
    } else {
      welcome(waiting, "login.welcome"_msg, account, false, by);
    }
  };
  loader_.load_player(account.id, session.await<bool>(on_loaded));
}

void Login::replace_one_time_password(Session& session, const Account& account,
                                      const std::string& password) {
  const auto on_stored = [this](Session& waiting, const AccountAnswer& stored) {
    stored.yes ? enter_account(waiting, stored.account) : waiting.say("password.overtaken"_msg);
  };
  accounts_.set_password(account, password, session.await<AccountAnswer>(on_stored));
}

void Login::as_guest(Session& session) {
  if (!env_.settings.guests) {
    session.drop_input();
    session.say("login.no_guests"_msg);
    return;
  }
  if (!may_try(session)) {
    return;
  }
  const Catalogue& english = library_.language(Library::kEnglish).words;
  for (int tries = 0; tries < kTriesAtGuestName; ++tries) {
    const std::string name = guest_name(env_.random(), tries >= kTriesAtShortName, english);
    if (players_.find_named(name) == nullptr) {
      welcome(session, "login.guest"_msg, {.id = new_id(), .name = name}, true);
      return;
    }
  }
  session.hang_up("goodbye.full"_msg, false);
}

void Login::refuse_password(Session& session, Key why) {
  session.drop_input();
  session.say(why);
  if (++session.wrong_passwords == env_.settings.wrong_passwords) {
    env_.note_drop(Drop::WrongPasswords);
    session.hang_up("goodbye.wrong_passwords"_msg, false);
  }
}

void Login::enter_with_password(Session& session, const Account& account) {
  if (account.password_expires != 0) {
    // A one-time password does nothing but let its holder choose another.
    session.say("login.one_time"_msg);
    after_one_time_password_.ask(session, account);
  } else {
    enter_account(session, account);
  }
}

void Login::check_password(Session& session, const std::string& name, const std::string& password,
                           const Then& then) {
  const auto on_checked = [this, then](Session& waiting, const AccountAnswer& right) {
    const Account& account = right.account;
    if (!right.yes) {
      // A name that has no account is not logged: it may be a password typed too soon.
      env_.throttled_log.write(Level::Warning, "failed login",
                               "a login from " + waiting.address() + " failed" +
                                   (account.id ? " for " + account.name : ""));
      refuse_password(waiting, "login.wrong"_msg);
    } else {
      then(waiting, account);
    }
  };
  accounts_.check_password(name, password, session.address(),
                           session.await<AccountAnswer>(on_checked));
}

void Login::by_password(Session& session, const std::string& name, const std::string& password) {
  verify(session, name, password, std::bind_front(&Login::enter_with_password, this));
}

void Login::verify(Session& session, const std::string& name, const std::string& password,
                   const Then& then) {
  if (attempts_.take(session.network())) {
    check_password(session, name, password, then);
    return;
  }
  // It may have been someone else at this address who used up its share.
  const auto on_answer = [this, name, password, then](Session& waiting, bool familiar) {
    if (familiar) {
      queue.add(waiting, [this, name, password, then](Session& next) {
        check_password(next, name, password, then);
      });
    } else {
      refuse_password(waiting, "login.too_many"_msg);
    }
  };
  accounts_.knows_address(name, session.address(), session.await<bool>(on_answer));
}

void Login::by_token(Session& session, std::string_view token, std::int64_t heard) {
  const auto on_redeemed = [this, by = TokenLogin{hash_token(token), heard}](
                               Session& waiting, const AccountAnswer& right) {
    if (!right.yes) {
      waiting.drop_input();
      waiting.say("token.bad"_msg);
      if (SideChannel* channel = waiting.side_channel()) {
        channel->on_token_refused();
      }
    } else if (right.account.password_hash.empty()) {
      welcome(waiting, "login.welcome"_msg, right.account, true, by);
    } else {
      enter_account(waiting, right.account, by);
    }
  };
  const Settings& settings = env_.settings;
  if (!settings.owner_token.empty() && hash_token(token) == hash_token(settings.owner_token)) {
    accounts_.find(settings.owner, session.await<AccountAnswer>(on_redeemed));
  } else if (may_try(session)) {
    tokens_.redeem(token, session.await<AccountAnswer>(on_redeemed));
  }
}

}  // namespace mud
