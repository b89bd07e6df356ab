#include "mud/server/worlds.h"

#include <cstdio>
#include <stdexcept>

#include "mud/server/log.h"
#include "mud/store/saved_games.h"
#include "world/model/contains.h"
#include "world/text/suggest.h"

namespace mud {
namespace {

/// Null if the store has none.
std::shared_ptr<const world::World> last_good(SavedGames& saved, const std::string& id,
                                              const std::string& why) {
  const std::vector<world::Source> sources = saved.source_of(id);
  std::shared_ptr<const world::World> world =
      sources.empty() ? nullptr : world::load_world(id, sources).world;
  if (world) {
    log(Level::Warning,
        "the world " + world::quote(id) + " " + why + "; its last good copy is used");
  }
  return world;
}

void require_start(const std::vector<world::Loaded>& found, const std::string& id,
                   const Worlds& worlds) {
  const std::string subject = "the start world " + world::quote(id);
  if (worlds.start && !worlds.start->is_shared()) {
    throw std::runtime_error(subject + R"( (worlds.start) needs "mode": "shared")");
  }
  const bool is_draft =
      worlds.start ? worlds.start->draft
                   : std::any_of(found.begin(), found.end(), [&](const world::Loaded& one) {
                       return one.id == id && one.world && one.world->draft;
                     });
  if (is_draft) {
    throw std::runtime_error(
        subject +
        R"( (worlds.start) has "draft": true, but every new player enters it; remove that key)");
  }
  if (worlds.start) {
    return;
  }
  world::Suggestion suggestion(id);
  for (const world::Loaded& loaded : found) {
    if (loaded.id == id) {
      throw std::runtime_error(subject + " has errors");
    }
    suggestion.consider(loaded.id);
  }
  throw std::runtime_error(subject + " (worlds.start) does not exist" + suggestion.hint());
}

}  // namespace

std::shared_ptr<const world::World> Worlds::find_even_removed(const std::string& id) const {
  for (const auto* some : {&by_id, &removed}) {
    if (const auto found = some->find(id); found != some->end()) {
      return found->second;
    }
  }
  return nullptr;
}

std::vector<world::Diagnostic> Worlds::news_in(const world::Loaded& loaded) {
  std::vector<world::Diagnostic> diagnostics = loaded.report.diagnostics();
  std::set<std::string>& before = warned[loaded.id];
  // A world with errors has not been checked for all that it was warned of.
  std::set<std::string> now = loaded.world ? std::set<std::string>() : before;
  std::erase_if(diagnostics, [&](const world::Diagnostic& one) {
    return one.severity == world::Severity::Warning &&
           before.contains(*now.insert(one.file + one.message).first);
  });
  before = std::move(now);
  return diagnostics;
}

Worlds first_worlds(std::vector<world::Loaded>& found, const std::string& start_id,
                    SavedGames& saved) {
  const std::vector<std::pair<std::string, bool>> played = saved.worlds_played();
  Worlds worlds;
  for (world::Loaded& loaded : found) {
    std::fputs(loaded.report.text().c_str(), stderr);
    static_cast<void>(worlds.news_in(loaded));
    std::shared_ptr<const world::World> world = loaded.world;
    if (world && world->draft && loaded.id == start_id) {
      world = last_good(saved, loaded.id, "is the start world, and so cannot be a draft");
    } else if (!world || world::contains(played, std::pair(loaded.id, !world->is_shared()))) {
      world = last_good(saved, loaded.id,
                        world ? "has another mode than its saved games" : "has errors");
    } else {
      worlds.unsaved.emplace(loaded.id, std::move(loaded.sources));
      log(Level::Info, "loaded the world " + world::quote(loaded.id));
    }
    if (world) {
      worlds.by_id.emplace(loaded.id, world);
    } else if (loaded.id != start_id) {
      log(Level::Error, "the world " + world::quote(loaded.id) + " has errors and is left out");
    }
  }
  if (!worlds.by_id.contains(start_id)) {
    if (const auto copy = last_good(saved, start_id, "is missing")) {
      worlds.by_id.emplace(start_id, copy);
    }
  }
  worlds.start = worlds.find_even_removed(start_id);
  require_start(found, start_id, worlds);
  for (const auto& [id, shared] : played) {
    if (!worlds.find_even_removed(id)) {
      if (const auto copy = last_good(saved, id, "is missing, but has saved games")) {
        worlds.removed.emplace(id, copy);
      }
    }
  }
  return worlds;
}

}  // namespace mud
