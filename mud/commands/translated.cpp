#include "mud/commands/translated.h"

#include "mud/commands/picking.h"
#include "mud/commands/socials.h"
#include "mud/commands/verb_table.h"
#include "mud/view/library.h"
#include "world/model/contains.h"
#include "world/play/triggers.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr int kMostWordsInTranslatedVerb = 3;

std::vector<std::string> meanings_of(const Reader& reader, const std::string& phrase) {
  std::vector<std::string> verbs = reader.words.verbs_meant(phrase);
  if (reader.translation != nullptr) {
    for (const auto& [verb, own] : reader.translation->verbs) {
      if (world::contains(own.typed, phrase)) {
        verbs.push_back(verb);
      }
    }
  }
  return verbs;
}

bool is_built_in(const Command& command, const std::string& verb) {
  return command.verbs().named(verb, command.player.role) != nullptr ||
         is_social(command.words(), verb);
}

/// How well a meaning suits what follows it: best if the thing that is named answers to it.
int aptness(const Command& command, const std::string& verb) {
  const world::State state = command.state();
  const world::RoomId room = command.hero().room;
  Things answering = within_reach(command);
  std::erase_if(answering,
                [&](const world::Thing& one) { return !answers_to(state, room, one, verb); });
  const Phrases phrases = split(command, "grammar.with"_msg, answering);
  const std::string_view named = phrases.first.empty() ? phrases.second : phrases.first;
  if (!match(command.reader(), named, answering, command.player.it).things.empty()) {
    return 4;
  }
  if (is_built_in(command, verb)) {
    return 3;
  }
  return answers_to(state, room, {}, verb) || !answering.empty()
             ? 2
             : static_cast<int>(state.world.verbs.contains(verb));
}

/// The meanings of a verb whose second word has gone to the end of the line, as in "schließ die Tür
/// auf". If it has any, `line` becomes what stands between the two.
std::vector<std::string> meanings_if_split(const Command& command, const Reader& reader,
                                           std::string_view& line) {
  std::string_view rest = world::trimmed(line);
  const std::string first = world::fold(world::take_word(rest));
  const std::size_t last = rest.rfind(' ');
  for (const std::string& meaning : reader.words.verbs_meant(first)) {
    if (const Verb* verb = command.verbs().named(meaning);
        verb != nullptr && (verb->flags & Verb::kSpeech) != 0) {
      return {};
    }
  }
  if (last == std::string_view::npos) {
    return {};
  }
  std::vector<std::string> meanings =
      meanings_of(reader, first + " " + world::fold(rest.substr(last + 1)));
  line = meanings.empty() ? line : world::trimmed(rest.substr(0, last));
  return meanings;
}

}  // namespace

std::optional<PlayerText> with_verb_meant(const Command& command) {
  const Reader reader = command.reader();
  if (reader.words.code() == Library::kEnglish && reader.translation == nullptr) {
    return std::nullopt;
  }
  Command after = command;
  after.rest = command.line.str();
  std::vector<std::string> meanings = meanings_if_split(command, reader, after.rest);
  std::string phrase;
  std::string_view rest = meanings.empty() ? after.rest : "";
  for (int words = 0; words < kMostWordsInTranslatedVerb && !rest.empty(); ++words) {
    phrase += (words == 0 ? "" : " ") + world::fold(world::take_word(rest));
    const bool is_english =
        is_built_in(command, phrase) || reader.state.world.verbs.contains(phrase);
    if (std::vector<std::string> found = meanings_of(reader, phrase);
        !found.empty() && !is_english) {
      meanings = std::move(found);
      after.rest = rest;
    }
  }
  const std::string* best = nullptr;
  int best_aptness = 0;
  for (const std::string& verb : meanings) {
    if (const int suits = aptness(after, verb); suits > best_aptness) {
      best = &verb;
      best_aptness = suits;
    }
  }
  return best == nullptr ? std::nullopt
                         : std::optional(PlayerText(*best + " " + std::string(after.rest)));
}

std::string with_phrases_meant(const Command& command) {
  std::string said(command.rest);
  if (const world::Translation* translation = command.reader().translation) {
    const std::string words = " " + world::phrase_of(said) + " ";
    for (const auto& [original, phrases] : translation->phrases) {
      for (const std::string& phrase : phrases) {
        said += words.find(" " + phrase + " ") == std::string::npos ? "" : " " + original;
      }
    }
  }
  return said;
}

}  // namespace mud
