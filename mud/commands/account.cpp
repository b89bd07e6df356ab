#include "mud/commands/command.h"
#include "mud/commands/core_verbs.h"
#include "mud/commands/names.h"
#include "mud/commands/registration.h"
#include "mud/realm/saver.h"
#include "mud/realm/tokens.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

void say_goodbye(Session& session, bool saved) {
  const bool waits = !session.player()->instance->world->is_shared();
  const Text goodbye = session.words().say(waits ? "goodbye.adventure"_msg : "goodbye.quit"_msg);
  if (saved) {
    session.say("save.done"_msg);
  }
  // The page keeps only the goodbye, so that carries the bad news.
  session.hang_up(saved ? goodbye : session.words().say("save.failed"_msg).add_line(goodbye), true);
}

class AccountVerbs {
 public:
  AccountVerbs(ScreenTypes& screens, Accounts& accounts, Tokens& tokens, Saver& saver, Login& login,
               Registration& registration)
      : accounts_(accounts),
        tokens_(tokens),
        saver_(saver),
        login_(login),
        registration_(registration),
        old_password_(screens, "old_password", PasswordQuestion::Kind::Existing,
                      std::bind_front(&AccountVerbs::check_old_password, this)),
        new_password_(screens, "changed_password", PasswordQuestion::Kind::New,
                      std::bind_front(&AccountVerbs::store_new_password, this)) {}

  void password(const Command& command) {
    command.player.is_guest ? command.say("account.guest"_msg)
                            : old_password_.ask(command.session, {.name = command.player.name});
  }

  void save(const Command& command) {
    if (command.player.is_guest) {
      command.say("account.guest"_msg);
      return;
    }
    saver_.when_saved(command.session.await<bool>([](Session& waiting, bool saved) {
      waiting.say(saved ? "save.done"_msg : "save.failed"_msg);
    }));
  }

  void register_guest(const Command& command) {
    if (!command.player.is_guest) {
      command.say("account.already"_msg);
      return;
    }
    if (command.lacks_argument()) {
      return;
    }
    std::string_view rest = command.rest;
    const std::string name = tidy_name(world::take_word(rest));
    if (!rest.empty()) {
      command.say("account.name_only"_msg);
    }

    const auto on_found = [this, name, &players = command.players()](Session& waiting,
                                                                     const AccountAnswer& found) {
      // An account may be deleted while its owner plays on.
      if (found.yes || players.connected().contains(world::fold(name))) {
        waiting.drop_input();
        waiting.say("name.taken"_msg);
      } else {
        registration_.register_guest(waiting, name);
      }
    };
    accounts_.find(name, command.session.await<AccountAnswer>(on_found));
  }

  void quit(const Command& command) {
    if (!command.player.is_guest) {
      saver_.when_saved(command.session.await<bool>(say_goodbye));
    } else if (command.go_ahead(command.player.holds_adventure(), "confirm.guest_quit"_msg)) {
      command.session.hang_up("goodbye.quit"_msg, true);
    }
  }

 private:
  void check_old_password(Session& session, const Account& account, const std::string& password) {
    const auto on_checked = [this](Session& waiting, const AccountAnswer& right) {
      if (right.yes) {
        new_password_.ask(waiting, right.account);
      } else {
        waiting.drop_input();
        waiting.say("password.wrong"_msg);
      }
    };
    if (login_.may_try(session)) {
      accounts_.check_password(account.name, password, session.address(),
                               session.await<AccountAnswer>(on_checked));
    }
  }

  void store_new_password(Session& session, const Account& account, const std::string& password) {
    const auto on_stored = [this](Session& waiting, const AccountAnswer& stored) {
      if (stored.yes) {
        tokens_.revoke(*waiting.player());
        waiting.player()->password_hash = stored.account.password_hash;
      }
      waiting.say(stored.yes ? "password.changed"_msg : "password.overtaken"_msg);
    };
    accounts_.set_password(account, password, session.await<AccountAnswer>(on_stored));
  }

  Accounts& accounts_;
  Tokens& tokens_;
  Saver& saver_;
  Login& login_;
  Registration& registration_;
  PasswordQuestion old_password_;
  PasswordQuestion new_password_;
};

}  // namespace

Topic account_verbs(ScreenTypes& screens, Accounts& accounts, Tokens& tokens, Saver& saver,
                    Login& login, Registration& registration) {
  const auto verbs =
      std::make_shared<AccountVerbs>(screens, accounts, tokens, saver, login, registration);
  return {"self",
          {
              {"password",
               {},
               std::bind_front(&AccountVerbs::password, verbs),
               Verb::kOnline | Verb::kText},
              {"save", {}, std::bind_front(&AccountVerbs::save, verbs), Verb::kOnline},
              {"register",
               {},
               std::bind_front(&AccountVerbs::register_guest, verbs),
               Verb::kOnline | Verb::kSpeech | Verb::kText},
              {"quit", {}, std::bind_front(&AccountVerbs::quit, verbs), Verb::kTypedWhole},
          }};
}

}  // namespace mud
