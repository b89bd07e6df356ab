#include "mud/features/wins/wins.h"

#include <algorithm>

#include "mud/realm/instances.h"
#include "mud/realm/parties.h"
#include "mud/realm/player.h"
#include "mud/realm/series.h"
#include "mud/realm/worlds.h"

namespace mud {

Wins::Wins(const Worlds& worlds, Instances& instances, Parties& parties)
    : worlds_(worlds), instances_(instances) {
  parties.on_home.add([this](const Party& party, const Instance& adventure, bool /*by_choice*/) {
    credit(party, adventure);
  });
  instances.on_arrived.add([this](Player& player) {
    const world::State state = player.state();
    if (!state.world.is_shared() || !state.is_playing(player.id)) {
      return;
    }
    if (std::map<std::string, int> wins = wins_of(player); wins != state.hero(player.id).wins) {
      instances_.act(player, world::order::Credit{std::move(wins)});
    }
  });
}

std::map<std::string, int> Wins::wins_of(const Player& player) const {
  std::map<std::string, int> wins;
  for (const auto& [name, instance] : instances_.shared()) {
    if (const world::Hero* hero = world::find_in(instance->game.heroes, player.id)) {
      for (const auto& [adventure, count] : hero->wins) {
        wins[adventure] = std::max(wins[adventure], count);
      }
    }
  }
  return wins;
}

void Wins::credit(const Party& party, const Instance& adventure) {
  const world::Progress& progress = adventure.game.progress;
  if (progress.outcome != world::Outcome::Victory) {
    return;
  }
  if (progress.builder_acted || adventure.world->draft) {
    party.say("win.uncounted"_msg);
    return;
  }
  Series* series = worlds_.series_of(adventure.world->id);
  for (Player* member : party.members) {
    if (series != nullptr && !series->admit_win(adventure, *member)) {
      continue;
    }
    std::map<std::string, int> wins = wins_of(*member);
    ++wins[common_name(adventure.world->id)];
    instances_.act(*member, world::order::Credit{std::move(wins)});
    instances_.catch_up(*member);
  }
}

}  // namespace mud
