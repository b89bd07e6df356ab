// `whois` and `resetpassword`.

#include "mud/base/environment.h"
#include "mud/commands/command.h"
#include "mud/features/moderation/moderation.h"
#include "mud/realm/logins.h"
#include "mud/realm/tokens.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "mud/view/durations.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr std::int64_t kOneTimePasswordSeconds = 86'400;

}  // namespace

void Moderation::show_whois(Session& session, const std::string& name, const Account* account,
                            const std::vector<Visit>& visits) {
  const Catalogue& words = session.words();
  const auto connected = players_.connected().find(world::fold(name));
  const Player* player = connected == players_.connected().end() ? nullptr : connected->second;
  if (account == nullptr && player == nullptr) {
    session.say("staff.no_account"_msg, {{"name", PlayerText(name)}});
    return;
  }
  session.show(account != nullptr ? words.say("whois.account"_msg,
                                              {{"name", Text::literal(account->name)},
                                               {"role", Text::literal(name_of(account->role))}})
                                  : words.say("whois.guest"_msg, {{"name", player->shown_name()}}));
  if (player != nullptr) {
    session.say("whois.connected"_msg, {{"address", Text::literal(player->client->address())},
                                        {"world", Text::literal(player->instance->world->id)}});
  }
  for (const Sanction::Kind kind : {Sanction::Kind::Ban, Sanction::Kind::Mute}) {
    if (const Sanction* found = sanctions_.find(kind, name, "")) {
      session.say(
          kind == Sanction::Kind::Ban ? "whois.banned"_msg : "whois.muted"_msg,
          {{"term", sanctions_.term(words, *found)}, {"reason", PlayerText(found->reason)}});
    }
  }
  for (const Visit& visit : visits) {
    session.say("whois.visit"_msg,
                {{"address", Text::literal(visit.address)},
                 {"age", describe_duration(words, env_.clock.unix_time() - visit.time)}});
  }
}

void Moderation::whois(const Command& command) {
  if (command.lacks_argument()) {
    return;
  }
  struct Record {
    std::optional<Account> account;
    std::vector<Visit> visits;
  };
  const std::string name(command.rest);
  const auto read = [name](Store& store) {
    const std::optional<Account> account = store.find(name);
    return Record{account, account ? store.visits(account->id) : std::vector<Visit>()};
  };
  const auto show = [this, name](Session& waiting, const Record& record) {
    show_whois(waiting, name, record.account ? &*record.account : nullptr, record.visits);
  };
  storage_.run<Record>(read, command.session.await<Record>(show));
}

void Moderation::reset_password(const Command& command) {
  if (command.lacks_argument()) {
    return;
  }
  const std::string password = typable_secret(env_.random());
  const auto on_set = [password, typed = PlayerText(command.rest)](Session& waiting,
                                                                   const AccountAnswer& set) {
    const Account& account = set.account;
    const Key refusal = account.id ? "staff.is_admin"_msg : "staff.no_account"_msg;
    waiting.say(set.yes ? "staff.one_time"_msg : refusal,
                {{"name", account.id ? Text::literal(account.name) : typed},
                 {"password", Text::literal(password)},
                 {"duration", describe_duration(waiting.words(), kOneTimePasswordSeconds)}});
  };

  accounts_.set_one_time_password(
      std::string(command.rest), password, env_.clock.unix_time() + kOneTimePasswordSeconds,
      [this,
       resume = command.session.await<AccountAnswer>(on_set)](const Result<AccountAnswer>& set) {
        if (set.value.yes) {
          logins_.shut_out(set.value.account.id);
        }
        resume(set);
      });
}

}  // namespace mud
