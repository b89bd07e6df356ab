#include "world/analysis/needed.h"

#include <algorithm>

#include "world/analysis/scripts.h"

namespace world {
namespace {

bool is_named_by(const World& world, const Script& script, ItemId id) {
  const auto* target =
      script.trigger != nullptr ? std::get_if<ItemId>(&script.trigger->pattern.target) : nullptr;
  bool named = target != nullptr && *target == id;
  const auto note = [&](const Read& read, bool /*positive*/) {
    named = named || (read.id == id.value &&
                      (read.subject == Subject::ItemCarried || read.subject == Subject::ItemLying));
  };
  if (script.condition != nullptr) {
    each_read(world, *script.condition, note);
  }
  each_effect(*script.effects, [&](const Effect& /*effect*/, const EffectFootprint& does) {
    if (does.choice != nullptr) {
      each_read(world, does.choice->condition, note);
    }
  });
  return named;
}

/// Whether using it can change more than a hero's own state.
bool changes_the_game(const ItemKind& kind) {
  bool changes = !kind.parts.empty() || kind.light;
  for (const Trigger& trigger : kind.triggers) {
    each_effect(trigger.effects, [&](const Effect& /*effect*/, const EffectFootprint& does) {
      changes = changes || does.call != nullptr;
      for (const Write& write : does.writes()) {
        changes = changes || (write.subject != Subject::Health && write.subject != Subject::Mana &&
                              write.subject != Subject::Affect);
      }
    });
  }
  return changes;
}

}  // namespace

bool is_needed(const World& world, ItemId id) {
  const ItemKind& kind = world.items.at(id);
  bool needed = changes_the_game(kind) || is_named_by_script(world, kind.key);
  for (const auto& [room_id, room] : world.rooms) {
    needed = needed || std::any_of(room.exits.begin(), room.exits.end(),
                                   [&](const Exit& exit) { return exit.key == id; });
  }
  for (const auto& [other_id, other] : world.items) {
    needed = needed || other.lock_key == id;
  }
  for (const auto& [creature_id, creature] : world.creatures) {
    needed =
        needed || std::count(creature.weaknesses.begin(), creature.weaknesses.end(), kind.type) > 0;
  }
  for (const auto& [quest_id, quest] : world.quests) {
    needed = needed || std::any_of(quest.steps.begin(), quest.steps.end(),
                                   [&](const Step& step) { return step.fetch == id; });
  }
  const std::vector<Script> scripts = needed ? std::vector<Script>() : scripts_of(world);
  return needed || std::any_of(scripts.begin(), scripts.end(), [&](const Script& script) {
           return is_named_by(world, script, id);
         });
}

}  // namespace world
