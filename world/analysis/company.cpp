#include "world/analysis/company.h"

#include <algorithm>

#include "world/analysis/scripts.h"
#include "world/model/contains.h"
#include "world/play/effects.h"

namespace world {
namespace {

// These two list what is known not to depend on party size, so that a new type defaults to false.
bool is_same_for_all(const Condition& test) {
  const auto* counter = std::get_if<when::Counter>(&test.test);
  const auto* carries = std::get_if<when::Carries>(&test.test);
  return (counter != nullptr && !counter->on_hero) || (carries != nullptr && !carries->hero_only) ||
         is_one_of<when::Status, when::In, when::Door, when::Lies, when::Dead, when::Quest>(
             test.test);
}

bool is_same_for_all(const Effect& effect) {
  return !needs_actor(effect) ||
         is_one_of<effect::Tell, effect::Take, effect::Move, effect::StartQuest>(effect.what) ||
         (is_one_of<effect::Give>(effect.what) && effect.aim != Aim::Party);
}

}  // namespace

bool company_may_help(const World& world) {
  // A party has a second hand and a second kit. One member can leave, and so drop what cannot be
  // dropped, or be given things, and two can give different answers in one conversation.
  const auto is_better_shared = [](const auto& entry) {
    const ItemKind& kind = entry.second;
    return kind.carry == Carry::Hand || kind.answers_to(verb::kDrop) ||
           kind.answers_to(verb::kGive) || (!kind.slot.empty() && !kind.triggers.empty());
  };
  bool helps = !world.classes.empty() || !world.kit.items.empty() || world.kit.gold > 0 ||
               !world.dialogues.empty() || world.harm_heroes ||
               std::any_of(world.items.begin(), world.items.end(), is_better_shared);
  const auto look_at = [&](const Condition& test, bool /*positive*/) {
    helps = helps || !is_same_for_all(test);
  };
  for (const Script& script : scripts_of(world)) {
    // The usual `lose-condition` is about the hero's health, which only fights and effects change.
    const bool is_usual =
        world.lose && script.condition == &*world.lose && is_one_of<when::Health>(world.lose->test);
    if (script.condition != nullptr && !is_usual) {
      each_test(*script.condition, look_at);
    }
    each_effect(*script.effects, [&](const Effect& effect) {
      helps = helps || !is_same_for_all(effect);
      if (const auto* choice = std::get_if<effect::Choose>(&effect.what)) {
        each_test(choice->condition, look_at);
      }
    });
  }
  return helps;
}

}  // namespace world
