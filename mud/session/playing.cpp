#include "mud/session/playing.h"

#include <algorithm>

#include "mud/commands/dispatch.h"
#include "mud/server/player.h"
#include "mud/server/stages.h"
#include "mud/session/session.h"
#include "world/play/attributes.h"

namespace mud {
namespace {

class Playing final : public Screen {
 public:
  Next take(Session& session, const PlayerText& line) override {
    run_line(session, line);
    return Next::Stay;
  }

  [[nodiscard]] Prompt prompt(const Session& session) const override {
    return game_prompt(session);
  }
};

}  // namespace

Prompt game_prompt(const Session& session) {
  const Player& player = *session.player();
  const world::State state = player.stage->state();
  const PromptStyle style = player.preferences.prompt;
  if (style == PromptStyle::Off) {
    return {};
  }
  const world::Stats stats = stats_of(state, player.id);
  const Key full = stats.mana > 0 ? "prompt.with_mana"_msg : "prompt.full"_msg;
  return {session.words().say(
      style == PromptStyle::Full ? full : "prompt.short"_msg,
      {{"health", state.health(player.id)},
       {"most", stats.hp},
       {"mana", std::max(0, stats.mana - state.hero(player.id).temper.mana_spent)},
       {"most_mana", stats.mana}})};
}

std::unique_ptr<Screen> make_playing_screen() { return std::make_unique<Playing>(); }

}  // namespace mud
