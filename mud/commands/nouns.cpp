#include "mud/commands/nouns.h"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "mud/view/layout.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using Words = std::vector<std::string>;

enum class Fit : std::uint8_t { None, Prefixes, WholeWords, WholeName };

Words without_articles(const Catalogue& catalogue, const Words& words) {
  Words kept = words;
  std::erase_if(
      kept, [&](const std::string& word) { return catalogue.lists("grammar.articles"_msg, word); });
  return kept.empty() ? words : kept;
}

Fit fit_of_words(const Words& typed, const Words& known) {
  Fit fit = Fit::WholeWords;
  for (const std::string& word : typed) {
    if (world::contains(known, word)) {
      continue;
    }
    if (std::none_of(known.begin(), known.end(),
                     [&](const std::string& one) { return one.starts_with(word); })) {
      return Fit::None;
    }
    fit = Fit::Prefixes;
  }
  return fit;
}

Fit fit_of(const Reader& reader, const Words& typed, const world::Thing& thing) {
  if (const auto* id = std::get_if<world::HeroId>(&thing)) {
    const bool me = typed.size() == 1 && reader.words.lists("grammar.me"_msg, typed.front());
    if (me) {
      return *id == reader.self ? Fit::WholeName : Fit::None;
    }
    return fit_of_words(typed, {world::fold(reader.names.name_of(*id))});
  }
  const world::Noun& noun = *reader.state.noun(thing);
  Words known = noun.words;
  const world::TranslatedName* own = reader.translated(noun);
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
      return fit_of_words({word}, corpse) != Fit::None;
    });
    known.insert(known.end(), corpse.begin(), corpse.end());
    const Words shown = world::words_of(lay_out(reader.name(thing), {}));
    known.insert(known.end(), shown.begin(), shown.end());
    return called_so ? fit_of_words(typed, known) : Fit::None;
  }
  const Fit fit = fit_of_words(typed, known);
  const auto is_whole = [&](const std::string& name) {
    return typed == without_articles(reader.words, world::words_of(name));
  };
  const bool whole_name =
      fit == Fit::WholeWords && (is_whole(noun.name) || (own != nullptr && is_whole(own->name)));
  return whole_name ? Fit::WholeName : fit;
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

std::optional<world::Direction> direction_meant(const Catalogue& words, std::string_view phrase) {
  const std::string folded = world::fold(phrase);
  std::optional<world::Direction> direction = world::direction_named(folded);
  for (const std::string& verb : words.verbs_meant(folded)) {
    direction = direction ? direction : world::direction_named(verb);
  }
  return direction;
}

bool has_words(const Catalogue& words, std::string_view name, std::string_view phrase, bool whole) {
  const Words typed = without_articles(words, world::words_of(phrase));
  return !typed.empty() &&
         fit_of_words(typed, world::words_of(name)) >= (whole ? Fit::WholeWords : Fit::Prefixes);
}

Match match(const Reader& reader, std::string_view phrase, const Things& among,
            const world::Thing& it) {
  if (phrase.starts_with('#')) {
    const auto found = std::find_if(among.begin(), among.end(), [&](const world::Thing& thing) {
      return id_of(thing) == phrase.substr(1);
    });
    if (found != among.end() && phrase.size() > 1) {
      return {{*found}, false, true};
    }
  }
  const std::size_t ordinal = take_ordinal(phrase);
  Words typed = without_articles(reader.words, world::words_of(phrase));
  Match result;
  if (typed.empty()) {
    return result;
  }
  if (reader.words.lists("grammar.all"_msg, typed.front())) {
    typed.erase(typed.begin());
    result.all = true;
  }
  const bool pronoun = typed.size() == 1 && reader.words.lists("grammar.it"_msg, typed.front());
  Fit best = Fit::Prefixes;
  Fit fit = Fit::WholeWords;
  const world::Thing* previous = nullptr;
  for (const world::Thing& thing : among) {
    // Things of a kind often lie together, and they fit alike.
    const bool repeats = previous != nullptr && same_kind(*previous, thing);
    previous = &thing;
    if (pronoun) {
      fit = same_kind(thing, it) ? Fit::WholeWords : Fit::None;
    } else if (!typed.empty() && !repeats) {
      fit = fit_of(reader, typed, thing);
    }
    // When counting, "torch" is as much a torch as "lit torch" is.
    fit = result.all || ordinal != 0 ? std::min(fit, Fit::WholeWords) : fit;
    if (fit > best) {
      best = fit;
      result.things.clear();
    }
    if (fit == best) {
      result.things.push_back(thing);
    }
  }
  result.whole_words = best > Fit::Prefixes;
  if (ordinal != 0) {
    result.things = ordinal <= result.things.size() ? Things{result.things[ordinal - 1]} : Things();
  }
  return result;
}

std::optional<int> whole_number(std::string_view text) {
  int number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc() && stop == end && number >= 0 ? std::optional(number) : std::nullopt;
}

}  // namespace mud
