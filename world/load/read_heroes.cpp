#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "world/load/draft.h"
#include "world/text/unicode.h"

namespace world {

namespace {

Stats read_attributes(Fields& fields) {
  Stats stats;
  for (const Attribute& attribute : kAttributes) {
    stats.*attribute.member = fields.get(KeyName(attribute.name)).number();
  }
  stats.defence = fields.get("defense").number_or(stats.defence);
  for (const Value& resistance : fields.get("resistances").members()) {
    stats.resistances[fold(resistance.key())] = resistance.number();
  }
  return stats;
}

void read_class(Draft& draft, const Value& value, HeroClass& made) {
  Fields fields(value, keys::kClass);
  read_formerly(draft, fields, Category::Class, made.key);
  draft.world.class_order.push_back(ClassId::of(made.key));
  made.name = fields.get("name").word();
  made.summary = fields.get("summary").text();
  Fields stats(fields.get("stats"), keys::kClassStats);
  made.stats = read_stats(stats);
  made.per_level = read_bonus(fields.get("per-level"));
  made.kit = read_kit(draft, fields);
  made.skills = draft.refer_all(fields.get("skills"), draft.world.skills, "skill");
  for (const Value& branch : fields.get("branches").members()) {
    made.branches.push_back({branch.key(), draft.refer_all(branch, draft.world.skills, "skill")});
  }
}

SkillTarget read_reach(const Value& value) {
  const std::initializer_list<std::string_view> names{"enemy", "enemies", "self", "ally", "allies"};
  const auto* found = std::find(names.begin(), names.end(), value.choice());
  return found == names.end() ? SkillTarget::Enemy
                              : static_cast<SkillTarget>(found - names.begin());
}

void read_skill(Draft& draft, const Value& value, Skill& skill) {
  Fields fields(value, keys::kSkill);
  read_formerly(draft, fields, Category::Skill, skill.key);
  skill.name = fields.get("name").word();
  for (const Value& keyword : fields.get("keywords").list()) {
    skill.keywords.push_back(phrase_of(keyword.word()));
  }
  skill.summary = fields.get("summary").text();
  skill.level = fields.get("level").number();
  skill.cost = fields.get("cost").number();
  skill.cooldown = fields.get("cooldown").number();
  const Value target = fields.get("target");
  skill.reach = read_reach(target);
  skill.weapon_percent = fields.get("weapon").number();
  skill.damage = fields.get("damage").roll();
  skill.type = fold(fields.get("type").word());
  skill.heal = fields.get("heal").roll();
  const Value effects = fields.get("effect");
  read_effects_later(draft, effects, skill.effects);
  const bool acts = skill.weapon_percent > 0 || skill.damage || skill.heal || effects;
  if (const Value stats = fields.get("stats")) {
    skill.passive = read_bonus(stats);
    if (acts) {
      stats.key_error(
          "a skill with 'stats' is passive, and cannot also be cast; for a while, apply an effect");
    }
  } else if (!acts && value.is(Json::Type::Object)) {
    value.error("a skill needs 'weapon', 'damage', 'heal', 'effect' or 'stats'");
  }
  if (!skill.is_hostile() && (skill.weapon_percent > 0 || skill.damage)) {
    target.error("a skill with 'weapon' or 'damage' must be aimed at 'enemy' or 'enemies'");
  } else if (!target && skill.heal && skill.weapon_percent == 0 && !skill.damage) {
    skill.reach = SkillTarget::Ally;
  }
}

void read_affect(Draft& draft, const Value& value, AffectKind& affect) {
  Fields fields(value, keys::kAffect);
  read_formerly(draft, fields, Category::Affect, affect.key);
  affect.name = fields.get("name").word();
  affect.duration = fields.get("duration").number();
  affect.most_stacks = fields.get("stacks").number();
  affect.damage = fields.get("damage").roll();
  affect.type = fold(fields.get("type").word());
  affect.heal = fields.get("heal").roll();
  affect.mana = fields.get("mana").roll();
  affect.stats = read_bonus(fields.get("stats"));
  affect.shield = fields.get("shield").number();
  affect.stuns = fields.get("stun").flag();
  affect.lights = fields.get("light").flag();
  affect.leaves_trail = fields.get("trail").flag();
}

/// Reads an object with a list for each class, or one list for every class.
template <class Read>
auto read_by_class(Draft& draft, const Value& value, Read read) {
  std::map<ClassId, decltype(read(value))> lists;
  if (value.is(Json::Type::Array)) {
    lists[{}] = read(value);
    return lists;
  }
  for (const Value& member : value.members()) {
    if (!draft.world.classes.contains(ClassId::of(member.key()))) {
      member.key_error(quote(member.key()) + " names no class");
    }
    lists[ClassId::of(member.key())] = read(member);
  }
  return lists;
}

void read_encounter(Draft& draft, const Value& value, Encounter& encounter) {
  Fields fields(value, keys::kEncounter);
  read_formerly(draft, fields, Category::Encounter, encounter.key);
  const Value creatures = fields.get("npcs");
  encounter.room = draft.node_named(creatures ? fields.get("room") : fields.need("room"));
  encounter.creatures = read_creatures(draft, creatures);
  const Value level = fields.get("level");
  encounter.level = level.number();
  encounter.gear = read_by_class(draft, fields.get("gear"),
                                 [&](const Value& list) { return read_items(draft, list); });
  encounter.skills = read_by_class(draft, fields.get("skills"), [&](const Value& list) {
    return draft.refer_all(list, draft.world.skills, "skill");
  });
  draft.last.emplace_back([&draft, level, wanted = encounter.level] {
    if (const std::size_t highest = draft.world.experience.size() + 1;
        std::cmp_greater(wanted, highest)) {
      level.error(fmt::format("'game.experience' goes up to level {} only", highest));
    }
  });
  draft.world.encounters.push_back(encounter);
}

}  // namespace

Stats read_stats(Fields& fields) {
  Stats stats = read_attributes(fields);
  stats.damage = fields.get("damage").roll();
  stats.type = fold(fields.get("type").word());
  return stats;
}

Stats read_bonus(const Value& value) {
  Fields fields(value, keys::kBonus);
  return read_attributes(fields);
}

Kit read_kit(Draft& draft, Fields& fields) {
  return {read_items(draft, fields.get("items")), fields.get("gold").number()};
}

void read_heroes(Draft& draft, const Sections& sections) {
  World& world = draft.world;
  define_each(sections.classes, world.classes,
              [&](const Value& value, HeroClass& made) { read_class(draft, value, made); });
  define_each(sections.skills, world.skills,
              [&](const Value& value, Skill& skill) { read_skill(draft, value, skill); });
  define_each(sections.affects, world.affects,
              [&](const Value& value, AffectKind& affect) { read_affect(draft, value, affect); });
  std::unordered_map<Id<Encounter>, Encounter> encounters;
  define_each(sections.encounters, encounters,
              [&](const Value& value, Encounter& one) { read_encounter(draft, value, one); });
}

}  // namespace world
