#include "mud/session/registration.h"

#include "mud/commands/nouns.h"
#include "mud/server/log.h"
#include "mud/server/realm.h"
#include "mud/session/login.h"
#include "mud/session/names.h"
#include "mud/session/passwords.h"
#include "mud/session/session.h"
#include "world/text/unicode.h"

namespace mud {

void check_new_name(Session& session, const std::string& name,
                    const std::function<void(Session&)>& then) {
  const Realm& realm = session.realm();
  std::optional<Key> fault = name_fault(name, realm.library.language(Library::kEnglish).words);
  const std::string folded = world::fold(name);
  for (const auto& [code, language] : realm.library.languages) {
    if (!fault && (!login_command(language.words, folded).empty() ||
                   direction_meant(language.words, folded))) {
      fault = "name.reserved"_msg;
    }
  }
  if (!fault && !realm.settings.registration) {
    fault = session.player() == nullptr ? "login.closed"_msg : "account.closed"_msg;
  }
  if (!fault && realm.sanctions.find(Sanction::Kind::Ban, name, "") != nullptr) {
    fault = "name.taken"_msg;
  }
  if (fault) {
    session.drop_input();
    session.say(*fault);
    return;
  }
  session.realm().accounts.find_alike(
      name, session.await([then](Session& waiting, bool alike, const Account& other) {
        if (alike) {
          waiting.drop_input();
          waiting.say("name.alike"_msg, {{"name", Text::literal(other.name)}});
        } else {
          then(waiting);
        }
      }));
}

void register_account(Session& session, world::HeroId id, const std::string& name,
                      const std::function<void(Session&, const Account&)>& then) {
  const auto on_stored = [then](Session& waiting, bool made, const Account& account) {
    if (!made) {
      waiting.drop_input();
      waiting.say("name.taken"_msg);
      return;
    }

    log(Level::Info, account.name + " registered from " + waiting.address());
    then(waiting, account);
  };
  ask_new_password(session, [id, name, on_stored](Session& asked, const std::string& password) {
    if (may_try_login(asked)) {
      Realm& realm = asked.realm();
      // The account is made even if the connection drops meanwhile.
      const auto report = [&realm, resume = asked.await(on_stored)](Answer answer,
                                                                    const Account& account) {
        if (answer == Answer::Yes) {
          realm.roster.enrol(account);
        }
        resume(answer, account);
      };
      realm.accounts.create({id, name, "", Role::Player, asked.preferences().to_rows()}, password,
                            report);
    }
  });
}

}  // namespace mud
