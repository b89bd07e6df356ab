#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "mud/view/catalogue.h"
#include "mud/view/grammar.h"
#include "mud/view/text.h"

namespace mud {

/// The messages, grammar and help pages of one language. Missing ones fall back to English.
struct Language {
  Catalogue words;
  Grammar grammar;
  std::map<std::string, Text, std::less<>> help;  ///< By folded name.
};

/// All the engine's own text: every language, the banner and the message of the day.
struct Library {
  static constexpr std::string_view kEnglish = "en";

  std::map<std::string, Language, std::less<>> languages;  ///< By code.
  Text banner;
  Text motd;

  /// The code of a language given by its native name, such as "Deutsch"; else the folded word.
  [[nodiscard]] std::string code_meant(std::string_view typed) const;
  /// English if there is no such language.
  [[nodiscard]] const Language& language(std::string_view code) const;
};

struct LibraryPaths {
  std::string data;  ///< Holds lang/ and help/.
  // The operator's own help folder, banner and message of the day. Each path may be empty.
  std::string help;
  std::string banner;
  std::string motd;
};

/// Throws std::runtime_error, naming the file and the cause.
[[nodiscard]] Library load_library(const LibraryPaths& paths);

}  // namespace mud
