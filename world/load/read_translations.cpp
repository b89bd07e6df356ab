#include "world/load/draft.h"
#include "world/load/world_files.h"
#include "world/model/translatable_text.h"
#include "world/text/unicode.h"

namespace world {

namespace {

/// An entry's key, normalised as Value::text() would.
std::string original_of(const Value& entry) {
  std::string text;
  for (std::string_view rest = entry.json().key(); !rest.empty();) {
    text.append(printable(take_line(rest))).append("\n");
  }
  return text.erase(text.find_last_not_of(" \n") + 1);
}

/// Reads each entry whose key is one of `originals`, and warns of the rest.
template <class Read>
void read_current(const Value& section, const std::unordered_set<std::string>& originals,
                  bool folded, bool warns, Read read) {
  std::unordered_set<std::string> seen;
  for (const Value& entry : section.members()) {
    const std::string original = folded ? phrase_of(entry.json().key()) : original_of(entry);
    if (!originals.contains(original)) {
      if (warns) {
        entry.key_warning("this translation is stale: the world no longer has " + quote(original));
      }
    } else if (!seen.insert(original).second) {
      entry.key_warning(quote(original) + " is translated twice; the first counts");
    } else {
      read(original, entry);
    }
  }
}

std::vector<std::string> read_phrases(const Value& list) {
  std::vector<std::string> phrases;
  for (const Value& phrase : list.list()) {
    phrases.push_back(phrase_of(phrase.text()));
  }
  std::erase(phrases, "");
  return phrases;
}

TranslatedName read_name(const Value& entry) {
  if (!entry.is(Json::Type::Object)) {
    return {.name = printable(entry.text()), .words = words_of(entry.json().text())};
  }
  Fields fields(entry, keys::kTranslatedName);
  TranslatedName name{printable(fields.get("name").text()), fields.get("gender").text()};
  std::string all = name.name;
  for (const Value& form : fields.get("forms").members()) {
    all += " " + (name.forms[form.key()] = printable(form.text()));
  }
  for (const Value& keyword : fields.get("keywords").list()) {
    all += " " + keyword.text();
  }
  name.words = words_of(all);
  return name;
}

/// Empty, with a warning, if it has a placeholder that there is no value for.
std::string read_sentence(const Value& value) {
  std::string text = value.text();
  for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1)) {
    const std::size_t end = text.find_first_of(":|}", at);
    const std::string name = text.substr(at + 1, end - at - 1);
    if (end != std::string::npos && name.find_first_of("#`") != 0 && fold(name) != "actor" &&
        fold(name) != "item") {
      value.warning("there is no placeholder " + quote("{" + name + "}") +
                    ", only {actor} and {item}, so this sentence is not used");
      return {};
    }
  }
  return text;
}

TranslatedVerb read_translated_verb(const Value& entry) {
  Fields fields(entry, keys::kTranslatedVerb);
  return {read_phrases(fields.get("words")), read_sentence(fields.get("you")),
          read_sentence(fields.get("other"))};
}

}  // namespace

void read_translations(World& world, const std::vector<Value>& files, std::size_t overlaid) {
  if (files.empty()) {
    return;
  }
  const TranslatableText wording = translatable_text_of(world);
  const auto set_of = [](const std::vector<std::string>& list) {
    return std::unordered_set(list.begin(), list.end());
  };
  std::unordered_set<std::string> texts = set_of(wording.texts);
  texts.insert(wording.terms.begin(), wording.terms.end());
  for (const Value& file : files) {
    Translation& into = world.translations[language_of_file(file.source().name)];
    Fields fields(file, keys::kTranslation);
    const bool warns = &file >= files.data() + overlaid;
    read_current(fields.get("texts"), texts, false, warns,
                 [&](const std::string& key, const Value& entry) {
                   if (std::string text = entry.text(); !text.empty()) {
                     into.texts[key] = std::move(text);
                   }
                 });
    read_current(fields.get("names"), set_of(wording.names), false, warns,
                 [&](const std::string& key, const Value& entry) {
                   if (TranslatedName name = read_name(entry); !name.name.empty()) {
                     into.names[key] = std::move(name);
                   }
                 });
    read_current(fields.get("verbs"), set_of(wording.verbs), true, warns,
                 [&](const std::string& key, const Value& entry) {
                   into.verbs[key] = read_translated_verb(entry);
                 });
    read_current(fields.get("phrases"), set_of(wording.phrases), true, warns,
                 [&](const std::string& key, const Value& entry) {
                   into.phrases[key] = read_phrases(entry);
                 });
  }
}

}  // namespace world
