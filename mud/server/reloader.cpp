#include "mud/server/reloader.h"

#include <malloc.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include "mud/server/holders.h"
#include "mud/server/log.h"
#include "mud/server/realm.h"
#include "mud/session/session.h"
#include "mud/solo/findings.h"
#include "mud/view/layout.h"
#include "mud/view/misfits.h"
#include "net/worker.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

/// A builder has `rushlight check`, and the log, for the rest.
constexpr std::size_t kMostDiagnosticsShown = 10;

void show_builders(const Realm& realm, const Text& text) {
  for (const auto& [name, player] : realm.roster.connected()) {
    if (player->role != Role::Player) {
      player->show(text);
    }
  }
}

/// The log and the builders get the same line, in English like the diagnostics beside it.
void announce(const Realm& realm, Level level, Key key, const Arguments& arguments) {
  const Catalogue& words = realm.library.language(Library::kEnglish).words;
  const Text line = words.say("reload.line"_msg, {{"text", words.say(key, arguments)}});
  log(level, world::trimmed(lay_out(line, {.width = kMostWidth})));
  show_builders(realm, line);
}

void show_diagnostics(Realm& realm, const world::Loaded& loaded) {
  std::vector<world::Diagnostic> diagnostics = realm.worlds.news_in(loaded);
  for (const world::Diagnostic& diagnostic : diagnostics) {
    std::fputs(diagnostic.text().c_str(), stderr);
  }
  std::stable_partition(diagnostics.begin(), diagnostics.end(), [](const world::Diagnostic& one) {
    return one.severity == world::Severity::Error;
  });
  diagnostics.resize(std::min(diagnostics.size(), kMostDiagnosticsShown));
  for (const world::Diagnostic& diagnostic : diagnostics) {
    show_builders(realm, Text::literal(world::trimmed(diagnostic.text())));
  }
}

/// Corpses are items too, but not ones that the builder wrote.
bool is_written(const world::ItemKind& kind) { return !kind.is_corpse; }
bool is_written(const auto& /*definition*/) { return true; }

/// "6 (+1 -0)": how many there are, and how many ids are new and gone.
template <class Map>
Text tally(const Catalogue& words, const Map& before, const Map& after) {
  const auto count_but = [](const Map& all, const Map& others) {
    return static_cast<int>(std::count_if(all.begin(), all.end(), [&](const auto& entry) {
      return is_written(entry.second) && !others.contains(entry.first);
    }));
  };
  const int count = count_but(after, {});
  const int added = count_but(after, before);
  const int removed = count_but(before, after);
  return added + removed == 0
             ? count
             : words.say("reload.tally"_msg,
                         {{"count", count}, {"added", added}, {"removed", removed}});
}

void tell_holders(const Realm& realm, const std::string& world, const Holders& holders) {
  const Catalogue& words = realm.library.language(Library::kEnglish).words;
  std::vector<Text> entries;
  for (auto at = holders.begin(); at != holders.end() && entries.size() < kMostDiagnosticsShown;
       ++at) {
    entries.push_back(
        words.count("reload.holders"_msg, at->second, {{"key", Text::literal(at->first)}}));
  }
  if (holders.size() > entries.size()) {
    entries.push_back(
        words.count("list.others"_msg, static_cast<int>(holders.size() - entries.size())));
  }
  if (!entries.empty()) {
    announce(realm, Level::Warning, "reload.held"_msg,
             {{"id", Text::literal(world)}, {"list", words.list(entries)}});
  }
}

void tell_waived(const Realm& realm, const std::shared_ptr<const world::World>& world) {
  int games = 0;
  for (const GameId id : realm.stages.ids()) {
    const Stage& stage = *realm.stages.find(id);
    games +=
        stage.world == world && (stage.game.progress.win_waived || stage.game.progress.loss_waived)
            ? 1
            : 0;
  }
  if (games > 0) {
    announce(realm, Level::Warning, "reload.waived"_msg,
             {{"id", Text::literal(world->id)}, {"count", games}});
  }
}

void apply_world(Realm& realm, world::Loaded& loaded) {
  Arguments arguments{{"id", Text::literal(loaded.id)}};
  show_diagnostics(realm, loaded);
  const std::shared_ptr<const world::World> before = realm.worlds.find_even_removed(loaded.id);
  if (!loaded.world || (before && before->mode != loaded.world->mode)) {
    ++realm.metrics.failed_reloads;
    announce(realm, Level::Error, loaded.world ? "reload.mode"_msg : "reload.faulty"_msg,
             arguments);
    return;
  }
  if (loaded.world->draft && loaded.id == realm.worlds.start->id) {
    ++realm.metrics.failed_reloads;
    announce(realm, Level::Error, "reload.start_draft"_msg, arguments);
    return;
  }

  const Catalogue& words = realm.library.language(Library::kEnglish).words;
  const world::World& after = *loaded.world;
  const world::World& old = before ? *before : after;
  arguments.insert(arguments.end(), {{"rooms", tally(words, old.rooms, after.rooms)},
                                     {"items", tally(words, old.items, after.items)},
                                     {"creatures", tally(words, old.creatures, after.creatures)}});
  ++realm.metrics.reloads;
  realm.worlds.by_id[loaded.id] = loaded.world;
  realm.worlds.removed.erase(loaded.id);
  realm.saver.note_source(loaded.id, std::move(loaded.sources));
  if (realm.worlds.start->id == loaded.id) {
    realm.worlds.start = loaded.world;
  }
  announce(realm, Level::Info, before ? "reload.changed"_msg : "reload.added"_msg, arguments);
  realm.stages.swap_world(loaded.world);
  tell_waived(realm, loaded.world);
  if (before) {
    count_holders(realm, before, loaded.world, [&realm, id = loaded.id](const Holders& holders) {
      tell_holders(realm, id, holders);
    });
  }
}

void apply_library(Realm& realm, Library library) {
  for (const auto& [code, language] : library.languages) {
    if (const std::vector<std::string> unfit = misfits(language.words, realm.first_words);
        !unfit.empty()) {
      announce(realm, Level::Error, "reload.unfit"_msg,
               {{"message", Text::literal(unfit.front())}, {"language", Text::literal(code)}});
      realm.library_on_disk_is_unfit = true;
      return;
    }
  }
  realm.library = std::move(library);
  realm.library_on_disk_is_unfit = false;
  announce(realm, Level::Info, "reload.library"_msg, {});
}

}  // namespace

void apply_changes(Realm& realm, Changes changes) {
  realm.metrics.begin_work();
  changes.faults.insert(changes.faults.end(), changes.clashes.begin(), changes.clashes.end());
  for (const std::string& fault : changes.faults) {
    announce(realm, Level::Error, "reload.fault"_msg, {{"fault", Text::literal(fault)}});
  }
  if (changes.library) {
    apply_library(realm, std::move(*changes.library));
  }
  for (const std::string& id : changes.removed) {
    if (id == realm.worlds.start->id) {
      announce(realm, Level::Error, "reload.start_removed"_msg, {{"id", Text::literal(id)}});
    } else if (realm.worlds.removed.insert(realm.worlds.by_id.extract(id)).inserted) {
      announce(realm, Level::Info, "reload.removed"_msg, {{"id", Text::literal(id)}});
    }
  }
  for (world::Loaded& loaded : changes.worlds) {
    apply_world(realm, loaded);
  }
  if (changes.library || !changes.worlds.empty() || !changes.removed.empty()) {
    realm.sessions.refresh_panels();
  }
  realm.stages.settle();
}

void apply_settings(Realm& realm, const SettingsChange& change) {
  const auto tell = [&](Level level, Key key, const std::vector<std::string>& keys) {
    const Catalogue& words = realm.library.language(Library::kEnglish).words;
    std::vector<Text> names(keys.size());
    std::transform(keys.begin(), keys.end(), names.begin(), Text::literal);
    if (!names.empty()) {
      announce(realm, level, key, {{"keys", words.list(names)}});
    }
  };
  if (!change.fault.empty()) {
    announce(realm, Level::Error, "reload.settings_faulty"_msg,
             {{"fault", Text::literal(change.fault)}});
    return;
  }
  realm.settings = change.settings;
  realm.accounts.set_cost({realm.settings.hash_memory_kib, realm.settings.hash_passes});
  for (Session* session : realm.sessions.all()) {
    session->follow_settings();
  }
  tell(Level::Info, "reload.settings_applied"_msg, change.applied);
  tell(Level::Warning, "reload.settings_postponed"_msg, change.postponed);
}

Reloader::Reloader(Realm& realm, net::Worker& worker, net::Worker& solver, Watch watch)
    : realm_(realm),
      worker_(worker),
      solver_(solver),
      watch_(std::make_shared<Watch>(std::move(watch))),
      next_look_(realm.clock, [this] { look(); }) {
  next_look_.set_in(kBetweenLooks);
}

void Reloader::force() {
  forced_ = true;
  if (!looking_) {
    look();
  }
}

void Reloader::look() {
  next_look_.cancel();
  const auto changes = std::make_shared<Changes>();
  auto job = [changes, watch = watch_, settings = realm_.settings,
              everything = std::exchange(forced_, false),
              retired = std::exchange(retired_, {})]() mutable {
    if (!retired.empty()) {
      retired.clear();
      malloc_trim(0);  // The allocator would keep what the old world and the loading took.
    }
    *changes = watch->look(settings, everything);
  };
  const auto report = [this, changes](const std::exception_ptr& failure) {
    looking_ = false;
    next_look_.set_in(forced_ ? Time() : kBetweenLooks);
    try {
      if (failure) {
        std::rethrow_exception(failure);
      }
      for (const world::Loaded& loaded : changes->worlds) {
        const std::shared_ptr<const world::World> before =
            realm_.worlds.find_even_removed(loaded.id);
        if (loaded.world && !loaded.world->is_shared() &&
            (!before || before->fingerprint != loaded.world->fingerprint)) {
          unsolved_.insert(loaded.id);
        }
        retired_.push_back(before);
      }
      apply_changes(realm_, std::move(*changes));
      solve_next();
    } catch (const std::exception& error) {
      realm_.note_fault("a reload", error);
    }
  };
  looking_ = true;
  if (!worker_.post(std::move(job), report)) {
    report(nullptr);
  }
}

void Reloader::solve_next() {
  if (solving_ || unsolved_.empty()) {
    return;
  }
  const std::shared_ptr<const world::World> world =
      realm_.worlds.find_even_removed(unsolved_.extract(unsolved_.begin()).value());
  const auto findings = std::make_shared<Findings>();
  const auto job = [findings, world, library = realm_.library] {
    if (world && !world->is_shared()) {
      *findings =
          investigate(world, library,
                      {.time = std::chrono::seconds(3), .bytes = 128UL << 20U, .dead_ends = false});
    }
  };
  const auto report = [this, findings, world](const std::exception_ptr& /*failure*/) {
    solving_ = false;
    // Of a version that has since been replaced, nothing is worth saying.
    if (world && world == realm_.worlds.find_even_removed(world->id)) {
      const Arguments arguments{{"id", Text::literal(world->id)},
                                {"reason", Text::literal(findings->reason)}};
      if (findings->verdict == world::Verdict::Unwinnable) {
        announce(realm_, Level::Warning, "reload.unwinnable"_msg, arguments);
      } else if (findings->needs_company) {
        announce(realm_, Level::Warning, "reload.needs_company"_msg, arguments);
      } else if (findings->own_walkthrough_lost) {
        announce(realm_, Level::Warning, "reload.walkthrough_lost"_msg, arguments);
      }
    }
    solve_next();
  };
  solving_ = true;
  if (!solver_.post(job, report)) {
    solving_ = false;
  }
}

}  // namespace mud
