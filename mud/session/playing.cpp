#include "mud/session/playing.h"

#include "mud/commands/dispatch.h"
#include "mud/server/player.h"
#include "mud/server/stages.h"
#include "mud/session/session.h"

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
  return {
      session.words().say(style == PromptStyle::Full ? "prompt.full"_msg : "prompt.short"_msg,
                          {{"health", state.health(player.id)}, {"most", state.world.hero.hp}})};
}

std::unique_ptr<Screen> make_playing_screen() { return std::make_unique<Playing>(); }

}  // namespace mud
