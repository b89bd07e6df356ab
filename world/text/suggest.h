#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace world {

/// "Did you mean": finds the word nearest to a typo.
class Suggestion {
 public:
  explicit Suggestion(std::string_view slip);

  /// Of equally near words the first in byte order wins, whatever order they come in.
  Suggestion& consider(std::string_view word);

  template <class Words>
  Suggestion& consider_all(const Words& words) {
    for (const auto& word : words) {
      consider(word);
    }
    return *this;
  }

  /// Empty if nothing was near.
  [[nodiscard]] const std::string& best() const { return best_; }
  /// "; did you mean 'word'?" to end a diagnostic, or nothing.
  [[nodiscard]] std::string hint() const;

 private:
  std::u32string slip_;
  std::size_t most_edits_;
  std::size_t best_cost_ = 0;
  std::string best_;
};

}  // namespace world
