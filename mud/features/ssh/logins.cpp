// Who is let in over SSH. A client may wait between proving who it is and asking to play, so nobody
// enters the game until then, and the proof must still hold.

#include "mud/commands/login.h"
#include "mud/commands/name_prompt.h"
#include "mud/commands/names.h"
#include "mud/features/ssh/ssh.h"
#include "mud/realm/accounts.h"
#include "mud/session/session.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

/// No name or password is longer.
constexpr std::size_t kLongestCredential = 1024;

}  // namespace

void Ssh::check(Session& session, const net::Credentials& credentials) {
  using Method = net::Credentials::Method;
  const std::string name =
      tidy_name(PlayerText(credentials.name.substr(0, kLongestCredential)).str());
  const auto on_found = [this, name, credentials](Session& waiting, const AccountAnswer& found) {
    if (!found.yes && credentials.method != Method::KeyOffer) {
      waiting.accept([this](Session& opened) { name_prompt_.greet(opened); });
    } else if (credentials.method == Method::Password) {
      check_password(waiting, name, credentials.secret);
    } else if (credentials.method != Method::None) {
      check_key(waiting, name, credentials);
    } else {
      // `ssh HOST` gives the user's name on their own machine, which may be somebody else's here.
      waiting.say("ssh.account"_msg, {{"name", Text::literal(found.account.name)}});
    }
  };
  accounts_.find(name, session.await<AccountAnswer>(on_found));
}

void Ssh::check_password(Session& session, const std::string& name, const std::string& password) {
  if (world::find_bad_byte(password) != std::string_view::npos) {
    session.say("input.not_utf8"_msg);
    return;
  }
  const auto enter = [this](const Account& proved, Session& opened) {
    const auto on_found = [this, proved](Session& waiting, const AccountAnswer& now) {
      now.account.password_hash == proved.password_hash
          ? login_.enter_with_password(waiting, now.account)
          : name_prompt_.greet(waiting);
    };
    accounts_.find(proved.name, opened.await<AccountAnswer>(on_found));
  };
  login_.verify(session, name, PlayerText(password.substr(0, kLongestCredential)).str(),
                [enter](Session& waiting, const Account& account) {
                  waiting.accept(std::bind_front(enter, account));
                });
}

void Ssh::check_key(Session& session, const std::string& name,
                    const net::Credentials& credentials) {
  const auto enter = [this, name, key = credentials.secret](Session& opened) {
    find_by_key(opened, name, key, [this](Session& waiting, const Account& account) {
      account.id ? login_.enter_account(waiting, account) : name_prompt_.greet(waiting);
    });
  };
  const bool proved = credentials.method == net::Credentials::Method::Key;
  find_by_key(session, name, credentials.secret,
              [this, enter, proved](Session& waiting, const Account& account) {
                if (account.id && !proved) {
                  waiting.accept([](Session& /*opened*/) {});
                } else if (account.id && login_.may_try(waiting)) {
                  waiting.accept(enter);
                }
              });
}

void Ssh::find_by_key(Session& session, const std::string& name, const std::string& fingerprint,
                      std::function<void(Session&, const Account&)> then) {
  storage_.run<Account>(
      [name, fingerprint](Store& store) {
        const std::optional<Account> found = store.find(name);
        return found && has_ssh_key(store.database(), found->id, fingerprint) ? *found : Account();
      },
      session.await<Account>(std::move(then)));
}

}  // namespace mud
