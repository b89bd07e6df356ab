#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mud {

/// A whole-number setting that a feature brings.
struct FeatureSetting {
  std::string_view key;  ///< As in "limits.gossip_per_minute".
  int by_default = 0;
  int least = 0;
  int most = 1'000'000;
  /// If there are any, it is written as one of these, and its value is the place of that one.
  std::span<const std::string_view> words;
};

/// The operator's settings, with their built-in defaults. config.ini says what each is for.
struct Settings {
  std::string name = "Rushlight";
  std::string language = "en";
  std::string banner;
  std::string motd;
  std::string help_dir;
  std::string listen = "127.0.0.1:4000";
  std::string tls_listen;
  std::string tls_certificate;
  std::string tls_key;
  std::string ssh_listen;
  std::string ssh_key;
  std::string web_listen;
  std::string web_url;
  std::string web_hosts;
  std::string trusted_proxies;
  std::string metrics_listen;

  std::string worlds_dir;
  std::string
      built_dir;  ///< Beside the store: where builders' work goes if there is no worlds_dir.
  bool bundled_worlds = true;
  std::string start_world = "town";

  std::string store_path;

  int hash_memory_kib = 19456;
  int hash_passes = 2;
  bool registration = true;
  bool guests = true;
  int token_hours = 12;
  /// For `rushlight edit`: a secret that logs in as the account `owner`.
  std::string owner_token;
  std::string owner;

  int turn_seconds = 30;
  int away_seconds = 60;
  int vote_seconds = 30;
  int grace_seconds = 20;
  int hold_minutes = 30;
  int keep_days = 14;
  std::string recordings;

  // For each limit, 0 is none.
  int connections = 10000;
  int connections_per_address = 100;
  int commands_per_second = 50;
  int logins_per_minute = 120;
  int games_per_minute = 20;
  int wrong_codes_per_minute = 30;

  int login_seconds = 300;
  int handshake_seconds = 10;
  int ping_seconds = 20;
  int idle_seconds = 3600;
  int queued_lines = 1000;
  int line_bytes = 2048;
  int subnegotiation_kib = 16;
  int wrong_passwords = 5;
  int output_kib = 1024;
  int party_size = 12;

  std::map<std::string_view, int> of_features;  ///< Those that have been set, by key.

  [[nodiscard]] int get(const FeatureSetting& setting) const {
    const auto found = of_features.find(setting.key);
    return found != of_features.end() ? found->second : setting.by_default;
  }
};

/// What reading the settings again has found.
struct SettingsChange {
  Settings settings;
  std::vector<std::string> applied;    ///< Keys.
  std::vector<std::string> postponed;  ///< Keys that differ, but need a restart.
  std::string fault;                   ///< The file's diagnostics, if it has errors.
};

}  // namespace mud
