#include "mud/features/bugs/bugs.h"

#include <fmt/core.h>

#include "mud/base/environment.h"
#include "mud/commands/command.h"
#include "mud/commands/nouns.h"
#include "mud/commands/staff_queues.h"
#include "mud/commands/verb_table.h"
#include "mud/realm/recorder.h"
#include "mud/session/pager.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "mud/view/durations.h"

namespace mud {

namespace {

constexpr std::chrono::seconds kBetweenBugs{10};
constexpr std::int64_t kMostBugsKept = 1000;
constexpr std::int64_t kMostBugsShown = 50;

struct Bug {
  std::int64_t time = 0;  ///< In Unix seconds.
  std::string name;
  std::string place;
  std::string text;
  int number = 0;
};

/// A store of version 3 or 4 has the table already.
void create_bugs(Database& database) {
  database.run(R"(CREATE TABLE IF NOT EXISTS bugs (
    id INTEGER PRIMARY KEY,
    time INTEGER NOT NULL,
    name TEXT NOT NULL,
    place TEXT NOT NULL,
    text TEXT NOT NULL))");
}

void tie_bugs_to_accounts(Database& database) {
  database.run("ALTER TABLE bugs ADD COLUMN account INTEGER REFERENCES accounts ON DELETE CASCADE");
  database.run("ALTER TABLE bugs ADD COLUMN closed_by TEXT NOT NULL DEFAULT ''");
  database.run(
      "UPDATE bugs SET account = accounts.id FROM accounts WHERE accounts.name = bugs.name");
}

void write_bug(Database& database, const Bug& bug, world::HeroId by) {
  Transaction transaction(database);
  database.run(
      "INSERT INTO bugs (time, name, place, text, account) VALUES (?, ?, ?, ?, (SELECT id FROM "
      "accounts WHERE id = ?))",
      {bug.time, bug.name, bug.place, bug.text, row_id(by)});
  database.run("DELETE FROM bugs WHERE id <= last_insert_rowid() - ?", {kMostBugsKept});
  transaction.commit();
}

std::vector<Bug> latest_bugs(Store& store) {
  std::vector<Bug> all;
  for (Rows rows = store.database().query("SELECT time, name, place, text, id FROM bugs WHERE "
                                          "closed_by = '' ORDER BY id DESC LIMIT ?",
                                          {kMostBugsShown});
       rows.next();) {
    all.push_back({rows.integer(0), rows.text(1), rows.text(2), rows.text(3),
                   static_cast<int>(rows.integer(4))});
  }
  return all;
}

}  // namespace

std::vector<Migration> Bugs::migrations() { return {create_bugs, tie_bugs_to_accounts}; }

std::vector<AccountRows> Bugs::account_rows() {
  return {{"bugs", "SELECT json_object('time', time, 'text', text) FROM bugs WHERE account = ?"}};
}

Bugs::Bugs(const Environment& env, Storage& storage, Players& players, const Recorder& recorder,
           StaffQueues& queues, VerbTable& verbs)
    : env_(env), storage_(storage), recorder_(recorder), queues_(queues) {
  queues.add(kName);
  verbs.add({"self",
             {{"bug",
               {},
               std::bind_front(&Bugs::report, this),
               Verb::kOnline | Verb::kSpeech | Verb::kText}}});
  verbs.add(
      {"admin", {{"bugs", {}, std::bind_front(&Bugs::list, this), Verb::kOnline, Role::Admin}}});
  players.on_removed.add([this](world::HeroId id) { last_reported_.erase(id); });
}

void Bugs::report(const Command& command) {
  const Player& player = command.player;
  if (command.lacks_argument()) {
    return;
  }
  if (const Time* last = world::find_in(last_reported_, player.id);
      last != nullptr && env_.clock.now() < *last + kBetweenBugs) {
    command.say("bug.too_soon"_msg);
    return;
  }
  last_reported_[player.id] = env_.clock.now();
  const world::World& world = command.state().world;
  std::string place = world.id + "/" + world.room(command.hero().room).key;
  if (const OpenRecording* recording = recorder_.recording_of(player.instance->id)) {
    place += fmt::format(" ({}, after action {})", recording->path, recording->actions);
  }
  const Bug bug{env_.clock.unix_time(), player.name, place, std::string(command.rest)};
  log(Level::Warning, "bug from " + bug.name + " in " + bug.place + ": " + bug.text);
  command.players().tell_staff(Role::Admin, "bug.received"_msg,
                               {{"name", player.shown_name()},
                                {"place", Text::literal(bug.place)},
                                {"text", PlayerText(bug.text)}});

  const auto write = [bug, id = player.id](Store& store) {
    write_bug(store.database(), bug, id);
    return true;
  };
  storage_.run<bool>(write, command.session.await<bool>([](Session& waiting, bool /*written*/) {
    waiting.say("bug.thanks"_msg);
  }));
  queues_.note_change();
}

void Bugs::list(const Command& command) {
  if (std::string_view rest = command.rest; !rest.empty()) {
    const std::optional<int> number =
        command.take_keyword(rest) == "close" ? whole_number(rest) : std::nullopt;
    number ? queues_.close(command, *number) : command.usage();
    return;
  }
  const auto show = [this](Session& waiting, const std::vector<Bug>& bugs) {
    const Catalogue& words = waiting.words();
    Text text;
    for (const Bug& bug : bugs) {
      text.add_line(words.say("bug.entry"_msg,
                              {{"number", bug.number},
                               {"age", describe_duration(words, env_.clock.unix_time() - bug.time)},
                               {"name", Text::literal(bug.name)},
                               {"place", Text::literal(bug.place)},
                               {"text", PlayerText(bug.text)}}));
    }

    page(waiting, bugs.empty() ? words.say("bug.none"_msg) : text);
  };
  storage_.run<std::vector<Bug>>(latest_bugs, command.session.await<std::vector<Bug>>(show));
}

}  // namespace mud
