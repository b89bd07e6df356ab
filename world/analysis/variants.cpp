#include "world/analysis/variants.h"

#include <algorithm>

namespace world {

World without_flavour_triggers(const World& world, const Relevance& relevance) {
  World bare = world;
  const auto strip = [&](std::vector<Trigger>& triggers, bool consumable) {
    // A trigger that only shows text can still fire, and so stop another's `fail` from vetoing.
    const bool bars = std::any_of(triggers.begin(), triggers.end(), can_veto);
    std::erase_if(triggers, [&](const Trigger& one) {
      return !bars && !consumable && one.pattern.verb != verb::kGive &&
             one.pattern.verb != verb::kPay && !relevance.matters(one);
    });
  };
  strip(bare.triggers, false);
  for (const auto& entry : bare.rooms) {
    Room& room = bare.rooms.at(entry.first);
    strip(room.triggers, false);
    for (Exit& exit : room.exits) {
      if (exit.fittings) {
        // Copy first, because the original world shares the pointer.
        exit.fittings = std::make_shared<Exit::Fittings>(*exit.fittings);
        strip(exit.fittings->triggers, false);
      }
    }
  }
  for (const auto& entry : bare.items) {
    ItemKind& kind = bare.items.at(entry.first);
    strip(kind.triggers, kind.consumable);
  }
  for (const auto& entry : bare.creatures) {
    CreatureKind& kind = bare.creatures.at(entry.first);
    strip(kind.triggers, false);
  }
  return bare;
}

World with_initiative(World world, bool hero_first) {
  constexpr int kDieSpan = 19;
  const bool speed_varies =
      !world.classes.empty() || !world.affects.empty() || world.per_level.speed != 0 ||
      std::any_of(world.items.begin(), world.items.end(),
                  [](const auto& item) { return item.second.stats.speed != 0; });
  if (world.flee_chance < 100) {
    return world;  // Speed then affects fleeing too, so it must not be changed.
  }
  for (const auto& entry : world.creatures) {
    CreatureKind& kind = world.creatures.at(entry.first);
    const int lead = kind.stats.speed - world.hero.speed;
    // A tie goes to the creature, which was there first.
    const bool first =
        hero_first ? !speed_varies && lead >= kDieSpan : speed_varies || lead >= -kDieSpan;
    kind.stats.speed = first ? kLargestAmount / 2 : -kLargestAmount / 2;
  }
  return world;
}

}  // namespace world
