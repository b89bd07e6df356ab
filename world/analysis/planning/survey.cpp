#include "world/analysis/planning/survey.h"

#include <algorithm>
#include <array>

#include "world/model/contains.h"

namespace world::planning {
namespace {

/// Whether it does more than show text and restore a hero.
bool changes_the_game(const Effects& effects) {
  bool changes = false;
  each_effect(effects, [&](const Effect& /*effect*/, const EffectFootprint& does) {
    changes = changes || does.call != nullptr ||
              std::any_of(does.writes().begin(), does.writes().end(), [](const Write& write) {
                return !write.raises(Subject::Health) && write.subject != Subject::Mana;
              });
  });
  return changes;
}

bool can_follow_an_effect(const Script& script) {
  constexpr std::array kEvents{verb::kChange, verb::kGameChange, verb::kDeath,  verb::kFall,
                               verb::kLevel,  verb::kAttack,     verb::kAppear, verb::kRemove};
  return script.trigger != nullptr ? contains(kEvents, script.trigger->pattern.verb)
                                   : script.owner.starts_with("creature ");
}

}  // namespace

bool is_upsetting(const EffectFootprint& does) {
  return does.lowers(Subject::Health) || does.raises(Subject::Affect) ||
         does.raises(Subject::CreatureProvoked) || does.raises(Subject::CreaturePresent) ||
         does.raises(Subject::ItemLying) || does.raises(Subject::HeroInRoom);
}

Survey::Survey(const World& surveyed)
    : world(surveyed),
      scripts(scripts_of(surveyed)),
      has_chains_(std::any_of(scripts.begin(), scripts.end(), [](const Script& one) {
        return one.trigger != nullptr && can_follow_an_effect(one);
      })) {
  for (const Script& script : scripts) {
    if (script.condition != nullptr) {
      note_test(*script.condition);
    }
    if (const Trigger* trigger = script.trigger) {
      tests_gold = tests_gold || trigger->pattern.verb == verb::kPay;
      lends = lends || trigger->pattern.verb == verb::kArrive;
      if (const auto* item = std::get_if<ItemId>(&trigger->pattern.target)) {
        items[*item];
      }
    }
    // Another trigger of the same owner may take it first.
    note_moves(*script.effects, script.condition != nullptr && is_sole_taker(script)
                                    ? sure_items(*script.condition)
                                    : Items());
    bool is_later =
        script.trigger != nullptr && (script.trigger->delay > 0 || has_no_actor(*script.trigger));
    each_effect(*script.effects, [&](const Effect& effect, const EffectFootprint& does) {
      note_effect(effect, does);
      is_later = is_later || does.wait != nullptr;
      moves_in_time = moves_in_time || (does.raises(Subject::HeroInRoom) &&
                                        (is_later || can_follow_an_effect(script)));
      if (can_follow_an_effect(script)) {
        moves_unawares = moves_unawares || does.raises(Subject::HeroInRoom);
        upsets_unawares = upsets_unawares || is_upsetting(does);
      }
    });
  }
  for (const auto& [id, quest] : world.quests) {
    for (const Step& step : quest.steps) {
      items[step.fetch] = std::max(items[step.fetch], step.count);
      counted.insert(step.kill);
    }
  }
  for (const auto& [id, room] : world.rooms) {
    for (const Exit& exit : room.exits) {
      items[exit.key];
      door_rooms[exit.door].push_back(id);
      if (std::any_of(exit.triggers().begin(), exit.triggers().end(), [](const Trigger& one) {
            return one.pattern.verb == verb::kOpen || one.pattern.verb == verb::kClose;
          })) {
        closing_doors.insert(exit.door);
      }
    }
  }
  note_heroes();
  note_creatures();
  note_items();
}

Survey::Items Survey::sure_items(const Condition& condition) const {
  Items found;
  each_required(condition, [&](const Condition& test, bool positive) {
    for (const Read& read : footprint_of(world, test).reads) {
      if (positive && (read.subject == Subject::ItemCarried ||
                       (read.subject == Subject::ItemLying && !read.room))) {
        found.insert(read.id);
      }
    }
  });
  return found;
}

bool Survey::is_sole_taker(const Script& script) const {
  const Items wanted = sure_items(*script.condition);
  if (script.trigger == nullptr || wanted.empty()) {
    return true;
  }
  const std::string_view verb = script.trigger->pattern.verb;
  bool is_sole = script.trigger->delay == 0 && !contains(verb::kConsuming, verb);
  for (const Script& other : scripts) {
    const bool is_rival =
        &other != &script && other.trigger != nullptr && other.trigger->pattern.verb == verb &&
        (other.owner == script.owner || other.trigger->of_game || script.trigger->of_game);
    each_effect(is_rival ? *other.effects : Effects(),
                [&](const Effect& /*effect*/, const EffectFootprint& does) {
                  is_sole = is_sole && !does.raises(Subject::HeroInRoom) &&
                            !does.lowers(Subject::ItemCarried, 0) &&
                            std::none_of(wanted.begin(), wanted.end(), [&](std::uint64_t id) {
                              return does.lowers(Subject::ItemCarried, id);
                            });
                });
  }
  return is_sole;
}

void Survey::note_moves(const Effects& effects, Items at_hand) {
  Items taken;
  for (const Effect& effect : effects) {
    const EffectFootprint does = footprint_of(effect);
    const bool is_plain =
        effect.applies_to == EffectTarget::Default || effect.applies_to == EffectTarget::Hero;
    if (does.choice != nullptr) {
      Items then = is_plain ? at_hand : Items();
      then.merge(sure_items(does.choice->condition));
      note_moves(does.choice->then, then);
      note_moves(does.choice->otherwise, {});
    }
    for (const Write& write : does.writes()) {
      if (write.lowers(Subject::ItemCarried) && at_hand.erase(write.id) > 0 &&
          effect.chance == 100 && is_plain) {
        taken.insert(write.id);
        takes_.insert(&effect);
      } else if ((write.raises(Subject::ItemCarried) || write.raises(Subject::ItemLying)) &&
                 write.count == 1 && is_plain && taken.erase(write.id) > 0) {
        moves_.insert(&effect);
        moved.insert({write.id});
      }
    }
    if (does.wait != nullptr || does.choice != nullptr || does.raises(Subject::HeroInRoom) ||
        does.lowers(Subject::ItemCarried, 0)) {
      taken.clear();
      at_hand.clear();
    } else if (!does.writes().empty() && !does.lowers(Subject::ItemCarried) && has_chains_) {
      at_hand.clear();
    }
  }
}

void Survey::note_read(const Read& read) {
  tests_gold = tests_gold || read.subject == Subject::Gold;
  tests_level = tests_level || read.subject == Subject::Level;
  if (read.subject == Subject::Counter && read.least > 1) {
    scores.insert({read.id});
  } else if (read.subject == Subject::DoorOpen) {
    closing_doors.insert({read.id});
  } else if (read.subject == Subject::ItemCarried || read.subject == Subject::ItemLying) {
    items[{read.id}] = std::max(items[{read.id}], read.least);
  }
}

void Survey::note_test(const Condition& condition) {
  each_read(world, condition, [&](const Read& read, bool /*positive*/) { note_read(read); });
}

void Survey::note_effect(const Effect& effect, const EffectFootprint& does) {
  if (does.choice != nullptr) {
    note_test(does.choice->condition);
  }
  hurts = hurts || does.lowers(Subject::Health);
  for (const Write& write : does.writes()) {
    if (write.raises(Subject::Status)) {
      (does.scope == Scope::Game ? game_statuses : hero_statuses).insert({write.id});
    } else if (write.subject == Subject::Status) {
      cleared_statuses.insert({write.id});
      if (does.raises(Subject::Status)) {
        timed_statuses.insert({write.id});
      }
    } else if (write.raises(Subject::ItemCarried) || write.raises(Subject::ItemLying)) {
      if (!moves_.contains(&effect)) {
        made[{write.id}] += write.count;
      }
    } else if (write.raises(Subject::Pet)) {
      tamed.insert({write.id});
    } else if (std::holds_alternative<effect::Send>(effect.what)) {
      sent.insert({write.id});
    } else if (write.subject == Subject::CreaturePresent) {
      spawned[{write.id}] += write.count;
    }
  }
}

void Survey::note_heroes() {
  const auto levels = static_cast<std::int64_t>(world.experience.size());
  std::int64_t most = 0;
  const auto note = [&](const Stats& stats, std::int64_t times = 1) {
    most += std::max(0, stats.hp) * times;
    for (const auto& [type, percent] : stats.resistances) {
      resisted.insert(type);
    }
  };
  const auto note_kit = [&](const Kit& kit) {
    lends = lends || kit.gold > 0 || !kit.items.empty();
    for (const ItemId item : kit.items) {
      ++made[item];
    }
  };
  note(world.hero);
  note(world.per_level, levels);
  note_kit(world.kit);
  for (const auto& [id, one] : world.classes) {
    note(one.stats);
    note(one.per_level, levels);
    note_kit(one.kit);
  }
  for (const auto& [id, kind] : world.items) {
    note(kind.stats);
    for (const Trigger& trigger : kind.triggers) {
      each_effect(trigger.effects, [&](const Effect& /*effect*/, const EffectFootprint& does) {
        heals = heals || does.raises(Subject::Health);
      });
    }
  }
  for (const auto& [id, skill] : world.skills) {
    note(skill.passive.value_or(Stats()));
    heals = heals || skill.heal;
  }
  for (const auto& [id, affect] : world.affects) {
    note(affect.stats, affect.most_stacks);
    heals = heals || affect.heal;
    ails = ails || affect.damage;
    has_shields = has_shields || affect.shield > 0;
    affects_resist = affects_resist || !affect.stats.resistances.empty();
  }
  heals = heals || world.rest_hp > 0 || levels > 0;
  most_health = std::max(1, capped(most));
}

void Survey::note_creatures() {
  for (const auto& [id, kind] : world.creatures) {
    const std::vector<Placement>* placed = find_in(world.placements, id);
    const int count = placed != nullptr ? static_cast<int>(placed->size()) : 1;
    if (std::any_of(kind.triggers.begin(), kind.triggers.end(),
                    [](const Trigger& one) { return one.pattern.verb == verb::kGreet; })) {
      greeters.insert(id);
    }
    for (const ItemId item : kind.carries) {
      made[item] += count;
    }
    for (const LootId table : kind.loot) {
      for (const LootTable::Entry& entry : world.loot.at(table).entries) {
        ++made[entry.item];
      }
    }
    for (const ItemId ware : kind.shop ? kind.shop->sells : std::vector<ItemId>()) {
      ++made[ware];
    }
    for (const auto& [weapon_id, weapon] : world.items) {
      if (is_wanted_against(weapon, kind) ||
          (is_weapon_against(weapon, kind) && !yields_to_bare_hands(kind))) {
        items[weapon_id];
      }
    }
  }
}

void Survey::note_items() {
  for (const auto& [id, kind] : world.items) {
    const bool acts = std::any_of(kind.triggers.begin(), kind.triggers.end(),
                                  [](const Trigger& one) { return changes_the_game(one.effects); });
    if (!kind.is_corpse && (acts || changes_the_game(kind.on_hit) || !kind.parts.empty() ||
                            kind.light || kind.is_container)) {
      items[id];
    }
    items[kind.lock_key];
    for (const Part& part : kind.parts) {
      ++made[part.item];
    }
    for (const TriggerPattern* pattern : kind.patterns()) {
      if (const auto* target = std::get_if<ItemId>(&pattern->target)) {
        items[*target];
      }
    }
    for (const Item& inside : kind.contents) {
      nested.insert(inside.kind);
    }
  }
  // What is in a container is made along with it.
  for (std::size_t at = 0; at < made.size(); ++at) {
    const ItemKind* kind = find_in(world.items, made.values_container()[at].first);
    for (const Item& inside : kind != nullptr ? kind->contents : std::vector<Item>()) {
      ++made[inside.kind];
    }
  }
  bool is_trade = false;
  for (const auto& [id, kind] : world.creatures) {
    is_trade = is_trade || (kind.shop && kind.shop->buys_percent > 0);
    tests_gold =
        tests_gold || (kind.shop && std::any_of(kind.shop->sells.begin(), kind.shop->sells.end(),
                                                [&](ItemId one) { return items.contains(one); }));
  }
  for (const auto& [id, kind] : world.items) {
    if (tests_gold && !kind.is_corpse && (kind.gold > 0 || (is_trade && kind.value > 0))) {
      items[id];
    }
  }
  items.erase(ItemId());
  has_trifles = std::any_of(world.items.begin(), world.items.end(), [&](const auto& one) {
    return one.second.carry != Carry::Never && !items.contains(one.first);
  });
}

bool Survey::is_setback(const EffectFootprint& does) const {
  return std::any_of(does.writes().begin(), does.writes().end(), [&](const Write& write) {
    return write.subject == Subject::Counter && write.trend == Write::Trend::Lowers &&
           scores.contains({write.id});
  });
}

bool Survey::wounds(const Roll& damage, const std::string& type, const CreatureKind& kind) const {
  return damage && kind.stats.hp > 0 && (affects_resist || kind.stats.resistance(type) < 100);
}

bool Survey::yields_to_bare_hands(const CreatureKind& kind) const {
  const auto hits = [&](const Stats& stats) { return wounds(stats.damage, stats.type, kind); };
  return hits(world.hero) || hits(world.per_level) ||
         std::any_of(world.classes.begin(), world.classes.end(),
                     [&](const auto& one) {
                       return hits(one.second.stats) || hits(one.second.per_level);
                     }) ||
         std::any_of(world.affects.begin(), world.affects.end(),
                     [&](const auto& one) { return hits(one.second.stats); }) ||
         (!world.classes.empty() &&
          std::any_of(world.skills.begin(), world.skills.end(), [&](const auto& one) {
            return wounds(one.second.damage, one.second.type, kind) ||
                   hits(one.second.passive.value_or(Stats()));
          }));
}

bool Survey::is_wanted_against(const ItemKind& weapon, const CreatureKind& kind) const {
  const auto wins_with = [&](const Roll& damage, const std::string& type) {
    const std::int64_t dealt =
        std::max(1, damage.mean() + world.hero.strength - kind.stats.defence);
    const std::int64_t taken =
        std::max(1, kind.stats.damage.mean() + kind.stats.strength - world.hero.defence);
    return wounds(damage, type, kind) &&
           (!kind.stats.damage || (kind.stats.hp + dealt - 1) / dealt * taken < world.hero.hp);
  };
  // Where heroes differ and grow, there is no guessing.
  return world.classes.empty() && is_weapon_against(weapon, kind) &&
         !wins_with(world.hero.damage, world.hero.type) &&
         (contains(kind.weaknesses, weapon.type) || wins_with(weapon.damage, weapon.type));
}

bool Survey::is_weapon_against(const ItemKind& weapon, const CreatureKind& kind) const {
  return weapon.carry != Carry::Never &&
         (contains(kind.weaknesses, weapon.type) || wounds(weapon.damage, weapon.type, kind) ||
          wounds(weapon.stats.damage, weapon.stats.type, kind));
}

}  // namespace world::planning
