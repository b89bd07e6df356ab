// `whois`, `alts`, `resetpassword` and `renameaccount`.

#include <algorithm>

#include "mud/base/environment.h"
#include "mud/commands/command.h"
#include "mud/commands/names.h"
#include "mud/features/moderation/moderation.h"
#include "mud/realm/instances.h"
#include "mud/realm/logins.h"
#include "mud/realm/tokens.h"
#include "mud/session/notice.h"
#include "mud/session/pager.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "mud/view/durations.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr std::int64_t kOneTimePasswordSeconds = 86'400;
constexpr std::size_t kMostAccountsListed = 100;

struct Sighting {
  std::string name;
  Visit visit;
};

/// The latest first. `typed` is an address, a range, or a name that stands for its addresses.
std::optional<std::vector<Sighting>> sightings_at(Store& store, const std::string& typed) {
  std::vector<net::AddressRange> ranges;
  if (const std::optional<net::AddressRange> range = net::AddressRange::parse(typed)) {
    ranges = {range->network()};
  } else if (const std::optional<Account> account = store.find(typed)) {
    for (const Visit& visit : store.visits(account->id)) {
      if (const std::optional<net::AddressRange> own = net::AddressRange::parse(visit.address)) {
        ranges.push_back(own->network());
      }
    }
  } else {
    return std::nullopt;
  }
  std::vector<Sighting> found;
  for (Rows rows = store.database().query("SELECT name, address, time FROM addresses JOIN accounts "
                                          "ON id = account ORDER BY time DESC");
       found.size() < kMostAccountsListed && rows.next();) {
    const std::optional<net::AddressRange> host = net::AddressRange::parse(rows.text(1));
    if (host && std::any_of(ranges.begin(), ranges.end(),
                            [&](const net::AddressRange& one) { return one.contains(*host); })) {
      found.push_back({rows.text(0), {rows.text(1), rows.integer(2)}});
    }
  }
  return found;
}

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
  for (const Sanction::Kind kind :
       {Sanction::Kind::Ban, Sanction::Kind::Mute, Sanction::Kind::Freeze}) {
    if (const Sanction* found = sanctions_.find(kind, name, "")) {
      session.say(words_of(kind).in_whois, {{"term", sanctions_.term(words, *found)},
                                            {"reason", PlayerText(found->reason)}});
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

void Moderation::list_by_address(const Command& command) {
  if (command.lacks_argument()) {
    return;
  }
  using Found = std::optional<std::vector<Sighting>>;
  const std::string typed(command.rest);
  const auto show = [this, typed](Session& waiting, const Found& found) {
    const Catalogue& words = waiting.words();
    Text text;
    for (const auto& [name, visit] : found.value_or(std::vector<Sighting>())) {
      text.add_line(
          words.say("accounts.entry"_msg,
                    {name_argument(name),
                     {"address", Text::literal(visit.address)},
                     {"age", describe_duration(words, env_.clock.unix_time() - visit.time)}}));
    }
    page(waiting, text.empty() ? words.say(found ? "accounts.none"_msg : "sanction.unknown"_msg,
                                           {{"target", PlayerText(typed)}})
                               : text);
  };
  storage_.run<Found>([typed](Store& store) { return sightings_at(store, typed); },
                      command.session.await<Found>(show));
}

void Moderation::rename_account(const Command& command) {
  std::string_view rest = command.rest;
  const std::string typed(world::take_word(rest));
  const std::string name = tidy_name(world::take_word(rest));
  if (name.empty() || !rest.empty()) {
    command.usage();
    return;
  }
  // A sanction on the new name would fall on them, or take the place of their own.
  const bool is_sanctioned =
      world::fold(name) != world::fold(typed) && sanctions_.has_target(world::fold(name));
  if (const std::optional<Key> fault =
          is_sanctioned ? "name.taken"_msg : name_fault(name, library_)) {
    command.say(*fault);
    return;
  }
  const auto before = std::make_shared<Account>();
  const auto write = [before, typed, name, admin = command.player.id](Store& store) -> Notice {
    *before = store.find(typed).value_or(Account{.name = typed});
    if (!before->id || (before->role == Role::Admin && before->id != admin)) {
      return {before->id ? "staff.is_admin"_msg : "staff.no_account"_msg,
              {name_argument(before->name)}};
    }
    const Key done =
        before->role == Role::Player ? "accounts.renamed"_msg : "accounts.renamed_builder"_msg;
    return {store.rename(*before, name) ? done : "name.taken"_msg,
            {{"before", Text::literal(before->name)}, name_argument(name)}};
  };
  const auto follow = [this, before, name](const Notice& done) {
    if (done.is("accounts.renamed"_msg) || done.is("accounts.renamed_builder"_msg)) {
      logins_.note_rename(before->id, before->name, name);
      if (const Player* player = players_.find(before->id)) {
        instances_.introduce(*player);
        player->say("accounts.new_name"_msg, done.arguments);
      }
    }
  };
  storage_.run<Notice>(write, follow, await_notice(command.session));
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
