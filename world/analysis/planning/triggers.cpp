#include <algorithm>

#include "world/analysis/planning/translator.h"
#include "world/model/contains.h"
#include "world/play/hash.h"

namespace world::planning {
namespace {

/// Whether one of the effects is sure to happen, and passes the test.
bool surely_does(const Effects& effects,
                 const std::function<bool(const Effect&, const EffectFootprint&)>& test) {
  for (const Effect& effect : effects) {
    const EffectFootprint does = footprint_of(effect);
    if (does.wait != nullptr || does.choice != nullptr || does.raises(Subject::HeroInRoom)) {
      return false;
    }
    if (effect.chance == 100 && effect.applies_to == EffectTarget::Default && test(effect, does)) {
      return true;
    }
  }
  return false;
}

std::uint64_t id_of_target(const TriggerPattern& pattern) {
  return std::visit(
      [](auto id) -> std::uint64_t {
        if constexpr (requires { id.value; }) {
          return id.value;
        }
        return 0;
      },
      pattern.target);
}

}  // namespace

std::uint64_t Scene::key() const {
  const auto bits = [](int number) { return static_cast<std::uint64_t>(number); };
  return hash_of(
      {bits(at), bits(room), bits(token), has_actor ? 1U : 0U, may_aim ? 1U : 0U, bits(purse)});
}

Translator::Translator(Builder& builder, const Survey& surveyed) : b(builder), survey(surveyed) {
  task.shines = shines();
  set_up_clock();
}

std::vector<const Trigger*> Translator::triggers_for(const Stimulus& stimulus,
                                                     const Scene& scene) const {
  std::vector<const Trigger*> found;
  const auto add = [&](const std::vector<Trigger>& triggers) {
    for (const Trigger& one : triggers) {
      if (one.pattern.verb == stimulus.verb &&
          (stimulus.only == nullptr || stimulus.only == &one)) {
        found.push_back(&one);
      }
    }
  };
  if (scene.token != kNone) {
    add(task.tokens[scene.token].item ? things.item(scene.token).triggers
                                      : things.creature(scene.token).triggers);
  } else if (stimulus.exit != nullptr) {
    add(stimulus.exit->triggers());
  } else {
    if (scene.room >= 0) {
      add(task.room(scene.room).triggers);
    }
    add(world.triggers);
  }
  return found;
}

Test Translator::has_target(const TriggerPattern& pattern, const Scene& scene) {
  Tests found;
  if (const auto* item = std::get_if<ItemId>(&pattern.target)) {
    for (const int token : things.of(*item)) {
      found.push_back(scene.has_actor ? things.at_hand(token, scene.at)
                                      : b.only_if(things.on_floor(token, scene.room)));
    }
  } else if (const auto* creature = std::get_if<CreatureId>(&pattern.target)) {
    for (const int token : things.of(*creature)) {
      found.push_back(things.present(token, scene.room));
    }
  } else if (const auto* door = std::get_if<DoorId>(&pattern.target)) {
    const std::vector<RoomId>* sides = find_in(survey.door_rooms, *door);
    for (const RoomId side : sides != nullptr ? *sides : std::vector<RoomId>()) {
      found.push_back(happens_in(index_of(side), scene));
    }
  } else {
    found.push_back(kAlways);
  }
  return b.any(found);
}

Test Translator::happens_in(int room, const Scene& scene) {
  return scene.room == kAnyRoom ? kMaybe : is_at(room, {.at = scene.room});
}

Test Translator::matches(const TriggerPattern& pattern, const Stimulus& stimulus,
                         const Scene& scene) {
  const bool has_one = pattern.target.index() != 0;
  if (pattern.verb != stimulus.verb ||
      (!pattern.phrases.empty() && !contains(pattern.phrases, stimulus.phrase)) ||
      (has_one && stimulus.with && *stimulus.with != id_of_target(pattern))) {
    return kNever;
  }
  return b.all(
      {pattern.room ? happens_in(index_of(pattern.room), scene) : kAlways,
       stimulus.with ? kAlways : has_target(pattern, scene),
       stimulus.is_typed && (has_one || pattern.takes != Takes::Nothing) ? kMaybe : kAlways});
}

Var Translator::spent(TriggerId id, ListId list, std::uint64_t salt) {
  return b.variable({Sort::Spent, id.value, list.value, salt});
}

std::vector<Translator::Match> Translator::matching(const Stimulus& stimulus, const Scene& scene) {
  const std::vector<const Trigger*> triggers = triggers_for(stimulus, scene);
  // Typing more after the verb skips those that take nothing.
  const bool may_take = stimulus.is_typed && stimulus.verb != verb::kSay &&
                        std::any_of(triggers.begin(), triggers.end(), [](const Trigger* one) {
                          return one->pattern.takes != Takes::Nothing;
                        });
  std::vector<Match> found;
  for (const Trigger* trigger : triggers) {
    const std::uint64_t salt = scene.token != kNone || trigger->of_game ? 0
                               : stimulus.exit != nullptr               ? stimulus.exit->door.value
                                                          : task.rooms[scene.room].value;
    const Var once = trigger->once ? spent(trigger->id, trigger->list, salt) : kNone;
    found.push_back(
        {trigger,
         b.all({matches(trigger->pattern, stimulus, scene), trigger->once ? b.is(once, 0) : kAlways,
                trigger->cooldown > 0 || may_take ? kMaybe : kAlways}),
         holds(trigger->condition, scene), once});
  }
  return found;
}

std::vector<std::pair<Test, ItemId>> Translator::parts_yielded(const Stimulus& stimulus,
                                                               const Scene& scene) {
  std::vector<std::pair<Test, ItemId>> parts;
  if (scene.token != kNone && task.tokens[scene.token].item && stimulus.only == nullptr) {
    for (const Part& part : things.item(scene.token).parts) {
      Tests ways;
      for (const TriggerPattern& pattern : part.patterns) {
        ways.push_back(matches(pattern, stimulus, scene));
      }
      parts.emplace_back(b.any(ways), part.item);
    }
  }
  return parts;
}

Test Translator::would_fire(const Stimulus& stimulus, const Scene& scene) {
  Tests ways;
  for (const Match& match : matching(stimulus, scene)) {
    ways.push_back(b.all({match.applies, match.holds}));
  }
  for (const auto& [test, part] : parts_yielded(stimulus, scene)) {
    ways.push_back(test);
  }
  return b.any(ways);
}

Test Translator::is_allowed(const Stimulus& stimulus, const Scene& scene) {
  Tests passed;
  for (const Match& match : matching(stimulus, scene)) {
    passed.push_back(match.trigger->failure.empty() ? kAlways
                                                    : b.any({match.holds, b.no(match.applies)}));
  }
  const Test none_fails = b.all(passed);
  return passed.size() == 1 && parts_yielded(stimulus, scene).empty()
             ? none_fails
             : b.any({none_fails, would_fire(stimulus, scene)});
}

Tests Translator::times_left(int token) {
  const Token& one = task.tokens[token];
  if (one.placed) {
    return {things.exists(token)};
  }
  const bool is_only_itself = !survey.made.contains(one.item) && !survey.moved.contains(one.item) &&
                              !things.is_plenty(token);
  return one.creature     ? Tests()
         : is_only_itself ? Tests{things.exists(token)}
                          : things.supply(one.item);
}

Tests Translator::times_left(const Match& match, const Scene& scene, bool is_first) {
  const Trigger& trigger = *match.trigger;
  if (trigger.once) {
    return {b.is(match.spent, 0)};
  }
  // Otherwise it may undo its own condition for good, unless it can set itself off before that.
  Tests left;
  const auto note = [&](const Condition& test, bool positive) {
    for (const Read& read : footprint_of(world, test).reads) {
      const auto undoes = [&](const Effect& /*effect*/, const EffectFootprint& does) {
        return positive ? does.lowers(Subject::ItemCarried, read.id)
                        : does.raises(Subject::Status, read.id);
      };
      if (!left.empty() || !surely_does(trigger.effects, undoes)) {
        continue;
      }
      if (positive && is_first &&
          (read.subject == Subject::ItemCarried ||
           (read.subject == Subject::ItemLying && !read.room))) {
        left = things.supply({read.id});
      } else if (!positive && read.subject == Subject::Status &&
                 !survey.cleared_statuses.contains({read.id})) {
        left = {b.is(status(Sort::Status, {read.id}), 0)};
      }
    }
  };
  if (trigger.pattern.verb != verb::kChange && trigger.pattern.verb != verb::kGameChange &&
      !survey.moves_unawares && scene.has_actor) {
    each_required(trigger.condition, note);
  }
  return left;
}

Code Translator::run(const Match& match, Scene& scene, bool is_first) {
  const Trigger& trigger = *match.trigger;
  // An earlier trigger may have undone what this one's condition found.
  scene.purse = is_first ? gold_needed(trigger.condition) : 0;
  const Code body = trigger.delay > 0
                        ? put_off(&trigger, nullptr, scene,
                                  [&](Scene later) { return run(trigger.effects, later); })
                        : b.limit(times_left(match, scene, is_first), run(trigger.effects, scene));
  return trigger.once ? b.when(b.is(match.spent, 0), b.sequence({b.set(match.spent, 1), body}))
                      : body;
}

Code Translator::fire(const Stimulus& stimulus, Scene& scene, Code otherwise) {
  const Scene before = scene;
  const std::vector<std::pair<Test, ItemId>> parts = parts_yielded(stimulus, scene);
  std::vector<std::pair<Test, Code>> cases;
  for (const Match& match : matching(stimulus, scene)) {
    if (const Test fires = b.all({match.applies, match.holds}); fires != kNever) {
      const bool is_first = std::all_of(cases.begin(), cases.end(),
                                        [](const auto& one) { return one.second == kNothing; });
      cases.emplace_back(fires, run(match, scene, is_first));
    }
  }
  scene.purse = 0;
  if (scene.token == kNone || !task.tokens[scene.token].item) {
    return b.fire(cases, kNothing, otherwise);
  }
  const int token = scene.token;
  const Test is_there = b.any({things.held(token), things.on_floor(token, scene.at)});
  Tests breaks;
  for (const auto& [test, part] : parts) {
    breaks.push_back(test);
    cases.emplace_back(
        test, b.when(is_there,
                     b.limit(times_left(token), things.make(part, scene.at, {&world.items.at(part)},
                                                            kLoose, world.items.at(part).hidden))));
  }
  const Test comes_apart = b.any(breaks);
  cases.emplace_back(comes_apart, b.when(is_there, things.destroy(token, scene.at)));
  if (!things.item(token).consumable || !contains(verb::kConsuming, stimulus.verb)) {
    return b.fire(cases, kNothing, otherwise);
  }
  const Code used =
      b.fire(cases, b.when(b.no(comes_apart), things.destroy(token, before.at)), otherwise);
  return b.limit(comes_apart == kNever ? times_left(token) : Tests(), used);
}

Code Translator::fire_changes(bool has_actor) {
  return b.shared({routine_named("change", has_actor ? 1 : 0)}, [&] {
    Codes checks;
    for (const RoomId room : world.change_trigger_rooms) {
      checks.push_back(fire({verb::kChange}, {.room = index_of(room), .has_actor = has_actor}));
    }
    checks.push_back(fire({verb::kGameChange}, {.room = has_actor ? kHere : index_of(world.start),
                                                .has_actor = has_actor}));
    return b.sequence(checks);
  });
}

Code Translator::review_occupancy() {
  return world.watched_rooms.empty() ? kNothing : b.repeat({fire_changes(), fire_changes(false)});
}

Code Translator::go_to(int room, int ticks) {
  const Code walk = b.instruction(
      {.kind = Instruction::Kind::Walk, .var = Task::kRoom, .value = room, .ticks = ticks});
  Tests watched;
  for (const RoomId id : world.watched_rooms) {
    watched.push_back(index_of(id) == room ? kAlways : task.at_rooms[index_of(id)]);
  }
  const Code changes = watched.empty() ? kNothing : fire_changes();
  return changes == kNothing ? walk : b.when(b.any(watched), b.sequence({walk, changes}), walk);
}

Code Translator::arrive(int room) {
  return b.shared({routine_named("arrive", room)}, [&] {
    Scene scene = Scene::in(room);
    Code entered = fire({verb::kEnter}, scene);
    if (survey.moves_in_time) {
      entered = b.when(task.at_rooms[room], entered);
      scene.lose_track();
    }
    // Whoever is down gets up.
    Codes steps{b.when(is_down(), b.set(wounds(), 0)),
                survey.hurts || !task.is_alone() ? review_occupancy() : kNothing, entered};
    for (const auto& [kind, tokens] : task.creatures) {
      const CreatureKind& greeter = world.creatures.at(kind);
      const bool is_sure = task.is_alone() && greeter.behaviour.wake_chance < 0 &&
                           greeter.schedule.empty() && entered == kNothing && steps.size() == 3;
      for (const int token : survey.greeters.contains(kind) ? tokens : std::vector<int>()) {
        const Test greets =
            b.all({things.present(token, room), is_at(room, scene), is_sure ? kAlways : kMaybe});
        if (greets != kNever) {
          Scene theirs = Scene::in(room, token);
          const Code greeted = b.when(greets, fire({verb::kGreet}, theirs));
          steps.push_back(things.is_plenty(token) ? b.repeat({greeted}) : greeted);
          scene.at = theirs.at == kHere ? kHere : scene.at;
        }
      }
    }
    return b.sequence(steps);
  });
}

Code Translator::unwear(int token, int room) {
  return b.shared({routine_named("unwear", token), static_cast<std::uint64_t>(room)}, [&] {
    return b.sequence(
        {b.set(task.tokens[token].worn, 0), fire({verb::kRemove}, Scene::in(room, token))});
  });
}

}  // namespace world::planning
