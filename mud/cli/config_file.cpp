#include "mud/cli/config_file.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>

#include "mud/cli/settings_table.h"
#include "world/text/suggest.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

constexpr std::string_view kCommentSigns = "#;";

bool is_comment_or_blank(std::string_view text) {
  text = world::trimmed(text);
  return text.empty() || text.find_first_of(kCommentSigns) == 0;
}

std::string clean_key(std::string_view key) {
  std::string cleaned(world::trimmed(world::fold(key)));
  std::replace(cleaned.begin(), cleaned.end(), '-', '_');
  return cleaned;
}

std::string_view without_comment(std::string_view value, bool is_text) {
  for (auto at = value.find_first_of(kCommentSigns); at != std::string_view::npos;
       at = value.find_first_of(kCommentSigns, at + 1)) {
    const char next = at + 1 < value.size() ? value[at + 1] : ' ';
    const bool starts_word = at == 0 || value[at - 1] == ' ';
    if (!is_text || (starts_word && (next == ' ' || next == value[at]))) {
      return value.substr(0, at);
    }
    // "MUD #1" is a name; "MUD #old" and "MUD; old" could be either.
    if (starts_word ? next < '0' || next > '9' : value[at] == ';' && next == ' ') {
      throw std::invalid_argument(std::string("'") + value[at] +
                                  "' could start a comment here or not; put the value in quotes");
    }
  }
  return value;
}

std::string_view clean_value(std::string_view value, bool is_text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 3> kQuotes{
      {{"\"", "\""}, {"'", "'"}, {"“", "”"}}};
  value = world::trimmed(value);
  for (const auto& [opening, closing] : kQuotes) {
    if (!value.starts_with(opening)) {
      continue;
    }
    for (auto end = value.find(closing, opening.size()); end != std::string_view::npos;
         end = value.find(closing, end + 1)) {
      if (is_comment_or_blank(value.substr(end + closing.size()))) {
        return value.substr(opening.size(), end - opening.size());
      }
    }
    throw std::invalid_argument("the value starts with a quote, but does not end with one");
  }
  return without_comment(value, is_text);
}

class ConfigReader {
 public:
  ConfigReader(Settings& settings, std::string folder)
      : settings_(settings), folder_(std::move(folder)) {}

  /// Throws std::invalid_argument.
  void read(std::string_view line) {
    if (line.starts_with('[')) {
      const std::size_t end = line.find(']');
      if (end == std::string_view::npos || !is_comment_or_blank(line.substr(end + 1))) {
        throw std::invalid_argument("a section is written [name], alone on its line");
      }
      open_section(clean_key(line.substr(1, end - 1)));
      return;
    }
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) {
      throw std::invalid_argument("expected 'key = value', [section] or a comment");
    }
    std::string key = clean_key(line.substr(0, equals));
    key.insert(0, key.find('.') == std::string::npos ? section_ : "");
    const std::string value(
        world::trimmed(clean_value(line.substr(equals + 1), is_text_setting(key))));
    if (std::none_of(flags_.begin(), flags_.end(),
                     [&](const Flag& flag) { return flag.name == key; })) {
      throw std::invalid_argument("unknown setting " + world::quote(key) +
                                  hint_for(key, "", flags_));
    }
    if (const std::string& first = seen_.emplace(key, value).first->second; first != value) {
      throw std::invalid_argument(key + " is already set, to " + world::quote(first));
    }
    set_setting(settings_, key, value, folder_);
  }

 private:
  void open_section(const std::string& name) {
    section_ = name + ".";
    world::Suggestion suggestion(name);
    for (const Flag& flag : flags_) {
      if (flag.name.starts_with(section_)) {
        return;
      }
      suggestion.consider(flag.name.substr(0, flag.name.find('.')));
    }
    // Its keys are read as those of the likely section, so that one slip is one error.
    section_ = suggestion.best().empty() ? section_ : suggestion.best() + ".";
    throw std::invalid_argument("unknown section " + world::quote(name) + suggestion.hint());
  }

  Settings& settings_;
  std::string folder_;
  std::vector<Flag> flags_ = setting_flags();
  std::string section_;
  std::map<std::string, std::string> seen_;
};

}  // namespace

void read_config(const world::Source& source, Settings& settings, world::Report& report) {
  ConfigReader reader(settings, std::filesystem::absolute(source.name).parent_path().string());
  for (std::string_view rest = source.text; !rest.empty() && !report.is_full();) {
    const std::string_view raw = world::trimmed(world::take_line(rest));
    const std::string line = world::printable(raw);
    try {
      if (!is_comment_or_blank(line)) {
        reader.read(world::trimmed(line));
      }
    } catch (const std::invalid_argument& error) {
      report.add(world::Severity::Error, source,
                 static_cast<std::size_t>(raw.data() - source.text.data()), error.what());
    }
  }
}

}  // namespace mud
