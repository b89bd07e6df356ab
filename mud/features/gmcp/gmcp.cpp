#include "mud/features/gmcp/gmcp.h"

#include "mud/features/gmcp/connection.h"
#include "mud/realm/instances.h"
#include "mud/realm/player.h"
#include "mud/session/sessions.h"

namespace mud {

namespace {

void on_witnessed(const Player& player, const world::Event& event, const Text& /*told*/) {
  if (const auto* ended = std::get_if<world::event::Ended>(&event.what)) {
    const bool won = ended->outcome == world::Outcome::Victory;
    player.client->send(
        Message("Game.End").object().text("outcome", won ? "victory" : "defeat").finish());
  }
}

}  // namespace

Gmcp::Gmcp(const Environment& env, const Library& library, const Worlds& worlds,
           Instances& instances, Tokens& tokens, Sessions& sessions, const VerbTable& verbs,
           Login& login, const NamePrompt& name_prompt, const Panes& panes)
    : services_{env,   library,     worlds,   instances, tokens, verbs,
                login, name_prompt, sessions, panes,     rooms_},
      rooms_(instances) {
  sessions.open_side_channel = [this](Session& session, const world::RawJson* saved) {
    return std::make_unique<GmcpConnection>(services_, session, saved);
  };
  instances.on_witnessed.add(on_witnessed);
}

}  // namespace mud
