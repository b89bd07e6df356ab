#include "world/keys/shared.h"

namespace world::keys {

constexpr auto kFileKeys = std::to_array<Key>({
    {"$schema", kText, "",
     "The path or URL of the JSON Schema, which an editor uses to complete and check the file. "
     "Rushlight itself ignores it."},
    {"game", object(kGame), "",
     "The settings of the whole world, such as its title, the heroes' starting stats and the "
     "conditions for winning and losing."},
    {"graph", list_of(object(kNode)), "",
     "The map of the world, as a list of nodes. Each node gives a room its id, its name and its "
     "links to other rooms. A world needs at least one node or one tile level."},
    {"rooms", by_id(object(kRoom)), "",
     "The description and contents of each room, keyed by the id of its node. Every node in "
     "`graph` needs an entry."},
    {"levels", by_id(object(kLevel)), "",
     "Tile levels, keyed by id. A tile level is a map drawn as rows of characters, in which each "
     "walkable tile becomes a room."},
    {"items", by_id(object(kItem, kNoSubitem)), "",
     "Item definitions, keyed by id. An item that is defined here can be placed any number of "
     "times by its id."},
    {"npcs", by_id(object(kCreature)), "",
     "NPC definitions, keyed by id. An NPC that is defined here can be placed any number of times "
     "by its id."},
    {"classes", by_id(object(kClass)), "",
     "Character classes, keyed by id. If a world has any, each new hero must choose one before "
     "doing anything else, unless `game.classless` is set."},
    {"skills", by_id(object(kSkill)), "", "The skills that heroes and NPCs can have, keyed by id."},
    {"effects", by_id(object(kAffect)), "",
     "Affects, keyed by id. An affect is a timed effect on a hero or an NPC, such as poison or a "
     "blessing."},
    {"loot", by_id(object(kLootTable)), "",
     "Loot tables, keyed by id. A loot table picks random items and gold for an NPC's corpse."},
    {"dialogues", by_id(object(kDialogue)), "", "Dialogue trees for NPCs, keyed by id."},
    {"quests", by_id(object(kQuest)), "", "Quests, keyed by id."},
    {"zone", either(kIdOrZone), "",
     "The zone that the rooms described in this file belong to. Give either a zone definition or "
     "the id of a zone that another file defines."},
    {"encounters", by_id(object(kEncounter)), "",
     "The test fights that `rushlight simulate` runs, keyed by id. They have no effect on play."},
});
const Shape kFile{"file", "a world", {kFileKeys}};

constexpr auto kGameKeys = std::to_array<Key>({
    {"title", kWord, "the world's id", "The world's title, which the `adventures` command lists."},
    {"summary", kText, "",
     "A short description of the world, which the `adventures` command shows with the title."},
    {"intro", kText, "", "The text shown to each hero on first entering the world."},
    {"victory", kText, "", "The text shown when the party wins."},
    {"defeat", kText, "", "The text shown when the party loses."},
    {"hints", list_of(object(kHint)), "",
     "What the `hint` command shows. It uses the first entry whose condition is true."},
    {"achievements", by_id(object(kAchievement)), "",
     "What the heroes of a shared world can achieve, keyed by id. The `achievements` command lists "
     "them in this order."},
    {"responses", by_id(kText), "",
     "What a verb shows where no trigger responds to it, keyed by the verb. A text replaces the "
     "standard one for a common verb such as `listen`, and a word that is not built in becomes a "
     "new command."},
    {"day", object(kDay), "288 ticks, from hour 8",
     "The length of the game's day, and the hour at which it begins."},
    {"triggers", list_of(object(kTrigger)), "",
     "The triggers of the world as a whole. They can respond to `arrive`, `level`, `fall`, `won`, "
     "`timer`, `hour` and `change`, and in every room to all that a room's triggers can."},
    {"script", kWord, "", "The name of a Lua file that handles the game's events and verbs."},
    {"mode", one_of("party shared"), R"(`"party"`)",
     "With `\"party\"`, each party plays its own private game of the world, called an adventure. "
     "With `\"shared\"`, all players are in one persistent game."},
    {"draft", kFlag, "`false`",
     "If true, only builders and the members of their parties can list and play the world."},
    {"builders", list_of(kWord), "every builder",
     "The names of the only builders who may edit the world on a server. The first is its owner, "
     "who can change this list."},
    {"extends", kWord, "",
     "The id of another world. It makes these files an overlay, which adds to that world and "
     "changes it."},
    {"start", kRoomId, "the first node", "The id of the room where heroes begin."},
    {"hero", object(kHero), "",
     "The stats, items and gold that every hero starts with, and the stats that every hero gains "
     "with each level."},
    {"classless", kFlag, "`false`",
     "If true, new heroes are not asked to choose a class. They have none until a `class` effect "
     "gives them one."},
    {"win-condition", either(kAnyCondition), "",
     "The party wins when play makes this condition true for any of its heroes. It has no effect "
     "in a shared world."},
    {"lose-condition", either(kAnyCondition), "",
     "The party loses when play makes this condition true for all of its heroes. A party also "
     "loses when all of its heroes are down, with or without this key. It has no effect in a "
     "shared world."},
    {"experience", list_of(number(1)), "",
     "The total experience needed to reach level 2, level 3 and so on, in rising order. Each new "
     "level heals the hero fully and gives a skill point. Without this list, heroes stay at level "
     "1."},
    {"flee-chance", number(0, 100), "`100`",
     "The base percent chance that fleeing succeeds, which is adjusted by the hero's speed against "
     "the fastest enemy's. At 100, fleeing always succeeds. A failed attempt costs the turn."},
    {"party-scaling", object(kPartyScaling), "",
     "How much health and damage NPCs gain for each hero after the first."},
    {"round-seconds", number(0), "`0`",
     "The length of a combat round in seconds, for fights that run by themselves in real time. At "
     "0, fights wait for each player to take a turn."},
    {"rest-hp", number(0), "`0`",
     "The health that a hero regains for each tick of resting. At 0, the `rest` command restores "
     "no health."},
    {"rest-mana", number(0), "the value of `rest-hp`",
     "The mana that a hero regains for each tick of resting."},
    {"harm-heroes", kFlag, "`false`", "If true, heroes may attack one another."},
    {"harm-peaceful", kFlag, "`false`", "If true, heroes may attack peaceful NPCs."},
    {"split", kFlag, "`true`",
     "If false, the party cannot use `party mode free` to split up. It applies only to an "
     "adventure."},
    {"tick-seconds", number(1), "`5`",
     "How often the game clock advances by one tick on its own, in seconds. It applies only to a "
     "shared world."},
    {"respawn", object(kRespawn), "",
     "The schedule on which NPCs, items and doors are restored to their starting state. It applies "
     "only to a shared world."},
    {"recall", kFlag, "`false`",
     "If true, the `recall` command takes a hero back to the start room. It applies only to a "
     "shared world."},
    {"fall-penalty", one_of("none drop-items"), R"(`"none"`)",
     "What a defeated hero loses before waking in the start room. With `\"drop-items\"`, their "
     "items stay in the room where they fell. It applies only to a shared world."},
    {"walkthrough", list_of(kWord), "",
     "A list of commands that wins the adventure. `rushlight check --solve` tries it before "
     "searching for a solution, which helps with a world that is too large to search."},
    {"walkthrough-seed", number(0), "`1`",
     "The random seed with which the `walkthrough` is played."},
});
const Shape kGame{"game", "'game'", {kGameKeys, kIntendedKeys}};

constexpr auto kHeroKeys = std::to_array<Key>({
    {"stats", object(kHeroStats), "10 `hp`, and 0 for the rest",
     "The base stats of every hero. Unless they include `damage`, a hero's bare hands do no "
     "damage."},
    {"per-level", object(kBonus), "",
     "The stats that every hero gains for each level after the first."},
});
const Shape kHero{"hero", "'hero'", {kHeroKeys, kKitKeys}};

constexpr auto kPartyScalingKeys = std::to_array<Key>({
    {"hp", number(0, 1000), "`0`",
     "The percentage added to an NPC's health for each hero after the first. The experience for "
     "killing it grows by the same percentage."},
    {"damage", number(0, 1000), "`0`",
     "The percentage added to an NPC's damage for each hero after the first, before defence is "
     "subtracted."},
});
const Shape kPartyScaling{"party-scaling", "'party-scaling'", {kPartyScalingKeys}};

constexpr auto kRespawnKeys = std::to_array<Key>({
    {"seconds", number(1), "`300`",
     "How often the world respawns, in seconds. A respawn restores NPCs, items, containers, doors, "
     "and things that were broken or revealed."},
    {"decay-seconds", number(1), "`900`",
     "How long a dropped item lasts, in seconds. An item that has been lying loose for this long "
     "is removed at the next respawn."},
    {"statuses", list_of(kWord), "",
     "The names of the game's statuses and counters that are cleared at each respawn."},
});
const Shape kRespawn{"respawn", "'respawn'", {kRespawnKeys}};

constexpr auto kZoneKeys = std::to_array<Key>({
    {"id", kWord, kRequired,
     "The zone's id. Other files use it to join the zone, and `rushlight map --zone` uses it to "
     "draw the zone."},
    {"name", kWord, "the zone's id", "The zone's name, which the `areas` command lists."},
    {"credits", kText, "",
     "The credit for the zone's authors, which the `areas` command shows with its name."},
    {"draft", kFlag, "`false`",
     "If true, the zone is closed to players, and nothing that a builder gets there can be taken "
     "out."},
    {"builders", list_of(kWord), "only admins",
     "The names of the builders who may edit the zone on a server. The first is its owner, who can "
     "change this list."},
    {"respawn", object(kZoneRespawn), "the world's schedule",
     "A separate respawn schedule for the zone's rooms, doors and containers. It applies only to a "
     "shared world."},
});
const Shape kZone{"zone", "a zone", {kZoneKeys, kFormerKeys}};

constexpr auto kZoneRespawnKeys = std::to_array<Key>({
    {"seconds", number(1), "the world's", "How often the zone's rooms are restored, in seconds."},
    {"when", one_of("always empty never"), R"(`"always"`)",
     "With `\"always\"`, the zone is restored every time a respawn is due. With `\"empty\"`, the "
     "respawn is skipped if a hero is in the zone. With `\"never\"`, the zone is not restored at "
     "all."},
});
const Shape kZoneRespawn{"zone-respawn", "'respawn'", {kZoneRespawnKeys}};

constexpr auto kEncounterKeys = std::to_array<Key>({
    {"room", kRoomId, "required without `npcs`",
     "The id of the room where the fight takes place. The heroes fight the NPCs that the world "
     "places there, unless `npcs` is given."},
    {"npcs", list_of(either(kPlacedCreature)), "the room's NPCs",
     "The NPCs that the heroes fight, instead of those placed in the `room`."},
    {"level", number(1), "`1`",
     "The level of the heroes. It cannot be higher than `game.experience` allows."},
    {"gear", either(kGear), "the heroes' starting items",
     "The items that the heroes have, as lists keyed by class id or as one list for every class. "
     "Equipment is worn if its slot is free."},
    {"skills", either(kEncounterSkills), "",
     "The ids of the skills that the heroes have learnt on top of their starting skills, as lists "
     "keyed by class id or as one list for every class."},
});
const Shape kEncounter{"encounter",
                       "an encounter",
                       {kEncounterKeys, kFormerKeys},
                       R"({"anyOf": [{"required": ["room"]}, {"required": ["npcs"]}]})"};

}  // namespace world::keys
