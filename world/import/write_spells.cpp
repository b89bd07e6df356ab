#include <algorithm>
#include <array>

#include "world/import/writing.h"
#include "world/model/contains.h"

namespace world::diku {
namespace {

constexpr int kSpellPoints = 120;
constexpr int kPoisonPoints = 12;
constexpr std::string_view kRecall = "word of recall";

/// A spell that lasts.
struct AffectSpell {
  std::string_view spell;
  std::string_view name;  ///< An adjective, to follow "is".
  std::string_view stat;
  int amount = 0;
  std::string_view cured_by;
};

constexpr auto kCharms =
    std::to_array<AffectSpell>({{"armor", "armoured", "evasion", 10},
                                {"shield", "shielded", "evasion", 10},
                                {"stone skin", "stone-skinned", "evasion", 20},
                                {"bless", "blessed", "accuracy", 10},
                                {"giant strength", "strengthened", "strength", 3},
                                {"frenzy", "frenzied", "strength", 5},
                                {"haste", "hastened", "speed", 10},
                                {"sanctuary", "in sanctuary"},
                                {"weaken", "weakened", "strength", -3},
                                {"curse", "cursed", "accuracy", -10, "remove curse"},
                                {"blindness", "blinded", "accuracy", -25, "cure blindness"},
                                {"poison", "poisoned", "strength", -2, "cure poison"}});

/// A spell that heals or harms at once, by its dice and half its level.
struct InstantSpell {
  std::string_view spell;
  Dice dice;
  std::string_view type;  ///< Empty if it heals.
};

constexpr auto kBolts = std::to_array<InstantSpell>({{"cure light", {1, 8}},
                                                     {"cure serious", {2, 8}},
                                                     {"cure critical", {3, 8}},
                                                     {"heal", {3, 8, 100}},
                                                     {"magic missile", {1, 8}, "magic"},
                                                     {"chill touch", {1, 8}, "magic"},
                                                     {"burning hands", {3, 8}, "fire"},
                                                     {"shocking grasp", {5, 8}, "magic"},
                                                     {"lightning bolt", {7, 8}, "magic"},
                                                     {"colour spray", {9, 8}, "magic"},
                                                     {"fireball", {11, 8}, "fire"},
                                                     {"harm", {8, 8}, "magic"}});

/// The effect for a spell; empty if there is no equivalent.
JsonBuilder effect_of(Writing& writing, const Object& object, std::string_view spell) {
  JsonBuilder effect = JsonBuilder::object();
  bool harmful = false;
  if (spell == kRecall) {
    effect.set("move", writing.start.vnum);
  }
  for (const AffectSpell& charm : kCharms) {
    if (spell == charm.spell || spell == charm.cured_by) {
      effect.set(spell == charm.spell ? "apply" : "cure", slug_of(charm.spell));
      writing.effects_used.insert(charm.spell);
      harmful = spell == charm.spell && charm.amount < 0;
    }
  }
  for (InstantSpell bolt : kBolts) {
    if (spell == bolt.spell) {
      bolt.dice.bonus += std::clamp(object.amount, 0, 200) / 2;
      harmful = !bolt.type.empty();
      effect.set(harmful ? "hurt" : "heal", roll_of(bolt.dice)).set_any("type", bolt.type);
    }
  }
  return harmful && object.sort == "scroll" ? effect.set("target", "enemy") : effect;
}

}  // namespace

bool is_spell_holder(const Object& object) {
  return contains(std::array<std::string_view, 5>{"potion", "pill", "scroll", "wand", "staff"},
                  object.sort);
}

bool has_working_spell(const Object& object) {
  return std::any_of(object.spells.begin(), object.spells.end(), [](const std::string& spell) {
    return spell == kRecall ||
           std::any_of(kCharms.begin(), kCharms.end(),
                       [&](const AffectSpell& one) {
                         return spell == one.spell || spell == one.cured_by;
                       }) ||
           std::any_of(kBolts.begin(), kBolts.end(),
                       [&](const InstantSpell& one) { return spell == one.spell; });
  });
}

JsonBuilder effects_of(Writing& writing, const Object& object) {
  JsonBuilder effects = JsonBuilder::list();
  for (const std::string& spell : object.spells) {
    JsonBuilder effect = effect_of(writing, object, spell);
    effect.empty() ? writing.tally.skip("spells that no effect matches")
                   : static_cast<void>(effects.add(std::move(effect)));
  }
  return effects;
}

JsonBuilder timed_effects(const Writing& writing) {
  JsonBuilder effects = JsonBuilder::object();
  for (const AffectSpell& charm : kCharms) {
    if (!writing.effects_used.contains(charm.spell)) {
      continue;
    }
    const bool poison = charm.spell == "poison";
    JsonBuilder effect = JsonBuilder::object()
                             .set("name", charm.name)
                             .set("duration", charm.amount < 0 ? kPoisonPoints : kSpellPoints);
    if (poison) {
      effect.set("damage", 1).set("type", "poison");
    }
    JsonBuilder halved = JsonBuilder::object();
    for (const char* type : {"blunt", "piercing", "slashing", "fire", "magic"}) {
      halved.set(type, 50);
    }
    effect.set("stats", charm.stat.empty()
                            ? JsonBuilder::object().set("resistances", std::move(halved))
                            : JsonBuilder::object().set(charm.stat, charm.amount));
    effects.set(slug_of(charm.spell), std::move(effect));
  }
  return effects;
}

}  // namespace world::diku
