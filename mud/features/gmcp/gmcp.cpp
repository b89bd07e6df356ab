#include "mud/features/gmcp/gmcp.h"

#include <algorithm>

#include "mud/features/gmcp/connection.h"
#include "mud/realm/instances.h"
#include "mud/realm/parties.h"
#include "mud/realm/players.h"
#include "mud/session/sessions.h"
#include "world/play/apply.h"
#include "world/play/movement.h"

namespace mud {

namespace {

void refresh(const Player* player) {
  if (player != nullptr && player->client != nullptr) {
    player->client->refresh_panes();
  }
}

/// This covers the changes that no event tells of, such as healing.
void refresh_touched(const Players& players, const Instance& instance,
                     const world::Touched& touched) {
  for (const world::HeroId id : touched.heroes) {
    const Player* player = players.find(id);
    refresh(player);
    if (player != nullptr && player->party != nullptr) {
      std::for_each(player->party->members.begin(), player->party->members.end(), refresh);
    }
  }
  for (const world::RoomId room : touched.rooms) {
    for (const world::HeroId id : instance.state().heroes_in(room, world::kCrowd)) {
      refresh(players.find(id));
    }
  }
}

void on_witnessed(const Player& player, const world::Event& event, const Text& /*told*/) {
  refresh(&player);
  if (const auto* ended = std::get_if<world::event::Ended>(&event.what)) {
    const bool won = ended->outcome == world::Outcome::Victory;
    player.client->send(
        Message("Game.End").object().text("outcome", won ? "victory" : "defeat").finish());
  }
}

}  // namespace

Gmcp::Gmcp(const Environment& env, const Library& library, const Worlds& worlds,
           const Players& players, Instances& instances, Tokens& tokens, Sessions& sessions,
           const VerbTable& verbs, Login& login, const NamePrompt& name_prompt, const Panes& panes)
    : services_{env,   library, worlds,      instances, tokens,
                verbs, login,   name_prompt, sessions,  panes} {
  sessions.open_side_channel = [this](Session& session, const world::RawJson* saved) {
    return std::make_unique<GmcpConnection>(services_, session, saved);
  };
  instances.on_witnessed.add(on_witnessed);
  instances.after_action.add(
      [&players](const Instance& instance, const world::Action& /*action*/,
                 const world::Touched& touched) { refresh_touched(players, instance, touched); });
}

}  // namespace mud
