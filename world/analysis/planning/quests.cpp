#include "world/analysis/planning/translator.h"

namespace world::planning {

Test Translator::is_met(QuestId id, int number) {
  const Quest& quest = world.quests.at(id);
  if (number == kNone) {
    return quest.automatic ? holds({when::Quest{id, QuestStage::Unstarted}}, {}) : kNever;
  }
  const Step& step = quest.steps[static_cast<std::size_t>(number)];
  return b.all({b.is(this->quest(id), number + 1),
                step.reach ? b.is(Task::kRoom, index_of(step.reach)) : kAlways,
                step.fetch ? carries(step.fetch, step.count) : kAlways,
                step.kill && !step.fetch
                    ? b.range(b.variable({Sort::Kills, step.kill.value}), step.count, kMost)
                    : kAlways});
}

Code Translator::complete(QuestId id, int number) {
  return b.shared({id.value, static_cast<std::uint64_t>(number)}, [&] {
    const Quest& quest = world.quests.at(id);
    Codes steps{b.set(this->quest(id), number + 2)};
    if (number == kNone) {
      return steps.front();
    }
    const Step& step = quest.steps[static_cast<std::size_t>(number)];
    for (int taken = 0; step.fetch && step.talk && taken < std::min(step.count, 100); ++taken) {
      steps.push_back(take_away(step.fetch, {}));
    }
    steps.push_back(run(step.effects, Scene()));
    steps.push_back(std::cmp_equal(number + 1, quest.steps.size()) ? run(quest.reward, Scene())
                                                                   : kNothing);
    return b.limit(quest.repeat > 0 ? Tests() : Tests{b.range(this->quest(id), 0, number + 1)},
                   b.sequence(steps));
  });
}

void Translator::each_step(CreatureId talking,
                           const std::function<void(QuestId, int)>& visit) const {
  for (const QuestId id : world.quest_order) {
    if (!talking) {
      visit(id, kNone);
    }
    int number = 0;
    for (const Step& step : world.quests.at(id).steps) {
      if (step.talk == talking) {
        visit(id, number);
      }
      ++number;
    }
  }
}

Code Translator::review_quests(CreatureId talking) {
  return b.shared({routine_named("quests"), talking.value}, [&] {
    Codes steps{talking ? review_quests() : kNothing};
    each_step(talking, [&](QuestId id, int number) {
      steps.push_back(b.require(is_met(id, number), complete(id, number)));
    });
    return b.repeat(steps);
  });
}

}  // namespace world::planning
