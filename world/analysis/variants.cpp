#include "world/analysis/variants.h"

#include <algorithm>

#include "world/analysis/balance.h"

namespace world {

namespace {

/// A fight is taken as won if one hero wins it this often.
constexpr int kRunsOfAFight = 20;
constexpr int kWinsOfAFight = 10;

/// Takes the dice out of the effects that change only words.
void settle_chatter(Effects& effects, const Relevance& relevance) {
  for (Effect& effect : effects) {
    if (auto* choice = std::get_if<effect::Choose>(&effect.what)) {
      settle_chatter(choice->then, relevance);
      settle_chatter(choice->otherwise, relevance);
    }
    const bool is_chatter = !relevance.matters(effect) && footprint_of(effect).wait == nullptr &&
                            !std::holds_alternative<effect::Choose>(effect.what);
    effect.chance = is_chatter ? 100 : effect.chance;
  }
}

/// Those whose health is tested.
IdSet<CreatureId> watched_creatures(const World& world) {
  IdSet<CreatureId> watched;
  const auto note = [&](const Read& read, bool /*positive*/) {
    if (read.subject == Subject::Health && read.creature) {
      watched.insert(read.creature->creature.kind);
    }
  };
  for (const Script& script : scripts_of(world)) {
    if (script.condition != nullptr) {
      each_read(world, *script.condition, note);
    }
  }
  return watched;
}

std::vector<CreatureId> foes_of(const World& world, const Encounter& encounter) {
  std::vector<CreatureId> foes = encounter.creatures;
  for (const Creature& placed :
       foes.empty() ? world.room(encounter.room ? encounter.room : world.start).creatures
                    : std::vector<Creature>()) {
    foes.push_back(placed.kind);
  }
  std::erase_if(foes, [&](CreatureId id) { return world.creatures.at(id).peaceful; });
  return foes;
}

/// It falls to the first blow that can wound it, and does next to nothing until then.
void disarm(CreatureKind& kind) {
  std::erase_if(kind.stats.resistances, [](const auto& one) { return one.second < 100; });
  kind.stats = {.hp = 1,
                .evasion = -kLargestAmount / 2,
                .speed = -kLargestAmount / 2,
                .resistances = kind.stats.resistances,
                .damage = {kind.stats.damage || !kind.skills.empty() ? 1 : 0},
                .type = kind.stats.type};
  kind.skills.clear();
  kind.on_hit.clear();
}

}  // namespace

World without_flavour_triggers(const World& world, const Relevance& relevance) {
  World bare = world;
  const auto strip = [&](std::vector<Trigger>& triggers, bool consumable) {
    // A trigger that only shows text can still fire, and so stop another's `fail` from vetoing.
    const bool bars = std::any_of(triggers.begin(), triggers.end(), can_veto);
    std::erase_if(triggers, [&](const Trigger& one) {
      return !bars && !consumable && one.pattern.verb != verb::kGive &&
             one.pattern.verb != verb::kPay && !relevance.matters(one);
    });
    for (Trigger& one : triggers) {
      settle_chatter(one.effects, relevance);
    }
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

Walkover with_fights_won(const World& world, const std::vector<ClassId>& party) {
  const IdSet<CreatureId> watched = watched_creatures(world);
  auto easy = std::make_shared<World>(world);
  Walkover walkover;
  IdSet<CreatureId> unbeaten;
  for (const Encounter& encounter : world.encounters) {
    const bool is_won = simulate(world, encounter, party, kRunsOfAFight, 1).wins >= kWinsOfAFight;
    for (const CreatureId foe : foes_of(world, encounter)) {
      if (!is_won || watched.contains(foe) || world.creatures.at(foe).stats.hp == 0) {
        unbeaten.insert(foe);
      } else {
        walkover.encounters.emplace(foe, encounter.key);
      }
    }
  }
  std::erase_if(walkover.encounters, [&](const auto& one) { return unbeaten.contains(one.first); });
  for (const auto& [foe, key] : walkover.encounters) {
    disarm(easy->creatures.at(foe));
  }
  walkover.world = std::move(easy);
  return walkover;
}

World without_an_opening(World world) {
  const auto is_opening = [](const Trigger& one) {
    return one.pattern.verb == verb::kArrive || one.pattern.verb == verb::kEnter ||
           one.pattern.verb == verb::kGreet;
  };
  std::erase_if(world.triggers, is_opening);
  std::erase_if(world.rooms.at(world.start).triggers, is_opening);
  for (const Creature& creature : world.room(world.start).creatures) {
    std::erase_if(world.creatures.at(creature.kind).triggers, is_opening);
    world.creatures.at(creature.kind).aggressive = false;
  }
  world.watched_rooms.clear();
  world.quest_order.clear();
  return world;
}

}  // namespace world
