#include "mud/commands/core_verbs.h"
#include "mud/commands/socials.h"
#include "mud/commands/verb_words.h"
#include "mud/session/pager.h"
#include "mud/view/library.h"
#include "world/text/suggest.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

constexpr std::string_view kFirstPage = "contents";
constexpr std::string_view kCommonVerbsPage = "senses";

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
bool may_read(const Command& command, std::string_view name) {
  const Verb* verb = command.verbs().named(name, Role::Admin);
  return verb == nullptr || verb->role <= command.player.role;
}

/// False if the folded words name no page.
bool show_page(const Command& command, std::string name) {
  const auto& pages = command.session.language().help;
  const Verb* verb = command.verbs().named(name, command.player.role);
  std::vector<std::string> meanings = command.words().verbs_meant(name);
  const std::vector<std::string>& synonyms = command.grammar().synonyms(name);
  meanings.insert(meanings.end(), synonyms.begin(), synonyms.end());
  meanings.push_back(name);
  for (const std::string& meant : meanings) {
    if (verb == nullptr && !pages.contains(name)) {
      verb = command.verbs().named(is_social(command.words(), meant) ? "socials" : meant,
                                   command.player.role);
      name = verb == nullptr && is_common_verb(command, meant) ? kCommonVerbsPage : name;
    }
  }
  if (verb == nullptr && !pages.contains(name)) {
    const std::vector<const Verb*> verbs = command.verbs().starting(name, command.player.role);
    // A guide keeps its abbreviation against a verb that yields.
    const auto guide = pages.lower_bound(name);
    if (verbs.size() == 1 && (!verbs.front()->is(Verb::kYields) || guide == pages.end() ||
                              guide->first == verbs.front()->name)) {
      verb = verbs.front();
    }
  }
  name = verb != nullptr ? verb->name : name;
  auto found = pages.lower_bound(name);
  while (found != pages.end() && !may_read(command, found->first)) {
    ++found;
  }
  if (found != pages.end() && found->first.starts_with(name)) {
    page(command.session,
         (verb != nullptr ? heading(command.words(), *verb) : Text()).add_line(found->second));
    return true;
  }
  return false;
}

void show_help(const Command& command) {
  const auto& pages = command.session.language().help;
  const std::string asked =
      command.rest.empty() ? std::string(kFirstPage) : world::fold(command.rest);
  if (show_page(command, asked)) {
    return;
  }
  // "help party mode", "help on the map": the first word that has a page.
  const Sentence sentence(command.rest);
  for (std::size_t at = 0; sentence.size() > 1 && at < sentence.size(); ++at) {
    const auto is_among = [&](Key list) { return command.words().lists(list, sentence[at]); };
    if (!sentence[at].empty() && !is_among("grammar.articles"_msg) && !is_among("grammar.at"_msg) &&
        !is_among("grammar.about"_msg) && !is_among("grammar.small_words"_msg) &&
        show_page(command, sentence[at])) {
      return;
    }
  }
  world::Suggestion suggestion(asked);
  for (const auto& [known, text] : pages) {
    if (may_read(command, known)) {
      suggestion.consider(known);
    }
  }
  command.say(suggestion.best().empty() ? "help.unknown"_msg : "help.slip"_msg,
              {{"word", PlayerText(command.rest)}, {"page", Text::literal(suggestion.best())}});
}

void list_commands(const Command& command) {
  const Catalogue& words = command.words();
  Text text;
  for (const Topic& topic : command.verbs().topics()) {
    std::vector<Text> names;
    for (const Verb& verb : topic.verbs) {
      if (verb.role <= command.player.role &&
          (!command.is_offline() || (verb.flags & Verb::kOnline) == 0)) {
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

}  // namespace

Topic help_verbs() {
  return {"self",
          {
              {"help", {"?"}, show_help},
              {"commands", {}, list_commands},
          }};
}

}  // namespace mud
