#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

namespace world {

struct TranslatedName {
  std::string name;
  std::string gender;
  std::map<std::string, std::string> forms;
  std::vector<std::string> words;  ///< Folded words of the name, its forms and its keywords.
};

struct TranslatedVerb {
  std::vector<std::string> typed;  ///< Folded phrases.
  std::string you;                 ///< The sentence for the actor; empty to use the generic one.
  std::string other;
};

/// A world's text in one other language, found by the original wording. The rules never read it.
struct Translation {
  std::unordered_map<std::string, std::string> texts;
  std::unordered_map<std::string, TranslatedName> names;
  std::map<std::string, TranslatedVerb> verbs;
  std::map<std::string, std::vector<std::string>> phrases;  ///< Folded.
};

}  // namespace world
