#pragma once

// The groups of keys that several kinds of object have.

#include "world/keys/keys.h"

namespace world::keys {

inline constexpr std::string_view kNoSubitem = R"({"not": {"required": ["triggeractions"]}})";

inline constexpr auto kLinkKeys = std::to_array<Key>({
    {"north", either(kIdOrLink), "",
     "The room that going north leads to, given as a room id or as an object with `node` and "
     "`distance`. The link is one-way unless that room links back."},
    {"east", either(kIdOrLink), "",
     "The room that going east leads to, given as a room id or as an object with `node` and "
     "`distance`. The link is one-way unless that room links back."},
    {"south", either(kIdOrLink), "",
     "The room that going south leads to, given as a room id or as an object with `node` and "
     "`distance`. The link is one-way unless that room links back."},
    {"west", either(kIdOrLink), "",
     "The room that going west leads to, given as a room id or as an object with `node` and "
     "`distance`. The link is one-way unless that room links back."},
    {"northeast", either(kIdOrLink), "",
     "The room that going northeast leads to, given as a room id or as an object with `node` and "
     "`distance`. The link is one-way unless that room links back."},
    {"southeast", either(kIdOrLink), "",
     "The room that going southeast leads to, given as a room id or as an object with `node` and "
     "`distance`. The link is one-way unless that room links back."},
    {"southwest", either(kIdOrLink), "",
     "The room that going southwest leads to, given as a room id or as an object with `node` and "
     "`distance`. The link is one-way unless that room links back."},
    {"northwest", either(kIdOrLink), "",
     "The room that going northwest leads to, given as a room id or as an object with `node` and "
     "`distance`. The link is one-way unless that room links back."},
    {"up", either(kIdOrLink), "",
     "The room that going up leads to, given as a room id or as an object with `node` and "
     "`distance`. The link is one-way unless that room links back."},
    {"down", either(kIdOrLink), "",
     "The room that going down leads to, given as a room id or as an object with `node` and "
     "`distance`. The link is one-way unless that room links back."},
});

inline constexpr auto kRoomContentKeys = std::to_array<Key>({
    {"items", list_of(either(kPlacedItem)), "",
     "The items that start in the room. Each is an item id, an object with `ref` and `count`, or a "
     "full item definition."},
    {"npcs", list_of(either(kPlacedCreature)), "",
     "The NPCs that start in the room. Each is an NPC id, an object with `ref` and `count`, or a "
     "full NPC definition."},
    {"peaceful", kFlag, "`false`",
     "If true, no hero or NPC can start a fight in the room. A `fight` effect still can."},
    {"bars-creatures", kFlag, "`false`", "If true, NPCs never walk into the room."},
    {"extras", by_id(kText), "",
     "Extra descriptions that players can look at. Each key is a set of words separated by spaces, "
     "and looking at any one of those words shows the text."},
    {"triggers", list_of(object(kTrigger)), "",
     "The room's triggers. They can respond to `enter`, `leave`, `change`, `search`, `say`, "
     "`timer`, `hour` or a verb of your own."},
    {"script", kWord, "", "The name of a Lua file that handles the room's events and verbs."},
});

inline constexpr auto kNounKeys = std::to_array<Key>({
    {"keywords", list_of(kWord), "",
     "Extra words that players can type to refer to it, in addition to the words of its name."},
    {"proper", kFlag, "`false`",
     "If true, the name is a proper name and is shown without an article."},
    {"details", either(kVaryingText), "",
     "The text that the `examine` command shows. It can be a conditional text that changes with "
     "statuses."},
});

inline constexpr auto kDefinitionKeys = std::to_array<Key>({
    {"id", kWord, "its key in `items` or `npcs`",
     "The id. It is required when the definition is written anywhere other than the top-level "
     "`items` or `npcs` object."},
    {"like", kOwnId, "",
     "The id of a definition in the top-level `items` object (for an NPC, in `npcs`) to inherit "
     "from. Every key that is not set here, except `id` and `formerly`, is taken from that "
     "definition."},
    {"counters", by_id(number(-kLargestNumber)), "",
     "Counters that each copy has to itself, such as charges or fuel, with their starting values. "
     "In its own triggers and texts, these names mean its own counters and not the game's."},
    {"script", kWord, "", "The name of a Lua file that handles its events and verbs."},
});

inline constexpr auto kAttributeKeys = std::to_array<Key>({
    {"mana", number(-kLargestNumber), "`0`", "Maximum mana, which is spent to use skills."},
    {"strength", number(-kLargestNumber), "`0`",
     "Strength is added to the damage of each weapon or unarmed attack."},
    {"power", number(-kLargestNumber), "`0`",
     "Power is added to the `damage` and `heal` rolls of skills."},
    {"defence", number(-kLargestNumber), "`0`",
     "Defence is subtracted from the damage of each incoming weapon or unarmed attack, but cannot "
     "reduce it below 1."},
    {"defense", number(-kLargestNumber), "",
     "This is another spelling of `defence`. If both are given, this one is used."},
    {"accuracy", number(-kLargestNumber), "`0`",
     "Accuracy is added to the percent chance to hit, which starts at 100."},
    {"evasion", number(-kLargestNumber), "`0`",
     "Evasion is subtracted from an attacker's percent chance to hit."},
    {"critical", number(-kLargestNumber), "`0`",
     "This is the percent chance of a critical hit, which doubles the attack's damage roll."},
    {"speed", number(-kLargestNumber), "`0`",
     "Speed is added to the initiative roll that sets the turn order in a fight. A hero who is "
     "faster than their enemies also has a better chance to flee."},
    {"resistances", by_id(number(-1000, 100)), "",
     "The percentage by which incoming damage is reduced, keyed by damage type. A value of 100 "
     "gives immunity, and a negative value increases the damage."},
});

inline constexpr auto kUnarmedKeys = std::to_array<Key>({
    {"damage", kRoll, "`0`",
     "The damage of an unarmed attack, as a number or a roll such as `\"2d6\"`."},
    {"type", kWord, "",
     "The damage type of the unarmed attack, which can be any word. It is matched against the "
     "target's `resistances`."},
});

inline constexpr auto kKitKeys = std::to_array<Key>({
    {"items", list_of(either(kPlacedItem)), "",
     "The items that a hero starts with. A class's are added to those in `game.hero`. Equipment "
     "starts out worn if its slot is free."},
    {"gold", number(0), "`0`",
     "The gold that a hero starts with. A class's is added to the gold in `game.hero`."},
});

inline constexpr auto kFormerKeys = std::to_array<Key>({
    {"formerly", list_of(kWord), "",
     "The ids that it had before, oldest first. Saved games follow it from those to its present "
     "id."},
});

inline constexpr auto kIntendedKeys = std::to_array<Key>({
    {"intended",
     list_of(one_of("unreachable one-way twisted no-key never-set never-fires unfinishable alike "
                    "already-met no-actor restarts-quest placeholder late-cost")),
     "",
     "The kinds of warning, such as `\"one-way\"`, that `rushlight check` should not report for "
     "this definition. In `game`, they are left out for the whole world."},
});

}  // namespace world::keys
