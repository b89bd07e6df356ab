#include "mud/commands/posts.h"

#include <algorithm>

#include "mud/realm/message.h"
#include "mud/store/database.h"

namespace mud {

std::vector<Post> read_posts(Rows rows) {
  std::vector<Post> posts;
  while (rows.next()) {
    posts.push_back({static_cast<int>(rows.integer(0)), rows.text(1), rows.integer(2), rows.text(3),
                     rows.integer(4) != 0});
  }
  return posts;
}

Post find_post(const std::vector<Post>& posts, int number) {
  const auto found = std::find_if(posts.begin(), posts.end(), [number](const Post& one) {
    return number == 0 ? one.is_unread : one.number == number;
  });
  return found != posts.end() ? *found : Post();
}

int count_unread(const std::vector<Post>& posts) {
  return static_cast<int>(
      std::count_if(posts.begin(), posts.end(), [](const Post& one) { return one.is_unread; }));
}

std::string finish_with(Message& message, const std::vector<Post>& posts) {
  message.number("unread", count_unread(posts)).array("posts");
  for (const Post& post : posts) {
    message.object()
        .number("number", post.number)
        .text("from", post.author)
        .number("time", post.time);
    message.flag("unread", post.is_unread).text("text", post.text).end();
  }
  return message.finish();
}

}  // namespace mud
