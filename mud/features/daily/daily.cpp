#include "mud/features/daily/daily.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <array>
#include <set>

#include "mud/base/environment.h"
#include "mud/realm/instances.h"
#include "mud/realm/parties.h"
#include "mud/realm/players.h"
#include "mud/realm/saver.h"
#include "mud/realm/workshop.h"
#include "mud/realm/worlds.h"
#include "mud/store/password.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"

namespace mud {

namespace {

constexpr std::array<std::string_view, 3> kDailyChoices{"off", "on", "auto"};
constexpr FeatureSetting kDailySwitch{
    .key = "worlds.daily", .by_default = 2, .words = kDailyChoices};

constexpr std::int64_t kSecondsADay = std::chrono::seconds(std::chrono::days(1)).count();

void create_secret(Database& database) {
  database.run("CREATE TABLE daily_secret (secret TEXT NOT NULL)");
  database.run("INSERT INTO daily_secret VALUES (hex(randomblob(16)))");
}

std::string read_secret(Database& database) {
  Rows row = database.query("SELECT secret FROM daily_secret");
  return row.next() ? row.text(0) : std::to_string(random_bits());
}

std::string edition_at(std::int64_t time) {
  return fmt::format("{}/{:%Y-%m-%d}", Daily::kName, fmt::gmtime(static_cast<std::time_t>(time)));
}

bool is_date(std::string_view word) {
  return std::ranges::equal(word, std::string_view("0000-00-00"), [](char letter, char shape) {
    return shape == '0' ? letter >= '0' && letter <= '9' : letter == shape;
  });
}

bool is_daily(const Instance& instance) { return instance.world->id.starts_with("daily/"); }

/// By the order in which they were made, which holds whatever the calendar does.
std::vector<std::string> unneeded_days(Store& store) {
  return store.database()
      .query(
          "SELECT world FROM (SELECT world FROM sources WHERE world GLOB 'daily/*' GROUP BY world"
          " ORDER BY max(rowid) DESC LIMIT -1 OFFSET ?) WHERE world NOT IN (SELECT world FROM "
          "games)",
          {static_cast<std::int64_t>(Daily::kDaysKept)})
      .texts();
}

}  // namespace

std::vector<Migration> Daily::migrations() { return {create_secret, Attempts::create_table}; }

std::vector<FeatureSetting> Daily::settings() { return {kDailySwitch, kRooms}; }

std::vector<AccountRows> Daily::account_rows() { return {Attempts::account_rows()}; }

Daily::Daily(Environment& env, Storage& storage, const Workshop& workshop, Worlds& worlds,
             Players& players, Instances& instances, Saver& saver, GameLoader& loader)
    : env_(env),
      storage_(storage),
      workshop_(workshop),
      worlds_(worlds),
      players_(players),
      instances_(instances),
      saver_(saver),
      attempts_(players, saver, loader),
      secret_(read_secret(storage.blocking().database())),
      next_sweep_(env.clock, [this] { sweep(); }) {
  worlds.series.push_back(this);
  next_sweep_.set_in(std::chrono::hours(1));
  instances.after_action.add([this](const Instance& instance, const world::Action& /*action*/,
                                    const world::Touched& /*touched*/) {
    if (is_daily(instance)) {
      attempts_.note_play(instance);
    }
  });
  instances.on_arrived.add([this](const Player& player) {
    if (is_daily(*player.instance)) {
      explain(player);
    }
  });
}

bool Daily::is_on() const {
  const std::string_view choice =
      kDailyChoices.at(static_cast<std::size_t>(env_.settings.get(kDailySwitch)));
  return workshop_.generate && (choice == "auto" ? env_.settings.bundled_worlds : choice == "on");
}

Text Daily::title(const Catalogue& words) const { return words.say("daily.title"_msg); }

Text Daily::summary(const Catalogue& words) const { return words.say("daily.summary"_msg); }

std::string Daily::current() const { return edition_at(env_.clock.unix_time()); }

std::string Daily::edition_called(std::string_view word) const {
  if (word == "today" || word == "yesterday") {
    return edition_at(env_.clock.unix_time() - (word == "today" ? 0 : kSecondsADay));
  }
  return is_date(word) ? fmt::format("{}/{}", kName, word) : "";
}

Text Daily::heading(const Catalogue& words, const std::string& id) const {
  const std::shared_ptr<const world::World> world = worlds_.find_even_removed(id);
  return words.say("daily.heading"_msg, {{"title", world ? title_of(*world) : title(words)},
                                         {"date", Text::literal(id.substr(kName.size() + 1))}});
}

bool Daily::is_failing() const {
  return env_.clock.now() < next_try_ && !worlds_.editions.contains(current());
}

// A seed that has failed would fail again, and nobody has seen what it makes.
std::uint64_t Daily::seed_of(const std::string& id) const {
  constexpr int kHexDigits = 16;
  const std::string hash = hash_token(fmt::format("{} {} {}", secret_, id, failures_));
  return std::stoull(hash.substr(0, kHexDigits), nullptr, kHexDigits);
}

void Daily::make(const Player& player, Ready ready) {
  const std::string id = current();
  const auto answer = [this, asker = player.id,
                       ready = std::move(ready)](const std::shared_ptr<const world::World>& world) {
    if (const Player* still = players_.find(asker); still != nullptr && !world) {
      still->say("daily.failed"_msg);
    }
    ready(world);
  };
  if (is_failing()) {
    answer(nullptr);
    return;
  }
  player.say("daily.making"_msg);
  std::vector<Ready>& waiting = waiting_[id];
  waiting.emplace_back(answer);
  if (waiting.size() == 1) {
    workshop_.generate(id, seed_of(id), env_.settings.get(kRooms),
                       std::bind_front(&Daily::take, this, id));
  }
}

void Daily::take(const std::string& id, world::Loaded loaded, const std::string& error) {
  if (error.empty()) {
    failures_ = 0;
    log(Level::Info, "made " + world::quote(id) + ": " + loaded.world->title);
    worlds_.editions[id] = {loaded.world, loaded.sources};
    // No game of it can reach the store before its files do.
    saver_.note_source(id, std::move(loaded.sources));
  } else {
    ++failures_;
    next_try_ = env_.clock.now() + kBetweenTries;
    log(Level::Error, "cannot make " + world::quote(id) + ": " + error);
  }
  for (const auto waiting = waiting_.extract(id); const Ready& ready : waiting.mapped()) {
    ready(loaded.world);
  }
}

void Daily::explain(const Player& player) const {
  if (player.party == nullptr) {
    return;
  }
  const Arguments name{{"name", player.shown_name()}};
  if (!attempts_.is_first(*player.instance, player.id)) {
    player.say("daily.again.you"_msg);
    player.party->say("daily.again.other"_msg, name, &player);
  } else if (player.is_guest) {
    player.say("daily.guest.you"_msg);
    player.party->say("daily.guest.other"_msg, name, &player);
  } else {
    player.say("daily.first"_msg);
  }
}

bool Daily::admit_score(const Instance& won) const {
  const bool is_fair =
      won.party != nullptr && std::ranges::all_of(won.party->members, [&](const Player* member) {
        return !member->is_guest && attempts_.is_first(won, member->id);
      });
  if (!is_fair && won.party != nullptr) {
    won.party->say("daily.unranked"_msg);
  }
  return is_fair;
}

bool Daily::admit_win(const Instance& won, const Player& player) {
  const bool is_new = attempts_.note_win(won, player.id);
  if (!is_new) {
    player.say("daily.won_before"_msg);
  }
  return is_new;
}

void Daily::sweep() {
  next_sweep_.set_in(std::chrono::hours(1));
  if (worlds_.editions.empty()) {
    return;
  }
  using Ids = std::vector<std::string>;
  storage_.run<Ids>(unneeded_days, [this](const Result<Ids>& found) {
    if (found.value.empty()) {
      return;
    }
    // The store may not have heard of a game yet.
    std::set<std::string> spared{current()};
    for (const GameId game : instances_.ids()) {
      spared.insert(instances_.find(game)->world->id);
    }
    for (const std::string& id : found.value) {
      if (!spared.contains(id)) {
        worlds_.editions.erase(id);
        attempts_.forget(id);
        saver_.write_with_games([id](Database& database) {
          database.run("DELETE FROM sources WHERE world = ?", {id});
        });
      }
    }
  });
}

}  // namespace mud
