#include "mud/cli/settings_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <filesystem>
#include <variant>

#include "mud/cli/paths.h"
#include "mud/host/feature_list.h"
#include "net/address.h"
#include "world/load/report.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

constexpr int kLargest = 1'000'000;

struct Line {
  std::string Settings::*member;
};

struct Path {
  std::string Settings::*member;
};

struct Addresses {
  std::string Settings::*member;
};

struct Ranges {
  std::string Settings::*member;
};

/// Host names, separated by commas or spaces.
struct Hosts {
  std::string Settings::*member;
};

/// A scheme and a host, and perhaps a port.
struct Url {
  std::string Settings::*member;
};

struct Number {
  int Settings::*member;
  int least = 0;
  int most = kLargest;
};

struct Switch {
  bool Settings::*member;
  std::string_view on = "on";
  std::string_view off = "off";
};

struct Setting {
  std::string_view key;
  std::variant<Line, Path, Addresses, Ranges, Hosts, Url, Number, Switch, FeatureSetting> kind;
  bool needs_restart = false;
};

constexpr auto kCoreSettings = std::to_array<Setting>({
    {"server.name", Line{&Settings::name}},
    {"server.language", Line{&Settings::language}},
    {"server.banner", Path{&Settings::banner}},
    {"server.motd", Path{&Settings::motd}},
    {"server.help_dir", Path{&Settings::help_dir}},
    {"server.listen", Addresses{&Settings::listen}, true},
    {"server.tls_listen", Addresses{&Settings::tls_listen}, true},
    {"server.tls_certificate", Path{&Settings::tls_certificate}},
    {"server.tls_key", Path{&Settings::tls_key}},
    {"server.ssh_listen", Addresses{&Settings::ssh_listen}, true},
    {"server.ssh_key", Path{&Settings::ssh_key}},
    {"server.web_listen", Addresses{&Settings::web_listen}, true},
    {"server.web_url", Url{&Settings::web_url}},
    {"server.web_hosts", Hosts{&Settings::web_hosts}},
    {"server.trusted_proxies", Ranges{&Settings::trusted_proxies}},
    {"server.metrics_listen", Addresses{&Settings::metrics_listen}, true},
    {"worlds.dir", Path{&Settings::worlds_dir}},
    {"worlds.bundled", Switch{&Settings::bundled_worlds}},
    {"worlds.start", Line{&Settings::start_world}, true},
    {"store.path", Path{&Settings::store_path}, true},
    {"accounts.hash_memory_kib", Number{&Settings::hash_memory_kib, 8, 4 * 1024 * 1024}},
    {"accounts.hash_passes", Number{&Settings::hash_passes, 1, 100}},
    {"accounts.registration", Switch{&Settings::registration, "open", "closed"}},
    {"accounts.guests", Switch{&Settings::guests}},
    {"accounts.token_hours", Number{&Settings::token_hours, 1, 24 * 365}},
    {"game.turn_seconds", Number{&Settings::turn_seconds, 1}},
    {"game.away_seconds", Number{&Settings::away_seconds, 1}},
    {"game.vote_seconds", Number{&Settings::vote_seconds, 1}},
    {"game.grace_seconds", Number{&Settings::grace_seconds}},
    {"game.hold_minutes", Number{&Settings::hold_minutes}},
    {"game.keep_days", Number{&Settings::keep_days, 1, 3650}},
    {"game.recordings", Path{&Settings::recordings}},
    {"limits.connections", Number{&Settings::connections}},
    {"limits.connections_per_address", Number{&Settings::connections_per_address}},
    {"limits.commands_per_second", Number{&Settings::commands_per_second}},
    {"limits.logins_per_minute", Number{&Settings::logins_per_minute}},
    {"limits.games_per_minute", Number{&Settings::games_per_minute}},
    {"limits.wrong_codes_per_minute", Number{&Settings::wrong_codes_per_minute}},

    {"limits.login_seconds", Number{&Settings::login_seconds}},
    {"limits.handshake_seconds", Number{&Settings::handshake_seconds}},
    {"limits.ping_seconds", Number{&Settings::ping_seconds}},
    {"limits.idle_seconds", Number{&Settings::idle_seconds}},
    {"limits.queued_lines", Number{&Settings::queued_lines}},
    {"limits.line_bytes", Number{&Settings::line_bytes, 256, 16384}},
    {"limits.subnegotiation_kib", Number{&Settings::subnegotiation_kib, 1, 64}},
    {"limits.wrong_passwords", Number{&Settings::wrong_passwords}},
    {"limits.output_kib", Number{&Settings::output_kib}},
    {"limits.party_size", Number{&Settings::party_size}},
});

const std::vector<Setting>& all_settings() {
  static const std::vector<Setting> all = [] {
    std::vector<Setting> settings(kCoreSettings.begin(), kCoreSettings.end());
    for (const FeatureEntry& feature : all_features()) {
      for (const FeatureSetting& setting : feature.settings) {
        settings.push_back({setting.key, setting});
      }
    }
    return settings;
  }();
  return all;
}

const Setting* find_setting(const std::string& key) {
  const auto found = std::find_if(all_settings().begin(), all_settings().end(),
                                  [&](const Setting& setting) { return setting.key == key; });
  return found == all_settings().end() ? nullptr : &*found;
}

struct Assign {
  Settings& settings;
  const std::string& value;
  const std::string& folder;

  [[noreturn]] void refuse(const std::string& expected) const {
    throw std::invalid_argument("must be " + expected + ", not " +
                                (value.empty() ? "empty" : world::quote(value)));
  }

  void operator()(Line line) const {
    if (value.empty()) {
      refuse("a name");
    }
    settings.*line.member = world::printable(value);
  }

  void operator()(Path path) const {
    namespace fs = std::filesystem;
    const fs::path given = value.starts_with("~/") ? home_folder() + value.substr(1) : value;
    settings.*path.member = value.empty() ? "" : (folder / given).lexically_normal().string();
  }

  void operator()(Addresses addresses) const {
    static_cast<void>(net::parse_addresses(value));
    settings.*addresses.member = value;
  }

  void operator()(Ranges ranges) const {
    static_cast<void>(net::parse_ranges(value));
    settings.*ranges.member = value;
  }

  void operator()(Hosts hosts) const {
    if (value.find_first_of("/*") != std::string::npos) {
      refuse("whole names with no scheme, such as mud.example.org, mud.lan");
    }
    settings.*hosts.member = world::printable(value);
  }

  void operator()(Url url) const {
    const std::string whole = value.substr(0, value.find_last_not_of('/') + 1);
    const std::size_t host = whole.starts_with("https://") ? 8 : 7;
    if (!value.empty() && ((host == 7 && !whole.starts_with("http://")) ||
                           whole.find_first_of("/?# ", host) != std::string::npos)) {
      refuse("an address with no path, such as https://mud.example.org");
    }
    settings.*url.member = world::printable(whole);
  }

  [[nodiscard]] int number_within(int least, int most) const {
    double read = 0;
    const char* end = value.data() + value.size();
    const auto [stop, error] = std::from_chars(value.data(), end, read);
    // "10.000" is ten thousand in much of the world.
    if (error != std::errc() || stop != end || read != std::floor(read) || read < least ||
        read > most || value.ends_with(".000")) {
      refuse(fmt::format("a whole number from {} to {}", least, most));
    }
    return static_cast<int>(read);
  }

  void operator()(Number number) const {
    settings.*number.member = number_within(number.least, number.most);
  }

  void operator()(FeatureSetting number) const {
    const auto word = std::find(number.words.begin(), number.words.end(), world::fold(value));
    if (!number.words.empty() && word == number.words.end()) {
      refuse(fmt::format("one of {}", fmt::join(number.words, ", ")));
    }
    settings.of_features[number.key] = number.words.empty()
                                           ? number_within(number.least, number.most)
                                           : static_cast<int>(word - number.words.begin());
  }

  void operator()(const Switch& choice) const {
    const std::string word = world::fold(value);
    const bool on =
        word == choice.on || word == "on" || word == "true" || word == "yes" || word == "1";
    if (!on && word != choice.off && word != "off" && word != "false" && word != "no" &&
        word != "0") {
      refuse(world::quote(choice.on) + " or " + world::quote(choice.off));
    }
    settings.*choice.member = on;
  }
};

struct Spell {
  const Settings& settings;

  template <class Kind>
  std::string operator()(Kind text) const {
    return settings.*text.member;
  }
  std::string operator()(Number number) const { return std::to_string(settings.*number.member); }
  std::string operator()(FeatureSetting number) const {
    const int value = settings.get(number);
    return number.words.empty() ? std::to_string(value)
                                : std::string(number.words[static_cast<std::size_t>(value)]);
  }
  std::string operator()(Switch choice) const {
    return std::string(settings.*choice.member ? choice.on : choice.off);
  }
};

struct Copy {
  const Settings& from;
  Settings& to;

  template <class Kind>
  void operator()(Kind kind) const {
    to.*kind.member = from.*kind.member;
  }
  void operator()(FeatureSetting number) const { to.of_features[number.key] = from.get(number); }
};

}  // namespace

std::vector<Flag> setting_flags() {
  std::vector<Flag> flags;
  flags.reserve(all_settings().size());
  for (const Setting& setting : all_settings()) {
    flags.push_back({std::string(setting.key)});
  }
  return flags;
}

bool is_text_setting(const std::string& key) {
  const Setting* setting = find_setting(key);
  return setting != nullptr && (std::holds_alternative<Line>(setting->kind) ||
                                std::holds_alternative<Path>(setting->kind));
}

void set_setting(Settings& settings, const std::string& key, const std::string& value,
                 const std::string& folder) {
  const Setting* setting = find_setting(key);
  if (setting == nullptr) {
    throw std::invalid_argument("unknown setting " + world::quote(key));
  }
  try {
    std::visit(Assign{settings, value, folder}, setting->kind);
  } catch (const std::invalid_argument& error) {
    const bool is_list = std::holds_alternative<Addresses>(setting->kind) ||
                         std::holds_alternative<Ranges>(setting->kind);
    throw std::invalid_argument(key + (is_list ? ": " : " ") + error.what());
  }
}

std::string get_setting(const Settings& settings, const std::string& key) {
  const Setting* setting = find_setting(key);
  return setting == nullptr ? "" : std::visit(Spell{settings}, setting->kind);
}

SettingsChange change_settings(const Settings& current, const Settings& wanted) {
  SettingsChange change{current};
  for (const Setting& setting : all_settings()) {
    if (std::visit(Spell{wanted}, setting.kind) != std::visit(Spell{current}, setting.kind)) {
      (setting.needs_restart ? change.postponed : change.applied).emplace_back(setting.key);
      if (!setting.needs_restart) {
        std::visit(Copy{wanted, change.settings}, setting.kind);
      }
    }
  }
  return change;
}

std::string describe_settings() {
  std::string text = "\nSettings, with their defaults; config.ini explains each:\n";
  for (const Flag& flag : setting_flags()) {
    text += "  --" + flag.name + "=" + get_setting({}, flag.name) + "\n";
  }
  return text;
}

}  // namespace mud
