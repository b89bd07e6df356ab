#include "mud/commands/mentions.h"

#include <algorithm>
#include <set>

#include "mud/view/room_view.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

/// In a room that is heaped with things, only so many kinds have their texts read.
constexpr std::size_t kMostKindsRead = 50;

std::string_view take_sentence(std::string_view& text) {
  std::size_t end = 0;
  do {
    const auto* stop = std::find_if(text.begin() + end, text.end() - 1, [](char c) {
      return c == '.' || c == '!' || c == '?' || c == '\n';
    });
    end = static_cast<std::size_t>(stop - text.begin()) + 1;
  } while (end < text.size() && text[end] != ' ' && text[end - 1] != '\n');
  const std::string_view sentence = world::trimmed(text.substr(0, end));
  text.remove_prefix(end);
  return sentence.ends_with('\n') ? sentence.substr(0, sentence.size() - 1) : sentence;
}

/// Words to look for in prose, where singular or plural makes no difference.
class Sought {
 public:
  Sought(const Catalogue& words, const Words& typed) {
    for (const std::string& word : typed) {
      forms_.push_back(singulars_and_plurals(words, word));
    }
  }

  [[nodiscard]] bool are_among(const Words& known) const {
    return each_passes([&](const std::string& form) { return world::contains(known, form); });
  }

  /// The first sentence that has them all, or nothing.
  [[nodiscard]] std::string sentence_in(const std::string& text) const {
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view sentence = take_sentence(rest);
      // Most sentences are ruled out before they are cut into words.
      std::string letters = world::fold(sentence);
      std::erase(letters, '\'');
      if (each_passes(
              [&](const std::string& form) { return letters.find(form) != std::string::npos; }) &&
          are_among(world::words_of(sentence))) {
        return std::string(sentence);
      }
    }
    return {};
  }

 private:
  template <class Test>
  [[nodiscard]] bool each_passes(const Test& test) const {
    return std::all_of(forms_.begin(), forms_.end(), [&](const Words& forms) {
      return std::any_of(forms.begin(), forms.end(), test);
    });
  }

  std::vector<Words> forms_;
};

/// The words of a sentence, cut at each of the marks, and at "and" if a comma is one.
std::vector<Words> clauses_of(const Catalogue& words, std::string_view sentence,
                              std::string_view marks) {
  std::vector<Words> clauses;
  while (!sentence.empty()) {
    const std::string_view part = sentence.substr(0, sentence.find_first_of(marks));
    clauses.emplace_back();
    for (std::string& word : world::words_of(part)) {
      if (marks.starts_with(',') && words.lists("grammar.and"_msg, word)) {
        clauses.emplace_back();
      } else {
        clauses.back().push_back(std::move(word));
      }
    }
    sentence.remove_prefix(std::min(part.size() + 1, sentence.size()));
  }
  return clauses;
}

std::string text_of_room(const Reader& reader) {
  const world::RoomId room = reader.state.hero(reader.self).room;
  return reader.state.is_lit(room)
             ? reader.prose(reader.state.world.room(room).description).plain() + "\n" +
                   describe_trail(reader, room).plain()
             : std::string();
}

std::string text_of_thing(const Reader& reader, const world::Thing& thing) {
  const world::Noun* noun = reader.state.noun(thing);
  if (noun == nullptr) {
    return {};
  }
  const std::string details = reader.prose(noun->details, thing).plain();
  return details + (details.empty() ? "" : "\n") + reader.prose(noun->presence, thing).plain();
}

bool can_be_mentioned(const Catalogue& words, const Words& typed) {
  return !typed.empty() && world::count_characters(typed.back()) >= 3 &&
         !direction_meant(words, typed.back()) && !is_small_word(words, typed.front()) &&
         !is_small_word(words, typed.back()) && !words.lists("grammar.it"_msg, typed.back()) &&
         std::none_of(typed.begin(), typed.end(), [&](const std::string& word) {
           return words.lists("grammar.and"_msg, word);
         });
}

/// The one exit of the hero's room that those words of its text speak of, if there is just one.
std::optional<world::Direction> only_exit_in(const Reader& reader, const Words& known) {
  std::set<world::Direction> ways;
  bool has_stairs = false;
  bool has_direction = false;
  const auto add = [&](std::optional<world::Direction> way) {
    if (way && reader.state.exit(reader.state.hero(reader.self).room, *way) != nullptr) {
      ways.insert(*way);
    }
  };
  for (const std::string& word : known) {
    const std::optional<world::Direction> way =
        word.size() > 2 || word == "up" ? direction_in_prose(reader.words, word) : std::nullopt;
    add(way);
    has_direction = has_direction || way.has_value();
    has_stairs = has_stairs || reader.words.lists("grammar.stairs"_msg, word);
  }
  // "A stair climbs to the bells" names no direction, but has one.
  if (!has_direction && has_stairs) {
    add(world::Direction::Up);
    add(world::Direction::Down);
  }
  return ways.size() == 1 ? std::optional(*ways.begin()) : std::nullopt;
}

}  // namespace

Text mention_of(const Reader& reader, std::string_view phrase) {
  const Catalogue& words = reader.words;
  const Words typed = name_words(words, phrase);
  if (!can_be_mentioned(words, typed)) {
    return {};
  }
  const Sought sought(words, typed);
  std::string sentence = sought.sentence_in(text_of_room(reader));
  const world::RoomId room = reader.state.hero(reader.self).room;
  Things things = as_things(reader.state.creatures_in(room));
  for (const Group& group : grouped(as_things(reader.state.items_at_hand(reader.self)))) {
    things.push_back(group.first);
  }
  for (const world::Exit& exit : reader.state.world.room(room).exits) {
    if (reader.state.is_visible(exit)) {
      things.emplace_back(world::ExitRef{room, exit.direction});
    }
  }
  for (std::size_t i = 0; sentence.empty() && i < std::min(things.size(), kMostKindsRead); ++i) {
    sentence = sought.sentence_in(text_of_thing(reader, things[i]));
  }
  // In the Choir, the choir is all that there is.
  if (const std::string text =
          sentence.empty() && sought.are_among(world::words_of(
                                  reader.translated(reader.state.world.room(room).name)))
              ? text_of_room(reader)
              : std::string();
      !text.empty()) {
    std::string_view rest = text;
    sentence = take_sentence(rest);
  }
  return Text::literal(sentence);
}

std::string part_mentioned(const Reader& reader, std::string_view phrase) {
  const Catalogue& words = reader.words;
  if (!mention_of(reader, phrase).empty()) {
    return std::string(without_article(words, phrase));
  }
  const Words typed = name_words(words, phrase);
  // "What is left in the cups".
  if (typed.size() > 1 && words.lists("grammar.small_words"_msg, typed.front())) {
    return mention_of(reader, typed.back()).empty() ? std::string() : typed.back();
  }
  for (std::size_t at = 0; at < typed.size() && std::ssize(typed) <= kMostWordsInName; ++at) {
    const bool ends_name = at + 1 == typed.size() || is_small_word(words, typed[at + 1]) ||
                           (is_participle(words, typed[at + 1]) && at + 2 < typed.size() &&
                            is_small_word(words, typed[at + 2]));
    if (ends_name && !mention_of(reader, typed[at]).empty()) {
      return typed[at];
    }
    // "The key of the gate" is no gate.
    if (words.lists("grammar.telling"_msg, typed[at]) ||
        (ends_name && !is_small_word(words, typed[at]) && !is_participle(words, typed[at]) &&
         !words.lists("grammar.parts"_msg, typed[at]))) {
      break;
    }
  }
  return {};
}

Things things_mentioning(const Reader& reader, std::string_view phrase, const Things& among) {
  const Words typed = name_words(reader.words, phrase);
  if (!can_be_mentioned(reader.words, typed)) {
    return {};
  }
  const Sought sought(reader.words, typed);
  const std::vector<Group> groups = grouped(among);
  Things found;
  for (std::size_t i = 0; i < std::min(groups.size(), kMostKindsRead); ++i) {
    if (!sought.sentence_in(text_of_thing(reader, groups[i].first)).empty()) {
      found.push_back(groups[i].first);
    }
  }
  return found;
}

bool is_described_as(const Reader& reader, const world::Thing& thing, const Words& typed) {
  const auto* item = std::get_if<world::Item>(&thing);
  const bool is_fixture = item != nullptr ? reader.state.world.kind(*item).scenery
                                          : std::holds_alternative<world::ExitRef>(thing);
  const world::Noun* noun = reader.state.noun(thing);
  Words known = world::words_of(text_of_thing(reader, thing) + " " + reader.name(thing).plain());
  if (noun != nullptr) {
    known.insert(known.end(), noun->words.begin(), noun->words.end());
  }
  // In the Great Tun, the tun is the great tun.
  if (is_fixture && item != nullptr) {
    const world::Room& room = reader.state.world.room(reader.state.hero(reader.self).room);
    const Words around = world::words_of(reader.translated(room.name));
    known.insert(known.end(), around.begin(), around.end());
  }
  // The word before a preposition is the one that names: "the key of the gate" is no gate.
  const bool has_preposition =
      std::any_of(typed.begin(), typed.end(),
                  [&](const std::string& word) { return is_small_word(reader.words, word); });
  return noun != nullptr && !has_preposition &&
         (Sought(reader.words, {typed.begin(), typed.end() - 1}).are_among(known) ||
          (is_fixture && !Sought(reader.words, typed).sentence_in(text_of_room(reader)).empty()));
}

std::optional<world::Direction> way_described(const Reader& reader, std::string_view phrase) {
  const Catalogue& words = reader.words;
  const world::RoomId room = reader.state.hero(reader.self).room;
  Words typed = name_words(words, phrase);
  std::erase_if(typed,
                [&](const std::string& word) { return words.lists("grammar.vague"_msg, word); });
  if (typed.empty() || std::ssize(typed) > kMostWordsInName ||
      words.lists("grammar.through"_msg, typed.front()) || is_small_word(words, typed.back())) {
    return std::nullopt;
  }
  const Sought sought(words, typed);
  const std::string text = text_of_room(reader);
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view sentence = take_sentence(rest);
    for (const std::string_view marks : {",;:", ";", ""}) {
      for (const Words& part : clauses_of(words, sentence, marks)) {
        if (const auto way = sought.are_among(part) ? only_exit_in(reader, part) : std::nullopt) {
          return way;
        }
      }
    }
  }
  Things scenery;
  for (const world::Item& item : reader.state.world.room(room).items) {
    if (reader.state.world.kind(item).scenery && reader.state.is_at_hand(reader.self, item)) {
      scenery.emplace_back(item);
    }
  }
  const Match found = match_words(reader, typed, scenery, {}, false);
  return found.has_whole_words()
             ? only_exit_in(reader, world::words_of(text_of_thing(reader, found.things.front())))
             : std::nullopt;
}

Text first_sentence(const Reader& reader, const world::Thing& thing) {
  const std::string text = text_of_thing(reader, thing);
  std::string_view rest = text;
  return Text::literal(rest.empty() ? rest : take_sentence(rest));
}

}  // namespace mud
