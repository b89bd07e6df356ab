#include "mud/features/friends/friends.h"

#include "mud/base/environment.h"
#include "mud/commands/command.h"
#include "mud/commands/verb_table.h"
#include "mud/realm/access.h"
#include "mud/realm/game_loader.h"
#include "mud/realm/logins.h"
#include "mud/realm/message.h"
#include "mud/realm/panes.h"
#include "mud/session/notice.h"
#include "mud/session/pager.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr std::string_view kFriendsPane = "Community.Friends";
constexpr std::string_view kStrangers = "strangers";
constexpr FeatureSetting kRequestsPerMinute{"limits.friend_requests_per_minute", 10};
/// With those who have been asked. As many again may be waiting for a player's answer.
constexpr int kMostFriends = 100;

/// A row is one player's consent.
void create_friends(Database& database) {
  database.run(R"(CREATE TABLE friends (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    friend INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (account, friend)) WITHOUT ROWID)");
  database.run("CREATE INDEX friends_asking ON friends (friend)");
}

bool has_added(Database& database, world::HeroId one, world::HeroId other) {
  return database.integer("SELECT count(*) FROM friends WHERE account = ? AND friend = ?",
                          {row_id(one), row_id(other)}) > 0;
}

bool takes_writing(Database& database, world::HeroId from, world::HeroId to) {
  return from == to || has_added(database, to, from) ||
         database.integer(
             "SELECT count(*) FROM preferences WHERE account = ? AND kind = 'option' AND name = ?",
             {row_id(to), kStrangers}) == 0;
}

Key add_friend(Database& database, world::HeroId id, world::HeroId other) {
  const bool was_asked = has_added(database, other, id);
  if (has_added(database, id, other)) {
    return was_asked ? "friends.already"_msg : "friends.already_asked"_msg;
  }
  if (database.integer("SELECT count(*) FROM friends WHERE account = ?", {row_id(id)}) >=
      kMostFriends) {
    return "friends.too_many"_msg;
  }
  if (!was_asked && database.integer("SELECT count(*) FROM friends WHERE friend = ?",
                                     {row_id(other)}) >= std::int64_t{2} * kMostFriends) {
    return "friends.they_have_too_many"_msg;
  }
  database.run("INSERT INTO friends VALUES (?, ?)", {row_id(id), row_id(other)});
  return was_asked ? "friends.made"_msg : "friends.asked"_msg;
}

Key remove_friend(Database& database, world::HeroId id, world::HeroId other) {
  return database.run("DELETE FROM friends WHERE (account, friend) IN (VALUES (?1, ?2), (?2, ?1))",
                      {row_id(id), row_id(other)}) > 0
             ? "friends.removed"_msg
             : "friends.not_listed"_msg;
}

}  // namespace

std::vector<Migration> Friends::migrations() { return {create_friends}; }
std::vector<FeatureSetting> Friends::settings() { return {kRequestsPerMinute}; }

std::vector<AccountRows> Friends::account_rows() {
  return {{"friends",
           "SELECT json_quote(name) FROM friends JOIN accounts ON id = friend WHERE account = ?",
           "friends"}};
}

Friends::Friends(Environment& env, Storage& storage, Access& access, Players& players,
                 GameLoader& loader, Logins& logins, Options& options, Panes& panes,
                 VerbTable& verbs)
    : storage_(storage), players_(players), panes_(panes), limit_(env, kRequestsPerMinute) {
  verbs.add({"community",
             {{"friends",
               {"friend"},
               std::bind_front(&Friends::run, this),
               Verb::kOnline | Verb::kYields}}});
  options.add_switch(kStrangers);
  access.writing.push_back(takes_writing);
  access.messaging.add([this](const Catalogue& words, Approach approach) {
    const Friend* known = world::find_in(circle_of(approach.to.id), approach.from.id);
    return approach.to.preferences.is_on(kStrangers) ||
                   (known != nullptr && known->tie != Tie::Asking)
               ? Text()
               : words.say("friends.only"_msg, {{"name", approach.to.shown_name()}});
  });
  loader.add_reader([this](Database& database, world::HeroId id) {
    return [this, id, circle = read_circle(database, id)] { circles_[id] = circle; };
  });
  players.on_removed.add([this](world::HeroId id) { circles_.erase(id); });
  players.on_disconnected.add(
      [this](const Player& player) { announce(player, "friends.left"_msg); });
  logins.on_logged_in.add(
      [this](const Player& player, const TokenLogin& /*by*/) { welcome(player); });
  logins.on_account_changed.add([this](world::HeroId id) {
    for (const auto& [other, circle] : circles_) {
      if (circle.contains(id)) {
        reread(other);
      }
    }
  });
  panes.add({kFriendsPane, std::bind_front(&Friends::send_pane, this)});
}

Friends::Circle Friends::read_circle(Database& database, world::HeroId id) {
  Circle circle;
  for (Rows rows = database.query("SELECT id, name, sum(tie) FROM (SELECT friend AS other, 1 AS "
                                  "tie FROM friends WHERE account = ?1"
                                  " UNION ALL SELECT account, 2 FROM friends WHERE friend = ?1) "
                                  "JOIN accounts ON id = other GROUP BY id",
                                  {row_id(id)});
       rows.next();) {
    circle[account_id(rows.integer(0))] = {rows.text(1), static_cast<Tie>(rows.integer(2))};
  }
  return circle;
}

const Friends::Circle& Friends::circle_of(world::HeroId id) const {
  static const Circle nobody;
  const Circle* circle = world::find_in(circles_, id);
  return circle != nullptr ? *circle : nobody;
}

std::string_view Friends::state_of(const Player& player, world::HeroId id,
                                   const Friend& one) const {
  if (one.tie == Tie::Asking) {
    return player.preferences.ignored.contains(world::fold(one.name)) ? "" : "asking";
  }
  const Player* other = players_.find_connected(id);
  return one.tie == Tie::Asked                     ? "asked"
         : other != nullptr && player.sees(*other) ? "online"
                                                   : "offline";
}

void Friends::reread(world::HeroId id) {
  if (players_.find(id) == nullptr) {
    return;
  }
  storage_.run<Circle>([id](Store& store) { return read_circle(store.database(), id); },
                       [this, id](const Result<Circle>& circle) {
                         if (!circle.failed && players_.find(id) != nullptr) {
                           circles_[id] = circle.value;
                           panes_.refresh(id, kFriendsPane);
                         }
                       });
}

void Friends::announce(const Player& player, Key news) {
  for (const auto& [id, one] : circle_of(player.id)) {
    const Player* other = players_.find_connected(id);
    if (one.tie != Tie::Mutual || other == nullptr) {
      continue;
    }
    panes_.refresh(id, kFriendsPane);
    // A party is told of its own.
    if (other->sees(player) && !other->ignores(player) &&
        (other->party == nullptr || other->party != player.party)) {
      other->say(news, {{"name", player.shown_name()}});
    }
  }
}

std::vector<Text> Friends::those_who_are(const Player& player, std::string_view state) const {
  std::map<std::string, Text> by_name;
  for (const auto& [id, one] : circle_of(player.id)) {
    if (state_of(player, id, one) == state) {
      by_name[one.name] = Text::literal(one.name).styled(Style::Player);
    }
  }
  std::vector<Text> names;
  names.reserve(by_name.size());
  for (const auto& [name, shown] : by_name) {
    names.push_back(shown);
  }
  return names;
}

Text Friends::describe(const Player& player, std::initializer_list<std::string_view> states) const {
  const Catalogue& words = player.client->words();
  Text text;
  for (const std::string_view state : states) {
    if (const std::vector<Text> names = those_who_are(player, state); !names.empty()) {
      text.add_line(words.say("friends.state"_msg, state, {{"names", words.list(names)}}));
    }
  }
  return text;
}

void Friends::welcome(const Player& player) {
  announce(player, "friends.arrived"_msg);
  player.show(describe(player, {"online", "asking"}));
}

void Friends::send_pane(const Player& player) const {
  Message message(kFriendsPane);
  message.object().array("friends");
  for (const std::string_view state : {"online", "asking", "offline", "asked"}) {
    for (const Text& name : those_who_are(player, state)) {
      message.object().text("name", name).text("state", state).end();
    }
  }
  player.client->send(message.finish());
}

void Friends::run(const Command& command) {
  if (command.lacks_account()) {
    return;
  }
  std::string_view name = command.rest;
  std::string word = command.take_keyword(name);
  word = word == "accept" ? "add" : word;
  if (word.empty()) {
    const Text text = describe(command.player, {"online", "offline", "asking", "asked"});
    page(command.session, text.empty() ? command.words().say("friends.none"_msg) : text);
  } else if (name.empty() && word != "add" && word != "remove") {
    change(command, command.rest, true);
  } else if (!name.empty() && (word == "add" || word == "remove")) {
    change(command, name, word == "add");
  } else {
    command.usage();
  }
}

void Friends::change(const Command& command, std::string_view name, bool adds) {
  if (adds && (command.is_muted() || command.is_too_often(limit_))) {
    return;
  }
  const world::HeroId id = command.player.id;
  const auto other = std::make_shared<world::HeroId>();
  const auto write = [id, other, adds, name = std::string(name)](Store& store) -> Notice {
    const std::optional<Account> found = store.find(name);
    if (!found || found->id == id) {
      return {found ? "friends.yourself"_msg : "staff.no_account"_msg, {name_argument(name)}};
    }
    *other = found->id;
    return {(adds ? add_friend : remove_friend)(store.database(), id, found->id),
            {name_argument(found->name)}};
  };
  const auto tell = [this, id, other](const Notice& done) {
    reread(id);
    reread(*other);
    const Player* player = players_.find(id);
    const Player* asked = players_.find_connected(*other);
    if (player != nullptr && asked != nullptr && !asked->ignores(*player) &&
        (done.is("friends.made"_msg) ||
         (done.is("friends.asked"_msg) && asked->preferences.is_on(kStrangers)))) {
      asked->say(done.is("friends.made"_msg) ? done.key : "friends.asks"_msg,
                 {{"name", player->shown_name()}});
    }
  };
  storage_.run<Notice>(write, tell, await_notice(command.session));
}

}  // namespace mud
