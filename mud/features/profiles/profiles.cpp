#include "mud/features/profiles/profiles.h"

#include <algorithm>

#include "mud/base/environment.h"
#include "mud/commands/command.h"
#include "mud/commands/nouns.h"
#include "mud/commands/verb_table.h"
#include "mud/realm/access.h"
#include "mud/realm/game_loader.h"
#include "mud/realm/instances.h"
#include "mud/realm/message.h"
#include "mud/realm/offline_heroes.h"
#include "mud/realm/panes.h"
#include "mud/realm/writing.h"
#include "mud/session/notice.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "mud/view/durations.h"
#include "mud/view/hero_view.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr std::string_view kProfilePane = "Community.Profile";
constexpr FeatureSetting kProfileChangesPerMinute{"limits.profile_changes_per_minute", 10};
constexpr int kLongestTitle = 40;
constexpr int kLongestDescription = 500;

void create_profiles(Database& database) {
  database.run(R"(CREATE TABLE profiles (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    title_kind INTEGER NOT NULL,
    title TEXT NOT NULL,
    description TEXT NOT NULL))");
}

std::vector<std::string> own_words_of(Database& database, world::HeroId from,
                                      world::HeroId /*to*/) {
  return database
      .query(
          "SELECT '[title] ' || title FROM profiles WHERE account = ?1 AND title_kind = 2 UNION ALL"
          " SELECT '[description] ' || description FROM profiles WHERE account = ?1 AND "
          "description != ''",
          {row_id(from)})
      .texts();
}

/// The quotation marks round a player's own title set it apart from an earned one.
bool has_quotation_mark(std::string_view text) {
  constexpr std::u32string_view kMarks = U"\"\u00ab\u00bb\u201c\u201d\u201e\u201f\u2033\uff02";
  bool found = text.find("''") != std::string_view::npos;
  while (!text.empty() && !found) {
    found = kMarks.find(world::take_character(text)) != std::u32string_view::npos;
  }
  return found;
}

}  // namespace

struct Profiles::Record {
  Account account;
  Profile profile;
  std::int64_t created = 0;
  std::int64_t last_login = 0;
};

std::vector<Migration> Profiles::migrations() { return {create_profiles}; }
std::vector<FeatureSetting> Profiles::settings() { return {kProfileChangesPerMinute}; }

std::vector<AccountRows> Profiles::account_rows() {
  return {{"profile",
           "SELECT json_object('title', title, 'description', description) FROM profiles WHERE "
           "account = ?",
           "profiles"}};
}

Profiles::Profiles(Environment& env, Storage& storage, Access& access, Players& players,
                   Instances& instances, GameLoader& loader, OfflineHeroes& offline, Panes& panes,
                   VerbTable& verbs)
    : env_(env),
      storage_(storage),
      access_(access),
      players_(players),
      instances_(instances),
      offline_(offline),
      panes_(panes),
      changes_(env, kProfileChangesPerMinute) {
  constexpr unsigned kNew = Verb::kOnline | Verb::kYields;
  verbs.add(
      {"community",
       {{"title", {}, std::bind_front(&Profiles::title, this), kNew | Verb::kText},
        {"description", {}, std::bind_front(&Profiles::description, this), kNew | Verb::kText},
        {"finger", {}, std::bind_front(&Profiles::finger, this), kNew}}});
  access.evidence.push_back(own_words_of);
  loader.add_reader([this](Database& database, world::HeroId id) {
    return [this, id, profile = read_profile(database, id)] { profiles_[id] = profile; };
  });
  players.on_removed.add([this](world::HeroId id) { profiles_.erase(id); });
  players.on_listed.add(
      [this](const Player& player, const Player* viewer, const Catalogue& words, Text& name) {
        name = titled(words, name, player.id, profile_of(player.id),
                      shows_own_words(access_, words, player.account(), viewer));
      });
  instances.on_event.add([this](const Instance& instance, const world::Event& event) {
    const auto* examined = std::get_if<world::event::Examined>(&event.what);
    const auto* hero = examined != nullptr ? std::get_if<world::HeroId>(&examined->what) : nullptr;
    if (hero == nullptr) {
      return;
    }
    for (const world::HeroId id : event.witnesses) {
      if (const Player* viewer = instances_.watching(instance, id)) {
        show_description(*viewer, *players_.find(*hero));
      }
    }
  });
  panes.add({kProfilePane, std::bind_front(&Profiles::send_pane, this),
             [](const Player& player) { return player.state().hero(player.id).titles.size(); }});
}

Profiles::Profile Profiles::read_profile(Database& database, world::HeroId id) {
  Rows row = database.query("SELECT title_kind, title, description FROM profiles WHERE account = ?",
                            {row_id(id)});
  return row.next() ? Profile{static_cast<TitleKind>(row.integer(0)), row.text(1), row.text(2)}
                    : Profile();
}

Profiles::Profile Profiles::profile_of(world::HeroId id) const {
  const Profile* found = world::find_in(profiles_, id);
  return found != nullptr ? *found : Profile();
}

std::vector<Text> Profiles::earned_titles(world::HeroId id) const {
  std::vector<Text> titles;
  for (const auto& [name, instance] : instances_.shared()) {
    const world::Hero* hero = world::find_in(instance->game.heroes, id);
    // What is earned in a draft is for trying out.
    for (const std::string& title :
         hero != nullptr && !instance->world->draft ? hero->titles : std::vector<std::string>()) {
      titles.push_back(in_any_language(*instance->world, title));
    }
  }
  return titles;
}

Text Profiles::titled(const Catalogue& words, const Text& name, world::HeroId id,
                      const Profile& profile, bool with_own_words) const {
  if (profile.kind == TitleKind::Own && with_own_words) {
    return words.say("title.own"_msg, {{"name", name}, {"title", PlayerText(profile.title)}});
  }
  const std::vector<Text> earned = earned_titles(id);
  const auto worn = std::find_if(earned.rbegin(), earned.rend(), [&](const Text& one) {
    return profile.kind == TitleKind::Latest ||
           (profile.kind == TitleKind::Earned && one.plain() == profile.title);
  });
  return worn == earned.rend() ? name
                               : words.say("title.worn"_msg, {{"name", name}, {"title", *worn}});
}

void Profiles::show_description(const Player& viewer, const Player& seen) const {
  const std::string text = profile_of(seen.id).description;
  if (!text.empty() && shows_own_words(access_, viewer.client->words(), seen.account(), &viewer)) {
    viewer.say("profile.description"_msg,
               {{"name", seen.shown_name()}, {"text", PlayerText(text)}});
  }
}

void Profiles::keep(const Command& command, const Profile& profile, const Text& done) {
  if (command.lacks_account() || command.is_too_often(changes_)) {
    return;
  }
  const world::HeroId id = command.player.id;
  const auto write = [id, profile](Store& store) {
    return store.database().run(
        "REPLACE INTO profiles VALUES (?, ?, ?, ?)",
        {row_id(id), static_cast<std::int64_t>(profile.kind), profile.title, profile.description});
  };
  const auto follow = [this, id, profile](int /*rows*/) {
    if (players_.find(id) != nullptr) {
      profiles_[id] = profile;
      panes_.refresh(id, kProfilePane);
    }
  };
  storage_.run<int>(
      write, follow,
      command.session.await<int>([done](Session& waiting, int /*rows*/) { waiting.show(done); }));
}

void Profiles::show_titles(const Command& command) const {
  const Player& player = command.player;
  command.say("title.now"_msg, {{"name", titled(command.words(), player.shown_name(), player.id,
                                                profile_of(player.id), true)}});
  int number = 0;
  for (const Text& one : earned_titles(player.id)) {
    command.say("title.entry"_msg, {{"number", ++number}, {"title", one}});
  }
  command.usage();
}

void Profiles::title(const Command& command) {
  const Player& player = command.player;
  const std::vector<Text> earned = earned_titles(player.id);
  const std::optional<int> number = whole_number(command.rest);
  if (command.rest.empty() || (number && (*number < 1 || *number > std::ssize(earned)))) {
    show_titles(command);
    return;
  }
  Profile profile = profile_of(player.id);
  profile.title =
      number ? earned[static_cast<std::size_t>(*number) - 1].plain() : std::string(command.rest);
  profile.kind = number ? TitleKind::Earned : TitleKind::Own;
  if (command.words().word_meant(command.rest) == "off") {
    profile.kind = TitleKind::None;
    profile.title.clear();
  } else if (!number && (command.is_muted() || command.is_too_long(command.rest, kLongestTitle))) {
    return;
  } else if (!number && has_quotation_mark(command.rest)) {
    command.say("title.no_quotes"_msg);
    return;
  }
  keep(command, profile,
       command.words().say("title.now"_msg, {{"name", titled(command.words(), player.shown_name(),
                                                             player.id, profile, true)}}));
}

void Profiles::description(const Command& command) {
  Profile profile = profile_of(command.player.id);
  const bool clears = command.words().word_meant(command.rest) == "off";
  if (command.rest.empty()) {
    command.say(
        profile.description.empty() ? "profile.no_description"_msg : "profile.description"_msg,
        {{"name", command.player.shown_name()}, {"text", PlayerText(profile.description)}});
  } else if (clears ||
             (!command.is_muted() && !command.is_too_long(command.rest, kLongestDescription))) {
    profile.description = clears ? "" : command.rest;
    keep(command, profile,
         command.words().say(clears ? "profile.no_description"_msg : "profile.described"_msg));
  }
}

void Profiles::finger(const Command& command) {
  const Player* known = command.rest.empty()
                            ? &command.player
                            : players_.find_connected(command.rest, &command.player);
  if (known != nullptr && known->is_guest) {
    command.say("whois.guest"_msg, {{"name", known->shown_name()}});
    return;
  }
  const auto read = [name =
                         known != nullptr ? known->name : std::string(command.rest)](Store& store) {
    Record record{store.find(name).value_or(Account{.name = name})};
    const std::int64_t id = row_id(record.account.id);
    record.profile = read_profile(store.database(), record.account.id);
    record.created = store.database().integer("SELECT created FROM accounts WHERE id = ?", {id});
    record.last_login =
        store.database().integer("SELECT max(time) FROM addresses WHERE account = ?", {id});
    return record;
  };
  storage_.run<Record>(
      read, command.session.await<Record>([this](Session& waiting, const Record& record) {
        if (!record.account.id) {
          waiting.say("staff.no_account"_msg, {name_argument(record.account.name)});
          return;
        }
        offline_.load(record.account.id,
                      waiting.await<bool>([this, record](Session& still, bool /*loaded*/) {
                        show_record(still, record);
                      }));
      }));
}

void Profiles::show_record(Session& session, const Record& record) const {
  const Catalogue& words = session.words();
  const Player& viewer = *session.player();
  const Account& account = record.account;
  const Player* player = players_.find_connected(account.id);
  const bool with_own_words = shows_own_words(access_, words, account, &viewer);
  Text text =
      titled(words, name_argument(account.name).value, account.id, record.profile, with_own_words);
  const world::State home = instances_.start().state();
  if (const world::Hero* hero = world::find_in(home.game.heroes, account.id)) {
    const Text rank = describe_rank(words, home, account.id);
    text = rank.empty() ? text : words.say("profile.rank"_msg, {{"name", text}, {"rank", rank}});
    int wins = 0;
    for (const auto& [adventure, count] : hero->wins) {
      wins += count;
    }
    text.add_line(
        words.say("profile.deeds"_msg,
                  {{"wins", wins},
                   {"achievements", static_cast<int>(home.story(account.id).achieved.size())}}));
  }
  const auto ago = [&](std::int64_t time) {
    return describe_duration(words, env_.clock.unix_time() - time);
  };
  if (player != nullptr && viewer.sees(*player)) {
    text.add_line(
        words.say("profile.connected"_msg, {{"title", title_of(*player->instance->world)}}));
  } else if (record.last_login != 0 && account.role != Role::Admin) {
    text.add_line(words.say("profile.last_login"_msg, {{"age", ago(record.last_login)}}));
  }
  text.add_line(words.say("profile.registered"_msg, {{"age", ago(record.created)}}));
  if (with_own_words && !record.profile.description.empty()) {
    text.add_line(
        words.say("profile.description"_msg,
                  {name_argument(account.name), {"text", PlayerText(record.profile.description)}}));
  }
  session.show(text);
}

void Profiles::send_pane(const Player& player) const {
  const Catalogue& words = player.client->words();
  const Profile profile = profile_of(player.id);
  Message message(kProfilePane);
  message.object().text("name", titled(words, player.shown_name(), player.id, profile, true));
  message.text("title", profile.kind == TitleKind::Own ? profile.title : "")
      .text("description", profile.description)
      .array("earned");
  for (const Text& one : earned_titles(player.id)) {
    message.text({}, words.own(one));
  }
  player.client->send(message.finish());
}

}  // namespace mud
