#include "mud/realm/preferences.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "mud/base/settings.h"
#include "mud/view/layout.h"
#include "mud/view/library.h"

namespace mud {
namespace {

constexpr std::string_view kAuto = "auto";
constexpr std::array<std::string_view, 3> kPromptStyles{"on", "short", "off"};

std::string spell(bool value) { return value ? "on" : "off"; }
std::string spell(int value) { return std::to_string(value); }
std::string spell(const std::string& value) { return value; }
std::string spell(PromptStyle value) {
  return std::string(kPromptStyles.at(static_cast<std::size_t>(value)));
}

template <class T>
std::string spell(const std::optional<T>& value) {
  return value ? spell(*value) : std::string(kAuto);
}

bool read(std::string_view word, bool& value) {
  const bool on = word == "on" || word == "yes";
  if (!on && word != "off" && word != "no") {
    return false;
  }
  value = on;
  return true;
}

bool read(std::string_view word, int& width) {
  const char* end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data(), end, width);
  return error == std::errc() && stop == end && width >= kLeastWidth && width <= kMostWidth;
}

bool read(std::string_view word, std::string& value) {
  value = word;
  return !word.empty();
}

bool read(std::string_view word, PromptStyle& value) {
  const auto* found = std::find(kPromptStyles.begin(), kPromptStyles.end(), word);
  if (found != kPromptStyles.end()) {
    value = static_cast<PromptStyle>(found - kPromptStyles.begin());
  }
  return found != kPromptStyles.end();
}

template <class T>
bool read(std::string_view word, std::optional<T>& value) {
  T given{};
  if (word == kAuto) {
    value.reset();
  } else if (read(word, given)) {
    value = given;
  } else {
    return false;
  }
  return true;
}

template <auto Member>
Option option(std::string_view name) {
  return {name, [](const Preferences& all) { return spell(all.*Member); },
          [](Preferences& all, std::string_view word) { return read(word, all.*Member); }};
}

const std::vector<Option>& core_options() {
  static const std::vector<Option> all{option<&Preferences::colour>("colour"),
                                       option<&Preferences::width>("width"),
                                       option<&Preferences::language>("language"),
                                       option<&Preferences::screen_reader>("screenreader"),
                                       option<&Preferences::brief>("brief"),
                                       option<&Preferences::prompt>("prompt"),
                                       option<&Preferences::ascii>("ascii"),
                                       option<&Preferences::pager>("pager"),
                                       option<&Preferences::autokey>("autokey"),
                                       option<&Preferences::autoloot>("autoloot")};
  return all;
}

}  // namespace

Options::Options() : all_(core_options()) {}

void Options::add_switch(std::string_view name) {
  const auto set = [name](Preferences& all, std::string_view word) {
    bool on = all.is_on(name);
    const bool understood = read(word, on);
    all.set_switch(name, on);
    return understood;
  };
  all_.push_back({name, [name](const Preferences& all) { return spell(all.is_on(name)); }, set});
}

const Language& language_for(const Preferences& preferences, const Library& library,
                             const Settings& settings) {
  const std::string& usual =
      preferences.clients_language.empty() ? settings.language : preferences.clients_language;
  return library.language(preferences.language ? *preferences.language : usual);
}

void Preferences::set_switch(std::string_view option, bool on) {
  of_features.erase(std::string(option));
  if (!on) {
    of_features.emplace(option, spell(on));
  }
}

std::vector<PreferenceRow> Preferences::to_rows() const {
  std::vector<PreferenceRow> rows;
  for (const Option& one : core_options()) {
    if (one.get(*this) != one.get({})) {
      rows.push_back({"option", std::string(one.name), one.get(*this)});
    }
  }
  for (const auto& [name, value] : of_features) {
    rows.push_back({"option", name, value});
  }
  if (invisible) {
    rows.push_back({"invisible", "", ""});
  }
  if (!own_prompt.empty()) {
    rows.push_back({"prompt", "", own_prompt});
  }
  for (const auto& [name, expansion] : aliases) {
    rows.push_back({"alias", name, expansion});
  }
  for (const std::string& name : ignored) {
    rows.push_back({"ignore", name, ""});
  }
  return rows;
}

Preferences Preferences::from_rows(const std::vector<PreferenceRow>& rows) {
  Preferences preferences;
  for (const PreferenceRow& row : rows) {
    if (row.kind == "alias") {
      preferences.aliases[row.name] = row.value;
    } else if (row.kind == "prompt") {
      preferences.own_prompt = row.value;
    } else if (row.kind == "invisible") {
      preferences.invisible = true;
    } else if (row.kind == "ignore") {
      preferences.ignored.insert(row.name);
    } else if (row.kind == "option") {
      const auto known = std::find_if(core_options().begin(), core_options().end(),
                                      [&](const Option& one) { return one.name == row.name; });
      if (known != core_options().end()) {
        known->set(preferences, row.value);
      } else {
        preferences.of_features[row.name] = row.value;
      }
    }
  }
  return preferences;
}

}  // namespace mud
