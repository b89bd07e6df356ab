#include "mud/commands/world_names.h"

#include "mud/realm/parties.h"
#include "mud/realm/series.h"
#include "world/text/suggest.h"
#include "world/text/unicode.h"

namespace mud {

NamedWorld find_world(const Worlds& all, const Command& command) {
  auto worlds = all.by_id;
  std::erase_if(worlds,
                [&](const auto& entry) { return !is_offered(command.player, *entry.second); });
  if (const auto exact = worlds.find(command.rest); exact != worlds.end()) {
    return {exact->second};
  }
  const std::string typed = world::fold(command.rest);
  world::Suggestion suggestion(typed);
  std::vector<std::shared_ptr<const world::World>> started;
  for (const auto& [id, world] : worlds) {
    const std::string title = world::fold(command.words().own(title_of(*world)).encoded());
    if (world::fold(id) == typed || title == typed || world::fold(world->title) == typed) {
      return {world};
    }
    if (world::fold(id).starts_with(typed) || title.starts_with(typed)) {
      started.push_back(world);
    }
    suggestion.consider(id);
  }
  for (Series* series : all.series_on_offer()) {
    const std::string name = series->name();
    const std::string title = world::fold(series->title(command.words()).plain());
    // It takes no abbreviation from a world.
    if (typed == name || typed == series->current() || typed == title ||
        (started.empty() && (name.starts_with(typed) || title.starts_with(typed)))) {
      return {nullptr, series};
    }
    suggestion.consider(name);
  }
  if (started.size() == 1) {
    return {started.front()};
  }
  command.say(suggestion.best().empty() ? "play.unknown"_msg : "play.slip"_msg,
              {{"name", PlayerText(command.rest)}, {"id", Text::literal(suggestion.best())}});
  return {};
}

}  // namespace mud
