#include "world/play/conditions.h"

#include <algorithm>

#include "world/model/contains.h"
#include "world/play/attributes.h"
#include "world/play/clock.h"
#include "world/play/creatures.h"
#include "world/play/own_state.h"
#include "world/play/quests.h"
#include "world/play/split.h"
#include "world/text/unicode.h"

namespace world {

namespace {

int count_among(const State& state, const std::vector<Item>& items, ItemId kind) {
  int count = 0;
  for (const Item& item : items) {
    count += item.kind == kind ? 1 : 0;
    if (state.world.kind(item).is_container && state.open_state(item) != OpenState::Locked) {
      const std::vector<Item> inside = state.contents(item);
      count += static_cast<int>(
          std::count_if(inside.begin(), inside.end(), [&](Item one) { return one.kind == kind; }));
    }
  }
  return count;
}

struct ConditionEvaluator {
  const State& state;
  const Cause& cause;
  HeroId actor = cause.hero;

  bool operator()(const Condition& condition) const { return std::visit(*this, condition.test); }

  bool operator()(const when::All& all) const {
    return std::all_of(all.parts.begin(), all.parts.end(), *this);
  }
  bool operator()(const when::Any& any) const {
    return std::any_of(any.parts.begin(), any.parts.end(), *this);
  }
  bool operator()(const when::None& none) const {
    return std::none_of(none.parts.begin(), none.parts.end(), *this);
  }

  [[nodiscard]] int health(const Placement& placed) const {
    const RoomId room = room_of(state, placed);
    return room ? state.health(room, placed.creature) : 0;
  }

  bool operator()(const when::Health& test) const {
    return test.of ? passes(health(*test.of), test) : actor && passes(state.health(actor), test);
  }
  bool operator()(const when::Dead& test) const {
    return std::all_of(test.all.begin(), test.all.end(),
                       [&](const Placement& one) { return health(one) == 0; });
  }
  bool operator()(when::In test) const { return actor && state.hero(actor).room == test.room; }
  bool operator()(when::Occupied test) const {
    return count_standing(state, test.room, test.count) >= test.count;
  }
  bool operator()(when::Status test) const {
    return state.game.statuses.contains(test.status) ||
           (actor && state.hero(actor).statuses.contains(test.status));
  }
  bool operator()(const when::Counter& test) const {
    if (test.on_hero && !actor) {
      return false;
    }
    const int count = test.on_hero ? counter_of(state, actor, test.counter)
                                   : counter_of(state, cause, test.counter);
    return count >= test.least && count <= test.most;
  }
  bool operator()(const when::Door& test) const {
    return state.open_state(*state.world.room(test.way.room).exit(test.way.direction)) >=
           test.open_state;
  }
  bool operator()(const when::Carries& test) const {
    return actor && count_carried(state, actor, test.item, test.hero_only) >= test.count;
  }
  bool operator()(const when::Lies& test) const {
    return (test.room || actor) &&
           count_among(state, state.items_lying_in(test.room ? test.room : state.hero(actor).room),
                       test.item) >= test.count;
  }
  bool operator()(const when::Quest& test) const {
    const int* steps = steps_done(state, actor, test.quest);
    if (steps == nullptr) {
      return test.stage == QuestStage::Unstarted;
    }
    return test.stage == (*steps == kQuestDone ? QuestStage::Done : QuestStage::Active);
  }
  bool operator()(when::Gold test) const { return actor && state.hero(actor).gold >= test.least; }
  bool operator()(when::Level test) const { return actor && level_of(state, actor) >= test.least; }
  bool operator()(when::Class test) const {
    return actor && state.hero(actor).hero_class == test.id;
  }
  bool operator()(when::Affected test) const {
    return actor && stacks_of(state.hero(actor).combat, test.affect) > 0;
  }

  bool operator()(when::Hour test) const {
    const int hour = hour_of(state);
    return test.from < test.to ? hour >= test.from && hour < test.to
                               : hour >= test.from || hour < test.to;
  }

  bool operator()(when::Number test) const {
    return cause.number && *cause.number >= test.least && *cause.number <= test.most;
  }

  bool operator()(const when::Text& test) const {
    return contains(test.phrases, phrase_of(cause.text));
  }

  bool operator()(when::Pet test) const {
    return actor && std::any_of(state.hero(actor).pets.begin(), state.hero(actor).pets.end(),
                                [&](const Pet& one) { return one.creature.kind == test.creature; });
  }

  bool operator()(const when::Won& test) const {
    const int* wins = actor ? find_in(state.hero(actor).wins, test.world) : nullptr;
    return wins != nullptr && *wins >= test.count;
  }
  bool operator()(when::Achieved test) const {
    return actor && state.story(actor).achieved.contains(test.achievement);
  }
  bool operator()(when::Banked test) const {
    return actor && state.hero(actor).banked >= test.least;
  }
  bool operator()(const when::Channel& test) const {
    return actor && contains(state.hero(actor).channels, test.name);
  }
};

}  // namespace

bool passes(int health, const when::Health& condition) {
  switch (condition.comparison) {
    case Comparison::Less:
      return health < condition.number;
    case Comparison::AtMost:
      return health <= condition.number;
    case Comparison::Equal:
      return health == condition.number;
    case Comparison::Unequal:
      return health != condition.number;
    case Comparison::AtLeast:
      return health >= condition.number;
    case Comparison::More:
      return health > condition.number;
  }
  return false;
}

bool holds(const State& state, const Condition& condition, HeroId actor) {
  return holds(state, condition, Cause{actor});
}

bool holds(const State& state, const Condition& condition, const Cause& cause) {
  return ConditionEvaluator{state, cause}(condition);
}

int count_carried(const State& state, HeroId id, ItemId kind, bool hero_only) {
  int count = 0;
  for (const HeroId one : hero_only ? std::vector{id} : state.companions(id)) {
    count += count_among(state, state.hero(one).items, kind);
  }
  return count;
}

}  // namespace world
