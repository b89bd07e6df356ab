#include "mud/terminal/words.h"

#include <algorithm>

#include "mud/terminal/styled.h"
#include "world/text/unicode.h"

namespace terminal {
namespace {

/// The server takes the start of a verb for the whole. Shorter ones than this are ambiguous.
constexpr std::size_t kShortestPrefix = 3;

std::vector<std::string> nouns_of(const State& state) {
  std::vector<std::string> nouns;
  const auto add_names = [&](const auto& list) {
    for (const auto& one : list) {
      for (std::string_view rest = one.name; !rest.empty();) {
        nouns.emplace_back(world::take_word(rest));
      }
    }
  };
  add_names(state.here);
  add_names(state.carried);
  add_names(state.party.members);
  add_names(state.fight.order);
  add_names(state.skills);
  add_names(state.shop.wares);
  for (const Named& adventure : state.adventures) {
    nouns.push_back(adventure.id);
  }
  return nouns;
}

/// How many words of a command come before a password. 0 if it takes none.
int words_before_secret(std::string_view command, const State& state, const Labels& labels) {
  const std::string verb = world::phrase_of(world::take_word(command));
  const auto means = [&](std::string_view known) {
    return known == verb || (verb.size() >= kShortestPrefix && known.starts_with(verb));
  };
  const auto is_in = [&](std::string_view label) {
    return std::ranges::count(world::words_of(labels(label)), verb) > 0;
  };
  if (is_in("verbs_with_name_and_password")) {
    return 2;
  }
  if (!state.is_playing()) {
    // No name has a hyphen, and a guest's token does.
    return world::take_word(command).find('-') == std::string_view::npos ? 2 : 1;
  }
  return is_in("verbs_with_password") || std::ranges::any_of(state.words.secret, means) ? 1 : 0;
}

}  // namespace

std::vector<std::string> completions(std::string_view line, const State& state) {
  const std::size_t start = line.rfind(' ') + 1;
  const std::string typed = world::fold(line.substr(start));
  const bool is_verb = world::trimmed(line.substr(0, start)).empty();
  std::vector<std::string> words = is_verb ? state.words.verbs : nouns_of(state);
  for (const auto& [letters, name] : state.words.directions) {
    if (!typed.empty()) {
      words.push_back(name);
    }
  }
  std::erase_if(words, [&](const std::string& word) {
    return word.empty() || !world::fold(word).starts_with(typed);
  });
  std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
  return words;
}

std::size_t start_of_secret(std::string_view line, const State& state, const Labels& labels) {
  for (std::size_t start = 0; start < line.size();) {
    if (int count = words_before_secret(line.substr(start), state, labels); count > 0) {
      for (; count > 0; --count) {
        start = line.find(' ', line.find_first_not_of(' ', start));
      }
      return start == std::string_view::npos ? line.size() : start + 1;
    }
    start = std::min(line.find(';', start), line.size()) + 1;
  }
  return std::string_view::npos;
}

std::string masked(std::string_view line, std::size_t start) {
  std::string shown(line.substr(0, start));
  for (line.remove_prefix(shown.size()); !line.empty(); take_glyph(line)) {
    shown += '*';
  }
  return shown;
}

}  // namespace terminal
