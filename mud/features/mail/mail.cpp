#include "mud/features/mail/mail.h"

#include "mud/base/environment.h"
#include "mud/commands/command.h"
#include "mud/commands/nouns.h"
#include "mud/commands/posts.h"
#include "mud/commands/verb_table.h"
#include "mud/realm/access.h"
#include "mud/realm/logins.h"
#include "mud/realm/message.h"
#include "mud/realm/panes.h"
#include "mud/realm/writing.h"
#include "mud/session/notice.h"
#include "mud/session/pager.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr std::string_view kMailPane = "Community.Mail";
constexpr FeatureSetting kMailPerMinute{"limits.mail_per_minute", 20};
constexpr int kMostLetters = 100;
/// So that no one player can fill another's mailbox.
constexpr int kMostFromOne = 25;

void create_mail(Database& database) {
  database.run(R"(CREATE TABLE mail (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    number INTEGER NOT NULL,
    sender INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    time INTEGER NOT NULL,
    text TEXT NOT NULL,
    unread INTEGER NOT NULL,
    PRIMARY KEY (account, number)))");
  database.run("CREATE INDEX mail_sent ON mail (sender)");
  // A letter that comes back from a backup may find its number taken.
  database.run(R"(CREATE TRIGGER renumber_letter BEFORE INSERT ON mail
    WHEN EXISTS (SELECT 1 FROM mail WHERE account = new.account AND number = new.number)
    AND NOT EXISTS (SELECT 1 FROM mail WHERE account = new.account AND time = new.time AND text = new.text)
    BEGIN INSERT INTO mail SELECT new.account, max(number) + 1, new.sender, new.time, new.text, new.unread
    FROM mail WHERE account = new.account; END)");
}

std::vector<Post> letters_of(Database& database, world::HeroId id) {
  return read_posts(database.query(
      "SELECT number, name, time, text, unread FROM mail JOIN accounts ON accounts.id = sender"
      " WHERE account = ? ORDER BY number",
      {row_id(id)}));
}

std::vector<std::string> letters_between(Database& database, world::HeroId from, world::HeroId to) {
  return database
      .query("SELECT '[mail] ' || text FROM mail WHERE account = ? AND sender = ? ORDER BY number",
             {row_id(to), row_id(from)})
      .texts();
}

/// Gives the letter's number; 0 if there is no room for it.
int post_letter(Database& database, world::HeroId from, world::HeroId to, const Post& letter) {
  Rows box =
      database.query("SELECT count(*), total(sender = ?), max(number) FROM mail WHERE account = ?",
                     {row_id(from), row_id(to)});
  if (!box.next() || box.integer(0) >= kMostLetters || box.integer(1) >= kMostFromOne) {
    return 0;
  }
  const std::int64_t number = box.integer(2) + 1;
  database.run("INSERT INTO mail VALUES (?, ?, ?, ?, ?, 1)",
               {row_id(to), number, row_id(from), letter.time, letter.text});
  return static_cast<int>(number);
}

}  // namespace

std::vector<Migration> Mail::migrations() { return {create_mail}; }
std::vector<FeatureSetting> Mail::settings() { return {kMailPerMinute}; }

std::vector<AccountRows> Mail::account_rows() {
  return {
      {"mail",
       "SELECT json_object('from', name, 'time', time, 'text', text) FROM mail"
       " JOIN accounts ON accounts.id = sender WHERE account = ? ORDER BY number",
       "mail"},
      {"mail_sent",
       "SELECT json_object('to', name, 'time', time, 'text', text) FROM mail"
       " JOIN accounts ON accounts.id = account WHERE sender = ? ORDER BY time DESC LIMIT 100"}};
}

Mail::Mail(Environment& env, Storage& storage, Access& access, const Players& players,
           Logins& logins, Panes& panes, VerbTable& verbs)
    : env_(env),
      storage_(storage),
      access_(access),
      players_(players),
      panes_(panes),
      limit_(env, kMailPerMinute) {
  verbs.add({"community",
             {{"mail",
               {},
               std::bind_front(&Mail::run, this),
               Verb::kOnline | Verb::kText | Verb::kYields}}});
  access.evidence.push_back(letters_between);
  logins.on_logged_in.add(
      [this](const Player& player, const TokenLogin& /*by*/) { tell_of_unread(player); });
  panes.add({kMailPane, [&panes](const Player& player) {
               panes.send_from_store(player, [id = player.id](Database& database) {
                 return finish_with(Message(kMailPane).object(), letters_of(database, id));
               });
             }});
}

void Mail::tell_of_unread(const Player& player) {
  if (player.is_guest) {
    return;
  }
  storage_.run<int>(
      [id = player.id](Store& store) { return count_unread(letters_of(store.database(), id)); },
      [this, id = player.id](const Result<int>& unread) {
        if (const Player* still = players_.find_connected(id);
            still != nullptr && unread.value > 0) {
          still->show(still->client->words().count("mail.waiting"_msg, unread.value));
        }
      });
}

void Mail::run(const Command& command) {
  if (command.lacks_account()) {
    return;
  }
  std::string_view rest = command.rest;
  const std::string word = command.take_keyword(rest);
  std::string_view text = rest;
  const std::string_view second = world::take_word(text);
  const int number = whole_number(second).value_or(0);
  if (word.empty()) {
    list(command);
  } else if (const int bare = whole_number(command.rest).value_or(0); bare > 0) {
    read(command, bare);
  } else if (word == "read" && (rest.empty() || (number > 0 && text.empty()))) {
    read(command, number);
  } else if (word == "delete" && text.empty() &&
             (number > 0 || command.words().word_meant(second) == "all")) {
    remove(command, number);
  } else if (word == "reply" && number > 0 && !text.empty()) {
    send(command, {}, number, text);
  } else if (rest.empty() || word == "read" || word == "delete" || word == "reply") {
    command.usage();
  } else {
    text = word == "to" ? rest : command.rest;
    const std::string_view name = world::take_word(text);
    text.empty() ? command.usage() : send(command, name, 0, text);
  }
}

void Mail::list(const Command& command) {
  const auto show = [this](Session& waiting, const std::vector<Post>& letters) {
    const Catalogue& words = waiting.words();
    const Text text = describe_briefly(words, letters, env_.clock.unix_time());
    page(waiting, letters.empty() ? words.say("mail.none"_msg)
                                  : words.say("mail.list"_msg, {{"list", text}}));
  };
  storage_.run<std::vector<Post>>(
      [id = command.player.id](Store& store) { return letters_of(store.database(), id); },
      command.session.await<std::vector<Post>>(show));
}

void Mail::read(const Command& command, int number) {
  const auto open = [id = command.player.id, number](Store& store) {
    Post letter = find_post(letters_of(store.database(), id), number);
    if (letter.number != 0) {
      store.database().run("UPDATE mail SET unread = 0 WHERE account = ? AND number = ?",
                           {row_id(id), letter.number});
    }
    return letter;
  };
  const auto show = [this, number](Session& waiting, const Post& letter) {
    waiting.show(describe_in_full(waiting.words(), letter, number, env_.clock.unix_time()));
    panes_.refresh(waiting.player()->id, kMailPane);
  };
  storage_.run<Post>(open, command.session.await<Post>(show));
}

void Mail::remove(const Command& command, int number) {
  if (!command.go_ahead(number == 0, "mail.confirm_all"_msg)) {
    return;
  }
  const world::HeroId id = command.player.id;
  const auto erase = [id, number](Store& store) {
    const int count = store.database().run(
        "DELETE FROM mail WHERE account = ? AND ? IN (0, number)", {row_id(id), number});
    const Key missing = number == 0 ? "mail.none"_msg : "post.unknown"_msg;
    return Notice{count > 0 ? "mail.deleted"_msg : missing, {{"number", number}}};
  };
  storage_.run<Notice>(
      erase, [this, id](const Notice& /*done*/) { panes_.refresh(id, kMailPane); },
      await_notice(command.session));
}

void Mail::send(const Command& command, std::string_view name, int answering,
                std::string_view text) {
  if (command.is_muted() || command.is_too_long(text, Post::kMostCharacters) ||
      command.is_too_often(limit_)) {
    return;
  }
  struct Delivery {
    world::HeroId to;
    int number = 0;
  };
  const auto delivery = std::make_shared<Delivery>();
  const Post letter{
      .author = command.player.name, .time = env_.clock.unix_time(), .text = std::string(text)};
  const auto write = [=, name = std::string(name), from = command.player.id,
                      welcome =
                          welcome_for(access_, command.player)](Store& store) mutable -> Notice {
    Database& database = store.database();
    if (answering != 0) {
      name = find_post(letters_of(database, from), answering).author;
    }
    const std::optional<Account> to = store.find(name);
    if (!to) {
      return {name.empty() ? "post.unknown"_msg : "staff.no_account"_msg,
              {name_argument(name), {"number", answering}}};
    }
    const Welcome how = welcome(database, *to);
    if (how == Welcome::Yes) {
      *delivery = {to->id, post_letter(database, from, to->id, letter)};
    }
    const Key sent =
        how == Welcome::Yes && delivery->number == 0 ? "mail.full"_msg : "mail.sent"_msg;
    return {how == Welcome::Refused ? "friends.only"_msg : sent, {name_argument(to->name)}};
  };
  const auto announce = [this, delivery, author = letter.author](const Notice& /*done*/) {
    if (const Player* reader = players_.find_connected(delivery->to);
        reader != nullptr && delivery->number != 0) {
      reader->say("mail.arrived"_msg, {name_argument(author), {"number", delivery->number}});
      panes_.refresh(reader->id, kMailPane);
    }
  };
  storage_.run<Notice>(write, announce, await_notice(command.session));
}

}  // namespace mud
