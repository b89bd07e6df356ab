#include <fmt/core.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>

#include "mud/cli/configuration.h"
#include "mud/cli/console.h"
#include "mud/host/feature_list.h"
#include "mud/store/password.h"
#include "mud/store/store.h"
#include "mud/view/text.h"
#include "world/load/report.h"
#include "world/text/suggest.h"

namespace mud {
namespace {

/// Turns the terminal's echo off for as long as it lives.
class HiddenTyping {
 public:
  HiddenTyping() {
    tcgetattr(STDIN_FILENO, &before_);
    termios hidden = before_;
    hidden.c_lflag = (hidden.c_lflag & ~static_cast<tcflag_t>(ECHO)) | ECHONL;
    tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
  }
  ~HiddenTyping() { tcsetattr(STDIN_FILENO, TCSANOW, &before_); }
  HiddenTyping(const HiddenTyping&) = delete;
  HiddenTyping& operator=(const HiddenTyping&) = delete;

 private:
  termios before_{};
};

std::string read_new_password() {
  StandardInput input;
  // Cleaned as a line from a client is, or it could never be typed at login.
  const auto read = [&] {
    const net::Input line = input.next();
    if (line.kind == net::Input::Kind::BadLine) {
      throw std::runtime_error("the password is not UTF-8, and so could not be typed at login");
    }
    return PlayerText(line.text).str();
  };
  std::string password;
  if (isatty(STDIN_FILENO) == 0) {
    password = read();
  } else {
    const HiddenTyping hidden;
    std::fputs("New password: ", stderr);
    password = read();
    std::fputs("Repeat password: ", stderr);
    if (read() != password) {
      throw std::runtime_error("the two passwords differ");
    }
  }
  if (!is_allowed_password(password)) {
    throw std::runtime_error(
        fmt::format("a password has {} to {} characters", kShortestPassword, kLongestPassword));
  }
  return password;
}

Account find_account(Store& store, const std::string& name) {
  if (std::optional<Account> account = store.find(name)) {
    return *account;
  }
  world::Suggestion suggestion(name);
  for (const Account& account : store.accounts()) {
    suggestion.consider(account.name);
  }
  throw std::runtime_error("there is no account " + world::quote(name) + suggestion.hint());
}

Role role_named(const std::string& name) {
  const auto* found = std::find(kRoleNames.begin(), kRoleNames.end(), name);
  if (found == kRoleNames.end()) {
    throw UsageError(world::quote(name) + " is not a role");
  }
  return static_cast<Role>(found - kRoleNames.begin());
}

/// The backup is only read: a temporary copy of it is migrated.
std::string restore_from(Store& store, const std::string& name, const std::string& path) {
  if (!std::filesystem::exists(path)) {
    throw std::runtime_error("there is no backup at " + path);
  }
  Store backup(open_copy_of_store(path, tables_of(all_features())));
  const Account then = find_account(backup, name);
  restore_account(store, backup, then, account_rows_of(all_features()));
  return then.name + " is restored from " + path + ".\n";
}

/// Returns what to print.
std::string carry_out(const Words& words, const Settings& settings) {
  const auto is = [&](const char* action, std::size_t count) {
    return words.size() == count && words.front() == action;
  };
  if (!is("list", 1) && !is("grant", 3) && !is("password", 2) && !is("delete", 2) &&
      !is("export", 2) && !is("restore", 3)) {
    throw UsageError(
        "expected list, grant NAME ROLE, password NAME, delete NAME, export NAME or restore NAME "
        "BACKUP");
  }
  const Role role = is("grant", 3) ? role_named(words[2]) : Role::Player;
  // A mistyped path should not leave an empty store behind.
  std::error_code error;
  const bool absent = !std::filesystem::exists(settings.store_path, error) && !error;
  if (absent) {
    std::fputs("That store does not exist yet, so it has no accounts.\n", stderr);
  }
  Store store(absent ? std::string(Store::kInMemory) : settings.store_path, Opener::Command,
              tables_of(all_features()));
  if (is("restore", 3)) {
    return absent ? throw std::runtime_error("to restore all of a backup, copy it to " +
                                             settings.store_path)
                  : restore_from(store, words[1], words[2]);
  }
  if (is("list", 1)) {
    std::string lines;
    for (const Account& account : store.accounts()) {
      lines += account.name + "\t" + std::string(name_of(account.role)) + "\n";
    }
    return lines;
  }
  const Account account = find_account(store, words[1]);
  if (is("export", 2)) {
    return export_account(store, account.id, account_rows_of(all_features()));
  }
  const HashCost cost{settings.hash_memory_kib, settings.hash_passes};
  const std::string hash = is("password", 2) ? hash_password(read_new_password(), cost) : "";
  Transaction transaction(store.database());
  store.note_command(words[0] + " " + account.name + (is("grant", 3) ? " " + words[2] : ""),
                     account.id, !hash.empty());
  std::string done;
  if (is("grant", 3)) {
    store.set_role(account.id, role);
    done = " now has the role " + words[2];
  } else if (is("delete", 2)) {
    store.remove(account.id);
    done = " is deleted";
  } else {
    store.set_password_hash(account.id, hash);
    done = " has a new password";
  }
  transaction.commit();
  return account.name + done + ".\n";
}

}  // namespace

int run_account(const Words& words) {
  const std::optional<Configuration> configuration = configure(words);
  if (!configuration) {
    return kExitBadInput;
  }
  std::fputs(carry_out(configuration->rest.words, configuration->settings).c_str(), stdout);
  return kExitFine;
}

}  // namespace mud
