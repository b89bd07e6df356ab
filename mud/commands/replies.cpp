#include "mud/commands/replies.h"

#include <algorithm>

#include "mud/commands/world_verbs.h"
#include "world/model/contains.h"
#include "world/play/dialogue.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using Replies = std::vector<std::string>;

/// As "forgive" and "forgiven" do, and "try" and "trying".
bool share_a_stem(const Catalogue& words, std::string_view a, std::string_view b) {
  constexpr std::size_t kShortestStem = 5;
  constexpr std::size_t kLongestEnding = 3;
  const std::size_t shorter = std::min(a.size(), b.size());
  return (shorter >= kShortestStem ||
          (shorter > 2 && is_participle(words, a.size() > b.size() ? a : b))) &&
         std::max(a.size(), b.size()) <= shorter + kLongestEnding &&
         a.substr(0, shorter) == b.substr(0, shorter);
}

int words_in_common(const Catalogue& words, const Words& subject, const std::string& text) {
  const Words known = world::words_of(text);
  return static_cast<int>(
      std::count_if(subject.begin(), subject.end(), [&](const std::string& word) {
        return fit_of_words(words, {word}, known) >= Fit::Plural ||
               std::any_of(known.begin(), known.end(),
                           [&](const std::string& one) { return share_a_stem(words, word, one); });
      }));
}

/// The words without articles, and with "I will" for "I'll".
Words spelled_out(const Catalogue& words, std::string_view text) {
  Words all;
  for (const std::string& word : name_words(words, text)) {
    const std::string_view full = listed_value(words, "parser.contractions"_msg, word);
    const std::string_view meant = full.empty() ? word : full;
    const std::size_t joint = meant.find('_');
    all.emplace_back(meant.substr(0, joint));
    if (joint != std::string_view::npos) {
      all.emplace_back(meant.substr(joint + 1));
    }
  }
  return all;
}

/// "I will not" must never be taken for "I will".
bool contradicts(const Catalogue& words, std::string_view text, const std::string& reply) {
  return reply.find('?') == std::string::npos &&
         has_listed_word(words, "grammar.not"_msg, text) !=
             has_listed_word(words, "grammar.not"_msg, reply);
}

/// Whether most of what was typed stands in the reply word for word.
bool share_a_phrase(const Words& typed, const Words& known) {
  const std::ptrdiff_t length = std::max<std::ptrdiff_t>(3, (2 * std::ssize(typed) + 2) / 3);
  for (auto from = typed.begin(); typed.end() - from >= length; ++from) {
    if (std::search(known.begin(), known.end(), from, from + length) != known.end()) {
      return true;
    }
  }
  return false;
}

/// "Do you need anything?" and "Have you any work?" are one question.
bool offers_help(const Catalogue& words, std::string_view text) {
  return has_listed_word(words, "grammar.errand"_msg, text);
}

/// A reply that names money, or has a warning in brackets, is never chosen by one word.
bool is_weighty(const Catalogue& words, std::string_view reply) {
  return reply.find('(') != std::string_view::npos ||
         has_listed_word(words, "grammar.gold"_msg, reply);
}

bool assents(const Catalogue& words, std::string_view text) {
  const Words said = name_words(words, text);
  return !said.empty() && words.lists("grammar.assent"_msg, said.front()) &&
         std::none_of(said.begin(), said.end(), [&](const std::string& word) {
           return words.lists("grammar.farewells"_msg, word) ||
                  words.lists("grammar.hedges"_msg, word);
         });
}

/// "Where is it?" is never "How big is it?".
bool ask_alike(const Catalogue& words, std::string_view one, std::string_view other) {
  const auto asking = [&](std::string_view text) {
    const Words all = world::words_of(text);
    const auto found = std::find_if(all.begin(), all.end(), [&](const std::string& word) {
      return words.lists("grammar.asking"_msg, word);
    });
    return found != all.end() ? *found : std::string();
  };
  return asking(one).empty() || asking(other).empty() || asking(one) == asking(other);
}

bool is_like(const Catalogue& words, std::string_view text, const std::string& reply,
             Likeness needed) {
  const Words typed = spelled_out(words, text);
  const Words known = spelled_out(words, reply);
  if (needed == Likeness::Whole || typed.empty()) {
    return typed.size() > 1 &&
           std::is_permutation(typed.begin(), typed.end(), known.begin(), known.end());
  }
  if (contradicts(words, text, reply)) {
    return false;
  }
  const auto shared = static_cast<std::size_t>(
      std::count_if(typed.begin(), typed.end(),
                    [&](const std::string& word) { return world::contains(known, word); }));
  const bool begins_so =
      typed.size() <= known.size() && std::equal(typed.begin(), typed.end(), known.begin());
  if (3 * shared >= 2 * std::max(typed.size(), known.size()) ||
      (begins_so && needed != Likeness::Most)) {
    return true;
  }
  // A promise is not "Yes, it has stopped".
  if ((needed == Likeness::Assent || needed == Likeness::Consent) && !known.empty() &&
      words.lists("grammar.yes"_msg, known.front()) &&
      !words.lists("grammar.yes"_msg, typed.front()) &&
      std::none_of(
          known.begin(), known.end(),
          [&](const std::string& word) { return words.lists("grammar.speaker"_msg, word); }) &&
      known.size() > 2) {
    return false;
  }
  if (needed == Likeness::Assent) {
    return assents(words, text) && assents(words, reply);
  }
  if (needed == Likeness::Consent) {
    const auto is_pronoun = [&](const std::string& word) {
      return words.lists("grammar.it"_msg, word) || words.lists("grammar.speaker"_msg, word);
    };
    return assents(words, text) && std::any_of(known.begin(), known.end(), is_pronoun) &&
           reply.find('?') == std::string::npos &&
           !words.lists("grammar.greetings"_msg, known.front());
  }
  if (needed == Likeness::Gist && share_a_phrase(typed, known)) {
    return true;
  }
  const Words gist = subject_words(words, reply);
  const Words said = subject_words(words, text);
  // Most of the reply has been said, or else all that has been said is a part of it.
  return needed == Likeness::Gist && !gist.empty() &&
         (3 * words_in_common(words, gist, std::string(text)) >=
              2 * static_cast<int>(gist.size()) ||
          (said.size() > 1 && words_in_common(words, said, reply) == std::ssize(said)));
}

/// The numbers of those that pass the test and, of these, share the most words with the text.
template <class Test>
std::vector<int> closest(const Command& command, const Replies& replies, std::string_view text,
                         const Test& passes) {
  const Words subject = subject_words(command.words(), text);
  std::vector<int> numbers;
  int most = 0;
  for (std::size_t i = 0; i < replies.size(); ++i) {
    const std::string reply = command.reader().prose(replies[i]).plain();
    if (const int shared = words_in_common(command.words(), subject, reply);
        shared >= most && passes(reply, shared)) {
      numbers.resize(shared > most ? 0 : numbers.size());
      numbers.push_back(static_cast<int>(i) + 1);
      most = shared;
    }
  }
  return numbers;
}

/// 0 unless just one is like the text.
int reply_like(const Command& command, const Replies& replies, std::string_view text,
               Likeness needed) {
  if (needed == Likeness::Word) {
    const std::vector<int> numbers =
        closest(command, replies, text, [&](const std::string& reply, int shared) {
          return shared > 0 && !contradicts(command.words(), text, reply) &&
                 (reply.find('?') != std::string::npos || !is_weighty(command.words(), reply));
        });
    const int number = reply_like(command, replies, text, Likeness::Gist);
    return number == 0 && numbers.size() == 1 ? numbers.front() : number;
  }
  const std::vector<int> numbers =
      closest(command, replies, text, [&](const std::string& reply, int /*shared*/) {
        return is_like(command.words(), text, reply, needed);
      });
  if (numbers.empty() && (needed == Likeness::Gist || needed == Likeness::Assent)) {
    return reply_like(command, replies, text,
                      needed == Likeness::Gist ? Likeness::Assent : Likeness::Consent);
  }
  return numbers.size() == 1 ? numbers.front() : 0;
}

/// 0 unless just one has that many words of the text. A reply that is no question might commit the
/// player to something, so it is never the answer to `ask`.
int reply_with(const Command& command, const Replies& replies, std::string_view text,
               std::ptrdiff_t least) {
  const std::vector<int> numbers =
      closest(command, replies, text, [&](const std::string& reply, int shared) {
        return shared > 0 && shared >= least && !contradicts(command.words(), text, reply) &&
               (shared > 1 || ask_alike(command.words(), command.line.str(), reply)) &&
               (reply.find('?') != std::string::npos || (command.verb == "talk" && shared > 1));
      });
  return numbers.size() == 1 ? numbers.front() : 0;
}

}  // namespace

bool give_reply(const Command& command, std::string_view text, Likeness needed) {
  const Replies replies = replies_on_offer(command.state(), command.player.id);
  const int number = replies.empty() ? 0 : reply_like(command, replies, text, needed);
  if (number > 0) {
    command.act(world::order::Answer{number});
  }
  return number > 0;
}

Words subject_words(const Catalogue& words, std::string_view text) {
  Words subject = world::words_of(text);
  subject.resize(std::min<std::size_t>(subject.size(), kMostWordsInName));
  std::erase_if(subject, [&](const std::string& word) {
    return is_small_word(words, word) || words.lists("grammar.it"_msg, word);
  });
  return subject;
}

Response response_to(const Command& command, world::Creature creature, std::string_view text) {
  const bool is_open = is_talking_to(command, creature);
  const Replies replies = is_open ? replies_on_offer(command.state(), command.player.id)
                                  : opening_replies(command.state(), command.player.id, creature);
  const Words subject = subject_words(command.words(), text);
  const world::Topic* topic = topic_on(command.reader(), creature, subject);
  // A bare "ask about the key" is what topics are written for.
  const bool wants_topic =
      topic != nullptr && subject.size() == 1 && (!is_open || command.verb != "talk");
  const bool is_bare = name_words(command.words(), text).size() <= 2;
  int number = wants_topic && !is_open && is_bare
                   ? 0
                   : reply_with(command, replies, text, std::ssize(subject));
  if (number > 0 && wants_topic &&
      subject_words(command.words(), replies[static_cast<std::size_t>(number - 1)]).size() > 1) {
    number = 0;
  } else if (number == 0 && !wants_topic) {
    number = reply_like(command, replies, text, is_open ? Likeness::Gist : Likeness::Most);
  }
  if (number == 0 && topic == nullptr) {
    number = reply_with(command, replies, text, std::ssize(subject) / 2);
  }
  if (number == 0 && topic == nullptr && offers_help(command.words(), text)) {
    const std::vector<int> numbers =
        closest(command, replies, text, [&](const std::string& reply, int /*shared*/) {
          return reply.find('?') != std::string::npos && offers_help(command.words(), reply);
        });
    number = numbers.size() == 1 ? numbers.front() : 0;
  }
  return number > 0 ? Response{replies[static_cast<std::size_t>(number - 1)]} : Response{{}, topic};
}

const world::Topic* topic_on(const Reader& reader, world::Creature creature, const Words& subject) {
  const world::Topic* best = nullptr;
  int most = 0;
  for (const world::Topic& topic : reader.state.world.kind(creature).topics) {
    if (const int shared =
            words_in_common(reader.words, subject, with_translations(reader, topic.words));
        shared > most) {
      best = &topic;
      most = shared;
    }
  }
  return best;
}

std::vector<world::Creature> speakers(const Command& command) {
  constexpr std::size_t kMostSpeakers = 8;
  std::vector<world::Creature> found;
  for (const world::Creature& creature : command.state().creatures_in(command.hero().room)) {
    if (const world::CreatureKind& kind = command.state().world.kind(creature);
        found.size() < kMostSpeakers && (kind.dialogue || kind.shop || kind.peaceful ||
                                         !kind.topics.empty() || !kind.greeting.standard.empty())) {
      found.push_back(creature);
    }
  }
  return found;
}

bool is_talking_to(const Command& command, world::Creature creature) {
  return command.hero().conversation && command.hero().conversation->with == creature;
}

bool is_addressed(const Command& command, world::Creature creature) {
  return command.hero().conversation ? is_talking_to(command, creature)
                                     : command.player.it == world::Thing(creature);
}

}  // namespace mud
