#include "mud/features/records/records.h"

#include "mud/base/environment.h"
#include "mud/commands/command.h"
#include "mud/commands/nouns.h"
#include "mud/commands/posts.h"
#include "mud/commands/verb_table.h"
#include "mud/session/notice.h"
#include "mud/session/pager.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "mud/view/durations.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

/// For each account, so that nobody can push another's out.
constexpr int kMostDeeds = 2'000;
constexpr int kMostDeedsShown = 50;
constexpr int kMostNotes = 50;

/// What `rushlight account` does is logged too, with no name.
void create_records(Database& database) {
  database.run(R"(CREATE TABLE deeds (
    id INTEGER PRIMARY KEY,
    time INTEGER NOT NULL,
    account INTEGER REFERENCES accounts ON DELETE CASCADE,
    text TEXT NOT NULL))");
  database.run("CREATE INDEX deeds_by ON deeds (account)");
  database.run(R"(CREATE TRIGGER log_account_command AFTER INSERT ON account_commands BEGIN
    INSERT INTO deeds (time, text) VALUES (new.time, 'account ' || new.words); END)");
  database.run(R"(CREATE TABLE notes (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    number INTEGER NOT NULL,
    author TEXT NOT NULL,
    time INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (account, number)))");
}

/// Not talk among staff, nor a mere look at a list or a room; edits have a history of their own.
bool is_deed(const Command& command) {
  const Verb* verb = command.verbs().named(command.verb, command.player.role);
  const bool is_list = command.rest.empty() && verb->role == Role::Admin &&
                       !verb->is(Verb::kTypedWhole) && command.verb != "invisible";
  return !command.is_offline() && !command.confirmed && !is_list && verb->topic != "editing" &&
         command.verb != "staff" && command.verb != "deeds" && command.verb != "goto";
}

Key add_note(Database& database, world::HeroId id, const Post& note) {
  if (database.integer("SELECT count(*) FROM notes WHERE account = ?", {row_id(id)}) >=
      kMostNotes) {
    return "notes.too_many"_msg;
  }
  database.run(
      "INSERT INTO notes SELECT ?1, ifnull(max(number), 0) + 1, ?2, ?3, ?4 FROM notes WHERE "
      "account = ?1",
      {row_id(id), note.author, note.time, note.text});
  return "notes.added"_msg;
}

Key delete_note(Database& database, world::HeroId id, int number) {
  return database.run("DELETE FROM notes WHERE account = ? AND number = ?", {row_id(id), number}) >
                 0
             ? "notes.deleted"_msg
             : "post.unknown"_msg;
}

}  // namespace

std::vector<Migration> Records::migrations() { return {create_records}; }

Records::Records(const Environment& env, Storage& storage, VerbTable& verbs)
    : env_(env), storage_(storage) {
  verbs.add(for_staff(
      Role::Admin, Verb::kOnline | Verb::kYields,
      {"admin",
       {{"notes", {}, std::bind_front(&Records::notes, this), Verb::kText | Verb::kSpeech},
        {"deeds", {}, std::bind_front(&Records::list_deeds, this)}}}));
  verbs.on_staff_verb.add(std::bind_front(&Records::log_deed, this));
}

void Records::log_deed(const Command& command) {
  if (!is_deed(command)) {
    return;
  }
  // A note is deleted with its account, and so its words are not kept here too.
  std::string_view rest = command.rest;
  const std::string_view said = command.verb == "notes" ? world::take_word(rest) : rest;
  const std::string text = command.player.instance->world->id + ": " + std::string(command.verb) +
                           (said.empty() ? "" : " ") + std::string(said);
  storage_.run([text, id = command.player.id, time = env_.clock.unix_time()](Store& store) {
    Database& database = store.database();
    Transaction transaction(database);
    database.run(
        "INSERT INTO deeds (time, account, text) SELECT ?, id, ? FROM accounts WHERE id = ?",
        {time, text, row_id(id)});
    for (const std::int64_t whose : {row_id(id), std::int64_t{0}}) {
      database.run(
          "DELETE FROM deeds WHERE id IN (SELECT id FROM deeds WHERE account IS nullif(?, 0)"
          " ORDER BY id DESC LIMIT -1 OFFSET ?)",
          {whose, kMostDeeds});
    }
    transaction.commit();
  });
}

void Records::list_deeds(const Command& command) {
  const auto read = [wanted = std::string(command.rest)](Store& store) {
    return read_posts(store.database().query(
        "SELECT deeds.id, ifnull(name, 'rushlight'), time, text, 0 FROM deeds LEFT JOIN accounts "
        "ON accounts.id = account"
        " WHERE folded_name = ?1 OR instr(lower(text), lower(?2)) ORDER BY 1 DESC LIMIT ?3",
        {world::fold(wanted), wanted, kMostDeedsShown}));
  };
  const auto show = [this](Session& waiting, const std::vector<Post>& deeds) {
    const Catalogue& words = waiting.words();
    Text text;
    for (const Post& deed : deeds) {
      text.add_line(words.say(
          "deeds.entry"_msg, {{"age", describe_duration(words, env_.clock.unix_time() - deed.time)},
                              name_argument(deed.author),
                              {"text", PlayerText(deed.text)}}));
    }
    page(waiting, deeds.empty() ? words.say("sanction.none"_msg) : text);
  };
  storage_.run<std::vector<Post>>(read, command.session.await<std::vector<Post>>(show));
}

void Records::notes(const Command& command) {
  std::string_view text = command.rest;
  const std::string name(world::take_word(text));
  if (command.lacks_argument() || command.is_too_long(text, Post::kMostCharacters)) {
    return;
  }
  if (text.empty()) {
    list_notes(command, name);
    return;
  }
  std::string_view rest = text;
  const std::optional<int> deleted =
      command.take_keyword(rest) == "delete" ? whole_number(rest) : std::nullopt;
  const auto write = [name, deleted,
                      note = Post{0, command.player.name, env_.clock.unix_time(),
                                  std::string(text)}](Store& store) -> Notice {
    const std::optional<Account> account = store.find(name);
    if (!account) {
      return {"staff.no_account"_msg, {name_argument(name)}};
    }
    return {deleted ? delete_note(store.database(), account->id, *deleted)
                    : add_note(store.database(), account->id, note),
            {name_argument(account->name), {"number", deleted.value_or(0)}, {"most", kMostNotes}}};
  };
  storage_.run<Notice>(write, await_notice(command.session));
}

void Records::list_notes(const Command& command, const std::string& name) {
  using Found = std::optional<std::vector<Post>>;
  const auto read = [name](Store& store) {
    const std::optional<Account> account = store.find(name);
    return account ? Found(read_posts(
                         store.database().query("SELECT number, author, time, text, 0 FROM notes "
                                                "WHERE account = ? ORDER BY number",
                                                {row_id(account->id)})))
                   : std::nullopt;
  };
  const auto show = [this, name](Session& waiting, const Found& notes) {
    Text text;
    for (const Post& note : notes.value_or(std::vector<Post>())) {
      text.add_line(describe_in_full(waiting.words(), note, 0, env_.clock.unix_time()));
    }
    page(waiting, text.empty()
                      ? waiting.words().say(notes ? "notes.none"_msg : "staff.no_account"_msg,
                                            {name_argument(name)})
                      : text);
  };
  storage_.run<Found>(read, command.session.await<Found>(show));
}

}  // namespace mud
