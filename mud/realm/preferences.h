#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "mud/store/account.h"

namespace mud {

struct Language;
struct Library;
struct Settings;

enum class PromptStyle : std::uint8_t { Full, Short, Off };

/// What a player has chosen for themselves. What is unset follows their client.
struct Preferences {
  static constexpr std::size_t kMostAliases = 50;
  static constexpr std::size_t kMostIgnored = 100;

  std::optional<bool> colour;
  std::optional<bool> ascii;
  std::optional<bool> screen_reader;
  std::optional<int> width;
  std::optional<std::string> language;  ///< Unset follows the client, or else the server.
  std::string clients_language;         ///< Never stored.
  bool brief = false;
  bool pager = true;
  bool autokey = false;
  bool autoloot = false;
  bool invisible = false;  ///< It counts only for an admin.

  PromptStyle prompt = PromptStyle::Full;
  std::string own_prompt;  ///< With its fields. If not empty, it replaces the full prompt.
  std::map<std::string, std::string, std::less<>> aliases;
  std::set<std::string, std::less<>> ignored;  ///< Folded names.
  std::map<std::string, std::string, std::less<>>
      of_features;  ///< Their options that have been changed.

  /// For an option that was added with Options::add_switch().
  [[nodiscard]] bool is_on(std::string_view option) const { return !of_features.contains(option); }
  void set_switch(std::string_view option, bool on);

  /// Only what differs from the defaults.
  [[nodiscard]] std::vector<PreferenceRow> to_rows() const;
  [[nodiscard]] static Preferences from_rows(const std::vector<PreferenceRow>& rows);

  bool operator==(const Preferences&) const = default;
};

/// One thing that `set` can change. The store keeps the same words.
struct Option {
  std::string_view name;
  std::function<std::string(const Preferences&)> get;
  /// False if the folded word is not one of its values.
  std::function<bool(Preferences&, std::string_view word)> set;
};

/// All that `set` can change.
class Options {
 public:
  Options();

  /// Adds a feature's option, which is on until the player turns it off.
  void add_switch(std::string_view name);
  [[nodiscard]] const std::vector<Option>& all() const { return all_; }

 private:
  std::vector<Option> all_;
};

/// The language that they have chosen; or else their client's, or else the server's.
[[nodiscard]] const Language& language_for(const Preferences& preferences, const Library& library,
                                           const Settings& settings);

}  // namespace mud
