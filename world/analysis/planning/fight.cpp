#include "world/analysis/planning/translator.h"

namespace world::planning {
namespace {

/// How unlikely a plan should think it that a creature dies of an affect.
constexpr int kOfAnAffect = 30;

}  // namespace

bool Translator::may_attack(const CreatureKind& kind) const {
  return !kind.peaceful || world.harm_peaceful;
}

Test Translator::may_be_fighting(int token, int room) {
  const CreatureKind& kind = things.creature(token);
  const bool starts_it = kind.aggressive || !kind.helps.empty();
  return b.all(
      {things.present(token, room), starts_it ? kAlways : b.is_set(task.tokens[token].stirred)});
}

Test Translator::may_be_fighting(int room) {
  Tests foes{world.harm_heroes && !task.is_alone() ? kMaybe : kNever};
  for (const auto& [kind, tokens] : task.creatures) {
    for (const int token : tokens) {
      foes.push_back(may_be_fighting(token, room));
    }
  }
  return b.any(foes);
}

Code Translator::count_kill(CreatureId kind) {
  return survey.counted.contains(kind)
             ? b.add(b.variable({Sort::Kills, kind.value}), 1, &world.creatures.at(kind))
             : kNothing;
}

Code Translator::leave_corpse(const CreatureKind& kind, int room) {
  std::int64_t gold = kind.gold.most();
  Codes steps;
  for (const ItemId& item : kind.carries) {
    steps.push_back(things.make(item, room, {&item}, kInCorpse));
  }
  for (const LootId id : kind.loot) {
    const LootTable& table = world.loot.at(id);
    Codes draws;
    int richest = 0;
    for (const LootTable::Entry& entry : table.entries) {
      richest = std::max(richest, entry.gold.most());
      draws.push_back(entry.item ? b.when(b.maybe(1), things.make(entry.item, room, {}, kInCorpse))
                                 : kNothing);
    }
    gold += std::int64_t{richest} * table.rolls;
    steps.push_back(b.repeat(draws));
  }
  steps.push_back(things.add_gold(capped(gold), &kind));
  steps.push_back(b.set(kind.corpse ? b.variable({Sort::Corpse}) : kNone, 1));
  return b.sequence(steps);
}

Code Translator::kill(int token, bool is_here) {
  return b.shared({routine_named("kill", token), is_here ? 1U : 0U}, [&] {
    const Token& one = task.tokens[token];
    const CreatureKind& kind = things.creature(token);
    Scene scene{.at = is_here ? one.home : kHere,
                .room = one.home != kNone || is_here ? one.home : kAnyRoom,
                .token = token};
    // A party shares experience that grows with its size.
    const int share = task.is_alone() ? 1 : std::max(1, (world.scaling_hp + 99) / 100);
    const Code rewards =
        b.sequence({leave_corpse(kind, scene.room),
                    gain_experience(capped(std::int64_t{kind.experience} * share), &kind),
                    count_kill(one.creature)});
    if (survey.moves_unawares) {
      scene.lose_track();
    }
    return b.limit(times_left(token),
                   b.sequence({things.destroy(token, scene.room),
                               survey.tamed.contains(one.creature) ? b.perhaps(rewards) : rewards,
                               fire({verb::kDeath}, scene)}));
  });
}

Code Translator::wound(int token) {
  return b.shared({routine_named("wound", token)}, [&] {
    const Token& one = task.tokens[token];
    const CreatureKind& kind = things.creature(token);
    Codes steps{b.set(one.stirred, 1)};
    for (const Phase& phase :
         kind.stats.hp > 0 ? std::span(kind.phases) : std::span<const Phase>()) {
      steps.push_back(b.perhaps(
          run(phase.effects, {.room = one.home != kNone ? one.home : kAnyRoom, .token = token})));
    }
    steps.push_back(kind.stats.hp > 0 ? b.when(b.only_if(things.exists(token)), kill(token, false))
                                      : kNothing);
    return b.sequence(steps);
  });
}

Code Translator::wound_any(int room) {
  return b.shared({routine_named("wound any", room)}, [&] {
    Codes ways;
    for (const auto& [kind, tokens] : task.creatures) {
      for (const int token : tokens) {
        const Test is_open = may_attack(world.creatures.at(kind)) ? things.present(token, room)
                                                                  : may_be_fighting(token, room);
        if (is_open != kNever) {
          ways.push_back(
              b.require(is_open, b.sequence({b.perhaps(provoke(token, room)), wound(token)})));
        }
      }
    }
    return b.repeat(ways);
  });
}

Code Translator::provoke(int token, int room) {
  return b.shared({routine_named("provoke", token), static_cast<std::uint64_t>(room)}, [&] {
    const Scene scene{.at = room == kAnyRoom ? kHere : room, .room = room, .token = token};
    const Code fired = fire({verb::kAttack}, Scene(scene));
    const Code stirred = b.set(task.tokens[token].stirred, 1);
    // A trigger may have parted them.
    return fired == kNothing || room == kAnyRoom
               ? b.sequence({fired, stirred})
               : b.sequence({fired, b.when(things.present(token, kHere), stirred)});
  });
}

Code Translator::succumb() {
  Tests ailments;
  for (const AffectId id : sorted_ids(world.affects)) {
    ailments.push_back(world.affects.at(id).damage ? b.is_set(b.variable({Sort::Affect, id.value}))
                                                   : kNever);
  }
  Codes deaths;
  for (const auto& [kind, tokens] : task.creatures) {
    for (const int token : tokens) {
      deaths.push_back(b.require(
          b.all({things.exists(token), b.is_set(task.tokens[token].stirred)}), wound(token)));
    }
  }
  return b.when(b.only_if(b.any(ailments), kOfAnAffect), b.repeat(deaths));
}

Code Translator::may_fall() {
  return b.shared({routine_named("fall")}, [&] {
    const Code fired = b.sequence({fire({verb::kFall}, Scene()), review_occupancy()});
    return task.is_alone() ? b.perhaps(fired) : b.repeat({fired});
  });
}

}  // namespace world::planning
