#include "mud/commands/sentence.h"

#include <algorithm>

#include "world/text/unicode.h"

namespace mud {
namespace {

/// A word that is nothing but punctuation stays as it is.
std::string bare_word(std::string_view text) {
  const bool is_plain =
      std::all_of(text.begin(), text.end(), [](char c) { return c >= 'a' && c <= 'z'; });
  if (is_plain) {
    return std::string(text);
  }
  const std::string words = world::phrase_of(text);
  return words.empty() ? world::fold(text) : words;
}

}  // namespace

Sentence::Sentence(std::string_view text) {
  text = world::trimmed(text);
  words_.reserve(4);
  while (!text.empty()) {
    const bool is_sign = text.front() == ',' || (words_.empty() && text.find_first_of("':?") == 0);
    const bool is_last = words_.size() + 1 == kMostWords;
    const std::string_view word = text.substr(0, is_last   ? text.size()
                                                 : is_sign ? 1
                                                           : text.find_first_of(" ,"));
    words_.push_back({word, is_last ? std::string() : bare_word(word)});
    text = world::trimmed(text.substr(word.size()));
  }
}

bool Sentence::has(std::size_t at, const std::vector<std::string>& phrase) const {
  for (const std::string& word : phrase) {
    if (at >= size() || words_[at++].folded != word) {
      return false;
    }
  }
  return true;
}

std::string_view Sentence::text(std::size_t begin, std::size_t end) const {
  return begin < end ? std::string_view(words_[begin].text.begin(), words_[end - 1].text.end())
                     : std::string_view();
}

std::string_view Sentence::phrase(std::size_t begin, std::size_t end) const {
  const std::string_view all = text(begin, end);
  const std::size_t last = all.find_last_not_of(".!?, ");
  return last == std::string_view::npos ? all : all.substr(0, last + 1);
}

}  // namespace mud
