#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mud/view/catalogue.h"

namespace mud {

/// A letter, or a message on a board.
struct Post {
  static constexpr int kMostCharacters = 1000;

  int number = 0;  ///< It keeps this for as long as it is there.
  std::string author;
  std::int64_t time = 0;  ///< In Unix seconds.
  std::string text;
  bool is_unread = false;
};

/// A line for each, with the start of its text.
[[nodiscard]] Text describe_briefly(const Catalogue& words, const std::vector<Post>& posts,
                                    std::int64_t now);
/// Or, if it has no number, that there is no post `wanted`. 0 stands for the first that is unread.
[[nodiscard]] Text describe_in_full(const Catalogue& words, const Post& post, int wanted,
                                    std::int64_t now);

}  // namespace mud
