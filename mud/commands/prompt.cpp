#include "mud/commands/prompt.h"

#include <algorithm>

#include "mud/realm/instance.h"
#include "mud/realm/player.h"
#include "mud/session/session.h"
#include "world/play/attributes.h"

namespace mud {
Prompt game_prompt(const Session& session) {
  const Player& player = *session.player();
  const world::State state = player.instance->state();
  const PromptStyle style = player.preferences.prompt;
  if (style == PromptStyle::Off) {
    return {};
  }
  const world::Hero& hero = state.hero(player.id);
  const world::Stats stats = stats_of(state, player.id);
  const Key full = stats.mana > 0 ? "prompt.with_mana"_msg : "prompt.full"_msg;
  return {session.words().say(style == PromptStyle::Full ? full : "prompt.short"_msg,
                              {{"health", hero.health(stats.hp)},
                               {"most", stats.hp},
                               {"mana", std::max(0, stats.mana - hero.combat.mana_spent)},
                               {"most_mana", stats.mana}})};
}

}  // namespace mud
