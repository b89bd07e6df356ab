#include "mud/server/worlds.h"

#include <cstdio>
#include <stdexcept>

#include "mud/server/log.h"
#include "world/text/suggest.h"

namespace mud {

Worlds first_worlds(const std::vector<world::Loaded>& found, const std::string& start_id) {
  Worlds worlds;
  world::Suggestion suggestion(start_id);
  bool start_is_faulty = false;
  for (const world::Loaded& loaded : found) {
    suggestion.consider(loaded.id);
    std::fputs(loaded.report.text().c_str(), stderr);
    if (loaded.world) {
      log(Level::Info, "loaded the world " + world::quote(loaded.id));
      worlds.by_id.emplace(loaded.id, loaded.world);
    } else if (loaded.id == start_id) {
      start_is_faulty = true;
    } else {
      log(Level::Error, "the world " + world::quote(loaded.id) + " has errors and is left out");
    }
  }
  const std::string subject = "the start world " + world::quote(start_id);
  const auto start = worlds.by_id.find(start_id);
  if (start == worlds.by_id.end()) {
    throw std::runtime_error(start_is_faulty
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
