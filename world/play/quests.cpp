#include "world/play/quests.h"

#include <algorithm>
#include <set>
#include <utility>

#include "world/play/attributes.h"
#include "world/play/audience.h"
#include "world/play/clock.h"
#include "world/play/conditions.h"
#include "world/play/effects.h"
#include "world/play/items.h"
#include "world/play/outlines.h"

namespace world {

namespace {

/// Null if the quest is not active, or a reload has removed all its remaining steps.
const Step* current_step(const State& state, HeroId id, QuestId quest) {
  const int* done = find_in(state.story(id).quests, quest);
  const std::vector<Step>& steps = state.world.quests.at(quest).steps;
  return done == nullptr || *done == kQuestDone || std::cmp_greater_equal(*done, steps.size())
             ? nullptr
             : &steps[static_cast<std::size_t>(*done)];
}

std::vector<HeroId> sharers(const State& state, HeroId id) {
  return state.world.is_shared() ? std::vector{id} : everyone(state);
}

bool is_met(const State& state, HeroId id, const Step& step, CreatureId talking) {
  return (!step.talk || step.talk == talking) &&
         (!step.reach || state.hero(id).room == step.reach) &&
         ((!step.kill && !step.fetch) || tally(state, id, step) >= step.count);
}

/// Whether a satisfied step is still held; see hold_met_steps(). A kill step, which may have
/// nothing left to kill, or a removed step is released after kLongestHold ticks.
bool is_held(Change& change, HeroId id, QuestId quest, const Step* step) {
  constexpr int kLongestHold = 50;
  const HeldStep* held = find_in(change.story(id).held, quest);
  if (held == nullptr) {
    return false;
  }
  const int count = step != nullptr ? tally(change, id, *step) : 0;
  if (count < held->tally) {
    change.edit_story(id).held.at(quest).tally = count;
    return true;
  }
  const bool lapsed =
      (step == nullptr || step->kill) && change.progress().clock >= held->since + kLongestHold;
  return count == held->tally && !lapsed;
}

void release(Change& change, HeroId id, QuestId quest) {
  if (change.story(id).held.contains(quest)) {
    change.edit_story(id).held.erase(quest);
  }
}

void begin(Change& change, HeroId id, QuestId quest) {
  if (steps_done(change, id, quest) != nullptr) {
    return;
  }
  note_outline(change, steps_of(quest));
  Story& story = change.edit_story(id);
  if (!story.quests.insert_or_assign(quest, 0).second) {
    story.repeats[quest].kills = story.kills;
    for (const OutlineEntry& step : change.game.outlines.at(steps_of(quest)).entries) {
      story.spent.erase(step.kept);
    }
  }
  change.tell(sharers(change, id), event::QuestMoved{quest, 0, true});
}

void complete(Change& change, HeroId id, QuestId quest_id, const Step& step) {
  release(change, id, quest_id);
  const Quest& quest = change.world.quests.at(quest_id);
  int next = next_step(change, id, quest_id, change.story(id).quests.at(quest_id) + 1);
  next = std::cmp_less(next, quest.steps.size()) ? next : kQuestDone;
  change.edit_story(id).quests[quest_id] = next;
  if (next == kQuestDone && quest.repeat > 0) {
    change.edit_story(id).repeats[quest_id] = {change.progress().date};
  }
  for (int taken = 0; step.fetch && step.talk && taken < step.count; ++taken) {
    take_away(change, id, step.fetch);
  }
  run_effects(change, {id, change.hero(id).room, {}, {}, true}, step.effects);
  change.tell(sharers(change, id), event::QuestMoved{quest_id, next, false});
  if (next != kQuestDone) {
    return;
  }
  run_effects(change, {id, change.hero(id).room, {}, {}, true}, quest.reward);
}

}  // namespace

std::int64_t seconds_to_repeat(const State& state, HeroId id, QuestId quest) {
  const Repeat* last = find_in(state.story(id).repeats, quest);
  return last != nullptr ? seconds_left(state, last->finished, state.world.quests.at(quest).repeat)
                         : 0;
}

const int* steps_done(const State& state, HeroId id, QuestId quest) {
  const int* done = find_in(state.story(id).quests, quest);
  const bool is_open_again = done != nullptr && *done == kQuestDone &&
                             state.world.quests.at(quest).repeat > 0 &&
                             seconds_to_repeat(state, id, quest) == 0;
  return is_open_again ? nullptr : done;
}

void start_quest(Change& change, HeroId id, QuestId quest) {
  if (const int* done = steps_done(change, id, quest); done != nullptr && *done == kQuestDone) {
    change.tell({id}, event::QuestAlreadyDone{quest, seconds_to_repeat(change, id, quest)});
  }
  for (const HeroId companion : change.companions(id)) {
    begin(change, companion, quest);
    change.heroes.edit(companion);  // So that their quests are reviewed.
  }
}

void count_kill(Change& change, const std::vector<HeroId>& victors, CreatureId kind) {
  const auto counts_it = [&](const auto& entry) {
    return std::any_of(entry.second.steps.begin(), entry.second.steps.end(),
                       [&](const Step& step) { return step.kill == kind; });
  };
  if (std::none_of(change.world.quests.begin(), change.world.quests.end(), counts_it)) {
    return;
  }
  std::set<HeroId> counted;
  for (const HeroId id : victors) {
    change.heroes.edit(id);
    if (!counted.insert(change.story_key(id)).second) {
      continue;
    }
    ++change.edit_story(id).kills[kind];
    for (const QuestId quest : change.world.quest_order) {
      if (const Step* step = current_step(change, id, quest);
          step != nullptr && step->kill == kind && tally(change, id, *step) < step->count) {
        change.tell(sharers(change, id),
                    event::QuestCounted{quest, tally(change, id, *step), step->count});
      }
    }
  }
}

int tally(const State& state, HeroId id, const Step& step) {
  if (step.fetch) {
    return count_carried(state, id, step.fetch, state.world.is_shared());
  }
  const int* kills = find_in(state.story(id).kills, step.kill);
  const Repeat* last = find_in(state.story(id).repeats, step.quest);
  const int* earlier = last != nullptr ? find_in(last->kills, step.kill) : nullptr;
  return (kills != nullptr ? *kills : 0) - (earlier != nullptr ? *earlier : 0);
}

bool delivers(const State& state, HeroId id, ItemId item, CreatureId to) {
  const std::vector<QuestId>& quests = state.world.quest_order;
  return std::any_of(quests.begin(), quests.end(), [&](QuestId quest) {
    const Step* step = current_step(state, id, quest);
    return step != nullptr && step->fetch == item && step->talk && is_met(state, id, *step, to);
  });
}

void hold_met_steps(Change& change, HeroId id) {
  for (const auto& [quest, done] : change.story(id).quests) {
    if (done == kQuestDone || !change.world.quests.contains(quest)) {
      continue;
    }
    const Step* step = current_step(change, id, quest);
    if (step != nullptr && !is_met(change, id, *step, {})) {
      release(change, id, quest);
      continue;
    }
    const HeldStep now{step != nullptr ? tally(change, id, *step) : 0, change.progress().clock};
    change.edit_story(id).held.try_emplace(quest, now).first->second.tally = now.tally;
  }
}

bool review_quests(Change& change, HeroId id, CreatureId talking) {
  // A reload never completes a step.
  if (change.reconciling) {
    return false;
  }
  bool any = false;
  std::set<QuestId> discussed;
  // One quest's reward can start or finish another.
  for (bool moved = true; std::exchange(moved, false);) {
    for (const QuestId quest : change.world.quest_order) {
      if (const Quest& one = change.world.quests.at(quest);
          one.automatic && !needs_class(change, id) &&
          (!one.draft || one.draft == change.world.draft_at(change.hero(id).room))) {
        begin(change, id, quest);
      }
      const int* done = find_in(change.story(id).quests, quest);
      if (done == nullptr || *done == kQuestDone) {
        continue;
      }
      const Step* step = current_step(change, id, quest);
      if (step != nullptr && !is_met(change, id, *step, talking)) {
        release(change, id, quest);
      } else if (!is_held(change, id, quest, step) &&
                 (step == nullptr || !step->talk || discussed.insert(quest).second)) {
        static const Step nothing_left;
        complete(change, id, quest, step != nullptr ? *step : nothing_left);
        any = moved = true;
      }
    }
  }
  return any;
}

}  // namespace world
