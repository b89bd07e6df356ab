#include "mud/commands/nouns.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "mud/commands/paraphrases.h"
#include "mud/view/layout.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

/// What the word would be with its ending changed, by each of the rules in a list such as
/// "s es ies=y": to a plural, or from one.
void add_inflections(const Catalogue& words, std::string_view word, bool to_plural, Words& forms) {
  for (const std::string_view rule : words.words("grammar.plurals"_msg)) {
    const std::string_view plural = rule.substr(0, rule.find('='));
    const std::string_view singular = rule.substr(std::min(plural.size() + 1, rule.size()));
    if (const std::string_view old = to_plural ? singular : plural;
        word.size() >= std::max<std::size_t>(old.size(), to_plural ? 1 : 3) &&
        word.ends_with(old)) {
      forms.emplace_back(word.substr(0, word.size() - old.size()))
          .append(to_plural ? plural : singular);
    }
  }
}

bool is_plural_of(const Catalogue& words, std::string_view word, std::string_view one) {
  Words singulars;
  if (!word.empty() && word.front() == one.front()) {
    add_inflections(words, word, false, singulars);
  }
  return std::find(singulars.begin(), singulars.end(), one) != singulars.end();
}

/// As "Anleger" ends "Mühlenanleger", in a language that writes its compounds as one word.
bool ends_compound(const Catalogue& words, std::string_view word, std::string_view one) {
  return word.size() >= 3 && one.ends_with(word) && words.has("parser"_msg, "compounds");
}

Fit fit_of(const Reader& reader, const Words& typed, const world::Thing& thing) {
  if (const auto* id = std::get_if<world::HeroId>(&thing)) {
    const bool me = typed.size() == 1 && reader.words.lists("grammar.me"_msg, typed.front());
    if (me) {
      return *id == reader.self ? Fit::WholeName : Fit::None;
    }
    return fit_of_words(reader.words, typed, {world::fold(reader.names.name_of(*id))});
  }
  const world::Noun& noun = *reader.state.noun(thing);
  const world::TranslatedName* own = reader.translated(noun);
  // Most things are ruled out here, before anything is copied.
  if (own == nullptr && !std::holds_alternative<world::ExitRef>(thing) &&
      !is_corpse(reader.state, thing) &&
      fit_of_words(reader.words, typed, noun.words) == Fit::None) {
    return Fit::None;
  }
  Words known = noun.words;
  if (own != nullptr) {
    known.insert(known.end(), own->words.begin(), own->words.end());
  }
  if (const auto* way = std::get_if<world::ExitRef>(&thing)) {
    if (const auto direction = direction_meant(reader.words, typed.front());
        direction && typed.size() == 1) {
      return direction == way->direction ? Fit::WholeName : Fit::None;
    }
    known.emplace_back(name_of(way->direction));
    if (!reader.words.spellings(name_of(way->direction)).empty()) {
      // As it is read: "puerta del norte".
      const Words shown = world::words_of(lay_out(reader.name(thing), {}) + " " +
                                          reader.words.verb(name_of(way->direction)).encoded());
      known.insert(known.end(), shown.begin(), shown.end());
    }
    if (!noun.name.empty() || reader.state.exit(way->room, way->direction)->closable ||
        reader.state.is_locked(*reader.state.exit(way->room, way->direction))) {
      for (const std::string_view word : reader.words.words("grammar.door"_msg)) {
        known.emplace_back(word);
      }
    }
  }
  if (is_corpse(reader.state, thing)) {
    // "rat" is the living one; its corpse has to be called one.
    const std::vector<std::string_view> listed = reader.words.words("grammar.corpse"_msg);
    const Words corpse(listed.begin(), listed.end());
    const bool called_so = std::any_of(typed.begin(), typed.end(), [&](const std::string& word) {
      return fit_of_words(reader.words, {word}, corpse) != Fit::None;
    });
    known.insert(known.end(), corpse.begin(), corpse.end());
    const Words shown = world::words_of(lay_out(reader.name(thing), {}));
    known.insert(known.end(), shown.begin(), shown.end());
    return called_so ? fit_of_words(reader.words, typed, known) : Fit::None;
  }
  const Fit fit = fit_of_words(reader.words, typed, known);
  const auto is_whole = [&](const std::string& name) {
    return typed == name_words(reader.words, name);
  };
  const bool whole_name =
      fit == Fit::WholeWords && (is_whole(noun.name) || (own != nullptr && is_whole(own->name)));
  return whole_name ? Fit::WholeName : fit;
}

/// "The eel" is an eel, alive or dead, before it is an eel pie.
Match prefer_heads(const Reader& reader, std::string_view phrase, const Words& typed, Things among,
                   Match found) {
  const auto qualifies = [&](const world::Thing& one) {
    return only_qualifies(reader, typed.front(), one);
  };
  if (!qualifies(found.things.front()) && !qualifies(found.things.back())) {
    return found;
  }
  std::erase_if(among, [&](const world::Thing& one) {
    return same_kind(one, found.things.front()) || same_kind(one, found.things.back())
               ? qualifies(one)
               : false;
  });
  Match better = match_words(reader, typed, among, {}, false);
  better = better.has_whole_words() ? better : match_paraphrase(reader, phrase, typed, among, {});
  return better.things.empty() ? Match{std::move(found.things), Fit::Described} : better;
}

/// Takes off the words that only lead up to a name or to "all": "some of the pegs", "it all", "all
/// three pegs", "all the stuff".
void drop_lead(const Catalogue& words, bool is_prose, Words& typed) {
  if (typed.size() < 2) {
    return;
  }
  const bool is_all = words.lists("grammar.all"_msg, typed[0]);
  if ((is_prose && words.lists("grammar.of"_msg, typed[0])) ||
      (words.lists("grammar.it"_msg, typed[0]) && words.lists("grammar.all"_msg, typed[1]))) {
    typed.erase(typed.begin());
  } else if (is_all && typed.size() > 2 && listed_number(words, "grammar.numbers"_msg, typed[1])) {
    typed.erase(typed.begin() + 1);
  } else if (is_all && typed.size() <= 3 && words.lists("grammar.stuff"_msg, typed.back())) {
    typed.resize(1);
  }
}

/// Removes "2." from the front; 0 if there is no such thing.
std::size_t take_ordinal(std::string_view& phrase) {
  std::size_t ordinal = 0;
  const char* end = phrase.data() + phrase.size();
  const auto [stop, error] = std::from_chars(phrase.data(), end, ordinal);
  if (error != std::errc() || stop == end || *stop != '.' || ordinal == 0) {
    return 0;
  }
  phrase.remove_prefix(static_cast<std::size_t>(stop + 1 - phrase.data()));
  return ordinal;
}

}  // namespace

Match match_words(const Reader& reader, const Words& typed, const Things& among,
                  const world::Thing& it, bool counting) {
  const bool pronoun = typed.size() == 1 && reader.words.lists("grammar.it"_msg, typed.front());
  // "Him" is whoever is here, if the last thing named was not a person.
  const bool is_him = pronoun && reader.words.lists("grammar.him"_msg, typed.front());
  const bool was_person =
      std::holds_alternative<world::Creature>(it) || std::holds_alternative<world::HeroId>(it);
  // If that person has gone, it is nobody who could be attacked in their place.
  const auto may_be_him = [&](const world::Thing& thing) {
    const auto* creature = std::get_if<world::Creature>(&thing);
    return creature != nullptr &&
           (!was_person ||
            (reader.state.world.kind(*creature).peaceful && !reader.state.world.harm_peaceful &&
             std::none_of(among.begin(), among.end(),
                          [&](const world::Thing& one) { return same_kind(one, it); })));
  };
  Match result;
  Fit fit = Fit::WholeWords;
  const world::Thing* previous = nullptr;
  for (const world::Thing& thing : among) {
    // Things of a kind often lie together, and they fit alike.
    const bool repeats = previous != nullptr && same_kind(*previous, thing);
    previous = &thing;
    if (is_him && may_be_him(thing)) {
      fit = Fit::WholeName;
    } else if (pronoun) {
      fit = same_kind(thing, it) && !(is_him && std::holds_alternative<world::ExitRef>(thing))
                ? Fit::WholeWords
                : Fit::None;
    } else if (!typed.empty() && !repeats) {
      fit = fit_of(reader, typed, thing);
    }
    // When counting, "torch" is as much a torch as "lit torch" is.
    fit = counting ? std::min(fit, Fit::WholeWords) : fit;
    if (fit > result.fit) {
      result = {{}, fit};
    }
    if (fit == result.fit && fit != Fit::None) {
      result.things.push_back(thing);
    }
  }
  return result;
}

bool only_qualifies(const Reader& reader, const std::string& word, const world::Thing& thing) {
  const auto* item = std::get_if<world::Item>(&thing);
  if (item == nullptr || is_corpse(reader.state, thing) ||
      reader.translated(*reader.state.noun(thing)) != nullptr) {
    return false;
  }
  const Words name = name_words(reader.words, reader.state.noun(thing)->name);
  return name.size() > 1 &&
         std::none_of(name.begin(), name.end(),
                      [&](const std::string& one) { return is_small_word(reader.words, one); }) &&
         fit_of_words(reader.words, {word}, {name.begin(), name.end() - 1}) >= Fit::Plural;
}

bool is_participle(const Catalogue& words, std::string_view word) {
  const std::vector<std::string_view> endings = words.words("grammar.participles"_msg);
  return std::any_of(endings.begin(), endings.end(), [&](std::string_view ending) {
    return word.size() > ending.size() + 2 && word.ends_with(ending);
  });
}

bool is_small_word(const Catalogue& words, std::string_view word) {
  constexpr std::array kLists{
      "grammar.articles"_msg, "grammar.at"_msg,        "grammar.with"_msg,
      "grammar.from"_msg,     "grammar.of"_msg,        "grammar.beneath"_msg,
      "grammar.about"_msg,    "grammar.particles"_msg, "grammar.and"_msg,
      "grammar.all"_msg,      "grammar.adverbs"_msg,   "grammar.small_words"_msg};
  return !words.lists("grammar.it"_msg, word) &&
         std::any_of(kLists.begin(), kLists.end(),
                     [&](Key list) { return words.lists(list, word); });
}

std::optional<world::Direction> direction_meant(const Catalogue& words, std::string_view phrase) {
  const std::string folded = world::fold(phrase);
  std::optional<world::Direction> direction = world::direction_named(folded);
  for (const std::string& verb : words.verbs_meant(folded)) {
    direction = direction ? direction : world::direction_named(verb);
  }
  return direction;
}

std::optional<world::Direction> direction_in_prose(const Catalogue& words, std::string_view word) {
  const std::string_view name = listed_value(words, "grammar.directions"_msg, word);
  return name.empty() ? direction_meant(words, word) : world::direction_named(name);
}

Words singulars_and_plurals(const Catalogue& words, const std::string& word) {
  Words forms{word};
  add_inflections(words, word, false, forms);
  add_inflections(words, word, true, forms);
  std::erase(forms, std::string());
  return forms;
}

std::string_view without_article(const Catalogue& words, std::string_view phrase) {
  std::string_view rest = phrase;
  return words.lists("grammar.articles"_msg, world::fold(world::take_word(rest))) && !rest.empty()
             ? rest
             : phrase;
}

bool has_article(const Catalogue& words, std::string_view phrase) {
  return without_article(words, phrase) != phrase;
}

bool has_listed_word(const Catalogue& words, Key list, std::string_view text) {
  const Words all = world::words_of(text);
  return std::any_of(all.begin(), all.end(),
                     [&](const std::string& word) { return words.lists(list, word); });
}

Words name_words(const Catalogue& words, std::string_view phrase) {
  Words kept = world::words_of(phrase);
  const auto is_article = [&](const std::string& word) {
    return words.lists("grammar.articles"_msg, word);
  };
  if (!std::all_of(kept.begin(), kept.end(), is_article)) {
    std::erase_if(kept, is_article);
  }
  return kept;
}

Fit fit_of_words(const Catalogue& words, const Words& typed, const Words& known) {
  Fit fit = typed.empty() ? Fit::None : Fit::WholeWords;
  for (const std::string& word : typed) {
    if (world::contains(known, word)) {
      continue;
    }
    if (std::any_of(known.begin(), known.end(), [&](const std::string& one) {
          return !one.empty() && is_plural_of(words, word, one);
        })) {
      fit = std::min(fit, Fit::Plural);
    } else if (std::any_of(known.begin(), known.end(), [&](const std::string& one) {
                 return one.starts_with(word) || ends_compound(words, word, one);
               })) {
      fit = Fit::Prefixes;
    } else {
      return Fit::None;
    }
  }
  return fit;
}

Fit fit_of_name(const Catalogue& words, std::string_view phrase, std::string_view name) {
  const Words typed = name_words(words, phrase);
  const Fit fit = fit_of_words(words, typed, world::words_of(name));
  return fit == Fit::WholeWords && typed == name_words(words, name) ? Fit::WholeName : fit;
}

Match match(const Reader& reader, std::string_view phrase, const Things& among,
            const world::Thing& it) {
  if (phrase.starts_with('#')) {
    const auto found = std::find_if(among.begin(), among.end(), [&](const world::Thing& thing) {
      return id_of(thing) == phrase.substr(1);
    });
    if (found != among.end() && phrase.size() > 1) {
      return {{*found}, Fit::WholeName};
    }
  }
  const Catalogue& words = reader.words;
  std::size_t ordinal = take_ordinal(phrase);
  Words typed = name_words(words, phrase);
  if (typed.empty() || std::ssize(typed) > kMostWordsInName) {
    return {};
  }
  drop_lead(words, has_article(words, phrase), typed);
  const bool all =
      words.lists("grammar.all"_msg, typed.front()) &&
      (typed.size() == 1 || match_words(reader, typed, among, it, false).fit != Fit::WholeName);
  if (all) {
    typed.erase(
        typed.begin(),
        typed.begin() + (typed.size() > 2 && words.lists("grammar.of"_msg, typed[1]) ? 2 : 1));
  }
  Match result = match_words(reader, typed, among, it, all || ordinal != 0);
  if (const std::optional<int> place =
          result.fit <= Fit::Described && typed.size() > 1
              ? listed_number(words, "grammar.ordinals"_msg, typed.front())
              : std::nullopt) {
    ordinal = static_cast<std::size_t>(*place);
    result = match_words(reader, {typed.begin() + 1, typed.end()}, among, it, true);
    // "The other rat" or "the second rat" may be the only one left.
    ordinal = result.things.size() == 1 && ordinal == 2 &&
                      (words.lists("grammar.vague"_msg, typed.front()) ||
                       std::holds_alternative<world::Creature>(result.things.front()))
                  ? 1
                  : ordinal;
  }
  if (result.things.empty() && !typed.empty() && (typed.size() > 1 || !all)) {
    result = match_paraphrase(reader, phrase, typed, among, it);
  } else if (typed.size() == 1 && !all && result.has_whole_words() && has_article(words, phrase)) {
    result = prefer_heads(reader, phrase, typed, among, std::move(result));
  }
  // An article alone, as in "take the", is no prefix of a name.
  if (result.fit == Fit::Prefixes && typed.front().size() > 1 &&
      words.lists("grammar.articles"_msg, typed.front())) {
    return {};
  }
  if (ordinal != 0) {
    result =
        ordinal <= result.things.size() ? Match{{result.things[ordinal - 1]}, result.fit} : Match();
  }
  result.all = all;
  result.is_everything = all && typed.empty();
  return result;
}

std::string_view listed_value(const Catalogue& words, Key list, std::string_view word) {
  for (const std::string_view entry : words.words(list)) {
    if (entry.size() > word.size() && entry.starts_with(word) && entry[word.size()] == '=') {
      return entry.substr(word.size() + 1);
    }
  }
  return {};
}

std::optional<int> listed_number(const Catalogue& words, Key list, std::string_view word) {
  return whole_number(listed_value(words, list, word));
}

std::optional<int> whole_number(std::string_view text) {
  int number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc() && stop == end && number >= 0 ? std::optional(number) : std::nullopt;
}

}  // namespace mud
