#include "mud/commands/password_question.h"

#include <utility>

#include "mud/session/session.h"
#include "mud/store/account_fields.h"
#include "mud/store/password.h"
#include "net/address.h"
#include "world/save/codec.h"

namespace mud {

struct PasswordSoFar {
  Account account;
  std::string first;  ///< A new password that has been typed once.
};

void fields(auto& f, PasswordSoFar& x) { f("account", x.account)("first", x.first); }

class PasswordQuestion::Open final : public Screen {
 public:
  Open(const PasswordQuestion& question, PasswordSoFar so_far)
      : question_(question), so_far_(std::move(so_far)) {}

  Next take(Session& session, const PlayerText& line) override {
    const std::string& typed = line.str();
    const std::string first = std::exchange(so_far_.first, {});
    if (question_.kind_ == Kind::Existing || (!first.empty() && typed == first)) {
      question_.then_(session, so_far_.account, typed);
      return Next::Close;
    }
    if (first.empty() && typed.empty()) {
      session.say("password.cancelled"_msg);
      return Next::Close;
    }
    if (first.empty() && is_allowed_password(typed)) {
      so_far_.first = typed;
    } else {
      session.drop_input();
      session.say(first.empty() ? "password.length"_msg : "password.differs"_msg,
                  {{"least", kShortestPassword}, {"most", kLongestPassword}});
    }
    return Next::Stay;
  }

  [[nodiscard]] Prompt prompt(const Session& session) const override {
    const Key for_new =
        so_far_.first.empty() ? "prompt.new_password"_msg : "prompt.repeat_password"_msg;
    return {session.words().say(question_.kind_ == Kind::New ? for_new : "prompt.password"_msg),
            true};
  }

  [[nodiscard]] SavedScreen save() const override {
    return {question_.name_, {world::to_json(so_far_)}};
  }

 private:
  const PasswordQuestion& question_;
  PasswordSoFar so_far_;
};

PasswordQuestion::PasswordQuestion(ScreenTypes& types, std::string name, Kind kind, Then then)
    : name_(std::move(name)), kind_(kind), then_(std::move(then)) {
  types[name_] = [this](const world::RawJson& state) {
    return std::make_unique<Open>(*this, world::from_json<PasswordSoFar>(state));
  };
}

void PasswordQuestion::ask(Session& session, const Account& account) const {
  if (!session.is_encrypted() && !net::is_loopback(session.address()) &&
      !std::exchange(session.warned_of_clear_text, true)) {
    session.say("password.clear_text"_msg);
  }
  session.push(std::make_unique<Open>(*this, PasswordSoFar{account, {}}));
}

}  // namespace mud
