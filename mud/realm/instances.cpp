#include "mud/realm/instances.h"

#include <algorithm>
#include <set>
#include <utility>

#include "mud/base/environment.h"
#include "mud/realm/players.h"
#include "mud/realm/worlds.h"
#include "mud/view/event_groups.h"
#include "mud/view/library.h"
#include "mud/view/narration.h"
#include "world/load/report.h"
#include "world/play/apply.h"
#include "world/play/catch_up.h"
#include "world/play/triggers.h"

namespace mud {
Instances::Instances(Environment& env, const Library& library, const Worlds& worlds,
                     const Players& players)
    : env_(env),
      library_(library),
      worlds_(worlds),
      players_(players),
      forget_faults_(env.clock, [this] { faults_told_.clear(); }) {}

Instance& Instances::start() {
  if (start_ == nullptr) {
    start_ = &open(worlds_.start);
  }
  return *start_;
}

Instance& Instances::open(const std::shared_ptr<const world::World>& world) {
  if (const auto running = shared_.find(world->id); running != shared_.end()) {
    return *running->second;
  }
  const std::uint64_t seed = env_.random();
  world::Game game(seed);
  game.progress.is_untimed = env_.offline;
  return adopt(world->is_shared() ? GameId::of(world->id) : GameId{seed}, world, std::move(game));
}

Instance& Instances::adopt(GameId id, const std::shared_ptr<const world::World>& world,
                           world::Game game) {
  Instance& instance = *(instances_[id] = std::make_unique<Instance>(id, world, std::move(game)));
  instance.last_logout = env_.clock.now();
  instance.version = ++actions_;
  if (world->is_shared()) {
    shared_.emplace(world->id, &instance);
  }
  on_opened.notify(instance);
  return instance;
}

void Instances::unload(const Instance& instance) {
  const GameId id = instance.id;
  instances_.erase(id);
  on_unloaded.notify(id);
}

void Instances::set_down(Instance& instance) {
  instance.party = nullptr;
  instance.waits.clear();
  instance.votes.clear();
  instance.tick.reset();
}

void Instances::close(Instance& instance) {
  set_down(instance);
  closed_.push_back(&instance);
}

void Instances::clean_up() {
  for (const auto& [game, asked] : std::exchange(plays_asked_, {})) {
    if (Player* player = players_.find(asked.hero);
        player != nullptr && player->instance->id == game) {
      on_play_asked.notify(*player, asked.world);
    }
  }
  while (!ended_.empty()) {
    Party* party = ended_.back()->party;
    ended_.pop_back();
    if (party != nullptr) {
      on_ended.notify(*party);
    }
  }
  for (Instance* instance : closed_) {
    on_closed.notify(*instance);
    unload(*instance);
  }
  closed_.clear();
}

void Instances::keep_date(Instance& instance) {
  // Between these, a shared world counts the seconds itself.
  constexpr std::int64_t kMostDrift = 2;
  const world::World& world = *instance.world;
  if (env_.offline || (!world.is_shared() && !world.uses.date) ||
      instance.game.progress.outcome != world::Outcome::Undecided) {
    return;
  }
  const std::int64_t date = env_.clock.unix_time();
  if (std::abs(date - instance.game.progress.date) > (world.is_shared() ? kMostDrift : 0)) {
    apply(instance, world::action::SetDate{date});
  }
}

void Instances::apply(Instance& instance, const world::Action& action) {
  // Until a game has been fitted to its new world, no trigger may run in it.
  if (!std::holds_alternative<world::action::SetDate>(action) &&
      !std::holds_alternative<world::action::Reconcile>(action)) {
    keep_date(instance);
  }
  before_action.notify(instance);
  instance.version = ++actions_;
  world::Touched touched;
  std::vector<world::Event> events;
  Scenes scenes;
  const auto capture_scene = [&](const world::Event& event) {
    for (const world::HeroId id : event.witnesses) {
      try {
        if (const Player* player = watching(instance, id)) {
          scenes.capture_scene(reader(*player), event);
        }
      } catch (const std::exception& error) {
        env_.note_fault("wording a scene", error);
      }
    }
  };
  // Not on entering, or a party that came back from an adventure would be sent straight off again.
  const bool may_play = !std::holds_alternative<world::action::Enter>(action);
  const auto play_gate = [&](world::HeroId id, const std::string& world) {
    const Player* player = players_.find(id);
    return may_play && player != nullptr && why_not_play ? why_not_play(*player, world)
                                                         : std::nullopt;
  };
  try {
    events = world::apply(*instance.world, instance.game, action, &touched,
                          std::cref(capture_scene), std::cref(play_gate));
  } catch (const std::exception&) {
    on_fault.notify(instance, &action);
    throw;
  }
  for (const world::Event& event : events) {
    if (const auto* asked = std::get_if<world::event::PlayAsked>(&event.what);
        asked != nullptr && may_play) {
      plays_asked_.emplace_back(instance.id, *asked);
    }
  }
  after_action.notify(instance, action, touched);
  deliver(instance, events, scenes);
  after_telling.notify(instance);
}

Player* Instances::watching(const Instance& instance, world::HeroId id) const {
  Player* player = players_.find(id);
  return player != nullptr && player->client != nullptr && player->instance == &instance ? player
                                                                                         : nullptr;
}

void Instances::deliver(Instance& instance, const std::vector<world::Event>& events) {
  deliver(instance, events, {});
}

void Instances::deliver(Instance& instance, const std::vector<world::Event>& events,
                        const Scenes& scenes) {
  // No fault in the wording may keep the rest from being told.
  for (const EventGroup& event_group : group_events(events)) {
    try {
      show(instance, event_group, scenes);
    } catch (const std::exception& error) {
      env_.note_fault("wording an event", error);
    }
  }
  for (const world::Event& event : events) {
    if (std::holds_alternative<world::event::Ended>(event.what)) {
      ended_.push_back(&instance);
    } else if (const auto* runaway = std::get_if<world::event::Runaway>(&event.what)) {
      warn_of_runaway(instance.world->room(runaway->room));
    } else if (const auto* fault = std::get_if<world::event::ScriptFailed>(&event.what)) {
      warn_of_script(*fault);
    }
    on_event.notify(instance, event);
  }
}

bool Instances::is_news(const std::string& fault) {
  if (faults_told_.empty()) {
    forget_faults_.set_in(std::chrono::minutes(1));
  }
  return faults_told_.insert(fault).second;
}

void Instances::warn_of_script(const world::event::ScriptFailed& fault) {
  // `rushlight play` has no clock to end the minute, and nobody else to set a fault off.
  if (env_.offline || is_news(fault.where)) {
    log(Level::Warning, fault.where + ": " + fault.why);
    players_.tell_staff(
        Role::Builder, "staff.script_failed"_msg,
        {{"origin", Text::literal(fault.where)}, {"why", Text::literal(fault.why)}});
  }
}

void Instances::warn_of_runaway(const world::Room& room) {
  if (!is_news(room.origin)) {
    return;
  }
  log(Level::Warning, room.origin + ": triggers in " + world::quote(room.key) +
                          " went past their limit, and were stopped");
  players_.tell_staff(Role::Builder, "staff.runaway"_msg,
                      {{"origin", Text::literal(room.origin)},
                       {"room", Text::literal(room.key)},
                       {"depth", world::kDeepestTriggers}});
}

void Instances::show(const Instance& instance, const EventGroup& event_group,
                     const Scenes& scenes) {
  const world::Event& event = *event_group.event;
  const Player* doer = players_.find(routine_actor(event.what));
  const auto* built = std::get_if<world::event::BuilderActed>(&event.what);
  const Player* builder = built != nullptr ? players_.find(built->builder) : nullptr;
  for (const world::HeroId id : event.witnesses) {
    Player* player = watching(instance, id);
    if (player == nullptr || (builder != nullptr && !player->sees(*builder))) {
      continue;
    }
    const bool ignored = doer != nullptr && (player->ignores(*doer) || !player->sees(*doer)) &&
                         (doer->party == nullptr || doer->party != player->party);
    const Text text = ignored ? Text() : narrate(reader(*player), event_group, scenes);
    on_witnessed.notify(*player, event, text);
    player->show(text);
  }
}

Instance* Instances::find(GameId id) const {
  const auto found = instances_.find(id);
  return found == instances_.end() ? nullptr : found->second.get();
}

std::vector<GameId> Instances::ids() const {
  std::vector<GameId> all;
  all.reserve(instances_.size());
  for (const auto& [id, instance] : instances_) {
    all.push_back(id);
  }
  return all;
}

void Instances::swap_world(const std::shared_ptr<const world::World>& world) {
  faults_told_.clear();
  for (const auto& [id, instance] : instances_) {
    if (instance->world->id == world->id) {
      instance->world = world;

      apply(*instance, world::action::Reconcile{});
    }
  }
}

void Instances::add_to(world::action::Enter& enter, const Player& player) const {
  enter.heroes.push_back(player.id);
  enter.names.push_back(player.name);
  if (player.role != Role::Player) {
    enter.builders.push_back(player.id);
  }
  if (player.is_invisible()) {
    enter.invisible.push_back(player.id);
  }
  if (std::vector<std::string> channels =
          channels_of ? channels_of(player.id) : std::vector<std::string>();
      !channels.empty()) {
    enter.channels[player.id] = std::move(channels);
  }
}

void Instances::introduce(const Player& player) {
  const world::State state = player.instance->state();
  if (!state.is_playing(player.id)) {
    return;
  }
  const world::Hero& hero = state.hero(player.id);
  if (hero.name != player.name || hero.is_builder != (player.role != Role::Player) ||
      hero.invisible != player.is_invisible() ||
      (channels_of && hero.channels != channels_of(player.id))) {
    world::action::Enter enter;
    add_to(enter, player);
    apply(*player.instance, enter);
  }
}

void Instances::act(Player& player, world::Order order) {
  introduce(player);
  apply(*player.instance, world::action::Act{player.id, std::move(order)});
}

void Instances::travel(const std::vector<Player*>& players, Instance& to) {
  // All are marked as gone first, so that none of them watches the others leave.
  std::vector<Instance*> origins;
  world::action::Enter enter;
  for (Player* player : players) {
    origins.push_back(std::exchange(player->instance, &to));
    add_to(enter, *player);
    player->it = {};
    player->them.clear();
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
      player->alarm.set_in(std::chrono::seconds(env_.settings.away_seconds));
    }
    on_arrived.notify(*player);
    catch_up(*player);
  }
}

void Instances::catch_up(Player& player) {
  if (player.client != nullptr && has_news(player.instance->state(), player.id)) {
    act(player, world::order::CatchUp{});
  }
}

void Instances::erase_hero(world::HeroId id) {
  for (const auto& [name, instance] : shared_) {
    apply(*instance, world::action::Act{id, world::order::Leave{true}});
  }
}

Reader Instances::reader(const Player& player) const {
  return {language_for(player.preferences, library_, env_.settings).words,
          players_,
          player.state(),
          player.id,
          player.preferences.brief,
          player.client != nullptr && player.client->uses_screen_reader(),
          player.client != nullptr && player.client->takes_links()};
}

}  // namespace mud
