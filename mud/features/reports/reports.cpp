#include "mud/features/reports/reports.h"

#include "mud/base/environment.h"
#include "mud/commands/command.h"
#include "mud/commands/nouns.h"
#include "mud/commands/party_admin.h"
#include "mud/commands/staff_queues.h"
#include "mud/commands/verb_table.h"
#include "mud/realm/access.h"
#include "mud/realm/speech.h"
#include "mud/session/notice.h"
#include "mud/session/pager.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "mud/view/durations.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr FeatureSetting kReportsPerMinute{"limits.reports_per_minute", 5};
/// When there are so many, the oldest closed report makes room.
constexpr int kMostReports = 1000;
constexpr int kMostOpenByOne = 5;
constexpr int kLongestReason = 500;

struct Report {
  int number = 0;
  std::int64_t time = 0;
  std::string reporter;
  std::string accused;
  std::string why;
  std::string lines;
  std::string closed_by;
};

/// The names are for guests, who have no account.
void create_reports(Database& database) {
  database.run(R"(CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time INTEGER NOT NULL,
    account INTEGER REFERENCES accounts ON DELETE CASCADE,
    reporter TEXT NOT NULL,
    accused_account INTEGER REFERENCES accounts ON DELETE CASCADE,
    accused TEXT NOT NULL,
    why TEXT NOT NULL,
    lines TEXT NOT NULL,
    closed_by TEXT NOT NULL DEFAULT ''))");
}

/// Not for ever, or a server with no admin at hand would keep the account against its owner's will.
bool is_lately_reported(Database& database, world::HeroId id, std::int64_t now) {
  constexpr std::int64_t kWeek = std::chrono::seconds(std::chrono::weeks(1)).count();
  return database.integer(
             "SELECT count(*) FROM reports WHERE accused_account = ? AND closed_by = '' AND time > "
             "?",
             {row_id(id), now - kWeek}) > 0;
}

/// Gives its number; 0 if there is no room for it.
int add_report(Database& database, const Report& report, world::HeroId by, world::HeroId about) {
  Transaction transaction(database);
  database.run(
      "DELETE FROM reports WHERE id IN (SELECT id FROM reports WHERE closed_by != '' ORDER BY id"
      " LIMIT max(0, (SELECT count(*) FROM reports) + 1 - ?))",
      {kMostReports});
  // Guests share a tenth of the room, since they can take new names at will.
  const bool has_room =
      database.integer(
          "SELECT count(*) < ?1 AND total(closed_by = '' AND (account = ?2 OR reporter = ?3)) < ?4"
          " AND (?2 IN (SELECT id FROM accounts) OR total(closed_by = '' AND account IS NULL) < ?1 "
          "/ 10) FROM reports",
          {kMostReports, row_id(by), report.reporter, kMostOpenByOne}) != 0;
  if (!has_room) {
    return 0;
  }
  database.run(
      "INSERT INTO reports (time, account, reporter, accused_account, accused, why, lines) VALUES"
      " (?, (SELECT id FROM accounts WHERE id = ?), ?, (SELECT id FROM accounts WHERE id = ?), ?, "
      "?, ?)",
      {report.time, row_id(by), report.reporter, row_id(about), report.accused, report.why,
       report.lines});
  const auto number = static_cast<int>(database.integer("SELECT last_insert_rowid()"));
  transaction.commit();
  return number;
}

/// That one; or with 0, the oldest 50 that are open.
std::vector<Report> read_reports(Database& database, int number) {
  std::vector<Report> all;
  for (Rows rows = database.query(
           "SELECT reports.id, time, ifnull(one.name, reporter), ifnull(other.name, accused), why, "
           "lines, closed_by FROM reports"
           " LEFT JOIN accounts AS one ON one.id = account LEFT JOIN accounts AS other ON other.id "
           "= accused_account"
           " WHERE reports.id = ?1 OR (?1 = 0 AND closed_by = '') ORDER BY 1 LIMIT 50",
           {number});
       rows.next();) {
    all.push_back({static_cast<int>(rows.integer(0)), rows.integer(1), rows.text(2), rows.text(3),
                   rows.text(4), rows.text(5), rows.text(6)});
  }
  return all;
}

Text quoted(const Catalogue& words, std::string_view lines) {
  Text text;
  while (!lines.empty()) {
    text.add_line(words.say("report.line"_msg, {{"text", PlayerText(world::take_line(lines))}}));
  }
  return text.empty() ? words.say("report.no_lines"_msg) : text;
}

Text describe_report(const Catalogue& words, const Report& report, std::int64_t now) {
  Text text = words.say(
      "report.entry"_msg,
      {{"number", report.number},
       {"age", describe_duration(words, now - report.time)},
       {"reporter", Text::literal(report.reporter)},
       name_argument(report.accused),
       {"why", report.why.empty() ? words.say("report.no_reason"_msg) : PlayerText(report.why)}});
  return text.add_line(report.closed_by.empty()
                           ? Text()
                           : words.say("queue.closed_by"_msg, {name_argument(report.closed_by)}));
}

}  // namespace

std::vector<Migration> Reports::migrations() { return {create_reports}; }
std::vector<FeatureSetting> Reports::settings() { return {kReportsPerMinute}; }

std::vector<AccountRows> Reports::account_rows() {
  return {{"reports_sent",
           "SELECT json_object('about', accused, 'time', time, 'why', why) FROM reports WHERE "
           "account = ?"}};
}

Reports::Reports(Environment& env, Storage& storage, Access& access, const Players& players,
                 Speech& speech, StaffQueues& queues, VerbTable& verbs)
    : env_(env),
      storage_(storage),
      access_(access),
      players_(players),
      speech_(speech),
      queues_(queues),
      limit_(env, kReportsPerMinute) {
  verbs.add({"party",
             {{.name = "report",
               .run = std::bind_front(&Reports::report, this),
               .flags = Verb::kYields | Verb::kText,
               .priority = 1}}});
  verbs.add({"admin",
             {{"reports",
               {},
               std::bind_front(&Reports::run_queue, this),
               Verb::kOnline | Verb::kYields,
               Role::Admin}}});
  queues.add(kName);
  access.needed.push_back(is_lately_reported);
}

void Reports::report(const Command& command) {
  if (command.rest.empty() || command.is_offline()) {
    report_health(command);
    return;
  }
  std::string_view why = command.rest;
  const std::string typed(world::take_word(why));
  if (command.is_too_long(why, kLongestReason)) {
    return;
  }
  // They may be a guest who has gone, of whom only their words are left.
  const Player* known = players_.find_connected(typed, &command.player);
  Complaint heard{known != nullptr ? known->account() : Account()};
  for (const auto& said : speech_.listeners[command.player.id].history.lines()) {
    if (said->talker == heard.accused.id ||
        world::fold(said->talker_name.plain()) == world::fold(typed)) {
      heard.accused =
          known != nullptr ? heard.accused : Account{said->talker, said->talker_name.plain()};
      heard.lines += "[" + channel_of(*said) + "] " + said->text.str() + "\n";
    }
  }
  const auto gather = [heard, typed, sources = access_.evidence,
                       id = command.player.id](Store& store) {
    Complaint all = heard;
    all.accused = all.accused.id ? all.accused : store.find(typed).value_or(Account{.name = typed});
    for (const auto source : sources) {
      for (const std::string& line : source(store.database(), all.accused.id, id)) {
        all.lines += line + "\n";
      }
    }
    return all;
  };
  storage_.run<Complaint>(
      gather, command.await<Complaint>(
                  [this, why = std::string(why)](const Command& again, const Complaint& all) {
                    send(again, all, why);
                  }));
}

void Reports::send(const Command& command, const Complaint& complaint, const std::string& why) {
  const Player& player = command.player;
  const Account& accused = complaint.accused;
  if (!accused.id || accused.id == player.id) {
    command.say(accused.id ? "report.yourself"_msg : "staff.no_account"_msg,
                {name_argument(accused.name)});
    return;
  }
  if (!command.confirmed) {
    command.say("report.preview"_msg,
                {name_argument(accused.name), {"lines", quoted(command.words(), complaint.lines)}});
  }
  if (!command.go_ahead(true, "report.confirm"_msg) || command.is_too_often(limit_)) {
    return;
  }
  const Report report{0, env_.clock.unix_time(), player.name, accused.name, why, complaint.lines};
  const auto write = [report, by = player.id, about = accused.id](Store& store) {
    const int number = add_report(store.database(), report, by, about);
    return Notice{number != 0 ? "report.sent"_msg : "report.too_many"_msg,
                  {{"number", number},
                   {"reporter", Text::literal(report.reporter)},
                   name_argument(report.accused)}};
  };
  const auto alert = [this, about = accused.id](const Notice& done) {
    for (const world::HeroId id : players_.staff()) {
      if (const Player& one = *players_.find(id);
          done.is("report.sent"_msg) && one.role == Role::Admin && id != about) {
        one.say("report.received"_msg, done.arguments);
      }
    }
    queues_.note_change();
  };
  storage_.run<Notice>(write, alert, await_notice(command.session));
}

void Reports::run_queue(const Command& command) {
  std::string_view rest = command.rest;
  const bool closes = command.take_keyword(rest) == "close";
  const int number = whole_number(closes ? rest : command.rest).value_or(0);
  if (number == 0 && !command.rest.empty()) {
    command.usage();
  } else if (closes) {
    queues_.close(command, number);
  } else {
    show(command, number);
  }
}

void Reports::show(const Command& command, int number) {
  const auto show_all = [this, number](Session& waiting, const std::vector<Report>& reports) {
    const Catalogue& words = waiting.words();
    Text text;
    for (const Report& report : reports) {
      text.add_line(describe_report(words, report, env_.clock.unix_time()));
      text.add_line(number != 0 ? quoted(words, report.lines) : Text());
    }
    page(waiting, reports.empty() ? words.say(number == 0 ? "report.none"_msg : "post.unknown"_msg,
                                              {{"number", number}})
                                  : text.add_line(words.say("report.how"_msg)));
  };
  storage_.run<std::vector<Report>>(
      [number](Store& store) { return read_reports(store.database(), number); },
      command.session.await<std::vector<Report>>(show_all));
}

}  // namespace mud
