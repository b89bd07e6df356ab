#include "mud/features/privacy/privacy.h"

#include <algorithm>

#include "mud/base/environment.h"
#include "mud/commands/command.h"
#include "mud/commands/login.h"
#include "mud/commands/verb_table.h"
#include "mud/realm/access.h"
#include "mud/realm/accounts.h"
#include "mud/realm/logins.h"
#include "mud/realm/message.h"
#include "mud/realm/saver.h"
#include "mud/session/sessions.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"

namespace mud {

namespace {

constexpr std::string_view kExportMessage = "Community.Export";
constexpr FeatureSetting kExportsPerMinute{"limits.exports_per_minute", 2};

}  // namespace

std::vector<FeatureSetting> Privacy::settings() { return {kExportsPerMinute}; }

Privacy::Privacy(Environment& env, Storage& storage, const Access& access,
                 const std::vector<AccountRows>& rows, Accounts& accounts, Saver& saver,
                 Logins& logins, Sessions& sessions, Login& login, VerbTable& verbs)
    : env_(env),
      storage_(storage),
      access_(access),
      rows_(rows),
      accounts_(accounts),
      saver_(saver),
      logins_(logins),
      login_(login),
      exports_(env, kExportsPerMinute),
      password_(sessions.screen_types, "password_to_unregister", PasswordQuestion::Kind::Existing,
                std::bind_front(&Privacy::check_password, this)) {
  constexpr unsigned kWhole = Verb::kOnline | Verb::kYields | Verb::kTypedWhole;
  verbs.add(
      {"self",
       {{"export", {}, std::bind_front(&Privacy::export_data, this), kWhole},
        {"unregister", {}, std::bind_front(&Privacy::unregister, this), kWhole | Verb::kText}}});
}

void Privacy::export_data(const Command& command) {
  if (command.lacks_account() || command.is_too_often(exports_)) {
    return;
  }
  const auto show = [](Session& waiting, const std::string& json) {
    if (waiting.wants(kExportMessage)) {
      waiting.send(Message(kExportMessage).put({}, json).finish());
      waiting.say("export.sent"_msg);
      return;
    }
    waiting.say("export.follows"_msg);
    // Not wrapped, which would break its strings.
    waiting.write(json);
  };
  saver_.when_saved([this, id = command.player.id, done = command.session.await<std::string>(show)](
                        const Result<bool>& /*saved*/) {
    storage_.run<std::string>(
        [id, rows = rows_](Store& store) { return export_account(store, id, rows); }, done);
  });
}

/// Staff and the muted would take the record of what they have done with them.
bool Privacy::may_unregister(Session& session) const {
  const Player& player = *session.player();
  const Catalogue& words = session.words();
  Text refusal = player.role != Role::Player ? words.say("unregister.staff"_msg)
                                             : access_.acting.refusal(words, player);
  refusal = refusal.empty() ? access_.speaking.refusal(words, player) : refusal;
  session.show(refusal);
  return refusal.empty();
}

void Privacy::unregister(const Command& command) {
  if (!command.lacks_account() && may_unregister(command.session)) {
    command.say("unregister.warning"_msg, {{"name", command.player.shown_name()}});
    password_.ask(command.session, command.player.account());
  }
}

void Privacy::check_password(Session& session, const Account& account,
                             const std::string& password) {
  const auto on_checked = [this, id = account.id](Session& waiting, const AccountAnswer& right) {
    if (right.yes && right.account.id == id) {
      erase(waiting, right.account);
    } else {
      waiting.drop_input();
      waiting.say("unregister.kept"_msg);
    }
  };
  if (login_.may_try(session)) {
    accounts_.check_password(account.name, password, session.address(),
                             session.await<AccountAnswer>(on_checked));
  }
}

void Privacy::erase(Session& session, const Account& account) {
  if (!may_unregister(session)) {
    return;
  }
  const auto remove = [id = account.id, needed = access_.needed,
                       now = env_.clock.unix_time()](Store& store) {
    if (std::any_of(needed.begin(), needed.end(),
                    [&](const auto& is_needed) { return is_needed(store.database(), id, now); })) {
      return false;
    }
    store.remove(id);
    return true;
  };
  const auto on_answer = [this, account](bool is_gone) {
    if (is_gone) {
      log(Level::Info, account.name + " deleted their account");
      logins_.erase_account(account.id);
    }
  };
  storage_.run<bool>(remove, on_answer, session.await<bool>([](Session& still, bool /*is_gone*/) {
    still.say("unregister.needed"_msg);
  }));
}

}  // namespace mud
