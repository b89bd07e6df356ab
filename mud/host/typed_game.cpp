#include "mud/host/typed_game.h"

#include "mud/realm/findings.h"
#include "world/analysis/playing.h"

namespace mud {

TypedGame::TypedGame(const std::shared_ptr<const world::World>& world, const Library& library,
                     std::uint64_t seed, std::size_t heroes)
    : links_(heroes),
      solo_(library, world, links_.front(),
            {.seed = seed, .name = heroes > 1 ? std::string(stand_in_name(0)) : ""}),
      sessions_{solo_.session} {
  Server& server = solo_.server;
  if (heroes > 1) {
    const world::Game start = new_game(*world, seed, static_cast<int>(heroes));
    std::vector<Account> others;
    for (std::size_t hero = 1; hero < heroes; ++hero) {
      others.push_back({{world::kLoneHero.value + hero}, std::string(stand_in_name(hero))});
      server.players.add(others.back(), true).instance = solo_.instance;
    }
    for (const Account& account : others) {
      game() = start;
      net::Link& link = links_[sessions_.size()];
      server.logins.log_in(*sessions_.emplace_back(server.sessions.admit(link)), {}, account, true);
    }
    game() = start;
  }
  rooms_.push_back(game().progress.scene);
  server.instances.on_event.add([this](const Instance& /*game*/, const world::Event& event) {
    if (const auto* moved = std::get_if<world::event::Moved>(&event.what)) {
      rooms_.push_back(moved->to);
    } else if (const auto* sent = std::get_if<world::event::Transported>(&event.what)) {
      rooms_.push_back(sent->to);
    }
  });
}

void TypedGame::type(std::size_t hero, const std::string& line) {
  solo_.session = sessions_.at(hero);
  if (!solo_.is_over() && solo_.session->player() != nullptr) {
    solo_.type({net::Input::Kind::Line, line});
    solo_.server.sessions.end_turn();
  }
}

}  // namespace mud
