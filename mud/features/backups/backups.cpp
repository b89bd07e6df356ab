#include "mud/features/backups/backups.h"

#include <fmt/chrono.h>

#include <charconv>
#include <filesystem>
#include <map>
#include <utility>

#include "mud/base/environment.h"
#include "mud/realm/players.h"
#include "mud/store/schema.h"

namespace mud {

namespace {

namespace fs = std::filesystem;

constexpr FeatureSetting kBackupHours{"store.backup_hours", 24};
constexpr FeatureSetting kBackupsKept{"store.backups_kept", 7, 1};

/// By the number that begins each name, which rises whatever the calendar does.
std::map<int, fs::path> backups_in(const fs::path& folder) {
  std::map<int, fs::path> found;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
    const std::string name = entry.path().filename().string();
    int number = 0;
    const char* end = std::from_chars(name.data(), name.data() + name.size(), number).ptr;
    if (!std::string_view(end).starts_with("-auto-")) {
      continue;
    }
    // Anything else is what an interruption has left.
    name.ends_with(".db") ? static_cast<void>(found[number] = entry.path())
                          : static_cast<void>(fs::remove(entry.path()));
  }
  return found;
}

/// Unless the last is recent.
void back_up(const std::string& store, std::chrono::hours interval, std::size_t kept,
             std::int64_t now) {
  const fs::path folder = store + "-backups";
  std::map<int, fs::path> backups = backups_in(folder);
  const auto time =
      std::chrono::file_clock::from_sys(std::chrono::sys_seconds(std::chrono::seconds(now)));
  if (!backups.empty() &&
      std::chrono::abs(time - fs::last_write_time(backups.rbegin()->second)) < interval) {
    return;
  }
  const int number = backups.empty() ? 1 : backups.rbegin()->first + 1;
  const fs::path copy = folder / fmt::format("{:05}-auto-{:%Y-%m-%d-%H%M}.db", number,
                                             fmt::gmtime(static_cast<std::time_t>(now)));
  Database database = open_store_as_it_is(store);
  // A damaged store must not push out the good copies.
  refuse_damaged(database);
  copy_store(database, copy.string());
  fs::last_write_time(copy, time);
  log(Level::Info, "backed up the store to " + copy.string());
  for (backups[number] = copy; backups.size() > kept; backups.erase(backups.begin())) {
    fs::remove(backups.begin()->second);
  }
}

}  // namespace

std::vector<FeatureSetting> Backups::settings() { return {kBackupHours, kBackupsKept}; }

Backups::Backups(Environment& env, net::Worker& chores, const Players& players)
    : env_(env), chores_(chores), players_(players), next_look_(env.clock, [this] { look(); }) {
  next_look_.set_in(kBetweenLooks);
}

void Backups::look() {
  next_look_.set_in(kBetweenLooks);
  const Settings& settings = env_.settings;
  if (settings.get(kBackupHours) == 0 || settings.store_path.empty()) {
    return;
  }
  post_job(
      env_, chores_,
      [store = settings.store_path, interval = std::chrono::hours(settings.get(kBackupHours)),
       kept = static_cast<std::size_t>(settings.get(kBackupsKept)),
       now = env_.clock.unix_time()] { back_up(store, interval, kept, now); },
      [this](const std::string& error) {
        if (!std::exchange(is_failing_, !error.empty()) && is_failing_) {
          log(Level::Error, "backups are failing: " + error);
          players_.tell_staff(Role::Admin, "save.backup_failed"_msg,
                              {{"why", Text::literal(error)}});
        }
      });
}

}  // namespace mud
