#pragma once

#include <functional>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace terminal {

/// The client's own words, from data/lang/CODE/terminal.json.
class Labels {
 public:
  using Table = std::map<std::string, std::string, std::less<>>;
  using Values = std::initializer_list<std::pair<std::string_view, std::string>>;

  /// `language` must be the code of one of the tables, which all have the same keys.
  Labels(std::map<std::string, Table> tables, std::string language)
      : tables_(std::move(tables)), language_(std::move(language)) {}

  /// Does nothing if there is no such language.
  void choose(const std::string& language);
  /// With each {name} filled in. Empty if there is no such key.
  [[nodiscard]] std::string operator()(std::string_view key, Values values = {}) const;

 private:
  std::map<std::string, Table> tables_;
  std::string language_;
};

}  // namespace terminal
