#include "mud/commands/scores.h"

#include <map>
#include <utility>

#include "mud/server/realm.h"
#include "mud/session/pager.h"
#include "mud/session/session.h"

namespace mud {

void show_scores(Session& session, const std::vector<std::shared_ptr<const world::World>>& worlds,
                 std::int64_t most) {
  const auto best = std::make_shared<std::map<std::string, std::vector<Score>>>();
  const auto read = [best, worlds](Store& store, Account& /*none*/) {
    for (const auto& world : worlds) {
      (*best)[world->id] = SavedGames(store).scores(world->id);
    }
    return true;
  };
  const auto show = [best, worlds, most](Session& waiting, bool /*yes*/, const Account& /*none*/) {
    const Catalogue& words = waiting.words();
    Text text;
    for (const auto& world : worlds) {
      const std::vector<Score>& scores = best->at(world->id);
      text.add_line(words.say(scores.empty() ? "scores.unwon"_msg : "scores.title"_msg,
                              {{"title", title_of(*world)}}));
      for (int place = 0; place < most && std::cmp_less(place, scores.size()); ++place) {
        const Score& score = scores[static_cast<std::size_t>(place)];
        text.add_line(
            words.say("scores.entry"_msg, {{"place", place + 1},
                                           {"party", Text::literal(score.party)},
                                           {"time", Text::literal(std::to_string(score.clock))}}));
      }
    }
    page(waiting, text.empty() ? words.say("adventures.none"_msg) : text);
  };
  // A win of a moment ago may still be on its way to the store.
  Realm& realm = session.realm();
  realm.saver.when_saved([&realm, read, report = session.await(show)](Answer, const Account&) {
    realm.accounts.with_store(read, report);
  });
}

}  // namespace mud
