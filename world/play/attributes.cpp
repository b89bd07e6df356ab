#include "world/play/attributes.h"

#include <algorithm>
#include <utility>

#include "world/model/contains.h"
#include "world/play/split.h"

namespace world {

namespace {

void add_affects(const State& state, const CombatState& combat, Stats& stats) {
  for (const Affect& affect : combat.affects) {
    if (const AffectKind* kind = find_in(state.world.affects, affect.kind)) {
      stats.add(kind->stats, affect.stacks);
    }
  }
}

void add_passives(const State& state, const std::vector<SkillId>& skills, Stats& stats) {
  for (const SkillId id : skills) {
    if (const std::optional<Stats>& passive = state.world.skills.at(id).passive) {
      stats.add(*passive);
    }
  }
}

}  // namespace

Layers layers_of(const State& state, HeroId id) {
  const int gained = level_of(state, id) - 1;
  Layers layers{state.world.hero, {}, {}, {}};
  layers.level.add(state.world.per_level, gained);
  if (const HeroClass* hero_class = class_of(state, id)) {
    layers.base.add(hero_class->stats);
    layers.level.add(hero_class->per_level, gained);
  }
  add_passives(state, skills_of(state, {}, id), layers.level);
  for (const Item& item : worn_by(state, id)) {
    layers.equipment.add(state.world.kind(item).stats);
  }
  add_affects(state, state.hero(id).combat, layers.affects);
  return layers;
}

Stats stats_of(const State& state, HeroId id) {
  const Hero& hero = state.hero(id);
  if (!hero.hero_class && hero.experience == 0 && hero.worn.empty() &&
      hero.combat.affects.empty()) {
    return state.world.hero;
  }
  Layers layers = layers_of(state, id);
  for (const Stats* layer : {&layers.level, &layers.equipment, &layers.affects}) {
    layers.base.add(*layer);
  }
  layers.base.hp = std::max(1, layers.base.hp);
  return std::move(layers.base);
}

Stats stats_of(const State& state, RoomId room, Creature creature) {
  Stats stats = state.world.kind(creature).stats;
  const int hp = stats.hp;
  add_passives(state, skills_of(state, room, creature), stats);
  add_affects(state, state.creature(room, creature).combat, stats);
  stats.hp = hp == 0
                 ? 0
                 : std::max(1, scaled(state, room, stats.hp,
                                      is_wild(state, room, creature) ? state.world.scaling_hp : 0,
                                      state.creature(room, creature).heroes));
  return stats;
}

bool is_wild(const State& state, RoomId room, const Thing& who) {
  return std::holds_alternative<Creature>(who) && !state.master_of(room, who);
}

int heroes_against(const State& state, RoomId room) {
  if (const std::optional<Fight>& fight = state.room(room).fight;
      fight && state.world.is_shared()) {
    return static_cast<int>(
        std::count_if(fight->order.begin(), fight->order.end(),
                      [](const Fighter& one) { return std::holds_alternative<HeroId>(one.who); }));
  }
  const bool has_own_fight = is_split(state) && state.count_heroes_in(room) > 0;
  return static_cast<int>(state.count_heroes_in(has_own_fight ? room : state.game.progress.scene));
}

int scaled(const State& state, RoomId room, int amount, int percent, int least_heroes) {
  if (percent == 0) {
    return amount;
  }
  const std::int64_t heroes = std::max({1, least_heroes, heroes_against(state, room)});
  return capped(amount * (100 + percent * (heroes - 1)) / 100);
}

Stats stats_of(const State& state, RoomId room, const Thing& who) {
  const auto* id = std::get_if<HeroId>(&who);
  return id != nullptr ? stats_of(state, *id) : stats_of(state, room, std::get<Creature>(who));
}

int health_of(const State& state, RoomId room, const Thing& who) {
  const auto* id = std::get_if<HeroId>(&who);
  return id != nullptr ? state.health(*id) : state.health(room, std::get<Creature>(who));
}

int mana_of(const State& state, RoomId room, const Thing& who) {
  return std::max(0,
                  stats_of(state, room, who).mana - combat_state_of(state, room, who).mana_spent);
}

const CombatState& combat_state_of(const State& state, RoomId room, const Thing& who) {
  const auto* id = std::get_if<HeroId>(&who);
  return id != nullptr ? state.hero(*id).combat
                       : state.creature(room, std::get<Creature>(who)).combat;
}

std::vector<SkillId> skills_of(const State& state, RoomId room, const Thing& who) {
  std::vector<SkillId> skills;
  const auto add = [&](const std::vector<SkillId>& more) {
    for (const SkillId id : more) {
      if (state.world.skills.contains(id) && !contains(skills, id)) {
        skills.push_back(id);
      }
    }
  };
  if (const auto* creature = std::get_if<Creature>(&who)) {
    const CreatureKind& kind = state.world.kind(*creature);
    add(kind.skills);
    for (std::size_t i = 0;
         i < kind.phases.size() && std::cmp_less(i, state.creature(room, *creature).phases); ++i) {
      add(kind.phases[i].skills);
    }
  } else if (const HeroClass* hero_class = class_of(state, std::get<HeroId>(who))) {
    add(hero_class->skills);
    add(state.hero(std::get<HeroId>(who)).learnt);
  }
  return skills;
}

bool has_affect_with(const State& state, const CombatState& combat, bool AffectKind::*trait) {
  return std::any_of(combat.affects.begin(), combat.affects.end(), [&](const Affect& affect) {
    const AffectKind* kind = find_in(state.world.affects, affect.kind);
    return kind != nullptr && kind->*trait;
  });
}

int stacks_of(const CombatState& combat, AffectId affect) {
  const auto found = std::find_if(combat.affects.begin(), combat.affects.end(),
                                  [&](const Affect& one) { return one.kind == affect; });
  return found == combat.affects.end() ? 0 : found->stacks;
}

int level_of(const State& state, HeroId id) {
  const std::vector<int>& needed = state.world.experience;
  return 1 + static_cast<int>(
                 std::upper_bound(needed.begin(), needed.end(), state.hero(id).experience) -
                 needed.begin());
}

int skill_points(const State& state, HeroId id) {
  const HeroClass* hero_class = class_of(state, id);
  if (hero_class == nullptr || hero_class->branches.empty()) {
    return 0;
  }
  const std::vector<SkillId>& learnt = state.hero(id).learnt;
  const auto spent = std::count_if(learnt.begin(), learnt.end(),
                                   [&](SkillId one) { return state.world.skills.contains(one); });
  return std::max(0, level_of(state, id) - 1 - static_cast<int>(spent));
}

const HeroClass* class_of(const State& state, HeroId id) {
  return find_in(state.world.classes, state.hero(id).hero_class);
}

bool needs_class(const State& state, HeroId id) {
  return !state.world.classes.empty() && !state.world.classless && class_of(state, id) == nullptr;
}

std::vector<Item> worn_by(const State& state, HeroId id) {
  const Hero& hero = state.hero(id);
  std::vector<Item> worn;
  for (const Item& item : hero.items) {
    if (contains(hero.worn, item.id) && !state.world.kind(item).slot.empty()) {
      worn.push_back(item);
    }
  }
  return worn;
}

bool may_use(const State& state, HeroId id, const ItemKind& kind) {
  return kind.classes.empty() || contains(kind.classes, state.hero(id).hero_class);
}

}  // namespace world
