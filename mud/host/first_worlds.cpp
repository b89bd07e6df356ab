#include "mud/host/first_worlds.h"

#include <algorithm>
#include <cstdio>
#include <stdexcept>

#include "mud/base/log.h"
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

Worlds first_worlds(std::vector<world::Loaded>& found, const std::string& start_id,
                    SavedGames& saved) {
  const std::vector<std::pair<std::string, bool>> played = saved.worlds_played();
  Worlds worlds;
  for (world::Loaded& loaded : found) {
    for (const world::Diagnostic& diagnostic : loaded.diagnostics()) {
      std::fputs(diagnostic.text().c_str(), stderr);
    }
    if (!loaded.set_aside.empty()) {
      log(Level::Warning,
          "a draft zone of " + world::quote(loaded.id) + " has errors, and is left out");
    }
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
  worlds.load_editions(saved);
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
