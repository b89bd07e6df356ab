#include "mud/commands/self.h"
#include "mud/commands/socials.h"
#include "mud/commands/verb_table.h"
#include "mud/session/pager.h"
#include "world/text/suggest.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

constexpr std::string_view kFirstPage = "contents";

/// A verb's usage and aliases, which its page need not repeat.
Text heading(const Catalogue& words, const Verb& verb) {
  Text text = words.say("command.usage"_msg, {{"usage", words.say("usage"_msg, verb.name)}});
  std::vector<Text> aliases = words.spellings(verb.name);
  if (!aliases.empty()) {
    aliases.erase(aliases.begin());
    aliases.push_back(Text::literal(verb.name));
  }
  for (const std::string_view alias : verb.aliases) {
    aliases.push_back(Text::literal(alias));
  }
  if (!aliases.empty()) {
    text.add_line(
        words.say("help.aliases"_msg, {{"aliases", words.list(aliases, "list.comma"_msg)}}));
  }
  return text;
}

/// False for the page of a verb that this role does not have.
bool may_read(Role role, std::string_view name) {
  const Verb* verb = verb_named(name, Role::Admin);
  return verb == nullptr || verb->role <= role;
}

}  // namespace

void show_help(const Command& command) {
  const auto& pages = command.session.language().help;
  std::string name = command.rest.empty() ? std::string(kFirstPage) : world::fold(command.rest);
  const Verb* verb = verb_named(name, command.player.role);
  for (const std::string& meant : command.words().verbs_meant(name)) {
    if (verb == nullptr && !pages.contains(name)) {
      verb = verb_named(is_social(command.words(), meant) ? "socials" : meant, command.player.role);
    }
  }
  if (verb == nullptr && !pages.contains(name)) {
    const std::vector<const Verb*> verbs = verbs_starting(name, command.player.role);
    if (is_social(command.words(), name)) {
      verb = verb_named("socials");
    } else if (verbs.size() == 1) {
      verb = verbs.front();
    }
  }
  name = verb != nullptr ? verb->name : name;
  auto found = pages.lower_bound(name);
  while (found != pages.end() && !may_read(command.player.role, found->first)) {
    ++found;
  }
  if (found != pages.end() && found->first.starts_with(name)) {
    page(command.session,
         (verb != nullptr ? heading(command.words(), *verb) : Text()).add_line(found->second));
    return;
  }
  world::Suggestion suggestion(name);
  for (const auto& [known, text] : pages) {
    if (may_read(command.player.role, known)) {
      suggestion.consider(known);
    }
  }
  command.say(suggestion.best().empty() ? "help.unknown"_msg : "help.slip"_msg,
              {{"word", PlayerText(command.rest)}, {"page", Text::literal(suggestion.best())}});
}

void list_commands(const Command& command) {
  const Catalogue& words = command.words();
  Text text;
  for (const Topic& topic : topics()) {
    std::vector<Text> names;
    for (const Verb& verb : topic.verbs) {
      if (verb.role <= command.player.role &&
          (!command.realm.offline || (verb.flags & Verb::kOnline) == 0)) {
        names.push_back(words.verb(verb.name));
      }
    }
    if (!names.empty()) {
      text.add_line(words.say("help.topic"_msg, {{"topic", words.say("topic"_msg, topic.name)},
                                                 {"verbs", words.list(names, "list.comma"_msg)}}));
    }
  }
  page(command.session, text.add_line(words.say("help.more"_msg)));
}

}  // namespace mud
