#include <rapidjson/prettywriter.h>
#include <rapidjson/stringbuffer.h>

#include <cstdio>

#include "mud/cli/flags.h"
#include "mud/cli/paths.h"
#include "mud/cli/subcommands.h"
#include "mud/view/library.h"
#include "world/load/load.h"
#include "world/model/translatable_text.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

/// Writes a section with an entry, `blank`, for each original that is still `wanted`.
template <class Wanted>
void write_blanks(rapidjson::PrettyWriter<rapidjson::StringBuffer>& json, const char* section,
                  const std::vector<std::string>& originals, std::string_view blank,
                  Wanted wanted) {
  json.Key(section);
  json.StartObject();
  for (const std::string& original : originals) {
    if (wanted(original)) {
      json.Key(original.c_str());
      json.RawValue(blank.data(), blank.size(), rapidjson::kObjectType);
    }
  }
  json.EndObject();
}

}  // namespace

int run_translate(const Words& words) {
  const CommandLine command_line = parse_command_line(words, {{"lang"}});
  if (command_line.words.size() != 1 || !command_line.has("lang")) {
    throw UsageError("expected one world and --lang CODE");
  }
  const world::Loaded loaded = load_named_world(command_line.words.front());
  std::fputs(loaded.report.text().c_str(), stderr);
  if (!loaded.world) {
    return kExitBadInput;
  }
  const std::string code = world::fold(command_line.flags.at("lang"));
  const Library library = load_library({.data = data_folder()});
  const Catalogue& engine = library.language(code).words;
  const world::Translation* found = world::find_in(loaded.world->translations, code);
  const world::Translation done = found != nullptr ? *found : world::Translation();
  world::TranslatableText wording = translatable_text_of(*loaded.world);
  for (const std::string& term : wording.terms) {
    if (!engine.has(Key{"term"}, term)) {
      wording.texts.push_back(term);
    }
  }

  rapidjson::StringBuffer buffer;
  rapidjson::PrettyWriter<rapidjson::StringBuffer> json(buffer);
  json.SetIndent(' ', 2);
  json.StartObject();
  write_blanks(json, "texts", wording.texts, R"("")",
               [&](const std::string& one) { return !done.texts.contains(one); });
  write_blanks(json, "names", wording.names, R"({"name": "", "gender": "", "keywords": []})",
               [&](const std::string& one) { return !done.names.contains(one); });
  write_blanks(json, "verbs", wording.verbs, R"({"words": [], "you": "", "other": ""})",
               [&](const std::string& one) {
                 const world::TranslatedVerb* own = world::find_in(done.verbs, one);
                 return (own == nullptr || own->typed.empty()) && engine.spellings(one).empty();
               });
  write_blanks(json, "phrases", wording.phrases, "[]", [&](const std::string& one) {
    return !done.phrases.contains(one) || done.phrases.at(one).empty();
  });
  json.EndObject();
  std::puts(buffer.GetString());
  return kExitFine;
}

}  // namespace mud
