#pragma once

// What mail and boards have in common.

#include <vector>

#include "mud/view/posts.h"

namespace mud {

class Message;
class Rows;

/// From the columns number, author, time, text and unread.
[[nodiscard]] std::vector<Post> read_posts(Rows rows);
[[nodiscard]] int count_unread(const std::vector<Post>& posts);
/// Adds the members `unread` and `posts` to a GMCP message, and finishes it.
[[nodiscard]] std::string finish_with(Message& message, const std::vector<Post>& posts);

}  // namespace mud
