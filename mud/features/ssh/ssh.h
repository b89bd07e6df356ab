#pragma once

#include <unordered_map>

#include "mud/commands/password_question.h"
#include "mud/features/feature.h"
#include "mud/features/ssh/key_ring.h"

namespace net {
struct Credentials;
}

namespace mud {

class Accounts;
class Login;
class NamePrompt;
class Players;
class Sessions;
class Storage;
class VerbTable;
struct Command;
struct Environment;

/// Decides SSH logins, and has `sshkey`, by which players keep the public keys that let them in.
class Ssh final : public Feature {
 public:
  static constexpr std::string_view kName = "ssh";
  static std::vector<Migration> migrations() { return {create_ssh_keys}; }
  static std::vector<AccountRows> account_rows();

  Ssh(const Environment& env, Storage& storage, Accounts& accounts, Players& players,
      Sessions& sessions, Login& login, const NamePrompt& name_prompt, VerbTable& verbs);

 private:
  // In logins.cpp.
  void check(Session& session, const net::Credentials& credentials);
  void check_password(Session& session, const std::string& name, const std::string& password);
  void check_key(Session& session, const std::string& name, const net::Credentials& credentials);
  /// Runs `then` with the account if the key is one of its own, and otherwise with no account.
  void find_by_key(Session& session, const std::string& name, const std::string& fingerprint,
                   std::function<void(Session&, const Account&)> then);

  void sshkey(const Command& command);
  void list_keys(const Command& command);
  void offer_key(const Command& command, std::string_view line);
  void add_key(Session& session, const Account& account, const std::string& password);

  const Environment& env_;
  Storage& storage_;
  Accounts& accounts_;
  Login& login_;
  const NamePrompt& name_prompt_;
  PasswordQuestion password_;
  /// The key for which each player is being asked their password.
  std::unordered_map<world::HeroId, SshKey> offered_;
};

}  // namespace mud
