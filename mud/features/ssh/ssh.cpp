#include "mud/features/ssh/ssh.h"

#include <charconv>

#include "mud/base/environment.h"
#include "mud/commands/command.h"
#include "mud/commands/login.h"
#include "mud/commands/verb_table.h"
#include "mud/realm/accounts.h"
#include "mud/session/sessions.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "net/ssh/keys.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr int kLongestKeyLabel = 100;

}  // namespace

// A restore does not bring keys back: one may have been removed because it was stolen.
std::vector<AccountRows> Ssh::account_rows() {
  return {{"ssh_keys",
           "SELECT json_object('fingerprint', fingerprint, 'label', label) FROM ssh_keys"
           " WHERE account = ? ORDER BY rowid"}};
}

Ssh::Ssh(const Environment& env, Storage& storage, Accounts& accounts, Players& players,
         Sessions& sessions, Login& login, const NamePrompt& name_prompt, VerbTable& verbs)
    : env_(env),
      storage_(storage),
      accounts_(accounts),
      login_(login),
      name_prompt_(name_prompt),
      password_(sessions.screen_types, "password_for_ssh_key", PasswordQuestion::Kind::Existing,
                std::bind_front(&Ssh::add_key, this)) {
  sessions.on_credentials.add(std::bind_front(&Ssh::check, this));
  players.on_removed.add([this](world::HeroId id) { offered_.erase(id); });
  verbs.add({"self",
             {{"sshkey",
               {"sshkeys"},
               std::bind_front(&Ssh::sshkey, this),
               Verb::kOnline | Verb::kYields | Verb::kText}}});
}

void Ssh::sshkey(const Command& command) {
  if (command.lacks_account()) {
    return;
  }
  std::string_view rest = command.rest;
  const std::string keyword = command.take_keyword(rest);
  int number = 0;
  if (keyword.empty()) {
    list_keys(command);
  } else if (keyword == "add" && !rest.empty()) {
    offer_key(command, rest);
  } else if (keyword == "remove" && !rest.empty() &&
             std::from_chars(rest.begin(), rest.end(), number).ptr == rest.end()) {
    storage_.run<bool>([id = command.player.id, number](
                           Store& store) { return remove_ssh_key(store.database(), id, number); },
                       command.session.await<bool>([](Session& waiting, bool removed) {
                         waiting.say(removed ? "ssh.removed"_msg : "ssh.no_such_key"_msg);
                       }));
  } else {
    command.usage();
  }
}

void Ssh::list_keys(const Command& command) {
  using Keys = std::vector<SshKey>;
  const auto show = [port = env_.ssh_port](Session& waiting, const Keys& keys) {
    waiting.say(keys.empty() ? "ssh.no_keys"_msg : "ssh.keys"_msg);
    int number = 0;
    for (const SshKey& key : keys) {
      waiting.say("ssh.key"_msg, {{"number", ++number},
                                  {"fingerprint", Text::literal(key.fingerprint)},
                                  {"label", PlayerText(key.label)}});
    }
    waiting.say(port != 0 ? "ssh.port"_msg : "ssh.off"_msg, {{"port", port}});
  };
  storage_.run<Keys>(
      [id = command.player.id](Store& store) { return ssh_keys_of(store.database(), id); },
      command.session.await<Keys>(show));
}

void Ssh::offer_key(const Command& command, std::string_view line) {
  if (line.find("PRIVATE KEY") != std::string_view::npos) {
    command.session.drop_input();  // The rest of it would be run as commands.
    command.say("ssh.private_key"_msg);
    return;
  }
  const std::string type(world::take_word(line));
  const std::optional<net::PublicKey> key =
      net::read_public_key(type, std::string(world::take_word(line)));
  if (!key || key->is_weak) {
    command.say(key ? "ssh.weak_key"_msg : "ssh.bad_key"_msg);
  } else if (!command.is_too_long(line, kLongestKeyLabel)) {
    offered_[command.player.id] = {key->fingerprint, std::string(line)};
    command.say("ssh.confirm"_msg);
    password_.ask(command.session, command.player.account());
  }
}

void Ssh::add_key(Session& session, const Account& account, const std::string& password) {
  const auto offered = offered_.extract(account.id);
  if (!offered) {
    session.say("restart.cancelled"_msg);
    return;
  }
  const auto on_checked = [this, id = account.id, key = offered.mapped()](
                              Session& waiting, const AccountAnswer& right) {
    if (!right.yes || right.account.id != id) {
      waiting.drop_input();
      waiting.say("ssh.wrong_password"_msg);
      return;
    }
    storage_.run<bool>(
        [owner = right.account, key](Store& store) {
          return add_ssh_key(store.database(), owner, key);
        },
        waiting.await<bool>([key](Session& still, bool added) {
          still.say(added ? "ssh.added"_msg : "ssh.too_many"_msg,
                    {{"fingerprint", Text::literal(key.fingerprint)}, {"most", kMostSshKeys}});
        }));
  };
  if (login_.may_try(session)) {
    accounts_.check_password(account.name, password, session.address(),
                             session.await<AccountAnswer>(on_checked));
  }
}

}  // namespace mud
