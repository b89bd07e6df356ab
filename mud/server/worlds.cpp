#include "mud/server/worlds.h"

#include <cstdio>
#include <set>
#include <stdexcept>

#include "mud/server/log.h"
#include "world/load/load.h"
#include "world/load/world_files.h"
#include "world/text/suggest.h"

namespace mud {

std::map<std::string, std::string> worlds_in(const std::string& folder) {
  std::map<std::string, std::string> paths;
  std::set<std::string> clashes;
  for (const std::string& path : world::find_worlds(folder)) {
    if (const auto [first, added] = paths.emplace(world::world_id(path), path); !added) {
      log(Level::Error, first->second + " and " + path + " have the same id; both are left out");
      clashes.insert(first->first);
    }
  }
  std::erase_if(paths, [&](const auto& entry) { return clashes.contains(entry.first); });
  return paths;
}

Worlds load_worlds(const Settings& settings, const std::string& bundled_folder) {
  std::map<std::string, std::string> paths;
  if (!settings.worlds_dir.empty()) {
    paths = worlds_in(settings.worlds_dir);
  }
  if (settings.bundled_worlds) {
    paths.merge(worlds_in(bundled_folder));
  }
  Worlds worlds;
  world::Suggestion suggestion(settings.start_world);
  for (const auto& [id, path] : paths) {
    suggestion.consider(id);
    const world::Loaded loaded = world::load_world(path);
    std::fputs(loaded.report.text().c_str(), stderr);
    if (loaded.world) {
      log(Level::Info, "loaded the world " + world::quote(id) + " from " + path);
      worlds.by_id.emplace(id, loaded.world);
    } else if (id != settings.start_world) {
      log(Level::Error, "the world " + world::quote(id) + " has errors and is left out");
    }
  }
  const std::string subject = "the start world " + world::quote(settings.start_world);
  const auto start = worlds.by_id.find(settings.start_world);
  if (start == worlds.by_id.end()) {
    throw std::runtime_error(paths.contains(settings.start_world)
                                 ? subject + " has errors"
                                 : subject + " (worlds.start) does not exist" + suggestion.hint());
  }
  if (!start->second->is_shared()) {
    throw std::runtime_error(subject + R"( (worlds.start) needs "mode": "shared")");
  }
  worlds.start = start->second;
  return worlds;
}

}  // namespace mud
