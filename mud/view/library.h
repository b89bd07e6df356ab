#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "mud/view/catalogue.h"
#include "mud/view/text.h"

namespace mud {

/// The messages and the help of one language. What it lacks is in English.
struct Language {
  Catalogue words;
  std::map<std::string, Text, std::less<>> help;  ///< By folded name.
};

/// Everything that the engine has to say.
struct Library {
  static constexpr std::string_view kEnglish = "en";

  std::map<std::string, Language, std::less<>> languages;  ///< By code.
  Text banner;
  Text motd;

  /// The code of a language that is named in its own words, as "Deutsch"; else the folded word.
  [[nodiscard]] std::string code_meant(std::string_view typed) const;
  /// English if there is no such language.
  [[nodiscard]] const Language& language(std::string_view code) const;
};

struct LibraryPaths {
  std::string data;  ///< Holds lang/ and help/.
  // The operator's own; each may be empty.
  std::string help;
  std::string banner;
  std::string motd;
};

/// Throws std::runtime_error, naming the file and the cause.
[[nodiscard]] Library load_library(const LibraryPaths& paths);

}  // namespace mud
