#include "world/text/suggest.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "world/text/unicode.h"

namespace world {
namespace {

constexpr std::size_t kShortWord = 4;

std::u32string characters_of(std::string_view text) {
  const std::string folded = fold(text);
  std::u32string characters;
  for (std::string_view rest = folded; !rest.empty();) {
    characters += take_character(rest);
  }
  return characters;
}

std::size_t difference(std::size_t a, std::size_t b) { return std::max(a, b) - std::min(a, b); }

/// The edit distance, counting a swap of neighbours as one edit. Gives up once it exceeds `most`.
std::size_t distance(const std::u32string& a, const std::u32string& b, std::size_t most) {
  if (difference(a.size(), b.size()) > most) {
    return most + 1;
  }
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  std::vector<std::size_t> two_above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replace = above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, replace});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
    }
    if (*std::min_element(row.begin(), row.end()) > most) {
      return most + 1;
    }
  }
  return row.back();
}

}  // namespace

Suggestion::Suggestion(std::string_view slip)
    : slip_(characters_of(slip)), most_edits_(std::min<std::size_t>(slip_.size() / 3, 3)) {}

Suggestion& Suggestion::consider(std::string_view word) {
  // Most words are ruled out by their length, which for ASCII is known without decoding them.
  if (is_plain_ascii(word) && difference(word.size(), slip_.size()) > most_edits_) {
    return *this;
  }
  const std::u32string candidate = characters_of(word);
  // A short word is one edit from too many others, so its first letter must match.
  if (slip_.size() <= kShortWord && slip_[0] != candidate[0]) {
    return *this;
  }
  const std::size_t edits = distance(slip_, candidate, most_edits_);
  if (edits > most_edits_) {
    return *this;
  }
  // Swapping or doubling letters is a likelier slip than bringing in a new one.
  const std::size_t cost =
      2 * edits + (candidate.find_first_not_of(slip_) == std::u32string::npos ? 0 : 1);
  if (best_.empty() || cost < best_cost_ || (cost == best_cost_ && word < best_)) {
    best_cost_ = cost;
    best_ = word;
  }
  return *this;
}

std::string Suggestion::hint() const {
  return best_.empty() ? "" : "; did you mean '" + best_ + "'?";
}

}  // namespace world
