#include "mud/view/hero_view.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "world/model/contains.h"
#include "world/play/advancement.h"
#include "world/play/attributes.h"

namespace mud {

namespace {

Text with_sign(int number) {
  return Text::literal(fmt::format("{}{}", number > 0 ? "+" : "", number));
}

Text commas(const Reader& reader, const std::vector<Text>& parts) {
  return reader.words.list(parts, "list.comma"_msg);
}

Text describe_layers(const Reader& reader, const world::Layers& layers,
                     const world::Attribute& attribute) {
  const std::array<std::pair<std::string_view, const world::Stats*>, 4> named{
      {{"base", &layers.base},
       {"level", &layers.level},
       {"equipment", &layers.equipment},
       {"effects", &layers.affects}}};
  int total = 0;
  std::vector<Text> parts;
  for (const auto& [name, stats] : named) {
    if (const int amount = stats->*attribute.member; amount != 0) {
      total += amount;
      parts.push_back(
          reader.words.say("score.layer"_msg, name,
                           {{"amount", stats == &layers.base ? Text(amount) : with_sign(amount)}}));
    }
  }
  const bool only_base = total == layers.base.*attribute.member && parts.size() <= 1;
  // The first line of `score` already shows hp and speed.
  if (parts.empty() || (only_base && (attribute.member == &world::Stats::hp ||
                                      attribute.member == &world::Stats::speed))) {
    return {};
  }
  return reader.words.say(only_base ? "score.plain"_msg : "score.layered"_msg,
                          {{"name", reader.words.say("attribute"_msg, attribute.name)},
                           {"total", total},
                           {"layers", commas(reader, parts)}});
}

Text describe_skill(const Reader& reader, world::SkillId id, const Text& standing) {
  const Catalogue& words = reader.words;
  const world::Skill& skill = reader.state.world.skills.at(id);
  constexpr std::array<std::string_view, 5> kReaches{"enemy", "enemies", "self", "ally", "allies"};
  std::vector<Text> facts{
      words.say("skill.reach"_msg,
                skill.passive ? "passive" : kReaches.at(static_cast<std::size_t>(skill.reach)))};
  if (skill.cost > 0) {
    facts.push_back(words.say("skill.cost"_msg, {{"mana", skill.cost}}));
  }
  if (skill.cooldown > 0) {
    facts.push_back(words.say("skill.cooldown"_msg, {{"turns", skill.cooldown}}));
  }
  if (!standing.empty()) {
    facts.push_back(standing);
  }
  const Text summary = skill.summary.empty() && skill.passive
                           ? describe_bonus(reader, *skill.passive)
                           : reader.prose(skill.summary);
  return words.say(
      "skill.entry"_msg,
      {{"name", reader.title(skill.name)}, {"facts", commas(reader, facts)}, {"summary", summary}});
}

Text describe_affect(const Reader& reader, const world::AffectKind& kind) {
  std::vector<Text> parts{describe_bonus(reader, kind.stats)};
  for (const auto& [key, roll] :
       {std::pair("uses.damage"_msg, kind.damage), {"uses.heals"_msg, kind.heal}}) {
    parts.push_back(roll ? reader.words.say(key, {{"damage", Text::literal(roll.text())}})
                         : Text());
  }
  std::erase_if(parts, [](const Text& part) { return part.empty(); });
  return commas(reader, parts);
}

/// Empty unless it heals, restores mana, does damage, or applies or cures a timed effect.
Text describe_effect(const Reader& reader, const world::Effect& effect) {
  const auto say = [&](Key key, const world::Roll& roll) {
    return reader.words.say(key, {{"damage", Text::literal(roll.text())}});
  };
  if (const auto* heal = std::get_if<world::effect::Heal>(&effect.what)) {
    return say("uses.heals"_msg, heal->roll);
  }
  if (const auto* mana = std::get_if<world::effect::Mana>(&effect.what)) {
    return say("uses.mana"_msg, mana->roll);
  }
  const auto name_of = [&](world::AffectId id) {
    return reader.title(reader.state.world.affects.at(id).name);
  };
  if (const auto* cure = std::get_if<world::effect::Cure>(&effect.what)) {
    return reader.words.say("uses.cures"_msg, {{"affect", name_of(cure->affect)}});
  }
  if (const auto* applied = std::get_if<world::effect::Apply>(&effect.what)) {
    return reader.words.say("uses.applies"_msg, {{"affect", name_of(applied->affect)}});
  }
  const auto* hurt = std::get_if<world::effect::Hurt>(&effect.what);
  // Damage to the item's own user is not revealed.
  return hurt != nullptr && (effect.applies_to == world::EffectTarget::Enemy ||
                             effect.applies_to == world::EffectTarget::Enemies)
             ? say("uses.damage"_msg, hurt->roll)
             : Text();
}

Text standing_of(const Reader& reader, world::SkillId id) {
  const std::optional<world::Refusal> bar = why_cannot_learn(reader.state, reader.self, id);
  const int level = reader.state.world.skills.at(id).level;
  if (!bar) {
    return reader.words.say("skill.ready"_msg);
  }
  return level > level_of(reader.state, reader.self)
             ? reader.words.say("skill.needs_level"_msg, {{"level", level}})
             : Text();
}

}  // namespace

Text describe_bonus(const Reader& reader, const world::Stats& stats) {
  std::vector<Text> parts;
  for (const world::Attribute& attribute : world::kAttributes) {
    if (const int amount = stats.*attribute.member; amount != 0) {
      parts.push_back(reader.words.say("score.bonus"_msg,
                                       {{"name", reader.words.say("attribute"_msg, attribute.name)},
                                        {"amount", with_sign(amount)}}));
    }
  }
  for (const auto& [type, percent] : stats.resistances) {
    if (percent != 0) {
      parts.push_back(reader.words.say(
          percent > 0 ? "score.resists"_msg : "score.suffers"_msg,
          {{"type", reader.term(type)}, {"percent", percent > 0 ? percent : -percent}}));
    }
  }
  return commas(reader, parts);
}

Text describe_affects(const Reader& reader, const world::CombatState& combat, bool timed) {
  std::vector<Text> names;
  for (const world::Affect& affect : combat.affects) {
    if (const world::AffectKind* kind = world::find_in(reader.state.world.affects, affect.kind)) {
      const Text name = counted(reader.words, reader.title(kind->name), affect.stacks);
      names.push_back(
          timed ? reader.words.say("score.timed"_msg, {{"name", name}, {"left", affect.left}})
                : name);
    }
  }
  return commas(reader, names);
}

Text describe_uses(const Reader& reader, const world::ItemKind& kind) {
  const Catalogue& words = reader.words;
  std::vector<Text> parts;
  if (!kind.slot.empty() && kind.slot != world::kWeaponSlot) {
    parts.push_back(reader.term(kind.slot));
  }
  if (kind.damage) {
    parts.push_back(words.say(
        kind.type.empty() ? "uses.damage"_msg : "uses.typed_damage"_msg,
        {{"damage", Text::literal(kind.damage.text())}, {"type", reader.term(kind.type)}}));
  }
  if (const Text bonus = describe_bonus(reader, kind.stats); !bonus.empty()) {
    parts.push_back(bonus);
  }
  for (const world::Trigger& trigger : kind.triggers) {
    for (const world::Effect& effect : trigger.effects) {
      if (const Text use = kind.consumable ? describe_effect(reader, effect) : Text();
          !use.empty() && std::none_of(parts.begin(), parts.end(), [&](const Text& part) {
            return part.encoded() == use.encoded();
          })) {
        parts.push_back(use);
      }
    }
  }
  for (const world::Effect& effect : kind.on_hit) {
    if (const Text use = describe_effect(reader, effect); !use.empty()) {
      parts.push_back(words.say("uses.on_hit"_msg, {{"use", use}}));
    }
  }
  if (kind.is_container) {
    parts.push_back(words.say("uses.container"_msg));
  }
  if (kind.light) {
    parts.push_back(words.say("uses.light"_msg));
  }
  std::vector<Text> classes;
  classes.reserve(kind.classes.size());
  for (const world::ClassId id : kind.classes) {
    classes.push_back(reader.title(reader.state.world.classes.at(id).name));
  }
  if (!classes.empty()) {
    parts.push_back(words.say("uses.only"_msg, {{"classes", words.list(classes, "list.or"_msg)}}));
  }
  return commas(reader, parts);
}

Text describe_vitals(const Reader& reader, world::HeroId id) {
  const world::Stats stats = stats_of(reader.state, id);
  return reader.words.say("vitals"_msg, stats.mana > 0 ? "with_mana" : "plain",
                          {{"health", reader.state.health(id)},
                           {"most", stats.hp},
                           {"mana", mana_of(reader.state, {}, id)},
                           {"most_mana", stats.mana}});
}

Text describe_rank(const Catalogue& words, const world::State& state, world::HeroId id) {
  std::vector<Text> parts;
  if (!state.world.experience.empty()) {
    parts.push_back(words.say("who.level"_msg, {{"level", level_of(state, id)}}));
  }
  if (const world::HeroClass* hero_class = class_of(state, id)) {
    parts.push_back(words.own(in_any_language(state.world, hero_class->name)));
  }
  return words.list(parts, "list.comma"_msg);
}

Text describe_classes(const Reader& reader) {
  Text text = reader.state.hero(reader.self).hero_class ? reader.words.say("growth.class_gone"_msg)
                                                        : Text();
  text.add_line(reader.words.say("growth.ask"_msg));
  int number = 0;
  for (const world::ClassId id : reader.state.world.class_order) {
    const world::HeroClass& one = reader.state.world.classes.at(id);
    text.add_line(reader.words.say("growth.class"_msg, {{"number", ++number},
                                                        {"name", reader.title(one.name)},
                                                        {"summary", reader.prose(one.summary)}}));
  }
  return text;
}

Text describe_attributes(const Reader& reader) {
  const world::State& state = reader.state;
  const world::Hero& hero = state.hero(reader.self);
  const world::Stats total = stats_of(state, reader.self);
  const Catalogue& words = reader.words;
  Text text;
  if (const world::HeroClass* hero_class = class_of(state, reader.self)) {
    text = words.say("score.class"_msg, {{"class", reader.title(hero_class->name)}});
  }
  if (const std::vector<int>& needed = state.world.experience; !needed.empty()) {
    const int level = level_of(state, reader.self);
    const bool top = std::cmp_greater(level, needed.size());
    text.add_line(words.say(top ? "score.top_level"_msg : "score.level"_msg,
                            {{"level", level},
                             {"points", hero.experience},
                             {"next", top ? 0 : needed[static_cast<std::size_t>(level - 1)]}}));
  }
  const world::Layers layers = layers_of(state, reader.self);
  for (const world::Attribute& attribute : world::kAttributes) {
    text.add_line(describe_layers(reader, layers, attribute));
  }
  if (const Text resistances = describe_bonus(reader, {.resistances = total.resistances});
      !resistances.empty()) {
    text.add_line(words.say("score.resistances"_msg, {{"list", resistances}}));
  }
  if (const Text affects = describe_affects(reader, hero.combat, true); !affects.empty()) {
    text.add_line(reader.about("look.affected"_msg, reader.self, {}, {{"affects", affects}}));
  }
  return hero.gold > 0 ? text.add_line(words.say("gold.carried"_msg, {{"gold", hero.gold}})) : text;
}

Text describe_own_affects(const Reader& reader) {
  Text text;
  for (const world::Affect& affect : reader.state.hero(reader.self).combat.affects) {
    if (const world::AffectKind* kind = world::find_in(reader.state.world.affects, affect.kind)) {
      const Text timed = describe_affects(reader, {.affects = {affect}}, true);
      const Text each = describe_affect(reader, *kind);
      const Text does = each.empty() ? each : counted(reader.words, each, affect.stacks);
      text.add_line(reader.words.say("affects"_msg, does.empty() ? "plain" : "entry",
                                     {{"name", timed}, {"does", does}}));
    }
  }
  return text.empty() ? reader.words.say("affects.none"_msg) : text;
}

Text describe_levels(const Reader& reader) {
  const std::vector<int>& needed = reader.state.world.experience;
  const int own = level_of(reader.state, reader.self);
  Text text;
  for (int level = 1; !needed.empty() && level <= std::ssize(needed) + 1; ++level) {
    text.add_line(
        reader.words.say("levels"_msg, level == own ? "own" : "entry",
                         {{"level", level},
                          {"needed", level == 1 ? 0 : needed[static_cast<std::size_t>(level - 2)]},
                          {"points", reader.state.hero(reader.self).experience}}));
  }
  return text.empty() ? reader.words.say("levels.none"_msg) : text;
}

Text describe_skills(const Reader& reader) {
  const world::State& state = reader.state;
  const Catalogue& words = reader.words;
  const world::HeroClass* hero_class = class_of(state, reader.self);
  if (hero_class == nullptr) {
    return needs_class(state, reader.self) ? describe_classes(reader) : words.say("skill.none"_msg);
  }
  const std::vector<world::SkillId> known = skills_of(state, {}, reader.self);
  Text text = words.say("skill.known"_msg, {{"mana", mana_of(state, {}, reader.self)},
                                            {"most", stats_of(state, reader.self).mana}});
  for (const world::SkillId id : known) {
    const int* wait = world::find_in(state.hero(reader.self).combat.cooldowns, id);
    text.add_line(describe_skill(
        reader, id, wait != nullptr ? words.say("skill.cooling"_msg, {{"turns", *wait}}) : Text()));
  }
  for (const world::Branch& branch : hero_class->branches) {
    Text rest;
    for (const world::SkillId id : branch.skills) {
      rest.add_line(world::contains(known, id)
                        ? Text()
                        : describe_skill(reader, id, standing_of(reader, id)));
    }
    text.add_line(
        rest.empty()
            ? rest
            : words.say("skill.branch"_msg, {{"name", reader.title(branch.name)}}).add_line(rest));
  }
  return hero_class->branches.empty()
             ? text
             : text.add_line(words.count("skill.points"_msg, skill_points(state, reader.self)));
}

}  // namespace mud
