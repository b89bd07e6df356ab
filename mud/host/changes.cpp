#include "mud/host/changes.h"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "mud/base/log.h"
#include "mud/host/holders.h"
#include "mud/host/server.h"
#include "mud/realm/findings.h"
#include "mud/view/catalogue_check.h"
#include "mud/view/layout.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

/// A builder has `rushlight check`, and the log, for the rest.
constexpr std::size_t kMostDiagnosticsShown = 10;

void show_builders(const Server& server, const Text& text) {
  for (const auto& [name, player] : server.players.connected()) {
    if (player->role != Role::Player) {
      player->show(text);
    }
  }
}

/// The log and the builders get the same line, in English like the diagnostics beside it.
void announce(const Server& server, Level level, Key key, const Arguments& arguments) {
  const Catalogue& words = server.library.language(Library::kEnglish).words;
  const Text line = words.say("reload.line"_msg, {{"text", words.say(key, arguments)}});
  log(level, without_markup(line));
  show_builders(server, line);
}

void show_diagnostics(Server& server, const world::Loaded& loaded) {
  std::vector<world::Diagnostic> diagnostics = server.worlds.news_in(loaded);
  for (const world::Diagnostic& diagnostic : diagnostics) {
    std::fputs(diagnostic.text().c_str(), stderr);
  }
  std::stable_partition(diagnostics.begin(), diagnostics.end(), [](const world::Diagnostic& one) {
    return one.severity == world::Severity::Error;
  });
  diagnostics.resize(std::min(diagnostics.size(), kMostDiagnosticsShown));
  for (const world::Diagnostic& diagnostic : diagnostics) {
    show_builders(server, Text::literal(world::trimmed(diagnostic.text())));
  }
}

/// Corpses are items too, but not ones that the builder wrote.
bool is_written(const world::ItemKind& kind) { return !kind.is_corpse; }
bool is_written(const auto& /*definition*/) { return true; }

/// "6 (+1 -0)": how many there are, and how many ids are new and gone.
template <class Map>
Text tally(const Catalogue& words, const Map& before, const Map& after) {
  const auto count_written = [](const Map& all) {
    return static_cast<int>(std::count_if(
        all.begin(), all.end(), [](const auto& entry) { return is_written(entry.second); }));
  };
  // Players wait for this, and in a large world each look-up is a cache miss.
  const int added =
      static_cast<int>(std::count_if(after.begin(), after.end(), [&](const auto& entry) {
        return is_written(entry.second) && !before.contains(entry.first);
      }));
  const int count = count_written(after);
  const int removed = count_written(before) + added - count;
  return added + removed == 0
             ? count
             : words.say("reload.tally"_msg,
                         {{"count", count}, {"added", added}, {"removed", removed}});
}

void tell_holders(const Server& server, const std::string& world, const Holders& holders) {
  const Catalogue& words = server.library.language(Library::kEnglish).words;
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
    announce(server, Level::Warning, "reload.held"_msg,
             {{"id", Text::literal(world)}, {"list", words.list(entries)}});
  }
}

void tell_waived(const Server& server, const std::shared_ptr<const world::World>& world) {
  int games = 0;
  for (const GameId id : server.instances.ids()) {
    const Instance& instance = *server.instances.find(id);
    games += instance.world == world &&
                     (instance.game.progress.win_waived || instance.game.progress.loss_waived)
                 ? 1
                 : 0;
  }
  if (games > 0) {
    announce(server, Level::Warning, "reload.waived"_msg,
             {{"id", Text::literal(world->id)}, {"count", games}});
  }
}

/// Gives the world's games, and all that offers it, its new version.
void swap_in(Server& server, world::Loaded& loaded) {
  const std::shared_ptr<const world::World> before = server.worlds.find_even_removed(loaded.id);
  ++server.env.metrics.reloads;
  server.worlds.by_id[loaded.id] = loaded.world;
  server.worlds.removed.erase(loaded.id);
  server.saver.note_source(loaded.id, std::move(loaded.sources));
  if (server.worlds.start->id == loaded.id) {
    server.worlds.start = loaded.world;
  }
  server.instances.swap_world(loaded.world);
  tell_waived(server, loaded.world);
  if (before) {
    count_holders(server, before, loaded.world, [&server, id = loaded.id](const Holders& holders) {
      tell_holders(server, id, holders);
    });
  }
}

void apply_world(Server& server, world::Loaded& loaded) {
  Arguments arguments{{"id", Text::literal(loaded.id)}};
  show_diagnostics(server, loaded);
  const std::shared_ptr<const world::World> before = server.worlds.find_even_removed(loaded.id);
  if (!loaded.world || (before && before->mode != loaded.world->mode)) {
    ++server.env.metrics.failed_reloads;
    announce(server, Level::Error, loaded.world ? "reload.mode"_msg : "reload.faulty"_msg,
             arguments);
    return;
  }
  if (loaded.world->draft && loaded.id == server.worlds.start->id && !server.env.offline) {
    ++server.env.metrics.failed_reloads;
    announce(server, Level::Error, "reload.start_draft"_msg, arguments);
    return;
  }

  const Catalogue& words = server.library.language(Library::kEnglish).words;
  const world::World& after = *loaded.world;
  const world::World& old = before ? *before : after;
  arguments.insert(arguments.end(), {{"rooms", tally(words, old.rooms, after.rooms)},
                                     {"items", tally(words, old.items, after.items)},
                                     {"creatures", tally(words, old.creatures, after.creatures)}});
  announce(server, Level::Info, before ? "reload.changed"_msg : "reload.added"_msg, arguments);
  if (!loaded.set_aside.empty()) {
    announce(server, Level::Warning, "build.draft_set_aside"_msg, arguments);
  }
  swap_in(server, loaded);
}

void apply_library(Server& server, Library library) {
  for (const auto& [code, language] : library.languages) {
    if (const std::vector<std::string> unfit =
            mismatched_messages(language.words, server.english_at_start);
        !unfit.empty()) {
      announce(server, Level::Error, "reload.unfit"_msg,
               {{"message", Text::literal(unfit.front())}, {"language", Text::literal(code)}});
      server.library_on_disk_is_unfit = true;
      return;
    }
  }
  server.library = std::move(library);
  server.library_on_disk_is_unfit = false;
  announce(server, Level::Info, "reload.library"_msg, {});
}

}  // namespace

void apply_changes(Server& server, Changes changes) {
  server.env.metrics.begin_work();
  changes.faults.insert(changes.faults.end(), changes.clashes.begin(), changes.clashes.end());
  for (const std::string& fault : changes.faults) {
    announce(server, Level::Error, "reload.fault"_msg, {{"fault", Text::literal(fault)}});
  }
  if (changes.library) {
    apply_library(server, std::move(*changes.library));
  }
  for (const std::string& id : changes.removed) {
    if (id == server.worlds.start->id) {
      announce(server, Level::Error, "reload.start_removed"_msg, {{"id", Text::literal(id)}});
    } else if (server.worlds.removed.insert(server.worlds.by_id.extract(id)).inserted) {
      announce(server, Level::Info, "reload.removed"_msg, {{"id", Text::literal(id)}});
    }
  }
  for (world::Loaded& loaded : changes.worlds) {
    apply_world(server, loaded);
    server.workshop.on_reloaded.notify(loaded.id);
  }
  if (changes.library || !changes.worlds.empty() || !changes.removed.empty()) {
    server.sessions.note_reload();
  }
  server.instances.clean_up();
}

void apply_settings(Server& server, const SettingsChange& change) {
  const auto tell = [&](Level level, Key key, const std::vector<std::string>& keys) {
    const Catalogue& words = server.library.language(Library::kEnglish).words;
    std::vector<Text> names(keys.size());
    std::transform(keys.begin(), keys.end(), names.begin(), Text::literal);
    if (!names.empty()) {
      announce(server, level, key, {{"keys", words.list(names)}});
    }
  };
  if (!change.fault.empty()) {
    announce(server, Level::Error, "reload.settings_faulty"_msg,
             {{"fault", Text::literal(change.fault)}});
    return;
  }
  server.env.settings = change.settings;
  server.sessions.follow_settings();
  tell(Level::Info, "reload.settings_applied"_msg, change.applied);
  tell(Level::Warning, "reload.settings_postponed"_msg, change.postponed);
}

std::vector<world::Diagnostic> apply_edit(Server& server, world::Loaded loaded) {
  std::vector<world::Diagnostic> news = server.worlds.news_in(loaded);
  std::erase_if(
      news, [](const world::Diagnostic& one) { return one.severity == world::Severity::Error; });
  swap_in(server, loaded);
  server.sessions.note_reload();
  return news;
}

void announce_findings(const Server& server, const std::string& world, const Findings& findings) {
  const Arguments arguments{{"id", Text::literal(world)},
                            {"reason", Text::literal(findings.reason)}};
  if (findings.verdict == world::Verdict::Unwinnable) {
    announce(server, Level::Warning, "reload.unwinnable"_msg, arguments);
  } else if (findings.needs_party && findings.heroes() == 0) {
    announce(server, Level::Warning, "reload.needs_company"_msg, arguments);
  } else if (findings.own_walkthrough_lost) {
    announce(server, Level::Warning, "reload.walkthrough_lost"_msg, arguments);
  }
}

}  // namespace mud
