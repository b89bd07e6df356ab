#include "mud/realm/timers.h"

#include <utility>

#include "mud/base/environment.h"
#include "world/play/sequences.h"

namespace mud {

namespace {

using std::chrono::seconds;

/// How long an automatic turn waits, so that people can read the fight.
constexpr seconds kReadablePace{1};

}  // namespace

Timers::Timers(Environment& env, Instances& instances) : env_(env), instances_(instances) {
  instances.on_opened.add([this](Instance& instance) { keep_ticking(instance); });
  instances.after_telling.add([this](Instance& instance) { keep_ticking(instance); });
  instances.on_event.add([this](Instance& instance, const world::Event& event) {
    if (const auto* waiting = std::get_if<world::event::Waiting>(&event.what)) {
      time_turn(instance, *waiting);
    } else if (const auto* voted = std::get_if<world::event::Voted>(&event.what);
               voted != nullptr && voted->opens) {
      time_vote(instance, voted->hero);
    }
  });
}

void Timers::keep_ticking(Instance& instance) {
  const auto needs_ticks = [&instance] {
    return instance.world->is_shared() ||
           (has_pause(instance.game) && !instance.state().is_paused() &&
            instance.game.progress.outcome == world::Outcome::Undecided);
  };
  if (instance.tick || !needs_ticks()) {
    return;
  }
  instance.tick.emplace(env_.clock, [this, &instance, needs_ticks] {
    if (!needs_ticks()) {
      instance.tick.reset();
      return;
    }
    // From when it was due, so as not to drift. The date makes up for a longer delay.
    const Time now = env_.clock.now();
    instance.next_tick =
        (now - instance.next_tick < seconds(1) ? instance.next_tick : now) + seconds(1);
    instance.tick->set_at(instance.next_tick);
    instances_.apply(instance, world::action::Tick{});
  });
  instance.next_tick = env_.clock.now() + seconds(1);
  instance.tick->set_at(instance.next_tick);
}

void Timers::time_vote(Instance& instance, world::HeroId id) {
  const world::Hero& hero = instance.state().hero(id);
  if (!hero.vote) {
    return;
  }
  const auto ring = [this, &instance, vote = world::action::CloseVote{hero.party, hero.room}] {
    instance.votes.erase({vote.party, vote.room});
    instances_.apply(instance, vote);
    // It stays open while nobody is connected.
    for (const world::HeroId one : instance.state().heroes_in(vote.room)) {
      if (instance.state().hero(one).party == vote.party) {
        time_vote(instance, one);
      }
    }
  };
  instance.votes.try_emplace({hero.party, hero.room}, env_.clock, ring)
      .first->second.set_in(seconds(env_.settings.vote_seconds));
}

void Timers::time_turn(Instance& instance, const world::event::Waiting& waiting) {
  const auto ring = [this, &instance, room = waiting.room] {
    const std::uint64_t turn = instance.waits.extract(room).mapped().turn;
    instances_.apply(instance, world::action::TimeUp{room, turn});
  };
  Instance::Wait& wait = instance.waits.try_emplace(waiting.room, env_.clock, ring).first->second;
  if (std::exchange(wait.turn, waiting.turn) != waiting.turn) {
    wait.since = env_.clock.now();
  }
  // From the turn's start, so that switching `auto` on and off cannot make one last for ever.
  switch (waiting.pace) {
    case world::Pace::FullTurn:
      wait.alarm.set_at(wait.since + seconds(env_.settings.turn_seconds));
      break;
    case world::Pace::Readable:
      wait.alarm.set_at(wait.since + kReadablePace);
      break;
    case world::Pace::Round:
      wait.alarm.set_at(wait.since + seconds(instance.world->round_seconds));
      break;
  }
}

}  // namespace mud
