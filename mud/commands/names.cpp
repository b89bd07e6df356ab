#include "mud/commands/names.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "mud/commands/nouns.h"
#include "mud/store/skeleton.h"
#include "mud/view/library.h"
#include "world/model/direction.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

constexpr std::size_t kShortestName = 2;
constexpr std::size_t kLongestName = 20;

/// A number for the letter's alphabet, or 0 if it is no letter of one that names may use.
unsigned alphabet_of(char32_t character) {
  struct Range {
    char32_t first;
    char32_t last;
    unsigned alphabet;
  };
  constexpr std::array<Range, 13> kRanges{{
      {U'A', U'z', 1},      // Latin
      {0x00C0, 0x01BF, 1},  //
      {0x01CD, 0x024F, 1},  //
      {0x1E00, 0x1EFF, 1},  //
      {0x0386, 0x03CE, 2},  // Greek
      {0x0400, 0x052F, 3},  // Cyrillic
      {0x0531, 0x0586, 4},  // Armenian
      {0x05D0, 0x05EA, 5},  // Hebrew
      {0x0620, 0x06D3, 6},  // Arabic
      {0x10D0, 0x10FA, 7},  // Georgian
      {0x3041, 0x30FF, 8},  // Kana, which mix with
      {0x3400, 0x9FFF, 8},  // Chinese characters
      {0xAC00, 0xD7A3, 9},  // Hangul
  }};
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
  const bool letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
  // From Devanagari to Lao each script has a block of 128, and writes its vowels as marks.
  if (character >= 0x0900 && character <= 0x0EFF) {
    const bool mark = category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
    return letter || mark ? character / 128 : 0;
  }
  for (const Range& range : kRanges) {
    if (letter && character >= range.first && character <= range.last) {
      return range.alphabet;
    }
  }
  return 0;
}

bool is_guest_name(std::string_view name, int adjectives, const Catalogue& english) {
  if (adjectives > 0 && english.lists("guest.nouns"_msg, name)) {
    return true;
  }
  const std::vector<std::string_view> starts = english.words("guest.adjectives"_msg);
  return adjectives < 2 && std::any_of(starts.begin(), starts.end(), [&](std::string_view start) {
           return name.starts_with(start) &&
                  is_guest_name(name.substr(start.size()), adjectives + 1, english);
         });
}

}  // namespace

std::string tidy_name(std::string_view typed) {
  return world::capitalised(world::lower_case(world::printable(typed)));
}

std::optional<Key> name_fault(std::string_view name, const Catalogue& english) {
  unsigned alphabet = 0;
  for (std::string_view rest = name; !rest.empty();) {
    const unsigned next = alphabet_of(world::take_character(rest));
    if (next == 0) {
      return "name.not_letters"_msg;
    }
    if (alphabet != 0 && next != alphabet) {
      return "name.mixed"_msg;
    }
    alphabet = next;
  }
  const std::string folded = world::fold(name);
  if (world::count_characters(name) < kShortestName ||
      world::count_characters(name) > kLongestName || folded.empty()) {
    return "name.length"_msg;
  }
  for (const std::string& read_as :
       {folded, world::is_plain_ascii(name) ? folded : world::fold(skeleton_of(name))}) {
    if (world::direction_named(read_as) || english.lists("name.reserved_words"_msg, read_as) ||
        is_guest_name(read_as, 0, english)) {
      return "name.reserved"_msg;
    }
  }
  return std::nullopt;
}

std::optional<Key> name_fault(std::string_view name, const Library& library) {
  const std::optional<Key> fault = name_fault(name, library.language(Library::kEnglish).words);
  const std::string folded = world::fold(name);
  for (const auto& [code, language] : library.languages) {
    if (!fault && (!login_command(language.words, folded).empty() ||
                   direction_meant(language.words, folded))) {
      return "name.reserved"_msg;
    }
  }
  return fault;
}

std::string login_command(const Catalogue& words, const std::string& word) {
  constexpr std::array<std::string_view, 8> kCommands{"connect",  "resume", "guest",        "help",
                                                      "language", "who",    "screenreader", "quit"};
  std::vector<std::string> meanings = words.verbs_meant(word);
  meanings.insert(meanings.begin(), {word, words.word_meant(word)});
  const auto found =
      std::find_first_of(meanings.begin(), meanings.end(), kCommands.begin(), kCommands.end());
  return found == meanings.end() ? "" : *found;
}

std::string guest_name(std::uint64_t bits, bool long_one, const Catalogue& english) {
  std::string name;
  const auto add_one_of = [&](Key key) {
    const std::vector<std::string_view> words = english.words(key);
    name += words[bits % words.size()];
    bits /= words.size();
  };
  add_one_of("guest.adjectives"_msg);
  if (long_one) {
    add_one_of("guest.adjectives"_msg);
  }
  add_one_of("guest.nouns"_msg);
  return world::capitalised(name);
}

}  // namespace mud
