#include "mud/features/scores/scores.h"

#include <algorithm>
#include <set>

#include "mud/base/environment.h"
#include "mud/commands/verb_table.h"
#include "mud/commands/world_names.h"
#include "mud/realm/instances.h"
#include "mud/realm/message.h"
#include "mud/realm/players.h"
#include "mud/realm/saver.h"
#include "mud/realm/series.h"
#include "mud/session/pager.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "world/play/audience.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr std::int64_t kMostScores = 10;  ///< For each world.
constexpr std::int64_t kScoresInOverview = 3;

struct Score {
  std::string party;       ///< The names, with commas.
  std::int64_t clock = 0;  ///< The game time that the win took.
  int hints = 0;           ///< How many the party asked for.
};

/// A world's best scores, the best first.
struct Ranking {
  std::string world;
  Text title;
  std::vector<Score> scores;
};

Ranking ranking_of(const world::World& world) { return {world.id, title_of(world)}; }

Ranking ranking_of(const Series& series, const std::string& edition, const Catalogue& words) {
  return {edition, series.heading(words, edition)};
}

/// For "daily yesterday", or an edition's id. The series may have been turned off since.
std::optional<Ranking> edition_asked_for(const Worlds& worlds, const Command& command) {
  const std::string typed = world::fold(command.rest);
  const std::size_t gap = typed.find_first_of(" /");
  for (const Series* series : worlds.series) {
    if (gap != std::string::npos && typed.substr(0, gap) == series->name()) {
      const std::string id = series->edition_called(
          command.words().word_meant(world::trimmed(std::string_view(typed).substr(gap + 1))));
      if (worlds.editions.contains(id) ||
          (!id.empty() && worlds.series_named(series->name()) != nullptr)) {
        return ranking_of(*series, id, command.words());
      }
    }
  }
  return std::nullopt;
}

/// A store of version 3 or 4 has the table already.
void create_scores(Database& database) {
  database.run(R"(CREATE TABLE IF NOT EXISTS scores (
    world TEXT NOT NULL,
    party TEXT NOT NULL,
    clock INTEGER NOT NULL,
    time INTEGER NOT NULL))");
  database.run("CREATE INDEX IF NOT EXISTS best_scores ON scores (world, clock)");
}

/// A deleted player's name gives way to a question mark, and the rest of the party keep their
/// score.
void follow_accounts(Database& database) {
  database.run(R"(CREATE TRIGGER rename_in_scores AFTER UPDATE OF name ON accounts BEGIN
    UPDATE scores SET party = trim(replace(', ' || party || ', ', ', ' || old.name || ', ', ', ' || new.name || ', '), ', ');
    END)");
  database.run(R"(CREATE TRIGGER forget_in_scores AFTER DELETE ON accounts BEGIN
    DELETE FROM scores WHERE party = old.name;
    UPDATE scores SET party = trim(replace(', ' || party || ', ', ', ' || old.name || ', ', ', ?, '), ', ');
    END)");
}

void count_hints(Database& database) {
  database.run("ALTER TABLE scores ADD COLUMN hints INTEGER NOT NULL DEFAULT 0");
}

/// An edition's scores last as long as its files.
void follow_editions(Database& database) {
  database.run(R"(CREATE TRIGGER delete_scores_of_edition AFTER DELETE ON sources
    WHEN instr(old.world, '/') BEGIN DELETE FROM scores WHERE world = old.world; END)");
}

void write_score(Database& database, const std::string& world, const Score& score,
                 std::int64_t time) {
  database.run("INSERT INTO scores (world, party, clock, time, hints) VALUES (?, ?, ?, ?, ?)",
               {world, score.party, score.clock, time, score.hints});
  // A party stands once, with its best.
  database.run(
      "DELETE FROM scores WHERE rowid IN (SELECT rowid FROM scores"
      " WHERE world = ? AND party = ? ORDER BY clock, hints, rowid LIMIT -1 OFFSET 1)",
      {world, score.party});
  database.run(
      "DELETE FROM scores WHERE rowid IN (SELECT rowid FROM scores"
      " WHERE world = ? ORDER BY clock, hints, rowid LIMIT -1 OFFSET ?)",
      {world, kMostScores});
}

std::vector<Ranking> with_scores(Store& store, std::vector<Ranking> rankings, std::int64_t most) {
  for (Ranking& ranking : rankings) {
    for (Rows rows = store.database().query("SELECT party, clock, hints FROM scores WHERE world = "
                                            "? ORDER BY clock, hints, rowid LIMIT ?",
                                            {ranking.world, most});
         rows.next();) {
      ranking.scores.push_back({rows.text(0), rows.integer(1), static_cast<int>(rows.integer(2))});
    }
  }
  return rankings;
}

void show_rankings(Session& session, const std::vector<Ranking>& rankings) {
  const Catalogue& words = session.words();
  Text text;
  for (const auto& [world, title, scores] : rankings) {
    text.add_line(
        words.say(scores.empty() ? "scores.unwon"_msg : "scores.title"_msg, {{"title", title}}));
    int place = 0;
    for (const Score& score : scores) {
      text.add_line(words.say(score.hints > 0 ? "scores.hinted"_msg : "scores.entry"_msg,
                              {{"place", ++place},
                               {"hints", score.hints},
                               {"party", Text::literal(score.party)},
                               {"time", Text::literal(std::to_string(score.clock))}}));
    }
  }
  page(session, text.empty() ? words.say("adventures.none"_msg) : text);
}

constexpr std::string_view kScoreMessage = "Play.Score";

/// `ranking` has no scores if the win does not count.
std::string score_message(const Catalogue& words, const Ranking& ranking, const Score& win) {
  const std::vector<Score>& scores = ranking.scores;
  const auto own = std::find_if(scores.begin(), scores.end(),
                                [&](const Score& one) { return one.party == win.party; });
  Message message(kScoreMessage);
  message.object().text("id", ranking.world).text("title", words.own(ranking.title));
  message.number("time", win.clock);
  if (win.hints > 0) {
    message.number("hints", win.hints);
  }
  message.number("rank", own != scores.end() ? own - scores.begin() + 1 : 0);
  return message.number("best", own != scores.end() ? own->clock : win.clock).finish();
}

/// Null unless the hero's player is connected, with a client that shows scores.
Client* score_pane_of(const Players& players, world::HeroId id) {
  const Player* player = players.find(id);
  return player != nullptr && player->client != nullptr && player->client->wants(kScoreMessage)
             ? player->client
             : nullptr;
}

void send_score(const Players& players, const std::vector<world::HeroId>& winners,
                const Ranking& ranking, const Score& win) {
  for (const world::HeroId id : winners) {
    if (Client* client = score_pane_of(players, id)) {
      client->send(score_message(client->words(), ranking, win));
    }
  }
}

}  // namespace

std::vector<Migration> Scores::migrations() {
  return {create_scores, follow_accounts, count_hints, follow_editions};
}

Scores::Scores(const Environment& env, Storage& storage, Saver& saver, const Worlds& worlds,
               const Players& players, Instances& instances, VerbTable& verbs)
    : env_(env), storage_(storage), saver_(saver), worlds_(worlds), players_(players) {
  verbs.add({"party", {{"scores", {}, std::bind_front(&Scores::show, this), Verb::kOnline}}});
  instances.on_event.add([this](const Instance& instance, const world::Event& event) {
    if (std::holds_alternative<world::event::Ended>(event.what)) {
      note_ending(instance);
    }
  });
}

void Scores::note_ending(const Instance& instance) {
  const world::Progress& progress = instance.game.progress;
  if (progress.outcome != world::Outcome::Victory) {
    return;
  }
  const std::vector<world::HeroId> winners = everyone(instance.state());
  std::set<std::string_view> names;
  for (const world::HeroId id : winners) {
    names.insert(players_.name_of(id));
  }
  Score score{"", progress.time_taken(), progress.hints};
  for (const std::string_view name : names) {
    score.party.append(score.party.empty() ? "" : ", ").append(name);
  }
  const Ranking unranked = ranking_of(*instance.world);
  const Series* series = worlds_.series_of(instance.world->id);
  if (progress.builder_acted || instance.world->draft ||
      (series != nullptr && !series->admit_score(instance))) {
    send_score(players_, winners, unranked, score);
    return;
  }
  saver_.write_with_games([world = instance.world->id, score, time = env_.clock.unix_time()](
                              Database& database) { write_score(database, world, score, time); });
  if (std::none_of(winners.begin(), winners.end(),
                   [&](world::HeroId id) { return score_pane_of(players_, id) != nullptr; })) {
    return;
  }
  const auto read = [unranked](Store& store) {
    return with_scores(store, {unranked}, kMostScores).front();
  };
  const auto tell = [this, winners, unranked, score](const Result<Ranking>& ranking) {
    send_score(players_, winners, ranking.failed ? unranked : ranking.value, score);
  };
  saver_.when_saved(
      [this, read, tell](const Result<bool>& /*saved*/) { storage_.run<Ranking>(read, tell); });
}

void Scores::show(const Command& command) {
  std::vector<Ranking> rankings;
  if (command.rest.empty()) {
    for (const auto& [id, world] : worlds_.by_id) {
      if (!world->is_shared() && !world->draft) {
        rankings.push_back(ranking_of(*world));
      }
    }
    for (const Series* series : worlds_.series_on_offer()) {
      rankings.push_back(ranking_of(*series, series->current(), command.words()));
    }
  } else if (const std::optional<Ranking> edition = edition_asked_for(worlds_, command)) {
    rankings.push_back(*edition);
  } else if (const NamedWorld named = find_world(worlds_, command)) {
    rankings.push_back(named.world
                           ? ranking_of(*named.world)
                           : ranking_of(*named.series, named.series->current(), command.words()));
  } else {
    return;
  }
  const auto read = [rankings, most = command.rest.empty() ? kScoresInOverview : kMostScores](
                        Store& store) { return with_scores(store, rankings, most); };
  // A win of a moment ago may still be on its way to the store.
  saver_.when_saved(
      [this, read, done = command.session.await<std::vector<Ranking>>(show_rankings)](
          const Result<bool>& /*saved*/) { storage_.run<std::vector<Ranking>>(read, done); });
}

}  // namespace mud
