#include <algorithm>

#include "mud/commands/command.h"
#include "mud/commands/core_verbs.h"
#include "mud/commands/prompt.h"
#include "mud/session/pager.h"
#include "mud/view/library.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

constexpr std::size_t kLongestAliasName = 20;
constexpr std::size_t kLongestAlias = 200;
constexpr std::size_t kLongestPrompt = 100;

Text describe(const Library& library, const Command& command, const Option& option) {
  const Catalogue& words = command.words();
  std::vector<Text> codes;
  codes.reserve(library.languages.size());
  for (const auto& [code, language] : library.languages) {
    codes.push_back(Text::literal(code));
  }
  const Arguments limits{{"least", kLeastWidth},
                         {"most", kMostWidth},
                         {"languages", words.list(codes, "list.or"_msg)}};
  return words.say("option.entry"_msg,
                   {{"name", words.word(option.name)},
                    {"value", words.word(option.get(command.player.preferences))},
                    {"values", words.say("option.values"_msg, option.name, limits)}});
}

const Option* find_option(const Options& options, std::string_view typed) {
  const Option* found = nullptr;
  for (const Option& option : options.all()) {
    if (option.name.starts_with(typed == "color" ? "colour" : typed)) {
      if (found == nullptr) {
        found = &option;
      } else if (typed != "a") {  // That is `ascii`, though other options begin so too.
        return nullptr;
      }
    }
  }
  return found;
}

Text describe_alias(const Command& command, const std::string& name, const std::string& expansion) {
  return command.words().say("alias.entry"_msg,
                             {{"name", PlayerText(name)}, {"command", PlayerText(expansion)}});
}

void show_aliases(const Command& command, std::string_view only) {
  Text text;
  for (const auto& [name, expansion] : command.player.preferences.aliases) {
    if (only.empty() || name == only) {
      text.add_line(describe_alias(command, name, expansion));
    }
  }
  const Key none = only.empty() ? "alias.none"_msg : "alias.unknown"_msg;
  page(command.session, text.empty() ? command.words().say(none) : text);
}

void set_option(const Library& library, const Options& options, const Command& command) {
  std::string_view value = command.rest;
  const std::string name = command.words().word_meant(world::take_word(value));
  const Option* option = find_option(options, name);
  if (option == nullptr) {
    Text text = command.words().say(name.empty() ? "option.list"_msg : "option.unknown"_msg);
    for (const Option& one : options.all()) {
      text.add_line(describe(library, command, one));
    }
    command.session.show(text);
    return;
  }
  Preferences changed = command.player.preferences;

  const std::string chosen =
      option->name == "language" ? library.code_meant(value) : command.words().word_meant(value);
  if (option->set(changed, chosen) &&
      (!changed.language || changed.language == command.player.preferences.language ||
       library.languages.contains(*changed.language))) {
    command.player.preferences = std::move(changed);
    command.save_preferences(command.words().say(
        "option.changed"_msg,
        {{"name", command.words().word(option->name)},
         {"value", command.words().word(option->get(command.player.preferences))}}));
    return;
  }
  if (!value.empty()) {
    command.say("option.bad_value"_msg, {{"value", PlayerText(value)}});
  }
  command.session.show(describe(library, command, *option));
}

void set_prompt(const Command& command) {
  Preferences& chosen = command.player.preferences;
  const std::string word = command.words().word_meant(command.rest);
  if (command.rest.empty()) {
    command.session.show(
        (chosen.own_prompt.empty()
             ? Text()
             : command.words().say("prompt.own"_msg, {{"prompt", PlayerText(chosen.own_prompt)}}))
            .add_line(command.words().say("prompt.fields"_msg)));
    return;
  }
  if (world::count_characters(command.rest) > kLongestPrompt) {
    command.say("prompt.too_long"_msg, {{"most", static_cast<int>(kLongestPrompt)}});
    return;
  }
  if (const std::string_view field = unknown_field(command.rest); !field.empty()) {
    command.say("prompt.unknown_field"_msg, {{"field", PlayerText(field)}});
    command.say("prompt.fields"_msg);
    return;
  }
  const bool is_standard =
      word == "on" || word == "short" || word == "off" || word == "default" || word == "all";
  chosen.own_prompt = is_standard ? "" : command.rest;
  chosen.prompt = word == "off"     ? PromptStyle::Off
                  : word == "short" ? PromptStyle::Short
                                    : PromptStyle::Full;
  command.save_preferences(command.words().say("prompt.changed"_msg));
}

/// The interpreter repeats the last line before it gets here, if there is one.
void again(const Command& command) { command.say("command.nothing_to_repeat"_msg); }

void set_alias(const Command& command) {
  auto& aliases = command.player.preferences.aliases;
  std::string_view expansion = command.rest;
  const std::string name = world::fold(world::take_word(expansion));
  if (expansion.empty()) {
    show_aliases(command, name);
  } else if (name == "alias" || name == "unalias" || name == "quit" || name.empty() ||
             name.find_first_of("':?") == 0) {
    command.say("alias.reserved"_msg);
  } else if (world::count_characters(name) > kLongestAliasName ||
             world::count_characters(expansion) > kLongestAlias ||
             (aliases.size() >= Preferences::kMostAliases && !aliases.contains(name))) {
    command.say("alias.limits"_msg, {{"aliases", static_cast<int>(Preferences::kMostAliases)},
                                     {"name", static_cast<int>(kLongestAliasName)},
                                     {"command", static_cast<int>(kLongestAlias)}});
  } else {
    aliases[name] = expansion;
    command.save_preferences(describe_alias(command, name, aliases[name]));
  }
}

void remove_alias(const Command& command) {
  if (command.lacks_argument()) {
    return;
  }
  if (command.player.preferences.aliases.erase(world::fold(command.rest)) == 0) {
    command.say("alias.unknown"_msg);
  } else {
    command.save_preferences(command.words().say("alias.removed"_msg));
  }
}

}  // namespace

Topic option_verbs(const Library& library, const Options& options) {
  return {"self",
          {
              {"set", {}, [&](const Command& command) { set_option(library, options, command); }},
              {"prompt", {}, set_prompt, Verb::kYields | Verb::kText},
              {"again", {"g", "!"}, again, Verb::kYields},
              {"alias", {}, set_alias, Verb::kText},
              {"unalias", {}, remove_alias},
          }};
}

}  // namespace mud
