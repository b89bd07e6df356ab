#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mud/store/account.h"

namespace mud {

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
  bool gossip = true;
  PromptStyle prompt = PromptStyle::Full;
  std::map<std::string, std::string, std::less<>> aliases;
  std::set<std::string, std::less<>> ignored;  ///< Folded names.

  /// Only what differs from the defaults.
  [[nodiscard]] std::vector<PreferenceRow> to_rows() const;
  [[nodiscard]] static Preferences from_rows(const std::vector<PreferenceRow>& rows);

  bool operator==(const Preferences&) const = default;
};

/// One thing that `set` can change. The store keeps the same words.
struct Option {
  std::string_view name;
  std::string (*get)(const Preferences& preferences);
  /// False if the folded word is not one of its values.
  bool (*set)(Preferences& preferences, std::string_view value);
};

[[nodiscard]] std::span<const Option> options();

}  // namespace mud
