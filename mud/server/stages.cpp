#include "mud/server/stages.h"

#include <algorithm>
#include <set>
#include <utility>

#include "mud/server/log.h"
#include "mud/server/realm.h"
#include "mud/session/session.h"
#include "mud/view/narration.h"
#include "world/load/report.h"
#include "world/play/apply.h"
#include "world/play/movement.h"
#include "world/play/triggers.h"

namespace mud {
namespace {

using std::chrono::seconds;

/// How long an automatic turn waits, so that people can read the fight.
constexpr seconds kReadablePace{1};

void warn_of_runaway(const Realm& realm, const world::World& world, world::RoomId id) {
  const world::Room& room = world.room(id);
  log(Level::Warning, room.origin + ": triggers in " + world::quote(room.key) +
                          " went past their limit, and were stopped");
  realm.roster.tell_staff(Role::Builder, "staff.runaway"_msg,
                          {{"origin", Text::literal(room.origin)},
                           {"room", Text::literal(room.key)},
                           {"depth", world::kDeepestTriggers}});
}

void tell_panel(Session& session, const world::Event& event) {
  if (session.panel() == nullptr) {
    return;
  }
  session.request_visit();
  if (const auto* ended = std::get_if<world::event::Ended>(&event.what)) {
    const bool won = ended->outcome == world::Outcome::Victory;
    session.panel()->send(
        Message("Game.End").object().text("outcome", won ? "victory" : "defeat").finish());
  }
}

}  // namespace

Stage& Stages::start() {
  if (start_ == nullptr) {
    start_ = &open(realm_.worlds.start);
  }
  return *start_;
}

Stage& Stages::open(const std::shared_ptr<const world::World>& world) {
  if (const auto running = shared_.find(world->id); running != shared_.end()) {
    return *running->second;
  }
  const std::uint64_t seed = realm_.random();
  return adopt(world->is_shared() ? GameId::of(world->id) : GameId{seed}, world, world::Game(seed));
}

Stage& Stages::adopt(GameId id, const std::shared_ptr<const world::World>& world,
                     world::Game game) {
  Stage& stage = *(stages_[id] = std::make_unique<Stage>(id, world, std::move(game)));
  stage.last_logout = realm_.clock.now();
  if (world->is_shared()) {
    shared_.emplace(world->id, &stage);
    stage.tick.emplace(realm_.clock, [this, &stage] { keep_ticking(stage); });
    stage.tick->set_in(seconds(1));
  }
  return stage;
}

void Stages::keep_ticking(Stage& stage) {
  stage.tick->set_in(seconds(1));
  apply(stage, world::action::Tick{});
}

void Stages::close(Stage& stage) {
  stage.party = nullptr;
  stage.waits.clear();
  stage.votes.clear();
  closed_.push_back(&stage);
}

void Stages::settle() {
  while (!ended_.empty()) {
    Party* party = ended_.back()->party;
    ended_.pop_back();
    if (party != nullptr) {
      realm_.parties.go_home(*party);
    }
  }
  for (Stage* stage : closed_) {
    realm_.saver.note_end(*stage);
    discard(*stage);
  }
  closed_.clear();
}

void Stages::apply(Stage& stage, const world::Action& action) {
  realm_.recorder.prepare(stage);
  world::Touched touched;
  std::vector<world::Event> events;
  Scenes scenes;
  const auto behold = [&](const world::Event& event) {
    for (const world::HeroId id : event.witnesses) {
      try {
        if (const Player* player = audience(stage, id)) {
          scenes.behold(reader(*player), event);
        }
      } catch (const std::exception& error) {
        realm_.note_fault("wording a scene", error);
      }
    }
  };
  try {
    events = world::apply(*stage.world, stage.game, action, &touched, std::cref(behold));
  } catch (const std::exception&) {
    realm_.recorder.keep_fault(stage, &action);
    throw;
  }
  realm_.saver.note(stage, touched);
  realm_.recorder.note(stage, action, touched);
  wake_panels(stage, touched);
  deliver(stage, events, scenes);
}

Player* Stages::audience(const Stage& stage, world::HeroId id) const {
  Player* player = realm_.roster.find(id);
  return player != nullptr && player->session != nullptr && player->stage == &stage ? player
                                                                                    : nullptr;
}

void Stages::wake_panels(const Stage& stage, const world::Touched& touched) const {
  const auto wake = [](const Player* player) {
    if (player != nullptr && player->session != nullptr && player->session->panel() != nullptr) {
      player->session->request_visit();
    }
  };
  for (const world::HeroId id : touched.heroes) {
    const Player* player = realm_.roster.find(id);
    wake(player);
    if (player != nullptr && player->party != nullptr) {
      std::for_each(player->party->members.begin(), player->party->members.end(), wake);
    }
  }
  for (const world::RoomId room : touched.rooms) {
    for (const world::HeroId id : stage.state().heroes_in(room, world::kCrowd)) {
      wake(realm_.roster.find(id));
    }
  }
}

void Stages::deliver(Stage& stage, const std::vector<world::Event>& events, const Scenes& scenes) {
  // No fault in the wording may keep the rest from being told.
  for (const Passage& passage : sum_up(events)) {
    try {
      tell(stage, passage, scenes);
    } catch (const std::exception& error) {
      realm_.note_fault("wording an event", error);
    }
  }
  for (const world::Event& event : events) {
    heed(stage, event);
  }
}

void Stages::heed(Stage& stage, const world::Event& event) {
  if (const auto* waiting = std::get_if<world::event::Waiting>(&event.what)) {
    wait(stage, *waiting);
  } else if (const auto* voted = std::get_if<world::event::Voted>(&event.what);
             voted != nullptr && voted->opens) {
    time_vote(stage, voted->hero);
  } else if (std::holds_alternative<world::event::Ended>(event.what)) {
    ended_.push_back(&stage);
    keep_score(stage);
  } else if (const auto* runaway = std::get_if<world::event::Runaway>(&event.what)) {
    warn_of_runaway(realm_, *stage.world, runaway->room);
  } else {
    note_taking_part(stage, event.what);
  }
}

// Someone who has chosen to follow, or to have their turns played, is playing without typing.
void Stages::note_taking_part(const Stage& stage, const world::event::Any& event) {
  const world::State state = stage.state();
  const auto note = [&](world::HeroId id) {
    if (Player* player = audience(stage, id);
        player != nullptr && player->presence == world::Presence::Present) {
      player->last_active = realm_.clock.now();
    }
  };
  if (const auto* moved = std::get_if<world::event::Moved>(&event)) {
    for (const world::HeroId id : moved->heroes) {
      if (state.is_playing(id) && state.party_mode(id) != world::PartyMode::Vote) {
        note(id);
      }
    }
  } else if (const auto* blow = std::get_if<world::event::Struck>(&event)) {
    for (const world::Thing& who : {blow->attacker, blow->target}) {
      if (const auto* id = std::get_if<world::HeroId>(&who);
          id != nullptr && state.is_playing(*id) &&
          (state.hero(*id).automatic || state.world.round_seconds > 0)) {
        note(*id);
      }
    }
  }
}

void Stages::tell(const Stage& stage, const Passage& passage, const Scenes& scenes) {
  const world::Event& event = *passage.event;
  const Player* doer = realm_.roster.find(bystanders_doer(event.what));
  for (const world::HeroId id : event.witnesses) {
    Player* player = audience(stage, id);
    if (player == nullptr) {
      continue;
    }
    tell_panel(*player->session, event);
    if (doer == nullptr || !player->ignores(*doer) ||
        (doer->party != nullptr && doer->party == player->party)) {
      const Text told = narrate(reader(*player), passage, scenes);
      player->show(told);
      player->recap.note(id, event.what, told);
    }
  }
}

void Stages::time_vote(Stage& stage, world::HeroId id) {
  const world::Hero& hero = stage.state().hero(id);
  if (!hero.vote) {
    return;
  }
  const auto ring = [this, &stage, vote = world::action::CloseVote{hero.party, hero.room}] {
    stage.votes.erase({vote.party, vote.room});
    apply(stage, vote);
    // It stays open while nobody is connected.
    for (const world::HeroId one : stage.state().heroes_in(vote.room)) {
      if (stage.state().hero(one).party == vote.party) {
        time_vote(stage, one);
      }
    }
  };
  stage.votes.try_emplace({hero.party, hero.room}, realm_.clock, ring)
      .first->second.set_in(seconds(realm_.settings.vote_seconds));
}

void Stages::keep_score(const Stage& stage) {
  const world::Progress& progress = stage.game.progress;
  if (progress.outcome != world::Outcome::Victory || progress.meddled || stage.world->draft) {
    return;
  }
  std::set<std::string_view> names;
  for (const world::HeroId id : stage.state().heroes_in(progress.scene)) {
    names.insert(realm_.roster.name_of(id));
  }
  Score score{stage.world->id, "", progress.clock, realm_.unix_time()};
  for (const std::string_view name : names) {
    score.party.append(score.party.empty() ? "" : ", ").append(name);
  }
  realm_.saver.note_score(std::move(score));
}

Stage* Stages::find(GameId id) const {
  const auto found = stages_.find(id);
  return found == stages_.end() ? nullptr : found->second.get();
}

std::vector<GameId> Stages::ids() const {
  std::vector<GameId> all;
  all.reserve(stages_.size());
  for (const auto& [id, stage] : stages_) {
    all.push_back(id);
  }
  return all;
}

void Stages::swap_world(const std::shared_ptr<const world::World>& world) {
  for (const auto& [id, stage] : stages_) {
    if (stage->world->id == world->id) {
      stage->world = world;
      stage->reel = {};
      apply(*stage, world::action::Reconcile{});
    }
  }
}

void Stages::act(Player& player, world::Order order) {
  apply(*player.stage, world::action::Act{player.id, std::move(order)});
}

void Stages::wait(Stage& stage, const world::event::Waiting& waiting) {
  const auto ring = [this, &stage, room = waiting.room] {
    const std::uint64_t turn = stage.waits.extract(room).mapped().turn;
    apply(stage, world::action::TimeUp{room, turn});
  };
  Stage::Wait& wait = stage.waits.try_emplace(waiting.room, realm_.clock, ring).first->second;
  if (std::exchange(wait.turn, waiting.turn) != waiting.turn) {
    wait.since = realm_.clock.now();
  }
  // From the turn's start, so that switching `auto` on and off cannot make one last for ever.
  switch (waiting.pace) {
    case world::Pace::FullTurn:
      wait.alarm.set_at(wait.since + seconds(realm_.settings.turn_seconds));
      break;
    case world::Pace::Readable:
      wait.alarm.set_at(wait.since + kReadablePace);
      break;
    case world::Pace::Round:
      wait.alarm.set_at(wait.since + seconds(stage.world->round_seconds));
      break;
  }
}

void Stages::travel(const std::vector<Player*>& players, Stage& to) {
  // All are marked as gone first, so that none of them watches the others leave.
  std::vector<Stage*> origins;
  world::action::Enter enter;
  for (Player* player : players) {
    origins.push_back(std::exchange(player->stage, &to));
    enter.heroes.push_back(player->id);
    player->it = {};
  }
  for (std::size_t i = 0; i < players.size(); ++i) {
    if (origins[i] != nullptr) {
      apply(*origins[i], world::action::Act{players[i]->id, world::order::Leave{}});
    }
  }
  apply(to, enter);
  for (Player* player : players) {
    if (player->presence != world::Presence::Present) {
      act(*player, world::order::SetPresence{player->presence});
    }
    if (player->presence == world::Presence::Gone) {
      player->alarm.set_in(seconds(realm_.settings.away_seconds));
    }
    realm_.roster.catch_up(*player);
  }
}

void Stages::forget(world::HeroId id) {
  for (const auto& [name, stage] : shared_) {
    apply(*stage, world::action::Act{id, world::order::Leave{true}});
  }
}

Reader Stages::reader(const Player& player) const {
  return {realm_.language_for(player.preferences).words,
          realm_.roster,
          player.stage->state(),
          player.id,
          player.preferences.brief,
          player.session != nullptr && player.session->uses_screen_reader()};
}

}  // namespace mud
