#include <fmt/core.h>

#include <algorithm>

#include "mud/view/wording.h"

namespace mud {

namespace {

using Struck = world::event::Struck;
using Result = Struck::Result;

Key key_of(const Struck& blow) {
  switch (blow.result) {
    case Result::Weakness:
      return "blow.weakness"_msg;
    case Result::Immune:
      return blow.skill || world::is_nothing(blow.attacker) ? "blow.unharmed"_msg
                                                            : "blow.immune"_msg;
    case Result::Miss:
      return "blow.miss"_msg;
    case Result::Absorbed:
      return "blow.absorbed"_msg;
    case Result::Harmless:
      if (blow.weapon) {
        return "blow.no_weapon"_msg;
      }
      if (world::is_nothing(blow.attacker)) {
        return "blow.unharmed"_msg;
      }
      return std::holds_alternative<world::Creature>(blow.attacker) ? "blow.harmless"_msg
                                                                    : "blow.bare"_msg;
    case Result::Wound:
      break;
  }
  if (world::is_nothing(blow.attacker)) {
    return blow.affect ? "blow.affect"_msg : "blow.sourceless"_msg;
  }
  if (blow.skill) {
    return "blow.skill"_msg;
  }
  return blow.weapon ? "blow.armed"_msg : "blow.unarmed"_msg;
}

/// The two forms of the damage verb, as in "slash slashes", chosen by the damage type and the share
/// of the target's hp lost.
std::vector<std::string_view> verbs_of(const Catalogue& words, const Struck& blow) {
  const std::int64_t percent =
      blow.most_health == 0 ? 0 : std::int64_t{100} * blow.damage / blow.most_health;
  const int grade = !blow.rolled
                        ? 1
                        : static_cast<int>(percent >= 10) + static_cast<int>(percent >= 25) +
                              static_cast<int>(percent >= 45);
  const bool known = blow.rolled && words.has("blow.verbs"_msg, blow.type + ".0");
  return words.words(Key{fmt::format("blow.verbs.{}.{}", known ? blow.type : "any", grade)});
}

Text notes_on(const Reader& reader, const Struck& blow) {
  const Catalogue& words = reader.words;
  std::vector<Text> notes;
  if (blow.resistance != 0 && blow.result == Result::Wound && !blow.affect) {
    notes.push_back(words.say(blow.resistance > 0 ? "blow.resisted"_msg : "blow.vulnerable"_msg,
                              {{"type", reader.term(blow.type)}}));
  }
  if (blow.absorbed > 0 && blow.damage > 0) {
    notes.push_back(words.say("blow.shielded"_msg, {{"damage", blow.absorbed}}));
  }
  if (blow.damage > 0 && blow.health_left > 0) {
    notes.push_back(words.say("blow.left"_msg, {{"health", blow.health_left}}));
  }
  return words.list(notes, "list.comma"_msg);
}

Text skill_name(const Reader& reader, world::SkillId id) {
  return id ? reader.title(reader.state.world.skills.at(id).name) : Text();
}
Text affect_name(const Reader& reader, world::AffectId id) {
  const world::AffectKind* kind = world::find_in(reader.state.world.affects, id);
  return kind != nullptr ? reader.title(kind->name) : Text();
}

}  // namespace

Text word(const Reader& reader, const world::event::Struck& e) {
  const Catalogue& words = reader.words;
  const std::vector<std::string_view> verbs = verbs_of(words, e);
  Text text = reader.about(key_of(e), e.attacker, e.target,
                           {{"weapon", e.weapon ? reader.the(*e.weapon) : Text()},
                            {"damage", e.damage},
                            {"verb", Text::literal(verbs.front())},
                            {"verbs", Text::literal(verbs.back())},
                            {"skill", skill_name(reader, e.skill)},
                            {"affect", affect_name(reader, e.affect)}});
  if (e.critical && e.damage > 0) {
    text = words.say("blow.critical"_msg, {{"blow", text}});
  }
  const Text notes = reader.brief ? Text() : notes_on(reader, e);
  return notes.empty() ? text : words.say("blow.noted"_msg, {{"blow", text}, {"notes", notes}});
}

Text word(const Reader& reader, const world::event::Died& e) {
  if (e.far_off) {
    return reader.about("creature.died_far_off"_msg, e.creature);
  }
  return reader.words.say(e.corpse ? "fight.died_rich"_msg : "fight.died"_msg,
                          {{"creature", reader.the(e.creature)}});
}

Text word(const Reader& reader, const world::event::Cast& e) {
  return reader.about(world::is_nothing(e.target) ? "skill.used"_msg : "skill.used_on"_msg, e.who,
                      e.target, {{"skill", skill_name(reader, e.skill)}});
}

Text word(const Reader& reader, const world::event::Healed& e) {
  return reader.about(e.mana ? "affect.mana"_msg : "affect.healed"_msg, e.who, {},
                      {{"amount", e.amount}, {"now", e.now}});
}

Text word(const Reader& reader, const world::event::Affected& e) {
  return reader.about(
      e.stacks == 0 ? "affect.ended"_msg : "affect.began"_msg, e.who, {},
      {{"affect", counted(reader.words, affect_name(reader, e.affect), std::max(1, e.stacks))}});
}

Text word(const Reader& reader, const world::event::Stunned& e) {
  return reader.about("affect.stunned"_msg, e.who);
}

Text word(const Reader& reader, const world::event::FleeFailed& e) {
  return reader.about("fight.cut_off"_msg, e.hero);
}

Text word(const Reader& reader, const world::event::Appeared& e) {
  return reader.words.say("creature.appeared"_msg, {{"things", reader.inventory(e.things)}});
}

Text word(const Reader& reader, const world::event::Vanished& e) {
  return reader.about("creature.vanished"_msg, e.who);
}

Text word(const Reader& reader, const world::event::CreatureWoke& e) {
  return reader.about("creature.woke"_msg, e.creature);
}

Text word(const Reader& reader, const world::event::CreatureLeft& e) {
  const Key flight = e.bleeding ? "creature.fled_bleeding"_msg : "creature.fled"_msg;
  return reader.about(e.fled ? flight : "creature.left"_msg, e.creature, {},
                      {{"direction", reader.direction(e.direction)}});
}

Text word(const Reader& reader, const world::event::CreatureCame& e) {
  return reader.about(e.from ? "creature.came_from"_msg : "creature.came"_msg, e.creature, {},
                      {{"origin", e.from ? reader.direction(*e.from, "from") : Text()}});
}

}  // namespace mud
