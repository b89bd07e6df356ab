#include "mud/commands/registration.h"

#include "mud/base/environment.h"
#include "mud/commands/names.h"
#include "mud/realm/access.h"
#include "mud/realm/accounts.h"
#include "mud/session/session.h"
#include "mud/view/library.h"
#include "world/save/codec.h"
#include "world/text/unicode.h"

namespace mud {

/// "Create a new account?"
class Registration::Offer final : public Screen {
 public:
  static constexpr const char* kName = "create_account";

  Offer(Registration& registration, std::string name)
      : registration_(registration), name_(std::move(name)) {}

  Next take(Session& session, const PlayerText& line) override {
    const std::string answer = world::fold(world::trimmed(line.str()));
    if (session.words().lists("grammar.yes"_msg, answer)) {
      registration_.password_.ask(session, {.id = registration_.login_.new_id(), .name = name_});
    } else if (!answer.empty() && !session.words().lists("grammar.no"_msg, answer)) {
      // Not passed on as a name: after a mistyped one, an auto-login sends its password here.
      session.drop_input();
      session.say("login.not_created"_msg);
    }
    return Next::Close;
  }

  [[nodiscard]] Prompt prompt(const Session& session) const override {
    return {session.words().say("prompt.create"_msg, {{"name", Text::literal(name_)}})};
  }

  [[nodiscard]] SavedScreen save() const override { return {kName, {world::to_json(name_)}}; }

 private:
  Registration& registration_;
  std::string name_;
};

Registration::Registration(const Environment& env, const Library& library, const Access& access,
                           Accounts& accounts, Logins& logins, Login& login, ScreenTypes& screens)
    : env_(env),
      library_(library),
      access_(access),
      accounts_(accounts),
      logins_(logins),
      login_(login),
      password_(screens, "first_password", PasswordQuestion::Kind::New,
                std::bind_front(&Registration::create, this)) {
  screens[Offer::kName] = [this](const world::RawJson& state) {
    return std::make_unique<Offer>(*this, world::from_json<std::string>(state));
  };
}

void Registration::offer(Session& session, const std::string& name) {
  check_name(session, name, [this, name](Session& checked) {
    checked.push(std::make_unique<Offer>(*this, name));
  });
}

void Registration::register_guest(Session& session, const std::string& name) {
  check_name(session, name, [this, name](Session& checked) {
    password_.ask(checked, {.id = checked.player()->id, .name = name});
  });
}

void Registration::check_name(Session& session, const std::string& name,
                              const std::function<void(Session&)>& then) {
  std::optional<Key> fault = name_fault(name, library_);
  if (!fault && !env_.settings.registration) {
    fault = session.player() == nullptr ? "login.closed"_msg : "account.closed"_msg;
  }
  if (!fault && !access_.logging_in.refusal(session.words(), {.name = name}).empty()) {
    fault = "name.taken"_msg;
  }
  if (fault) {
    session.drop_input();
    session.say(*fault);
    return;
  }

  const auto on_found = [then](Session& waiting, const std::string& alike) {
    if (alike.empty()) {
      then(waiting);
    } else {
      waiting.drop_input();
      waiting.say("name.alike"_msg, {{"name", Text::literal(alike)}});
    }
  };
  accounts_.find_alike(name, session.await<std::string>(on_found));
}

void Registration::create(Session& session, Account account, const std::string& password) {
  if (!login_.may_try(session)) {
    return;
  }
  const auto on_stored = [this](Session& waiting, const AccountAnswer& made) {
    if (!made.yes) {
      waiting.drop_input();
      waiting.say("name.taken"_msg);
      return;
    }
    log(Level::Info, made.account.name + " registered from " + waiting.address());
    if (waiting.player() == nullptr) {
      login_.welcome(waiting, "login.created"_msg, made.account, false);
    }
  };
  account.preferences = session.preferences().to_rows();
  accounts_.create(
      account, password,
      [this, resume = session.await<AccountAnswer>(on_stored)](const Result<AccountAnswer>& made) {
        // The account has been made even if the connection dropped meanwhile.
        if (made.value.yes) {
          logins_.note_new_account(made.value.account);
        }
        resume(made);
      });
}

}  // namespace mud
