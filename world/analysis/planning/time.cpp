#include <algorithm>
#include <set>

#include "world/analysis/planning/translator.h"
#include "world/model/contains.h"

namespace world::planning {
namespace {

/// How unlikely a plan should think it that something happens out of sight, or at the right hour.
constexpr int kOutOfSight = 20;

bool has_timer(const std::vector<Trigger>& triggers) {
  return std::any_of(triggers.begin(), triggers.end(), [](const Trigger& one) {
    return verb::is_timer(one.pattern.verb) || verb::is_hourly(one.pattern.verb);
  });
}

/// What a timer reads and writes, to tell whether the order of two matters.
struct Dealings {
  Dealings(const World& world, const std::vector<Trigger>& triggers) {
    const auto read = [&](const Condition& condition) {
      each_read(world, condition,
                [&](const Read& one, bool /*positive*/) { reads.insert(one.id); });
    };
    for (const Trigger& trigger : triggers) {
      if (!verb::is_timer(trigger.pattern.verb)) {
        continue;
      }
      read(trigger.condition);
      each_effect(trigger.effects, [&](const Effect& /*effect*/, const EffectFootprint& does) {
        if (does.choice != nullptr) {
          read(does.choice->condition);
        }
        for (const Write& write : does.writes()) {
          writes.insert(write.id);
        }
      });
    }
  }

  [[nodiscard]] bool disturbs(const Dealings& other) const {
    return std::any_of(writes.begin(), writes.end(), [&](std::uint64_t id) {
      return other.reads.contains(id) || other.writes.contains(id);
    });
  }

  std::set<std::uint64_t> reads;
  std::set<std::uint64_t> writes;
};

}  // namespace

void Translator::set_up_clock() {
  bool has_time = !survey.timed_statuses.empty() || survey.ails || world.uses.timers() ||
                  has_timer(world.triggers) || world.uses.hours;
  for (const Script& script : survey.scripts) {
    has_time = has_time || (script.trigger != nullptr && script.trigger->delay > 0);
    each_effect(*script.effects, [&](const Effect& /*effect*/, const EffectFootprint& does) {
      has_time = has_time || does.wait != nullptr;
    });
  }
  for (Code* part : has_time ? std::vector{&age_, &ring_, &clockwork_} : std::vector<Code*>()) {
    *part = b.instruction({.kind = Instruction::Kind::Call, .value = task.routines.add(kNothing)});
  }
}

Code Translator::forfeit_spare_ticks(const Scene& scene) {
  return task.splits() && scene.has_actor ? b.instruction({.kind = Instruction::Kind::Forfeit})
                                          : kNothing;
}

Code Translator::put_off(const Trigger* trigger, const effect::Wait* wait, const Scene& scene,
                         const std::function<Code(Scene)>& later) {
  Scene then = scene;
  then.at = kHere;
  then.purse = 0;
  // What waits follows its item or creature, except that a delayed creature's trigger stays put.
  const bool follows =
      wait != nullptr && scene.token != kNone && task.tokens[scene.token].home == kNone;
  const bool is_with_hero =
      trigger != nullptr && scene.token != kNone && task.tokens[scene.token].item && !scene.may_aim;
  then.room = is_with_hero ? kHere : follows || scene.room == kHere ? kAnyRoom : scene.room;
  then.may_aim = scene.may_aim || (scene.token != kNone && task.tokens[scene.token].creature);
  // A delayed trigger with no actor gets one, and a party's actor may have left.
  const bool may_lack_actor = wait != nullptr && (!scene.has_actor || !task.is_alone());
  then.has_actor = scene.has_actor || trigger != nullptr;
  Codes bodies{b.anywhere(later(then))};
  if (may_lack_actor && then.has_actor) {
    then.has_actor = false;
    bodies.push_back(later(then));
  }
  if (std::count(bodies.begin(), bodies.end(), kNothing) == std::ssize(bodies)) {
    return kNothing;
  }

  const auto [entry, is_new] = delay_indexes_.try_emplace(
      trigger != nullptr ? trigger->id.value : reinterpret_cast<std::uintptr_t>(wait),
      task.delays.count());
  if (is_new) {
    task.delays.add(
        {trigger != nullptr ? trigger->id : TriggerId(), wait != nullptr ? &wait->rest : nullptr});
    waiting_.add({});
  }
  Codes& known = waiting_[entry->second];
  known.insert(known.end(), bodies.begin(), bodies.end());

  const auto index = static_cast<std::uint64_t>(entry->second);
  const Var pending = b.variable({.sort = Sort::Pending, .id = index, .is_clocked = true});
  const Code overflow = b.set(b.variable({Sort::Overdue, index}), 1);
  if (wait != nullptr) {
    return wait->in_seconds
               ? overflow
               : b.when(b.is(pending, 0), b.set(pending, std::max(1, wait->length) + 1), overflow);
  }
  // A trigger that fires again in the same room only starts its delay again.
  return b.sequence({b.when(b.only_if(b.is_set(pending), kFarFetched), overflow),
                     b.set(pending, (trigger != nullptr ? trigger->delay : 0) + 1),
                     forfeit_spare_ticks(scene)});
}

Code Translator::run_due(bool are_sequences) {
  Codes runs;
  Tests due;
  for (int delay = 0; delay < task.delays.count(); ++delay) {
    if ((task.delays[delay].rest != nullptr) != are_sequences) {
      continue;
    }
    const auto index = static_cast<std::uint64_t>(delay);
    const Var pending = b.variable({Sort::Pending, index});
    const Code body = b.either(waiting_[delay]);
    due.push_back(b.is(pending, 1));
    runs.push_back(b.require(due.back(), b.sequence({b.set(pending, 0), body})));
    runs.push_back(b.require(b.only_if(b.is_set(b.variable({Sort::Overdue, index}))), body));
  }
  return b.sequence({b.repeat(runs), b.require(b.no(b.any(due)))});
}

Code Translator::count_down(bool are_sequences) {
  Codes steps;
  for (Var var = 0; var < task.variables.count(); ++var) {
    const Variable one = task.variables[var];
    const bool is_pending = one.sort == Sort::Pending;
    if (is_pending && (task.delays[static_cast<int>(one.id)].rest != nullptr) == are_sequences) {
      steps.push_back(b.when(b.range(var, 2, kMost), b.add(var, -1)));
    } else if ((one.sort == Sort::Status || one.sort == Sort::HeroStatus) && one.is_clocked &&
               !are_sequences) {
      const Var ended = fire_changes() != kNothing ? b.variable({Sort::Ended}) : kNone;
      steps.push_back(b.when(b.is(var, 1), b.set(ended, 1)));
      steps.push_back(b.when(b.range(var, 1, kForever - 1), b.add(var, -1)));
    }
  }
  return b.sequence(steps);
}

Code Translator::timers_of(const std::vector<Trigger>& triggers, const Scene& scene,
                           Test is_running, Codes& hourly) {
  Codes steps;
  for (const Trigger& trigger : triggers) {
    const Stimulus stimulus{.verb = trigger.pattern.verb, .only = &trigger};
    const Roll& every = trigger.pattern.every;
    if (verb::is_hourly(stimulus.verb)) {
      hourly.push_back(b.require(b.only_if(is_running, kOutOfSight), fire(stimulus, Scene(scene))));
    }
    const Code fired = verb::is_timer(stimulus.verb) ? fire(stimulus, Scene(scene)) : kNothing;
    if (fired == kNothing) {
      continue;
    }
    const auto interval = static_cast<std::uint64_t>(every.least());
    const Test is_due =
        every.least() != every.most() ? kMaybe
        : interval == 1
            ? kAlways
            : b.is(b.variable({.sort = Sort::Phase, .id = interval, .is_clocked = true}), 0);
    steps.push_back(b.when(b.all({is_due, is_running}), fired));
  }
  return b.sequence(steps);
}

Code Translator::timers_of(int token, Codes& hourly) {
  const Token& one = task.tokens[token];
  const Test unseen = b.only_if(things.exists(token), kOutOfSight);
  const Scene away{
      .room = one.home != kNone ? one.home : kAnyRoom, .token = token, .has_actor = false};
  if (one.creature) {
    const CreatureKind& kind = things.creature(token);
    const bool may_sleep = kind.behaviour.wake_chance >= 0 || !kind.schedule.empty();
    const Test is_near = one.home != kNone ? things.present(token, kHere) : kNever;
    return timers_of(kind.triggers, away, b.any({may_sleep ? b.only_if(is_near) : is_near, unseen}),
                     hourly);
  }
  const std::vector<Trigger>& triggers = things.item(token).triggers;
  const Scene carried{.room = task.splits() ? kAnyRoom : kHere, .token = token, .has_actor = false};
  return b.when(things.held_anywhere(token),
                timers_of(triggers, carried, things.held_anywhere(token), hourly),
                timers_of(triggers, away, b.any({things.on_floor(token, kHere), unseen}), hourly));
}

Code Translator::timers() {
  Codes hourly;
  const Code games =
      timers_of(world.triggers, {.room = task.splits() ? kAnyRoom : kHere, .has_actor = false},
                kAlways, hourly);
  std::vector<std::pair<const std::vector<Trigger>*, Code>> owners;
  for (int room = 0; room < task.rooms.count(); ++room) {
    if (const std::vector<Trigger>& triggers = task.room(room).triggers; has_timer(triggers)) {
      const Test is_near = b.any({b.is(Task::kRoom, room), b.maybe(kOutOfSight)});
      owners.emplace_back(&triggers,
                          timers_of(triggers, {.room = room, .has_actor = false}, is_near, hourly));
    }
  }
  for (int token = 0; token < task.tokens.count(); ++token) {
    const std::vector<Trigger>& triggers =
        task.tokens[token].item ? things.item(token).triggers : things.creature(token).triggers;
    if (has_timer(triggers)) {
      const Code code = timers_of(token, hourly);
      owners.emplace_back(&triggers, things.is_plenty(token) ? b.repeat({code}) : code);
    }
  }
  std::erase_if(owners, [](const auto& owner) { return owner.second == kNothing; });
  std::vector<Dealings> dealings;
  dealings.reserve(owners.size());
  for (const auto& [triggers, code] : owners) {
    dealings.emplace_back(world, *triggers);
  }
  // The rules take the owners in an order that depends on where they are.
  Codes steps{b.repeat(hourly), games};
  Codes unordered;
  for (std::size_t one = 0; one < owners.size(); ++one) {
    bool clashes = false;
    for (std::size_t other = 0; other < owners.size() && !clashes; ++other) {
      clashes = owners[one].first != owners[other].first &&
                (fire_changes(false) != kNothing || dealings[one].disturbs(dealings[other]) ||
                 dealings[other].disturbs(dealings[one]));
    }
    (clashes ? unordered : steps).push_back(owners[one].second);
  }
  steps.push_back(b.repeat(unordered));
  return b.sequence(steps);
}

void Translator::wind_clock() {
  if (age_ == kNothing) {
    return;
  }
  const auto define = [&](Code call, const Codes& steps) {
    const Code body = b.sequence(steps);
    task.routines[task.instructions[call].value] = body;
  };
  const Code ailments = survey.ails ? b.sequence({may_fall(), succumb()}) : kNothing;
  const Code timed = timers();
  const Code changes = fire_changes();
  const Var ended = b.variable({Sort::Ended});
  const bool heroes_have_timers = !task.is_alone() && !survey.timed_statuses.empty();
  Codes phases;
  for (Var var = 0; var < task.variables.count(); ++var) {
    if (const Variable one = task.variables[var]; one.sort == Sort::Phase) {
      phases.push_back(
          b.when(b.is(var, static_cast<int>(one.id) - 1), b.set(var, 0), b.add(var, 1)));
    }
  }
  define(age_, {count_down(false),
                task.splits() ? b.instruction({.kind = Instruction::Kind::Earn}) : kNothing});
  define(ring_, {ailments, run_due(false),
                 b.when(changes == kNothing
                            ? kNever
                            : b.any({b.is_set(ended), heroes_have_timers ? kMaybe : kNever}),
                        b.sequence({b.set(ended, 0), changes})),
                 ailments});
  define(clockwork_, {b.sequence(phases), count_down(true), run_due(true), timed, ailments});
}

Code Translator::pass_time(int ticks) {
  if (age_ == kNothing) {
    return kNothing;
  }
  return b.in_background({routine_named("time", ticks)}, [&] {
    const auto after = [&](int passed) {
      const auto count = static_cast<std::size_t>(passed);
      return b.sequence(
          {b.sequence(Codes(count, age_)), ring_, b.sequence(Codes(count, clockwork_))});
    };
    if (ticks > kMostTicksFollowed) {
      return b.sequence({b.repeat({age_}), ring_, b.repeat({clockwork_})});
    }
    // A member of a split party may have ticks to spare.
    Codes ways;
    for (int passed = task.splits() ? 0 : ticks; passed <= ticks; ++passed) {
      ways.push_back(after(passed));
    }
    return b.sequence({b.either(ways), task.splits()
                                           ? b.instruction({.kind = Instruction::Kind::Afford})
                                           : kNothing});
  });
}

Codes Translator::ways_to_wait() {
  if (age_ == kNothing) {
    return {};
  }
  // A rest that nothing can disturb takes all its ticks at once.
  Codes ways{b.sequence({age_, ring_, clockwork_})};
  if (world.rest_hp + world.rest_mana > 0 && !world.has_active_creatures && !world.uses.timers()) {
    ways.insert(ways.end(), {age_, ring_, clockwork_});
  }
  return ways;
}

Code Translator::end_pauses() {
  Codes ends;
  for (int delay = 0; delay < task.delays.count(); ++delay) {
    if (task.delays[delay].rest != nullptr) {
      ends.push_back(
          b.require(b.is_set(b.variable({Sort::Overdue, static_cast<std::uint64_t>(delay)})),
                    b.either(waiting_[delay])));
    }
  }
  return b.either(ends);
}

}  // namespace world::planning
