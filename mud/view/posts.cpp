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

}  // namespace

Text describe_briefly(const Catalogue& words, const Post& post, std::int64_t now) {
  constexpr int kCharactersShown = 40;
  std::string_view rest = post.text;
  for (int shown = 0; shown < kCharactersShown && !rest.empty(); ++shown) {
    world::take_character(rest);
  }
  return describe_post(
      words, post.is_unread ? "post.unread"_msg : "post.entry"_msg, post, now,
      post.text.substr(0, post.text.size() - rest.size()) + (rest.empty() ? "" : "..."));
}

Text describe_in_full(const Catalogue& words, const Post& post, int wanted, std::int64_t now) {
  if (post.number == 0) {
    return words.say(wanted == 0 ? "post.all_read"_msg : "post.unknown"_msg, {{"number", wanted}});
  }
  return describe_post(words, "post.full"_msg, post, now, post.text);
}

}  // namespace mud
