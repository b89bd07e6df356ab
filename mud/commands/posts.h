#pragma once

// What mail and boards have in common.

#include <vector>

#include "mud/view/posts.h"

namespace mud {

class Message;
class Rows;

/// From the columns number, author, time, text and unread.
[[nodiscard]] std::vector<Post> read_posts(Rows rows);
/// With 0, the first that is unread. The result has no number if there is none.
[[nodiscard]] Post find_post(const std::vector<Post>& posts, int number);
[[nodiscard]] int count_unread(const std::vector<Post>& posts);
/// Adds the members `unread` and `posts` to a GMCP message, and finishes it.
[[nodiscard]] std::string finish_with(Message& message, const std::vector<Post>& posts);

}  // namespace mud
