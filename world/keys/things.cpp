#include "world/keys/shared.h"
#include "world/model/kinds.h"

namespace world::keys {

constexpr auto kDoorKeys = std::to_array<Key>({
    {"id", kWord, "",
     "The id by which triggers, conditions and effects refer to the door. A door blocks only its "
     "own side of a link, unless the exit on the other side has the same id."},
    {"name", kWord, "",
     "The name shown to players, written as it would follow \"the\", such as `\"brass key\"` or "
     "`\"fat rat\"`. Players can type any of its words to refer to it."},
    {"status", one_of("open closed locked unlocked"), "open, but closed on a tile",
     "The door's starting state. A `\"locked\"` door cannot be passed until a key or an effect "
     "unlocks it. Players can open and close a door that starts `\"open\"` or `\"closed\"`, or "
     "that has a `key`."},
    {"key", kItemId, "", "The id of the item that locks and unlocks the door."},
    {"hidden", kFlag, "`false`",
     "If true, the exit is invisible and cannot be used until a `reveal` effect uncovers it."},
    {"triggers", list_of(object(kTrigger)), "",
     "The door's triggers. They can respond to `pass`, `open`, `close`, `lock`, `unlock`, "
     "`search`, `say` or a verb of your own."},
});
const Shape kDoor{"door", "an exit", {kDoorKeys, kNounKeys, kFormerKeys}};

constexpr auto kItemKeys = std::to_array<Key>({
    {"name", kWord, "required unless inherited",
     "The name shown to players, written as it would follow \"the\", such as `\"brass key\"` or "
     "`\"fat rat\"`. Players can type any of its words to refer to it."},
    {"presence", kText, "",
     "A sentence that is shown in the room instead of the item's name, until the item is first "
     "moved."},
    {"extras", by_id(kText), "",
     "Extra descriptions that players can look at. Each key is a set of words separated by spaces, "
     "and looking at any one of those words shows the text."},
    {"destination", one_of("hand inventory"), "depends on other keys",
     "Where a hero carries the item: in the `\"hand\"`, which holds one item at a time, or in the "
     "`\"inventory\"`. Without this key the item cannot be picked up, unless it has `slot`, "
     "`consumable`, `value` or `gold` and is not a container, in which case it goes in the "
     "inventory."},
    {"scenery", kFlag, "`false`",
     "If true, the item is left out of the room's list of items, but players can still examine and "
     "handle it."},
    {"hidden", kFlag, "`false`",
     "If true, the item is invisible and cannot be used until a `reveal` effect uncovers it."},
    {"damage", kRoll, "`0`",
     "The damage of an attack with the item, as a number or a roll such as `\"2d6\"`."},
    {"type", kWord, "",
     "The damage type of an attack with the item, which can be any word. It is matched against the "
     "target's `resistances` and `weaknesses`."},
    {"slot", kWord, "",
     "The equipment slot in which the item is worn, which can be any word, such as `\"body\"` or "
     "`\"head\"`. A hero wears one item in each slot, and the `attack` command prefers the item in "
     "the `\"weapon\"` slot."},
    {"stats", object(kBonus), "",
     "The stats that the item adds while it is worn. They have no effect on an item without a "
     "`slot`."},
    {"classes", list_of(id_of(Category::Class)), "any class",
     "The ids of the only classes that may wear the item or attack with it."},
    {"on-hit", list_of(object(kEffect)), "",
     "The effects that run when an attack with the item wounds its target."},
    {"bank", kFlag, "`false`",
     "If true, the heroes of a shared world can use their bank account and their locker where this "
     "item is."},
    {"board", kFlag, "`false`",
     "If true, the item is a board on which players can post messages. All items with one id show "
     "the same messages."},
    {"consumable", kFlag, "`false`",
     "If true, the item is used up when its `use`, `drink`, `eat`, `read` or `throw` trigger "
     "fires. The `use` command works for any of those triggers."},
    {"light", either(kFlagOrCondition), "`false`",
     "If true, the item lights a dark room, whether it is carried or lying there. Give a condition "
     "instead to make it shine only while that condition is true."},
    {"value", number(0), "`0`",
     "The item's base price in gold. Shops do not buy or sell an item that has no value."},
    {"sort", kWord, "",
     "The item's trade category, which can be any word. A shop that has `trades` buys only items "
     "of the categories listed there."},
    {"gold", number(0), "`0`",
     "The amount of gold that the item turns into when it is picked up. For a container, it is the "
     "gold inside instead."},
    {"contents", list_of(either(kPlacedItem)), "",
     "The items inside, which make this item a container. Use `[]` for an empty container."},
    {"status", one_of("open closed locked unlocked"), R"(`"open"`)",
     "The starting state of a container. It has no effect on an item without `contents`."},
    {"key", kItemId, "",
     "The id of the item that locks and unlocks a container. It has no effect on an item without "
     "`contents`."},
    {"triggers", list_of(object(kTrigger)), "",
     "The item's triggers. They can respond to `take`, `drop`, `give`, `examine`, `read`, `use`, "
     "`wear`, `remove`, `open`, `close`, `search`, `say`, `timer`, `hour` or a verb of your own."},
    {"subitems", list_of(object(kItem, R"({"required": ["id", "triggeractions"]})")), "",
     "The parts that the item can break into. Each part is an item definition with "
     "`triggeractions`, which name the actions that produce it."},
    {"triggeractions", list_of(either(kVerbOrAction)), "required in a subitem",
     "The actions that produce this part, each as a verb or as an object with an `action`. When a "
     "player does one of them to the parent item, the parent is destroyed and this part appears in "
     "the room. Only an entry of `subitems` takes this key."},
});
const Shape kItem{"item",
                  "an item",
                  {kDefinitionKeys, kItemKeys, kNounKeys, kIntendedKeys, kFormerKeys},
                  R"({"anyOf": [{"required": ["name"]}, {"required": ["like"]}]})"};

constexpr auto kCountedKeys = std::to_array<Key>({
    {"ref", kOwnId, kRequired, "The id of the item or NPC to place."},
    {"count", number(1, 100), "`1`", "The number of copies to place."},
});
const Shape kCounted{"counted-reference", "a counted reference", {kCountedKeys}};

constexpr auto kLootTableKeys = std::to_array<Key>({
    {"rolls", number(1, 100), "`1`", "The number of times that an entry is picked from the table."},
    {"entries", list_of(object(kLootEntry)), kRequired,
     "The possible results. Each roll picks one of them at random, in proportion to their "
     "weights."},
});
const Shape kLootTable{"loot-table", "a loot table", {kLootTableKeys, kFormerKeys}};

constexpr auto kLootEntryKeys = std::to_array<Key>({
    {"weight", number(1), "`1`",
     "How likely this entry is to be picked, relative to the other entries. An entry with only a "
     "weight is a chance of getting nothing."},
    {"item", kItemId, "", "The id of the item that this entry gives."},
    {"count", number(1, 100), "`1`", "The number of copies of the item that this entry gives."},
    {"gold", kRoll, "", "The gold that this entry gives, as a number or a roll such as `\"2d6\"`."},
});
const Shape kLootEntry{"loot-entry", "a loot entry", {kLootEntryKeys}};

constexpr auto kCreatureKeys = std::to_array<Key>({
    {"name", kWord, "required unless inherited",
     "The name shown to players, written as it would follow \"the\", such as `\"brass key\"` or "
     "`\"fat rat\"`. Players can type any of its words to refer to it."},
    {"presence", kText, "",
     "A sentence that is shown in the room instead of the standard line about the NPC. It is not "
     "used once the NPC has been woken or has fled, or while the NPC has an affect."},
    {"greeting", either(kVaryingText), "",
     "The text that the `talk to` command shows when no dialogue, `talk` trigger or quest step "
     "responds. It can be a conditional text that changes with statuses."},
    {"topics", by_id(either(kVaryingText)), "",
     "What the NPC says when a player asks about something or shows it something. Each key is a "
     "set of words separated by spaces, and asking about any one of those words shows the text."},
    {"dialogue", either(kIdOrDialogue), "",
     "The dialogue tree that the `talk to` command opens. Give the id of an entry in `dialogues`, "
     "or write the dialogue out here."},
    {"shop", object(kShop), "", "Makes the NPC a shopkeeper, and sets what it sells and buys."},
    {"aggressive", kFlag, "`false`",
     "If true, the NPC attacks heroes on sight. An NPC cannot be both aggressive and peaceful."},
    {"bank", kFlag, "`false`",
     "If true, the heroes of a shared world can use their bank account and their locker where this "
     "NPC is."},
    {"peaceful", kFlag, "`false`",
     "If true, heroes cannot attack the NPC, unless the world sets `harm-peaceful`."},
    {"stats", object(kCreatureStats), "", "The NPC's health, damage and other combat stats."},
    {"level", number(0), "",
     "The level shown to a player who examines the NPC. It has no effect on combat."},
    {"skills", list_of(id_of(Category::Skill)), "",
     "The ids of the skills that the NPC can use in a fight. It pays for them with its own mana."},
    {"on-hit", list_of(object(kEffect)), "",
     "The effects that run when the NPC's attack wounds its target."},
    {"immune", list_of(id_of(Category::Affect)), "",
     "The ids of the affects (timed effects) that can never be applied to the NPC."},
    {"phases", list_of(object(kPhase)), "",
     "The stages of a boss fight. Each phase begins when the NPC's health falls to a given "
     "percentage, and can run effects and add skills."},
    {"xp", number(0), "`0`",
     "The experience awarded for killing the NPC, which is divided among the party."},
    {"gold", kRoll, "`0`",
     "The gold left in the NPC's corpse, as a number or a roll such as `\"2d6\"`."},
    {"wears", list_of(either(kPlacedItem)), "",
     "The items that the NPC is seen to wear or wield. Their `stats` are added to its own, and "
     "they are left in its corpse."},
    {"carries", list_of(either(kPlacedItem)), "",
     "The items that are left in the NPC's corpse, in addition to those that it wears."},
    {"loot", list_of(id_of(Category::Loot)), "",
     "The ids of the loot tables that are rolled to fill the NPC's corpse."},
    {"asleep", either(kFlagOrChance), "`false`",
     "Makes the NPC start asleep. A number is the percent chance that it wakes on each tick while "
     "a hero is in its room, and `true` means 25. A fight in the room also wakes it."},
    {"wanders", number(0), "`0`",
     "The number of ticks between the NPC's random moves, which stay within its zone and its "
     "`range`. At 0, it does not wander."},
    {"chases", number(0, kFarthestChase), "`0`",
     "The distance, in rooms, from which the NPC pursues a hero. An aggressive NPC pursues at "
     "once, and any other only after it has been in a fight. At 0, it does not pursue."},
    {"range", number(0, 50), "`4`",
     "The greatest distance, in rooms, that the NPC wanders or chases from the room where it "
     "started."},
    {"route", object(kRoute), "", "A round of rooms that the NPC walks, again and again."},
    {"hours", list_of(object(kShift)), "", "Where the NPC goes at each time of day."},
    {"helps", either(kFlagOrIds), "`false`",
     "The ids of the NPCs whose fights this one joins, if it is in the room. With `true`, it helps "
     "its own kind. An id also stands for all the NPCs that are `like` it."},
    {"flees", number(0, 100), "`0`",
     "The percentage of its health at or below which the NPC runs from a fight. It runs only once, "
     "and at 0 it never does."},
    {"lair", kRoomId, "",
     "The id of the room that the NPC runs to when it flees. If it has no lair or no route there, "
     "it runs to the room where it started, or failing that through any open exit."},
    {"triggers", list_of(object(kTrigger)), "",
     "The NPC's triggers. They can respond to `talk`, `attack`, `death`, `give`, `pay`, `greet`, "
     "`round`, `witness`, `appear`, `search`, `say`, `timer`, `hour` or a verb of your own."},
});
const Shape kCreature{"npc",
                      "a creature",
                      {kDefinitionKeys, kCreatureKeys, kNounKeys, kIntendedKeys, kFormerKeys},
                      R"({"anyOf": [{"required": ["name"]}, {"required": ["like"]}]})"};

constexpr auto kPhaseKeys = std::to_array<Key>({
    {"below", number(1, 100), kRequired,
     "The phase begins when the NPC's health is at or below this percentage of its maximum. Each "
     "phase begins only once."},
    {"effect", list_of(object(kEffect)), "",
     "The effects that run when the phase begins. Any NPCs that they spawn join the fight."},
    {"skills", list_of(id_of(Category::Skill)), "",
     "The ids of the skills that the NPC gains when the phase begins."},
});
const Shape kPhase{"phase", "a phase", {kPhaseKeys}};

constexpr auto kShopKeys = std::to_array<Key>({
    {"sells", list_of(either(kPlacedItem)), "",
     "The items for sale, which never run out. Each must have a `value` and be an item that can be "
     "carried."},
    {"charges", number(100, 2000), "`100`",
     "The price that the shop asks, as a percentage of an item's `value`. The price is never less "
     "than the gold that a player could get back out of the item."},
    {"buys", number(0, 100), "`50`",
     "The price that the shop pays, as a percentage of an item's `value`."},
    {"trades", list_of(kWord), "every category",
     "The only categories of item that the shop buys. An item's category is its `sort`."},
});
const Shape kShop{"shop", "a shop", {kShopKeys}};

}  // namespace world::keys
