#include "mud/view/catalogue_check.h"

#include <algorithm>
#include <set>

#include "world/text/unicode.h"

namespace mud {

namespace {

using Names = std::set<std::string>;

Names placeholders_of(const Text& message) {
  Names names;
  const std::string& text = message.encoded();
  for (auto at = text.find(Text::kPlaceholder); at != std::string::npos;) {
    const std::size_t end = text.find(Text::kPlaceholder, at + 1);
    const std::string whole = text.substr(at + 1, end - at - 1);
    const std::string name = world::fold(whole.substr(0, whole.find_first_of(":|")));
    names.insert(name == "verbs" ? "verb" : name);
    at = text.find(Text::kPlaceholder, end + 1);
  }
  return names;
}

Names placeholders_of(const Catalogue& words, const std::string& name) {
  const auto found = words.messages().find(name);
  return found == words.messages().end() ? Names() : placeholders_of(found->second);
}

Names offered_to(const std::string& name, const Catalogue& model) {
  if (name.starts_with("forms.")) {
    return {"name"};
  }
  if (name.starts_with("deed.")) {
    return {"actor", "item"};
  }
  const std::string group = name.substr(0, name.rfind('.') + 1);
  Names shared;
  for (const char* form : {"you", "target", "other", "one"}) {
    shared.merge(placeholders_of(model, group + form));
  }
  // Reader::about() and count() give every form of a message the same values.
  Names names = placeholders_of(model, name);
  if (shared.contains("actor") || shared.contains("target")) {
    names.insert({"actor", "target"});
    names.merge(shared);
  } else if (model.messages().contains(group + "one")) {
    names.insert("count");
    names.merge(shared);
  }
  return names;
}

bool covers(const Names& all, const Names& some) {
  return std::includes(all.begin(), all.end(), some.begin(), some.end());
}

}  // namespace

std::vector<std::string> mismatched_messages(const Catalogue& words, const Catalogue& model) {
  std::vector<std::string> found;
  for (const auto& [name, text] : model.messages()) {
    const auto ours = words.messages().find(name);
    if (ours == words.messages().end() || ours->second.empty()) {
      found.push_back(name);
    }
  }
  for (const auto& [name, text] : words.messages()) {
    // An English message that `model` lacks is a new social, or is unused.
    const bool matters = words.code() != model.code() || model.messages().contains(name);
    if (matters && !covers(offered_to(name, model), placeholders_of(text))) {
      found.push_back(name);
    }
  }
  return found;
}

std::vector<std::string> lost_placeholders(const Catalogue& words, const Catalogue& english) {
  std::vector<std::string> found;
  for (const auto& [name, text] : english.messages()) {
    Names kept = placeholders_of(words, name);
    kept.insert(name.ends_with(".you") ? "actor" : "");
    kept.insert(name.ends_with(".target") ? "target" : "");
    if (!covers(kept, placeholders_of(text))) {
      found.push_back(name);
    }
  }
  return found;
}

}  // namespace mud
