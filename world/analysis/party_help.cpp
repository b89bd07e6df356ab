#include "world/analysis/party_help.h"

#include <algorithm>

#include "world/analysis/scripts.h"

namespace world {
bool party_may_help(const World& world) {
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
  const auto reads_health = [](const TestFootprint& footprint) {
    return std::any_of(footprint.reads.begin(), footprint.reads.end(),
                       [](const Read& read) { return read.subject == Subject::Health; });
  };
  const auto look_at = [&](const Condition& test, bool /*positive*/) {
    const TestFootprint footprint = footprint_of(world, test);
    // Several heroes can also leave a creature with wounds that one could not.
    helps = helps || footprint.scope == Scope::Hero || reads_health(footprint);
  };
  for (const Script& script : scripts_of(world)) {
    // Each member arrives, and each can fall while the others play on.
    helps = helps || (script.trigger != nullptr && (script.trigger->pattern.verb == verb::kArrive ||
                                                    script.trigger->pattern.verb == verb::kFall));
    // The usual `lose-condition` is about the hero's health, which only fights and effects change.
    const bool is_usual = world.lose && script.condition == &*world.lose &&
                          parts_of(*world.lose) == nullptr &&
                          reads_health(footprint_of(world, *world.lose));
    if (script.condition != nullptr && !is_usual) {
      each_test(*script.condition, look_at);
    }
    each_effect(*script.effects, [&](const Effect& effect, const EffectFootprint& does) {
      helps = helps || does.scope == Scope::Hero ||
              (needs_no_actor(effect.applies_to) && does.text == nullptr);
      if (does.choice != nullptr) {
        each_test(does.choice->condition, look_at);
      }
    });
  }
  return helps;
}

}  // namespace world
