#include <memory>

#include "mud/commands/command.h"
#include "mud/commands/moderation.h"
#include "mud/commands/self.h"
#include "mud/commands/verb_table.h"
#include "mud/server/tokens.h"
#include "mud/store/store.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr std::int64_t kOneTimePasswordSeconds = 86'400;

void announce(const Command& command) {
  if (command.lacks_argument()) {
    return;
  }
  for (Session* session : command.realm.sessions.all()) {
    session->say("staff.announcement"_msg,
                 {{"name", command.player.shown_name()}, {"text", PlayerText(command.rest)}});
  }
}

void show_whois(Session& session, const std::string& name, const Account* account,
                const std::vector<Visit>& visits) {
  const Realm& realm = session.realm();
  const Catalogue& words = session.words();
  const auto connected = realm.roster.connected().find(world::fold(name));
  const Player* player = connected == realm.roster.connected().end() ? nullptr : connected->second;
  if (account == nullptr && player == nullptr) {
    session.say("staff.no_account"_msg, {{"name", PlayerText(name)}});
    return;
  }
  session.show(account != nullptr ? words.say("whois.account"_msg,
                                              {{"name", Text::literal(account->name)},
                                               {"role", Text::literal(name_of(account->role))}})
                                  : words.say("whois.guest"_msg, {{"name", player->shown_name()}}));
  if (player != nullptr) {
    session.say("whois.connected"_msg, {{"address", Text::literal(player->session->address())},
                                        {"world", Text::literal(player->stage->world->id)}});
  }
  for (const Sanction::Kind kind : {Sanction::Kind::Ban, Sanction::Kind::Mute}) {
    if (const Sanction* found = realm.sanctions.find(kind, name, "")) {
      session.say(
          kind == Sanction::Kind::Ban ? "whois.banned"_msg : "whois.muted"_msg,
          {{"term", realm.sanctions.term(words, *found)}, {"reason", PlayerText(found->reason)}});
    }
  }
  for (const Visit& visit : visits) {
    session.say("whois.visit"_msg,
                {{"address", Text::literal(visit.address)},
                 {"age", describe_duration(words, realm.unix_time() - visit.time)}});
  }
}

void whois(const Command& command) {
  if (command.lacks_argument()) {
    return;
  }
  const std::string name(command.rest);
  const auto visits = std::make_shared<std::vector<Visit>>();
  const auto read = [name, visits](Store& store, Account& account) {
    account = store.find(name).value_or(Account{});
    *visits = Records(store).visits(account.id);
    return static_cast<bool>(account.id);
  };
  const auto show = [name, visits](Session& waiting, bool exists, const Account& account) {
    show_whois(waiting, name, exists ? &account : nullptr, *visits);
  };
  command.realm.accounts.with_store(read, command.session.await(show));
}

void reset_password(const Command& command) {
  if (command.lacks_argument()) {
    return;
  }
  const std::string password = typable_secret(command.realm.random());
  const auto on_set = [password, typed = PlayerText(command.rest)](Session& waiting, bool set,
                                                                   const Account& account) {
    const Key refusal = account.id ? "staff.is_admin"_msg : "staff.no_account"_msg;
    waiting.say(set ? "staff.one_time"_msg : refusal,
                {{"name", account.id ? Text::literal(account.name) : typed},
                 {"password", Text::literal(password)},
                 {"duration", describe_duration(waiting.words(), kOneTimePasswordSeconds)}});
  };
  command.realm.accounts.set_one_time_password(
      std::string(command.rest), password, command.realm.unix_time() + kOneTimePasswordSeconds,
      [&realm = command.realm, report = command.session.await(on_set)](Answer answer,
                                                                       const Account& account) {
        if (answer == Answer::Yes) {
          realm.roster.shut_out(account.id);
        }
        report(answer, account);
      });
}

void status(const Command& command) {
  const Realm& realm = command.realm;
  const Catalogue& words = command.words();
  const auto is = [&](bool open) {
    return words.say(open ? "status.open"_msg : "status.closed"_msg);
  };
  command.say("status.report"_msg,
              {{"version", Text::literal(realm.version)},
               {"uptime", describe_duration(words, realm.uptime().count())},
               {"connections", static_cast<int>(realm.sessions.count())},
               {"players", static_cast<int>(realm.roster.connected().size())},
               {"worlds", static_cast<int>(realm.worlds.by_id.size())},
               {"games", static_cast<int>(realm.stages.count())},
               {"saving",
                words.say(realm.saver.is_failing() ? "status.failing"_msg : "status.working"_msg)},
               {"faults", realm.faults},
               {"registration", is(realm.settings.registration)},
               {"guests", is(realm.settings.guests)}});
  const Metrics& metrics = realm.metrics;
  const auto figure = [](std::uint64_t count) { return Text::literal(std::to_string(count)); };
  std::vector<Text> drops;
  for (std::size_t i = 0; i < kDropNames.size(); ++i) {
    if (metrics.drops.at(i) > 0) {
      drops.push_back(
          Text::literal(kDropNames.at(i) + (" " + std::to_string(metrics.drops.at(i)))));
    }
  }
  command.say("status.figures"_msg,
              {{"commands", figure(metrics.commands.count())},
               {"command_time", Text::literal(metrics.commands.most_within())},
               {"loop_lag", Text::literal(metrics.turns.most_within())},
               {"save_lag", Text::literal(metrics.saves.most_within())},
               {"reloads", figure(metrics.reloads)},
               {"refused", figure(metrics.failed_reloads)},
               {"drops", drops.empty() ? Text(0) : words.list(drops, "list.comma"_msg)}});
}

void restart(const Command& command) {
  command.say("restart.begun"_msg);
  command.realm.restart();
}

void shut_down(const Command& command) { command.realm.shut_down(); }

}  // namespace

Topic admin_verbs() {
  Topic topic{"admin",
              {
                  {"announce", {}, announce, Verb::kSpeech},
                  {"whois", {}, whois},
                  {"resetpassword", {}, reset_password, Verb::kTypedWhole},
                  {"kick", {}, kick_player},
                  {"mute", {}, impose_sanction},
                  {"unmute", {}, lift_sanction},
                  {"ban", {}, impose_sanction},
                  {"unban", {}, lift_sanction},
                  {"bugs", {}, list_bugs},
                  {"status", {}, status},
                  {"restart", {}, restart, Verb::kTypedWhole},
                  {"shutdown", {}, shut_down, Verb::kTypedWhole},
              }};
  for (Verb& verb : topic.verbs) {
    verb.flags |= Verb::kOnline;
    verb.role = Role::Admin;
  }
  return topic;
}

}  // namespace mud
