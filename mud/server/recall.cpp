#include "mud/server/recall.h"

#include <memory>
#include <stdexcept>
#include <utility>

#include "mud/server/log.h"
#include "mud/server/realm.h"
#include "world/save/soundness.h"

namespace mud {
namespace {

/// The game with its absentees gone, which also shows that the rules can run it.
world::Game reopened(const Realm& realm, const SavedGame& saved, const world::World& world,
                     const world::Action& opening, world::Touched& touched,
                     std::vector<world::Event>& events) {
  world::Game game = world::open_parts(saved.parts);
  require_whole(game, saved.shared);
  for (const world::SavedPart& part : saved.parts) {
    if (part.playing !=
        (part.kind == world::SavedPart::Kind::Hero && game.heroes.at({part.id}).playing)) {
      throw std::runtime_error("it is unclear who is in play");
    }
  }
  std::vector<world::Action> actions{opening};
  for (const world::HeroId id : saved.orphans) {
    if (realm.roster.find(id) == nullptr) {
      actions.emplace_back(world::action::Act{id, world::order::Leave{true}});
    }
  }
  for (const world::Action& action : actions) {
    const std::vector<world::Event> more = world::apply(world, game, action, &touched);
    events.insert(events.end(), more.begin(), more.end());
  }
  if (saved.parties.size() != game.parties.size() || (!saved.shared && saved.parties.size() != 1)) {
    throw std::runtime_error("its parties do not add up");
  }
  for (const SavedParty& party : saved.parties) {
    static_cast<void>(game.parties.at(party.id));
  }
  return game;
}

void recall(Realm& realm, std::function<std::optional<SavedGame>(SavedGames&)> find,
            Accounts::Report report) {
  const auto found = std::make_shared<std::optional<SavedGame>>();
  realm.saver.post([found, find = std::move(find)](SavedGames& games) { *found = find(games); },
                   [&realm, found, report = std::move(report)](bool worked) {
                     // What the store says of a game that is running, or has just ended, is old
                     // news.
                     if (*found && realm.stages.find((*found)->id) == nullptr &&
                         !realm.saver.is_behind((*found)->id)) {
                       revive(realm, **found);
                     }
                     report(worked ? Answer::Yes : Answer::Failed, {});
                   });
}

/// `seat` gives the stage its players.
void open_saved(Realm& realm, const SavedGame& saved, const world::Action& opening,
                const std::function<void(Stage&)>& seat) {
  const std::shared_ptr<const world::World> world = realm.worlds.find_even_removed(saved.world);
  world::Touched touched;
  std::vector<world::Event> events;
  std::optional<world::Game> game;
  try {
    if (!world || world->is_shared() != saved.shared) {
      throw std::runtime_error("its world is gone");
    }
    game = reopened(realm, saved, *world, opening, touched, events);
  } catch (const std::exception& error) {
    log(Level::Error,
        "a saved game of " + world::quote(saved.world) + " is set aside: " + error.what());
    realm.saver.post([id = saved.id](SavedGames& games) { games.set_aside(id); });
    return;
  }
  Stage& stage = realm.stages.adopt(saved.id, world, std::move(*game));
  realm.saver.note(stage, touched);
  seat(stage);
  realm.stages.deliver(stage, events);
  for (const SavedParty& party : saved.parties) {
    realm.parties.restore(party, stage);
  }
  realm.stages.settle();
}

}  // namespace

void revive(Realm& realm, const SavedGame& saved) {
  open_saved(realm, saved, world::action::Reopen{}, [&](Stage& stage) {
    for (const Account& account : saved.players) {
      realm.roster.seat(account, stage);
    }
  });
}

void carry_on(Realm& realm, const SavedGame& saved) {
  open_saved(realm, saved, world::action::Reconcile{}, [&](Stage& stage) {
    for (const auto& [room, occupants] : stage.game.occupants) {
      for (const auto& [arrival, id] : occupants) {
        Player* player = realm.roster.find(id);
        if (player == nullptr) {
          throw std::runtime_error("the hand-over lacks a player of " + world::quote(saved.world));
        }
        player->stage = &stage;
        realm.stages.time_vote(stage, id);
      }
      if (const auto& fight = stage.state().room(room).fight; fight && fight->turn != 0) {
        realm.stages.deliver(stage,
                             {{0, {}, world::event::Waiting{room, fight->turn, fight->pace}}});
      }
    }
  });
}

void recall_adventure_of(Realm& realm, world::HeroId hero, Accounts::Report report) {
  if (realm.roster.find(hero) != nullptr) {
    report(Answer::Yes, {});
    return;
  }
  recall(
      realm, [hero](SavedGames& games) { return games.adventure_of(hero); }, std::move(report));
}

void recall_adventure_with_code(Realm& realm, const std::string& code, Accounts::Report report) {
  recall(
      realm, [code](SavedGames& games) { return games.adventure_with_code(code); },
      std::move(report));
}

void put_away(Realm& realm, Stage& stage) {
  for (const Player* member : stage.party->members) {
    realm.roster.unseat(member->id);
  }
  realm.parties.discard(*stage.party);
  realm.stages.discard(stage);
}

}  // namespace mud
