#include "world/keys/shared.h"

namespace world::keys {

constexpr auto kCreatureStatsKeys = std::to_array<Key>({
    {"hp", number(1), "",
     "The NPC's maximum health. An NPC without it cannot be wounded, and only a weapon that "
     "matches its `weaknesses` can kill it."},
    {"weaknesses", list_of(kWord), "",
     "The damage types that kill the NPC outright. One hit from a weapon whose `type` is in this "
     "list is enough."},
});
const Shape kCreatureStats{
    "npc-stats", "a creature's stats", {kCreatureStatsKeys, kAttributeKeys, kUnarmedKeys}};

constexpr auto kClassKeys = std::to_array<Key>({
    {"name", kWord, kRequired, "The name of the class, as it is shown to players."},
    {"summary", kText, "",
     "A short description of the class, which is shown when a player chooses one."},
    {"stats", object(kClassStats), "",
     "The stats that the class adds to the base stats in `game.hero`. If they include `damage`, it "
     "replaces the hero's unarmed damage instead of adding to it."},
    {"per-level", object(kBonus), "",
     "The stats that a hero of this class gains for each level after the first, in addition to "
     "those in `game.hero`."},
    {"skills", list_of(id_of(Category::Skill)), "",
     "The ids of the skills that a hero of this class knows from the start."},
    {"branches", by_id(either(kSkillIds)), "",
     "The class's skill tree, as lists of skill ids keyed by branch name. A skill point buys the "
     "next skill in any one branch."},
});
const Shape kClass{"class", "a class", {kClassKeys, kKitKeys, kFormerKeys}};

constexpr auto kSkillKeys = std::to_array<Key>({
    {"name", kWord, kRequired, "The name of the skill, which players type to use it."},
    {"keywords", list_of(kWord), "", "Other words or phrases by which players can name it."},
    {"summary", kText, "", "A short description of the skill, which the `skills` command shows."},
    {"level", number(1), "`1`", "The level that a hero must reach before learning the skill."},
    {"cost", number(0), "`0`", "The mana that each use of the skill costs."},
    {"cooldown", number(0), "`0`",
     "How long the user must wait before using the skill again. It is counted in the user's turns "
     "during a fight, and in ticks otherwise."},
    {"target", one_of("enemy enemies self ally allies"),
     R"(`"enemy"`, or `"ally"` if it heals and does no damage)",
     "Who the skill is aimed at: one `\"enemy\"`, all `\"enemies\"`, the user's `\"self\"`, one "
     "`\"ally\"` or all `\"allies\"`. The user counts as an ally. A skill with `weapon` or "
     "`damage` must be aimed at `\"enemy\"` or `\"enemies\"`."},
    {"weapon", number(0, 10'000), "",
     "Makes the skill a weapon attack that does this percentage of the user's normal damage. Like "
     "any attack, it can miss and is reduced by defence."},
    {"damage", kRoll, "",
     "The skill's own damage, as a number or a roll such as `\"2d6\"`, to which the user's `power` "
     "is added. It needs no roll to hit, and defence does not reduce it."},
    {"type", kWord, "",
     "The damage type of the skill's own `damage`, which can be any word. It is matched against "
     "the target's `resistances`."},
    {"heal", kRoll, "",
     "The health that the skill restores, as a number or a roll such as `\"2d6\"`, to which the "
     "user's `power` is added. A skill that is aimed at enemies heals its user instead of its "
     "target."},
    {"effect", list_of(object(kEffect)), "",
     "The effects that run for each target that the skill does not miss."},
    {"stats", object(kBonus), "",
     "Makes the skill passive: these stats are added permanently, and the skill is never cast. A "
     "passive skill cannot have `weapon`, `damage`, `heal` or `effect`."},
});
const Shape kSkill{"skill", "a skill", {kSkillKeys, kFormerKeys}};

constexpr auto kAffectKeys = std::to_array<Key>({
    {"name", kWord, kRequired,
     "The name of the affect. Write it to follow the word \"is\", as in \"The rat is bleeding.\""},
    {"duration", number(1), "`1`",
     "The number of ticks that the affect lasts. In a fight, one tick passes at the end of each of "
     "the bearer's turns, except a turn in which they applied the affect to themselves."},
    {"stacks", number(1, 100), "`1`",
     "The greatest number of stacks that the affect can build up. Applying it again restarts its "
     "duration and adds a stack, up to this limit."},
    {"damage", kRoll, "",
     "The damage dealt on each tick for each stack, as a number or a roll such as `\"2d6\"`. "
     "Outside a fight, it never takes a hero below 1 health."},
    {"type", kWord, "",
     "The damage type of the affect's `damage`, which can be any word. It is matched against the "
     "bearer's `resistances`."},
    {"heal", kRoll, "",
     "The health restored on each tick for each stack, as a number or a roll such as `\"2d6\"`."},
    {"mana", kRoll, "",
     "The mana restored on each tick for each stack, as a number or a roll such as `\"2d6\"`."},
    {"stats", object(kBonus), "",
     "The stats that each stack adds to the bearer while the affect lasts."},
    {"shield", number(0), "",
     "The amount of damage that each stack absorbs. The affect ends early when the shield is used "
     "up."},
    {"stun", kFlag, "`false`",
     "If true, the bearer loses their turns while the affect lasts. A hero cannot be stunned again "
     "until they have had a turn."},
    {"light", kFlag, "`false`", "If true, a hero with the affect lights a dark room."},
    {"trail", kFlag, "`false`",
     "If true, an NPC that flees while it has the affect leaves a trail in each room on its way. "
     "The trail lasts for 100 ticks."},
});
const Shape kAffect{"affect", "a timed effect", {kAffectKeys, kFormerKeys}};

constexpr auto kHeroStatsKeys = std::to_array<Key>({
    {"hp", number(1), "`10`", "The hero's maximum health."},
});
const Shape kHeroStats{
    "hero-stats", "the hero's stats", {kHeroStatsKeys, kAttributeKeys, kUnarmedKeys}};

constexpr auto kClassStatsKeys = std::to_array<Key>({
    {"hp", number(-kLargestNumber), "`0`",
     "This amount is added to the maximum health in `game.hero`."},
});
const Shape kClassStats{
    "class-stats", "a class's stats", {kClassStatsKeys, kAttributeKeys, kUnarmedKeys}};

constexpr auto kBonusKeys = std::to_array<Key>({
    {"hp", number(-kLargestNumber), "`0`", "This amount is added to maximum health."},
});
const Shape kBonus{"bonus", "stats", {kBonusKeys, kAttributeKeys}};

}  // namespace world::keys
