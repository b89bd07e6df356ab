#include "mud/view/posts.h"

#include "mud/view/durations.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

Text describe_post(const Catalogue& words, Key key, const Post& post, std::int64_t now,
                   std::string_view text) {
  return words.say(key, {{"number", post.number},
                         {"name", Text::literal(post.author).styled(Style::Player)},
                         {"age", describe_duration(words, now - post.time)},
                         {"text", PlayerText(text)}});
}

std::string start_of(const std::string& text) {
  constexpr int kCharactersShown = 40;
  std::string_view rest = text;
  for (int shown = 0; shown < kCharactersShown && !rest.empty(); ++shown) {
    world::take_character(rest);
  }
  return text.substr(0, text.size() - rest.size()) + (rest.empty() ? "" : "...");
}

}  // namespace

Text describe_briefly(const Catalogue& words, const std::vector<Post>& posts, std::int64_t now) {
  Text text;
  for (const Post& post : posts) {
    text.add_line(describe_post(words, post.is_unread ? "post.unread"_msg : "post.entry"_msg, post,
                                now, start_of(post.text)));
  }
  return text;
}

Text describe_in_full(const Catalogue& words, const Post& post, int wanted, std::int64_t now) {
  if (post.number == 0) {
    return words.say(wanted == 0 ? "post.all_read"_msg : "post.unknown"_msg, {{"number", wanted}});
  }
  return describe_post(words, "post.full"_msg, post, now, post.text);
}

}  // namespace mud
