#include "world/play/conditions.h"

#include <algorithm>

#include "world/analysis/planning/translator.h"
#include "world/model/contains.h"

namespace world::planning {
namespace {

/// How unlikely a plan should think the right hour.
constexpr int kSomeTime = 5;

/// It has no catch-all, so a condition that is left out does not compile.
struct ConditionTest {
  Translator& t;
  const Scene& scene;
  Builder& b = t.b;

  [[nodiscard]] Tests each(const std::vector<Condition>& parts) const {
    Tests tests;
    for (const Condition& part : parts) {
      tests.push_back(t.holds(part, scene));
    }
    return tests;
  }
  [[nodiscard]] Test of_actor(Test test) const { return scene.has_actor ? test : kNever; }
  [[nodiscard]] Test may_have(Sort sort, std::uint64_t id) const {
    return of_actor(b.only_if(b.is_set(b.variable({sort, id}))));
  }

  [[nodiscard]] int token_of(const Placement& placed) const {
    const std::span<const int> tokens = t.things.of(placed.creature.kind);
    return *std::find_if(tokens.begin(), tokens.end(), [&](int token) {
      return t.task.tokens[token].placed == placed.creature.id;
    });
  }

  [[nodiscard]] Test count(ItemId kind, int least, const std::function<Test(int)>& counts) const {
    Tests found;
    Test plenty = kNever;
    for (const int token : t.things.of(kind)) {
      t.things.is_plenty(token) ? static_cast<void>(plenty = counts(token))
                                : found.push_back(counts(token));
    }
    return b.any({b.some(least, found), plenty});
  }

  Test operator()(const when::All& test) const { return b.all(each(test.parts)); }
  Test operator()(const when::Any& test) const { return b.any(each(test.parts)); }
  Test operator()(const when::None& test) const { return b.no(b.any(each(test.parts))); }

  Test operator()(const when::Health& test) const {
    const bool holds_alive = passes(1, test) || passes(kLargestAmount, test) ||
                             (test.number > 0 && passes(test.number, test));
    const bool fails_alive = !passes(1, test) || !passes(kLargestAmount, test) ||
                             (test.number > 0 && !passes(test.number, test));
    const Test alive = !holds_alive ? kNever : fails_alive ? kMaybe : kAlways;
    const Test dead = passes(0, test) ? kAlways : kNever;
    if (!test.of) {
      return of_actor(alive == dead ? alive : b.any({b.all({t.is_down(), dead}), kMaybe}));
    }
    const int token = token_of(*test.of);
    const int whole = t.things.creature(token).stats.hp;
    const bool needs_wounds = alive == kMaybe && !passes(whole, test) && test.number <= whole &&
                              test.comparison != Comparison::More &&
                              test.comparison != Comparison::Unequal;
    const Test exists = t.things.exists(token);
    return b.any(
        {b.all({b.no(exists), dead}),
         b.all({exists, alive, needs_wounds ? b.is_set(t.task.tokens[token].stirred) : kAlways})});
  }

  Test operator()(const when::Dead& test) const {
    Tests gone;
    for (const Placement& placed : test.all) {
      gone.push_back(b.no(t.things.exists(token_of(placed))));
    }
    return b.all(gone);
  }

  Test operator()(when::In test) const { return of_actor(t.is_at(t.index_of(test.room), scene)); }

  Test operator()(when::Occupied test) const {
    const int room = t.index_of(test.room);
    if (t.task.is_alone()) {
      return test.count > 1 ? kNever
                            : b.all({t.is_at(room, scene), t.survey.hurts ? kMaybe : kAlways});
    }
    return b.only_if(t.task.splits() ? b.formula({.kind = Formula::Kind::Visited, .least = room})
                                     : t.is_at(room, scene));
  }

  Test operator()(when::Status test) const {
    const bool is_scripted = !t.world.scripts.empty();
    const bool of_hero = t.survey.hero_statuses.contains(test.status) || is_scripted;
    const bool of_game = t.survey.game_statuses.contains(test.status) || is_scripted || !of_hero;
    const Test own = of_hero ? b.is_set(t.status(Sort::HeroStatus, test.status)) : kNever;
    return b.any({of_game ? b.is_set(t.status(Sort::Status, test.status)) : kNever,
                  of_actor(t.task.is_alone() ? own : b.only_if(own))});
  }

  Test operator()(const when::Counter& test) const {
    if (test.on_hero) {
      const Var var = b.variable({Sort::HeroCounter, test.counter.value});
      return of_actor(t.task.is_alone() ? b.range(var, test.least, test.most)
                                        : b.only_if(b.range(var, test.least, kMost)));
    }
    return b.range(t.counter(test.counter, scene), test.least, test.most);
  }

  Test operator()(const when::Door& test) const {
    const Exit& exit = *t.world.room(test.way.room).exit(test.way.direction);
    return test.open_state == OpenState::Open
               ? kAlways
               : b.any({t.is_locked(exit), test.open_state == OpenState::Closed && exit.closable
                                               ? b.is_set(t.closed(exit.door))
                                               : kNever});
  }

  Test operator()(const when::Carries& test) const {
    const Test together =
        count(test.item, test.count, [&](int token) { return t.things.carried(token); });
    return of_actor(test.hero_only && !t.task.is_alone() ? b.only_if(together) : together);
  }

  Test operator()(const when::Lies& test) const {
    const int room = test.room ? t.index_of(test.room) : scene.at;
    const Test there =
        count(test.item, test.count, [&](int token) { return t.things.lies(token, room); });
    return test.room ? there : of_actor(there);
  }

  Test operator()(const when::Quest& test) const {
    const Quest& quest = t.world.quests.at(test.quest);
    const int done = static_cast<int>(quest.steps.size()) + 1;
    const Var var = t.quest(test.quest);
    // One that begins by itself, or can be begun again, does so unseen.
    const Test is_sure = quest.repeat > 0 ? kMaybe : kAlways;
    if (test.stage == QuestStage::Unstarted) {
      return b.any({b.is(var, 0), quest.repeat > 0 ? b.only_if(b.is(var, done)) : kNever});
    }
    return test.stage == QuestStage::Done ? b.all({b.is(var, done), is_sure})
                                          : b.range(var, 1, done - 1);
  }

  Test operator()(when::Gold test) const { return of_actor(t.has_gold(test.least)); }

  Test operator()(when::Level test) const {
    const std::vector<int>& needed = t.world.experience;
    if (test.least <= 1 || std::cmp_greater(test.least - 1, needed.size())) {
      return of_actor(test.least <= 1 ? kAlways : kNever);
    }
    return of_actor(b.only_if(b.range(b.variable({Sort::Experience}),
                                      needed[static_cast<std::size_t>(test.least) - 2], kMost)));
  }

  Test operator()(when::Class test) const {
    return t.task.is_alone()
               ? of_actor(b.is(b.variable({Sort::Class}), class_number(t.world, test.id)))
               : may_have(Sort::Class, test.id.value);
  }

  Test operator()(when::Affected test) const { return may_have(Sort::Affect, test.affect.value); }
  Test operator()(when::Pet test) const { return may_have(Sort::Pet, test.creature.value); }
  Test operator()(when::Hour /*test*/) const { return b.maybe(kSomeTime); }
  Test operator()(when::Number /*test*/) const { return kMaybe; }
  Test operator()(const when::Text& /*test*/) const { return kMaybe; }
  Test operator()(const when::Channel& /*test*/) const { return of_actor(b.maybe(kFarFetched)); }
  // An adventure has none of these.
  Test operator()(const when::Won& /*test*/) const { return kNever; }
  Test operator()(when::Achieved /*test*/) const { return kNever; }
  Test operator()(when::Banked test) const { return of_actor(test.least <= 0 ? kAlways : kNever); }
};

}  // namespace

Test Translator::holds(const Condition& condition, const Scene& scene) {
  return std::visit(ConditionTest{*this, scene}, condition.test);
}

Test Translator::is_at(int room, const Scene& scene) {
  return scene.at == kHere ? b.is(Task::kRoom, room) : scene.at == room ? kAlways : kNever;
}

Var Translator::closed(DoorId door) {
  return survey.closing_doors.contains(door) ? b.variable({Sort::Closed, door.value}) : kNone;
}

Test Translator::carries(ItemId kind, int count) { return holds({when::Carries{kind, count}}, {}); }

Var Translator::status(Sort sort, StatusId id) {
  return b.variable({.sort = sort,
                     .id = id.value,
                     .is_clocked = survey.timed_statuses.contains(id) &&
                                   (sort == Sort::Status || task.is_alone())});
}

bool Translator::has_own_counter(StatusId id, const Scene& scene) const {
  if (scene.token == kNone) {
    return false;
  }
  const OwnCounters& counters = task.tokens[scene.token].item
                                    ? things.item(scene.token).counters
                                    : things.creature(scene.token).counters;
  return std::any_of(counters.begin(), counters.end(),
                     [&](const auto& one) { return one.first == id; });
}

Var Translator::counter(StatusId id, const Scene& scene) {
  return has_own_counter(id, scene) ? things.counter(scene.token, id)
                                    : b.variable({Sort::Counter, id.value});
}

Var Translator::wounds() {
  return task.is_alone() && survey.hurts ? b.variable({Sort::Wounds}) : kNone;
}

Test Translator::is_down() {
  return wounds() == kNone ? kNever : b.range(wounds(), survey.most_health, kMost);
}

Test Translator::shines() {
  Tests lights;
  for (const auto& [kind, tokens] : task.items) {
    for (const int token : world.items.at(kind).light ? tokens : std::vector<int>()) {
      lights.push_back(b.all({things.held_or(token, things.on_floor(token, kHere)),
                              holds(*world.items.at(kind).light, {.token = token})}));
    }
  }
  for (const AffectId id : sorted_ids(world.affects)) {
    lights.push_back(world.affects.at(id).lights ? holds({when::Affected{id}}, {}) : kNever);
  }
  return b.any(lights);
}

Code Translator::check_win() {
  return b.in_background({routine_named("win")}, [&] {
    const Var waived = b.variable({Sort::Waived});
    return b.anywhere(b.when(world.win ? holds(*world.win, {}) : kNever,
                             b.when(b.is(waived, 0), b.set(Task::kWon, 1)), b.set(waived, 0)));
  });
}

}  // namespace world::planning
