#include <algorithm>

#include "world/analysis/planning/translator.h"

namespace world::planning {

namespace {

/// It has no catch-all, so an effect that is left out does not compile.
struct EffectCode {
  /// How unlikely a plan should think it that Lua helps, or that harm is turned on a creature.
  static constexpr int kByScript = 1'000'000;
  static constexpr int kByAiming = 20;
  /// More than this many of a thing at once are as good as any number.
  static constexpr int kMostAtOnce = 20;

  Translator& t;
  const Scene& scene;
  EffectTarget applies_to;
  const Effect& source;
  Builder& b = t.b;

  [[nodiscard]] bool on_hero() const { return applies_to != EffectTarget::Default; }
  [[nodiscard]] bool is_creatures() const {
    return scene.token != kNone && t.task.tokens[scene.token].creature;
  }
  /// Whether it may go to several heroes.
  [[nodiscard]] bool is_shared() const {
    return !t.task.is_alone() && on_hero() && applies_to != EffectTarget::Hero &&
           applies_to != EffectTarget::Self;
  }
  /// Whether a lone hero may get it several times or not at all, as the stand-in for enemies.
  [[nodiscard]] bool is_for_enemies() const {
    return applies_to == EffectTarget::Enemy || applies_to == EffectTarget::Enemies;
  }
  [[nodiscard]] Code for_each_hero(Code code) const {
    return is_for_enemies() ? b.repeat({code})
           : is_shared()    ? b.sequence({code, b.repeat({code})})
                            : code;
  }
  [[nodiscard]] Code times(int count, Code code) const {
    Codes all(static_cast<std::size_t>(std::clamp(count, 0, kMostAtOnce)), code);
    all.push_back(count > kMostAtOnce ? b.repeat({code}) : kNothing);
    return b.sequence(all);
  }
  [[nodiscard]] Making making(int count) const {
    return {&source, count, t.survey.only_moves(source)};
  }

  /// `write`, and the `change` triggers unless `is_same` held before it.
  [[nodiscard]] Code watched(Test is_same, Code write) const {
    const Code changes = t.fire_changes(scene.has_actor);
    return changes == kNothing ? write : b.when(is_same, write, b.sequence({write, changes}));
  }

  Code operator()(const effect::AddStatus& effect) const {
    const Var var = t.status(on_hero() ? Sort::HeroStatus : Sort::Status, effect.status);
    if (on_hero() && !t.task.is_alone()) {
      return watched(kMaybe, b.set(var, 1));
    }
    const Code added = watched(
        b.is_set(var),
        b.sequence({b.set(var, effect.duration > 0 ? effect.duration : kForever),
                    effect.duration > 0 && !on_hero() ? t.forfeit_spare_ticks(scene) : kNothing}));
    return for_each_hero(added);
  }

  Code operator()(const effect::RemoveStatus& effect) const {
    const Var var = t.status(on_hero() ? Sort::HeroStatus : Sort::Status, effect.status);
    return on_hero() && !t.task.is_alone() ? watched(kMaybe, kNothing)
                                           : for_each_hero(watched(b.is(var, 0), b.set(var, 0)));
  }

  Code operator()(const effect::Count& effect) const {
    const auto write = [&](Var var) {
      const Code code =
          effect.adds ? b.add(var, effect.amount, &source) : b.set(var, effect.amount);
      if (effect.adds && code != kNothing) {
        Instruction& added = t.task.instructions[code];
        added.base = !on_hero() && scene.reset.first == var ? std::optional(scene.reset.second)
                                                            : std::nullopt;
        added.token = scene.token;
      }
      return code;
    };
    if (t.has_own_counter(effect.counter, scene) &&
        (!on_hero() || applies_to == EffectTarget::Self)) {
      return write(t.counter(effect.counter, scene));
    }
    if (on_hero() && !scene.has_actor) {
      return kNothing;
    }
    const Var var =
        b.variable({on_hero() ? Sort::HeroCounter : Sort::Counter, effect.counter.value});
    if (on_hero() && !t.task.is_alone()) {
      const Code raised =
          effect.adds ? b.add(var, std::max(0, effect.amount), &source)
                      : b.when(b.range(var, kLeast, effect.amount), b.set(var, effect.amount));
      return watched(kMaybe, is_for_enemies() ? b.repeat({raised}) : raised);
    }
    const Test is_same = !effect.adds         ? b.is(var, effect.amount)
                         : effect.amount == 0 ? kAlways
                                              : kNever;
    return for_each_hero(watched(is_same, write(var)));
  }

  Code operator()(const effect::SetDoor& effect) const {
    return b.sequence(
        {b.set(b.variable({Sort::Locked, effect.door.value}), effect.locked ? 1 : 0),
         effect.closed ? b.set(t.closed(effect.door), *effect.closed ? 1 : 0) : kNothing});
  }
  Code operator()(effect::RevealItem effect) const {
    return b.set(b.variable({Sort::ItemShown, effect.item.value}), 1);
  }
  Code operator()(effect::RevealDoor effect) const {
    return b.set(b.variable({Sort::DoorShown, effect.door.value}), 1);
  }

  Code operator()(effect::Give effect) const {
    return for_each_hero(times(effect.count, t.give(effect.item, scene, making(effect.count))));
  }
  Code operator()(effect::Take effect) const {
    return times(effect.count, t.take_away(effect.item, scene,
                                           effect.count == 1 && t.survey.surely_takes(source)));
  }

  Code operator()(const effect::Spawn& effect) const {
    const int room = effect.room ? t.index_of(effect.room) : scene.room;
    if (const auto* item = std::get_if<ItemId>(&effect.kind)) {
      return b.sequence(
          {times(effect.count, t.things.make(*item, room, making(effect.count))), t.check_win()});
    }
    const CreatureId kind = std::get<CreatureId>(effect.kind);
    const Code made = t.things.make(kind, room, [&](int token) {
      // It may be called to a fight.
      return b.set(is_creatures() ? t.task.tokens[token].stirred : kNone, 1);
    });
    Codes appearances;
    for (const int token : t.things.of(kind)) {
      const Scene theirs{scene.at, room, token, false};
      appearances.push_back(t.task.tokens[token].placed
                                ? kNothing
                                : b.when(t.things.exists(token),
                                         b.shared({routine_named("appear"), theirs.key()}, [&] {
                                           return t.fire({verb::kAppear}, Scene(theirs));
                                         })));
    }
    return b.sequence({times(effect.count, made), b.repeat(appearances), t.check_win()});
  }

  /// `code` for each creature of the kind that is in the room.
  [[nodiscard]] Code each_creature(CreatureId kind, int room,
                                   const std::function<Code(int)>& code) const {
    Codes all;
    for (const int token : t.things.of(kind)) {
      const Code one = b.when(t.things.present(token, room), code(token));
      all.push_back(t.things.is_plenty(token) ? b.repeat({one}) : one);
    }
    return b.sequence(all);
  }

  Code operator()(effect::Remove effect) const {
    return each_creature(effect.creature, scene.room, [&](int token) {
      return b.limit(t.times_left(token),
                     b.sequence({t.things.destroy(token, scene.room),
                                 scene.has_actor ? t.count_kill(effect.creature) : kNothing}));
    });
  }

  Code operator()(effect::Fight effect) const {
    return each_creature(effect.creature, scene.at,
                         [&](int token) { return b.set(t.task.tokens[token].stirred, 1); });
  }

  Code operator()(effect::Send effect) const {
    return b.sequence(
        {each_creature(effect.creature, kAnyRoom,
                       [&](int token) {
                         const Token& sent = t.task.tokens[token];
                         return b.sequence(
                             {b.set(sent.stirred, 1), b.write(Instruction::Kind::Lay, sent.place,
                                                              t.index_of(effect.room))});
                       }),
         t.check_win()});
  }

  Code operator()(effect::Tame effect) const {
    const bool is_itself = is_creatures() && t.task.tokens[scene.token].creature == effect.creature;
    return b.perhaps(
        b.sequence({is_itself ? t.things.destroy(scene.token, scene.room) : kNothing,
                    b.set(t.task.tokens[t.things.of(effect.creature).back()].plenty, 1),
                    b.set(b.variable({Sort::Pet, effect.creature.value}), 1)}));
  }

  Code operator()(effect::RemoveSelf /*effect*/) const {
    if (scene.token == kNone) {
      return kNothing;
    }
    const int holders_room = scene.has_actor || !t.task.splits() ? scene.at : kAnyRoom;
    const Test is_found =
        is_creatures()
            ? kAlways
            : b.any({scene.has_actor ? t.things.held(scene.token) : kNever,
                     scene.room != kAnyRoom ? t.things.on_floor(scene.token, scene.room) : kNever,
                     kMaybe});
    return b.when(is_found, t.things.destroy(scene.token, holders_room));
  }

  Code operator()(effect::Move effect) const {
    const int room = t.index_of(effect.room);
    const Code moved = b.sequence({t.go_to(room, 0), t.arrive(room), t.check_win()});
    return t.world.draft_at(effect.room) ? kNothing : moved;
  }

  Code operator()(effect::Gold effect) const {
    if (effect.amount >= 0) {
      return for_each_hero(t.things.add_gold(effect.amount, &source));
    }
    // Whoever sees a loss coming can put their gold down first.
    const bool is_actors = applies_to == EffectTarget::Hero || (!on_hero() && !scene.may_aim) ||
                           (t.task.is_alone() && !is_for_enemies());
    return t.things.add_gold(is_actors ? -std::min(-effect.amount, scene.purse) : 0, &source);
  }

  Code operator()(effect::Experience effect) const {
    const Code gained = t.gain_experience(effect.amount, &source);
    return is_for_enemies() ? b.repeat({gained}) : gained;
  }

  Code operator()(effect::Train effect) const {
    Codes steps{t.become(effect.id), b.set(t.wounds(), 0)};
    for (int token = 0; token < t.task.tokens.count(); ++token) {
      steps.push_back(
          t.task.tokens[token].worn == kNone
              ? kNothing
              : b.when(b.only_if(b.is_set(t.task.tokens[token].worn)), t.unwear(token, scene.at)));
    }
    return is_for_enemies() ? b.perhaps(b.sequence(steps)) : b.sequence(steps);
  }

  Code operator()(effect::StartQuest effect) const {
    return b.when(t.holds({when::Quest{effect.quest, QuestStage::Unstarted}}, scene),
                  b.set(t.quest(effect.quest), 1));
  }

  /// Whatever may come of harm that lands on a creature.
  [[nodiscard]] Code harm_creatures() const {
    if (applies_to == EffectTarget::Self && is_creatures()) {
      return b.when(t.things.exists(scene.token), t.wound(scene.token));
    }
    const bool is_aimed = applies_to == EffectTarget::Default && scene.may_aim;
    return is_aimed || is_for_enemies()
               ? b.when(b.maybe(is_aimed ? kByAiming : 0), t.wound_any(scene.room))
               : kNothing;
  }

  /// Whether it lands on a hero.
  [[nodiscard]] Test is_heros() const {
    if (!scene.has_actor || (applies_to == EffectTarget::Self && is_creatures())) {
      return kNever;
    }
    const bool may_miss =
        (applies_to == EffectTarget::Default && scene.may_aim) || is_for_enemies();
    return may_miss ? kMaybe : kAlways;
  }

  Code operator()(const effect::Hurt& effect) const {
    const int least = t.survey.may_soften(effect.type) ? 0 : std::max(0, effect.roll.least());
    return b.sequence({b.when(is_heros(), b.sequence({b.add(t.wounds(), least), t.may_fall()})),
                       harm_creatures()});
  }
  Code operator()(const effect::Heal& /*effect*/) const { return b.set(t.wounds(), 0); }

  Code operator()(effect::Apply effect) const {
    return b.sequence(
        {b.set(b.variable({Sort::Affect, effect.affect.value}), 1), harm_creatures()});
  }

  Code operator()(const effect::Call& /*effect*/) const {
    return b.when(b.maybe(kByScript), b.set(b.variable({Sort::Scripted}), 1));
  }

  // Translator::run() sees to these two.
  Code operator()(const effect::Choose& /*effect*/) const { return kNothing; }
  Code operator()(const effect::Wait& /*effect*/) const { return kNothing; }
  // These change nothing that a task follows.
  Code operator()(const effect::Tell& /*effect*/) const { return kNothing; }
  Code operator()(const effect::Say& /*effect*/) const { return kNothing; }
  Code operator()(const effect::Mana& /*effect*/) const { return kNothing; }
  Code operator()(effect::Cure /*effect*/) const { return kNothing; }
  Code operator()(const effect::Play& /*effect*/) const { return kNothing; }
  Code operator()(const effect::Title& /*effect*/) const { return kNothing; }
  Code operator()(const effect::Checkpoint& /*effect*/) const { return kNothing; }
};

bool has_wait(const Effects& effects) {
  bool found = false;
  each_effect(effects, [&](const Effect& /*effect*/, const EffectFootprint& does) {
    found = found || does.wait != nullptr;
  });
  return found;
}

/// `code` for each hero whom an effect that needs no actor is for.
Code for_crowd(Translator& t, const Effect& effect, const Scene& scene,
               const std::function<Code(Scene&)>& code) {
  Builder& b = t.b;
  Scene theirs = scene;
  theirs.has_actor = true;
  theirs.may_aim = false;
  theirs.purse = 0;
  theirs.reset = {kNone, 0};
  theirs.at = t.task.splits() ? kHere : scene.at;
  theirs.room = t.task.splits() && scene.room == kHere ? kAnyRoom : scene.room;
  Test is_there = theirs.room >= 0       ? t.is_at(theirs.room, theirs)
                  : theirs.room == kHere ? kAlways
                                         : kMaybe;
  if (effect.applies_to == EffectTarget::Holder) {
    is_there = scene.token == kNone ? kNever
               : t.task.tokens[scene.token].creature
                   ? kMaybe
                   : b.all({t.things.held(scene.token), scene.room == kHere ? kAlways : kMaybe});
  } else if (effect.applies_to == EffectTarget::Others && scene.has_actor && t.task.is_alone()) {
    is_there = kNever;
  } else if (effect.applies_to >= EffectTarget::Zone) {
    is_there = effect.applies_to == EffectTarget::World ? kAlways : b.any({is_there, kMaybe});
  }
  const Code one = b.when(is_there, code(theirs));
  if (t.task.is_alone()) {
    return one;
  }
  // These raise a bound on what any one hero has.
  const EffectFootprint does = footprint_of(effect);
  const bool is_bound = does.raises(Subject::Counter) || does.raises(Subject::Level);
  return is_bound && t.fire_changes() == kNothing
             ? b.perhaps(b.anywhere(one))
             : b.repeat({b.anywhere(one), does.raises(Subject::HeroInRoom) ? one : kNothing});
}

}  // namespace

bool Translator::may_move(const Effect& effect) const {
  const EffectFootprint does = footprint_of(effect);
  return does.raises(Subject::HeroInRoom) || (survey.moves_unawares && !does.writes().empty());
}

bool Translator::may_upset(const Effects& effects) const {
  bool upsets = false;
  each_effect(effects, [&](const Effect& /*effect*/, const EffectFootprint& does) {
    upsets = upsets || is_upsetting(does) || (survey.upsets_unawares && !does.writes().empty());
  });
  return upsets;
}

Code Translator::run(const Effects& effects, Scene& scene) {
  const Code code = run(Tail{effects}, scene);
  scene.reset = {kNone, 0};
  return code;
}

Code Translator::choose(const Effect& effect, const Tail* rest, Scene& scene) {
  const auto& choice = std::get<effect::Choose>(effect.what);
  const auto code = [&](Scene& here) {
    const Test test = holds(choice.condition, here);
    Scene then = here;
    then.purse = std::max(then.purse, gold_needed(choice.condition));
    Scene otherwise = here;
    const Code chosen = b.when(test, run(Tail{choice.then, rest}, then),
                               run(Tail{choice.otherwise, rest}, otherwise));
    here.purse = 0;
    here.reset = then.reset == here.reset && otherwise.reset == here.reset ? here.reset
                                                                           : std::pair(kNone, 0);
    if (then.at != here.at || otherwise.at != here.at || then.room != here.room ||
        otherwise.room != here.room) {
      here.lose_track();
    }
    return chosen;
  };
  if (!needs_no_actor(effect.applies_to)) {
    return code(scene);
  }
  const Code all = for_crowd(*this, effect, scene, code);
  scene.lose_track();
  return all;
}

Code Translator::run_one(const Effect& effect, Scene& scene) {
  const auto code = [&](Scene& here) {
    const bool is_crowds = needs_no_actor(effect.applies_to);
    return std::visit(
        EffectCode{*this, here, is_crowds ? EffectTarget::Hero : effect.applies_to, effect},
        effect.what);
  };
  const Code one =
      needs_no_actor(effect.applies_to) ? for_crowd(*this, effect, scene, code) : code(scene);
  if (may_move(effect)) {
    scene.lose_track();
  }
  if (const auto* count = std::get_if<effect::Count>(&effect.what);
      count != nullptr && !count->adds && effect.chance == 100 &&
      effect.applies_to == EffectTarget::Default && fire_changes() == kNothing) {
    scene.reset = {counter(count->counter, scene), count->amount};
  }
  // A `change` trigger, too, may take gold.
  const EffectFootprint does = footprint_of(effect);
  if (does.lowers(Subject::Gold) || (!does.writes().empty() && fire_changes() != kNothing)) {
    scene.purse = 0;
  }
  return one;
}

Code Translator::run(const Tail& list, Scene& scene) {
  Codes steps;
  for (std::size_t at = 0; at < list.effects.size(); ++at) {
    const Effect& effect = list.effects[at];
    if ((!scene.has_actor && needs_actor(effect)) || effect.chance <= 0) {
      continue;
    }
    const Test happens = effect.chance < 100 ? b.maybe(1) : kAlways;
    const EffectFootprint does = footprint_of(effect);
    const Tail rest{list.effects.subspan(at + 1), list.next};
    const auto go_on = [&](Scene from) {
      from.reset = {kNone, 0};
      return b.shared({reinterpret_cast<std::uintptr_t>(&effect), from.key()},
                      [&] { return run(rest, from); });
    };
    const bool is_crowds = needs_no_actor(effect.applies_to);
    if (does.wait != nullptr) {
      // Unless it is for each of a crowd, it ends the list.
      const Code later = put_off(nullptr, does.wait, scene, go_on);
      const Code now =
          does.wait->in_seconds || is_crowds || happens != kAlways ? go_on(scene) : kFail;
      steps.push_back(b.either({now, is_crowds ? b.sequence({b.repeat({later}), now}) : later}));
    } else if (does.choice != nullptr && !is_crowds &&
               (has_wait(does.choice->then) || has_wait(does.choice->otherwise))) {
      const Code skipped = happens != kAlways ? go_on(scene) : kNothing;
      steps.push_back(b.when(happens, choose(effect, &rest, scene), skipped));
    } else {
      steps.push_back(b.when(happens, does.choice != nullptr ? choose(effect, nullptr, scene)
                                                             : run_one(effect, scene)));
      continue;
    }
    scene.lose_track();
    return b.sequence(steps);
  }
  steps.push_back(list.next != nullptr ? run(*list.next, scene) : kNothing);
  return b.sequence(steps);
}

int Translator::gold_needed(const Condition& condition) {
  int least = 0;
  each_required(condition, [&](const Condition& test, bool positive) {
    const auto* gold = std::get_if<when::Gold>(&test.test);
    least = std::max(least, positive && gold != nullptr ? gold->least : 0);
  });
  return least;
}

Code Translator::give(ItemId kind, const Scene& scene, Making why) {
  const ItemKind& given = world.items.at(kind);
  const bool is_gold = given.gold > 0 && !given.is_container;
  const Test fits = is_gold || given.carry == Carry::Inventory ? kAlways
                    : given.carry == Carry::Hand               ? things.hand_is_free()
                                                               : kNever;
  return b.when(fits, things.make(kind, std::nullopt, why),
                fits == kAlways ? kNothing : things.make(kind, scene.at, why));
}

Code Translator::give(const Kit& kit, const Scene& scene) {
  Codes steps{things.add_gold(kit.gold, &kit)};
  for (const ItemId kind : kit.items) {
    steps.push_back(give(kind, scene));
    for (const int token : things.of(kind)) {
      steps.push_back(b.when(b.only_if(things.held(token)), b.set(task.tokens[token].worn, 1)));
    }
  }
  return b.sequence(steps);
}

Code Translator::take_away(ItemId kind, const Scene& scene, bool is_sure) {
  Codes ways;
  Tests found;
  for (const int token : things.of(kind)) {
    found.push_back(b.any({things.carried(token), things.lies(token, scene.at)}));
    ways.push_back(b.require(found.back(), things.destroy(token, scene.at)));
  }
  ways.push_back(is_sure ? kFail : b.require(b.no(b.any(found))));
  return b.either(ways);
}

Code Translator::become(ClassId id) {
  return task.is_alone() ? b.set(b.variable({Sort::Class}), class_number(world, id))
                         : b.set(b.variable({Sort::Class, id.value}), 1);
}

Code Translator::gain_experience(int points, const void* source) {
  if (points <= 0) {
    return kNothing;
  }
  const Code levels = b.shared({routine_named("level")}, [&] {
    return world.experience.empty() ? kNothing : b.repeat({fire({verb::kLevel}, Scene())});
  });
  return b.sequence(
      {survey.tests_level ? b.add(b.variable({Sort::Experience}), points, source) : kNothing,
       world.experience.empty() ? kNothing : b.set(wounds(), 0), levels});
}

}  // namespace world::planning
