#include "mud/cli/screen_labels.h"

#include <cstdlib>

#include "mud/view/library.h"
#include "world/load/report.h"

namespace mud {

std::string language_flag(const CommandLine& command_line, const Library& library) {
  std::string code = command_line.has("lang") ? command_line.flags.at("lang") : "";
  if (command_line.has("lang") && !library.languages.contains(code)) {
    std::string known;
    for (const auto& [one, language] : library.languages) {
      known += (known.empty() ? "" : ", ") + one;
    }
    throw UsageError("there is no language " + world::quote(code) + "; there is " + known);
  }
  return code;
}

std::string screen_language(const CommandLine& command_line, const Library& library) {
  if (command_line.has("lang")) {
    return language_flag(command_line, library);
  }
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): we never set any.
    if (const std::string locale = value != nullptr ? value : ""; !locale.empty()) {
      const std::string code = locale.substr(0, locale.find_first_of("_.@"));
      return library.languages.contains(code) ? code : "";
    }
  }
  return "";
}

terminal::Labels screen_labels(const Library& library, const std::string& language) {
  std::map<std::string, terminal::Labels::Table> tables;
  for (const auto& [code, one] : library.languages) {
    for (const std::string& key : one.words.forms("terminal"_msg)) {
      tables[code][key] = one.words.unfilled("terminal"_msg, key).plain();
    }
  }
  return {std::move(tables), language.empty() ? std::string(Library::kEnglish) : language};
}

}  // namespace mud
