#include "mud/realm/worlds.h"

#include <algorithm>

#include "mud/base/log.h"
#include "mud/realm/series.h"
#include "mud/store/saved_games.h"

namespace mud {

std::shared_ptr<const world::World> Worlds::find_even_removed(const std::string& id) const {
  for (const auto* some : {&by_id, &removed}) {
    if (const auto found = some->find(id); found != some->end()) {
      return found->second;
    }
  }
  const Edition* edition = world::find_in(editions, id);
  return edition != nullptr ? edition->world : nullptr;
}

std::vector<Series*> Worlds::series_on_offer() const {
  std::vector<Series*> offered = series;
  std::erase_if(offered,
                [&](const Series* one) { return !one->is_on() || by_id.contains(one->name()); });
  return offered;
}

Series* Worlds::series_named(std::string_view name) const {
  const std::vector<Series*> offered = series_on_offer();
  const auto found = std::find_if(offered.begin(), offered.end(),
                                  [&](const Series* one) { return one->name() == name; });
  return found != offered.end() ? *found : nullptr;
}

Series* Worlds::series_of(const std::string& id) const {
  const auto found = std::find_if(series.begin(), series.end(), [&](const Series* one) {
    return one->name() == common_name(id);
  });
  return is_edition(id) && found != series.end() ? *found : nullptr;
}

std::size_t Worlds::count_on_offer() const { return by_id.size() + series_on_offer().size(); }

void Worlds::load_editions(SavedGames& saved) {
  for (const std::string& id : saved.worlds_copied()) {
    if (!is_edition(id)) {
      continue;
    }
    if (world::Loaded loaded = world::load_world(id, saved.source_of(id)); loaded.world) {
      editions[id] = {loaded.world, std::move(loaded.sources)};
    } else {
      log(Level::Error,
          "the stored world " + world::quote(id) + " has errors:\n" + loaded.report.text());
    }
  }
}

std::vector<world::Diagnostic> Worlds::news_in(const world::Loaded& loaded) {
  std::vector<world::Diagnostic> diagnostics = loaded.diagnostics();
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

}  // namespace mud
