#pragma once

// A command cut into words.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace mud {

class Sentence {
 public:
  /// So that a long line costs little, all from this word on counts as one.
  static constexpr std::size_t kMostWords = 40;

  /// A comma is a word of its own, and so is a ', : or ? that starts the text. The text must
  /// outlive the sentence.
  explicit Sentence(std::string_view text);

  [[nodiscard]] std::size_t size() const { return words_.size(); }
  /// Folded, and without the punctuation round it.
  [[nodiscard]] const std::string& operator[](std::size_t at) const { return words_[at].folded; }
  /// Whether these folded words stand at that place.
  [[nodiscard]] bool has(std::size_t at, const std::vector<std::string>& phrase) const;
  [[nodiscard]] bool has_full_stop(std::size_t at) const {
    return words_[at].text.ends_with('.') || words_[at].text.ends_with('!');
  }
  /// The words from `begin` up to `end`, as they were typed.
  [[nodiscard]] std::string_view text(std::size_t begin, std::size_t end) const;
  /// The same without the punctuation that ends a sentence.
  [[nodiscard]] std::string_view phrase(std::size_t begin, std::size_t end) const;

 private:
  struct Word {
    std::string_view text;
    std::string folded;
  };

  std::vector<Word> words_;
};

}  // namespace mud
