#include "world/keys/shared.h"

namespace world::keys {

constexpr auto kSubitemActionKeys = std::to_array<Key>({
    {"action", kWord, kRequired,
     "The verb that breaks the parent item into parts, such as `break` or `throw`. A word that is "
     "not a built-in verb becomes a new command."},
    {"target", either(kIdOrTarget), "",
     "Restricts the action to one place. Give an object with a `room`, or the id of an item, NPC "
     "or door that must be within the hero's reach."},
    {"words", list_of(kWord), "",
     "The phrase, or list of phrases, that a `say` action listens for. It matches when a player's "
     "speech contains one of them, ignoring case."},
});
const Shape kSubitemAction{"subitem-action", "a trigger action", {kSubitemActionKeys}};

constexpr auto kTriggerKeys = std::to_array<Key>({
    {"action", list_of(kWord), kRequired,
     "The verb or event that fires the trigger, such as `take`, `use`, `enter` or `death`, or a "
     "list of synonyms. A word that is not built in becomes a new command."},
    {"effect", list_of(object(kEffect)), kRequired,
     "The effect, or list of effects, that runs when the trigger fires."},
    {"target", either(kIdOrTarget), "",
     "Restricts the trigger to one place. Give an object with a `room`, or the id of an item, NPC "
     "or door that must be within the hero's reach. On an NPC's `give` trigger, it is the item "
     "that the NPC accepts."},
    {"words", list_of(kWord), "",
     "The phrase, or list of phrases, that a `say` action listens for. It matches when a player's "
     "speech contains one of them, ignoring case."},
    {"if", either(kAnyCondition), "", "A condition that must be true for the trigger to fire."},
    {"fail", kText, "",
     "The text shown to the acting hero when the `if` condition is false and no other trigger of "
     "the same owner fires. Showing it also cancels the built-in action, so on a `pass` or `leave` "
     "trigger it blocks the move."},
    {"once", kFlag, "`false`",
     "If true, the trigger fires only once in an adventure, or once for each hero in a shared "
     "world."},
    {"delay", number(0), "`0`",
     "The number of ticks to wait before the effects run. Firing the trigger again during the wait "
     "restarts the wait."},
    {"cooldown", object(kRealTime), "",
     "The real time after which the trigger can fire again. In a shared world each hero has their "
     "own, and it runs while they are offline."},
    {"every", kRoll, "required with `timer`",
     "The number of ticks between two firings of a `timer`, as a number or a roll such as "
     "`\"3-6\"`."},
    {"at", list_of(number(0, 23)), "required with `hour`",
     "The hour, or list of hours, at which an `hour` trigger fires."},
    {"world", kWord, "any adventure", "The id of the adventure that a `won` trigger is about."},
    {"takes", one_of("number text"), "",
     "What the player types after the verb: a whole `\"number\"` or any `\"text\"`. Conditions can "
     "test it, and texts show it as `{number}` or `{text}`."},
    {"typed", kFlag, "`false`",
     "If true, the `action` is a command that players type, even if it is also the name of an "
     "event."},
    {"id", kWord, "",
     "A stable name by which saved games recognise the trigger. It keeps the state of `once` and "
     "`delay` attached to the trigger when you edit or reorder the list."},
});
const Shape kTrigger{"trigger", "a trigger", {kTriggerKeys, kFormerKeys}};

constexpr auto kScriptSettingKeys = std::to_array<Key>({
    {"every", kRoll, "`1`", "The number of ticks between two calls of `on.timer`."},
    {"words", list_of(kWord), "all speech", "The phrases that `on.say` listens for."},
});
const Shape kScriptSettings{"script-settings", "a script", {kScriptSettingKeys}};

constexpr auto kTargetKeys = std::to_array<Key>({
    {"room", kRoomId, kRequired, "The id of the only room in which the action works."},
    {"exit", id_of(Category::Door), "",
     "The exit of that room that the action applies to, given as a direction or as a door's id or "
     "name."},
});
const Shape kTarget{"target", "a target", {kTargetKeys}};

constexpr auto kConditionKeys = std::to_array<Key>({
    {"all", either(kAnyCondition), "", "The test passes if every condition in this list is true."},
    {"any", either(kAnyCondition), "",
     "The test passes if at least one condition in this list is true."},
    {"not", either(kAnyCondition), "", "The test passes if this condition is false."},
    {"status", kWord, "", "The test passes if the game or the acting hero has this status."},
    {"counter", kWord, "",
     "The name of a counter to test. Give the values that pass with `equals`, `at-least` or "
     "`at-most`."},
    {"equals", number(-kLargestNumber), "", "The exact value that the `counter` must have."},
    {"at-least", number(-kLargestNumber), "", "The lowest value that the `counter` may have."},
    {"at-most", number(-kLargestNumber), "", "The highest value that the `counter` may have."},
    {"of", one_of("hero game party"), "the game's counter, or the party's items",
     "With `\"hero\"`, a `counter` or `carries` test looks only at the acting hero's own counter "
     "or items. The defaults can be written out as `\"game\"` for `counter` and `\"party\"` for "
     "`carries`."},
    {"door", either(kIdOrDoor), "",
     "The door to test, given as its id or as an object with `room` and `exit`. The test passes if "
     "the door is in the state that `is` names."},
    {"quest", id_of(Category::Quest), "",
     "The id of a quest to test. The test passes if the quest is at the stage that `is` names."},
    {"is", one_of("locked unlocked open closed unstarted active done"),
     "required with `door` or `quest`",
     "For a `door`, the state to test for: `\"locked\"`, `\"unlocked\"`, `\"open\"` or "
     "`\"closed\"`, where a locked door also counts as closed. For a `quest`, the stage to test "
     "for: `\"unstarted\"`, `\"active\"` or `\"done\"`."},
    {"carries", kItemId, "",
     "The test passes if the item with this id is carried by the acting hero or by party members "
     "in the same room."},
    {"lies", kItemId, "",
     "The test passes if the item with this id is lying in the room, or is in an unlocked "
     "container there. The room is the acting hero's unless `room` names another."},
    {"count", number(1), "`1`",
     "The least number of copies of the item that a `carries` or `lies` test must find, of wins "
     "for a `won` test, or of heroes for an `occupied` test."},
    {"dead", kNpcId, "",
     "The test passes if every NPC with this id that the world files place is dead. NPCs created "
     "by a `spawn` effect are not counted."},
    {"room", kRoomId, "",
     "The id of the room that a `lies` or `dead` test looks at. Without it, `lies` looks at the "
     "acting hero's room and `dead` covers the whole world."},
    {"in", kRoomId, "", "The test passes if the acting hero is in the room with this id."},
    {"occupied", kRoomId, "",
     "The test passes if a hero stands in the room with this id. One who is down, or whose player "
     "has quit or is long disconnected, does not count. `change` triggers are checked whenever "
     "that may have changed."},
    {"gold", number(0), "", "The test passes if the acting hero has at least this much gold."},
    {"level", number(1), "", "The test passes if the acting hero has reached at least this level."},
    {"class", id_of(Category::Class), "",
     "The test passes if the acting hero is of the class with this id."},
    {"effect", id_of(Category::Affect), "",
     "The test passes if the acting hero has the affect (timed effect) with this id."},
    {"pet", kNpcId, "", "The test passes if the acting hero has a pet with this NPC id."},
    {"won", kWord, "",
     "In a shared world, the test passes if the acting hero's player has won the adventure with "
     "this id."},
    {"achieved", kWord, "",
     "The test passes if the acting hero has earned the achievement with this id."},
    {"banked", number(0), "",
     "The test passes if the acting hero has at least this much gold in the bank."},
    {"channel", kWord, "",
     "The test passes if the acting hero's player is a member of the channel with this name."},
    {"hour", either(kHourOrRange), "",
     "The test passes during this hour of the game's day, or during a range given by `from` and "
     "`to`."},
    {"number", either(kNumberOrRange), "",
     "The test passes if the number that was typed or paid is this one, or is in a range given by "
     "`at-least` and `at-most`."},
    {"text", list_of(kWord), "",
     "The test passes if the words that were typed are this phrase, or one of this list, ignoring "
     "case and punctuation."},
});
const Shape kCondition{
    "condition",
    "a condition",
    {kConditionKeys},
    R"({"minProperties": 1, "dependencies": {"door": ["is"], "quest": ["is"]}})"};

constexpr auto kNumberRangeKeys = std::to_array<Key>({
    {"at-least", number(0), "`0`", "The lowest number that passes."},
    {"at-most", number(0), "no limit", "The highest number that passes."},
});
const Shape kNumberRange{"number-range", "a range of numbers", {kNumberRangeKeys}};

constexpr auto kBaseConditionKeys = std::to_array<Key>({
    {"source", kNpcId, kRequired,
     "What the condition is about: `\"player\"` for the hero, `\"gamestate\"` for the party's "
     "location, `\"npc\"` for the NPC that the test names in its `id`, or an NPC's own id."},
    {"condition", object(kBaseTest), kRequired, "The test that is applied to the `source`."},
});
const Shape kBaseCondition{"base-condition", "a condition", {kBaseConditionKeys}};

constexpr auto kBaseTestKeys = std::to_array<Key>({
    {"type", one_of("comparison isDead"), kRequired,
     "The kind of test. A `\"comparison\"` compares `left` with `right`, and `\"isDead\"` passes "
     "when the NPC is dead."},
    {"left", one_of("hp currentscene"), "required in a comparison",
     "The value to compare: `\"hp\"` for the health of the hero or NPC, or `\"currentscene\"` for "
     "the party's room when the source is `\"gamestate\"`."},
    {"symbol", one_of("< <= = == != >= >"), "required in a comparison",
     "The comparison operator. Rooms can be compared only with `=`, `==` or `!=`."},
    {"right", either(kNumberOrId), "required in a comparison",
     "The value to compare with: a number for `\"hp\"`, or a room id for `\"currentscene\"`."},
    {"id", kNpcId, R"(required if the source is `"npc"`)", "The id of the NPC to test."},
    {"room", kRoomId, "",
     "The id of the room where the NPC is placed. It is needed when the world places more than one "
     "NPC with the same id."},
});
const Shape kBaseTest{"base-test", "a condition", {kBaseTestKeys}};

constexpr auto kEffectKeys = std::to_array<Key>({
    {"target", either(kEffectTarget), "depends on the effect",
     "Who receives the effect: `\"hero\"` or `\"player\"` for the acting hero, `\"party\"` for "
     "their party in the room, `\"self\"` for the NPC that caused it (otherwise the acting hero), "
     "and `\"enemy\"` or `\"enemies\"` for one or all of the opponents of `\"self\"`. `\"others\"` "
     "is every hero in the room but the acting one; `\"everyone\"`, `\"zone\"` and `\"world\"` are "
     "every hero in the room, its zone or the game; and `\"holder\"` is whoever has the item or "
     "pet. Without a "
     "target, or with `\"game\"` or `\"room\"`, statuses and counters go to the game, text goes to "
     "the room, and most other effects go to whoever was aimed at or hit, or else to the acting "
     "hero. With `statusUpdate`, the target can be a door instead."},
    {"chance", number(0, 100), "`100`",
     "The percent chance that the effect happens. One roll decides for all the keys in the "
     "object."},
    {"tell", kText, "",
     "Shows this text to everyone in the room. With the target `\"hero\"`, only the acting hero "
     "sees it, unless the same object also changes a status or a counter."},
    {"zone", id_of(Category::Zone), "",
     "The id of a zone, in all of whose rooms the `tell` is shown."},
    {"say", kText, "", "The NPC or item whose trigger this is says this text to the room."},
    {"emote", kText, "",
     "Shows the name of the NPC or item whose trigger this is, followed by this text."},
    {"wait", number(1), "", "Puts off all the effects that follow by this many ticks."},
    {"pause", number(1), "",
     "Puts off all the effects that follow by this many seconds. In `rushlight play` and the "
     "solver it takes no time."},
    {"call", kWord, "",
     "Runs the Lua function with this name, from the `script` of the trigger's owner or else the "
     "game's."},
    {"addStatus", kWord, "",
     "Sets this status on the game. With the target `\"hero\"`, it sets the status on the acting "
     "hero instead."},
    {"statusUpdate", kWord, "",
     "When the `target` is a door, makes the door `\"locked\"`, `\"unlocked\"`, `\"open\"` or "
     "`\"closed\"`. Otherwise it sets a status, exactly like `addStatus`."},
    {"duration", number(1), "no time limit",
     "The number of ticks after which the status that this effect sets is cleared again."},
    {"expiry", kText, "",
     "The text shown when the status runs out at the end of its `duration`. A status can have only "
     "one such text in a world."},
    {"removeStatus", kWord, "",
     "Clears this status from the game. With the target `\"hero\"`, it clears the status from the "
     "acting hero instead."},
    {"counter", kWord, "",
     "The name of a counter to change with `add` or `set`. Counters start at 0, and belong to the "
     "game unless the target is `\"hero\"`."},
    {"add", number(-kLargestNumber), "`1`",
     "The amount to add to the `counter`. A negative amount subtracts."},
    {"set", number(-kLargestNumber), "",
     "The new value of the `counter`. Use it instead of `add`."},
    {"reveal", either(kHiddenThing), "",
     "Uncovers a hidden item or exit. Give the id of the item or door, or an object with `room` "
     "and `exit`."},
    {"give", kItemId, "",
     "Creates the item with this id and gives it to the target hero. An item that the hero cannot "
     "hold falls to the floor."},
    {"take", kItemId, "",
     "Destroys an item with this id. It is taken from the acting hero if possible, otherwise from "
     "a party member who is with them, and otherwise from the room."},
    {"spawn", id_of(Category::Item, Category::Npc), "",
     "Creates the item or NPC with this id in a room. A room holds at most 50 spawned NPCs."},
    {"count", number(1, 100), "`1`",
     "The number of copies that `give`, `take` or `spawn` creates or destroys."},
    {"room", kRoomId, "the current room",
     "The id of the room in which `spawn` creates the item or NPC, or to which `send` moves the "
     "NPC. Without those, it is where the `tell` is shown."},
    {"remove", kNpcId, "",
     "Removes every NPC with this id from the current room. They count as dead. With `\"self\"`, "
     "it destroys the item or NPC whose trigger this is."},
    {"send", kNpcId, "",
     "Moves the NPCs with this id to the `room`, where they stay. In an NPC's own trigger, its id "
     "means only that one."},
    {"pet", kNpcId, "",
     "Gives the acting hero a new pet, the NPC with this id. In an NPC's own trigger, its id makes "
     "that one the pet."},
    {"play", kWord, "",
     "Takes the acting hero's party into the adventure with this id, as the `play` command does. "
     "It works only in a shared world."},
    {"class", id_of(Category::Class), "",
     "Gives the target hero the class with this id, without its starting items. A hero who had "
     "another class forgets its skills, and gets their skill points back."},
    {"title", kWord, "",
     "The target hero earns this title, which `who` and `finger` show after their name. It works "
     "only in a shared world."},
    {"checkpoint", kWord, "",
     "Keeps the adventure as it is when this action ends, so that a party which loses can go back "
     "to it. The value is the name by which players are told of it. It has no effect in a shared "
     "world."},
    {"fight", kNpcId, "",
     "Makes every NPC with this id in the current room attack, even if the NPC or the room is "
     "peaceful."},
    {"move", kRoomId, "",
     "Moves the party to the room with this id. In a shared world, only the acting hero moves."},
    {"quest", id_of(Category::Quest), "",
     "Starts the quest with this id for the party. A finished quest cannot be started again until "
     "its `repeat` allows, and the player is told so."},
    {"gold", number(-kLargestNumber), "",
     "Gives this much gold to the target hero. A negative amount takes gold away."},
    {"xp", number(0), "",
     "Gives this much experience. Without a `target`, each member of the party gets the full "
     "amount."},
    {"hurt", kRoll, "",
     "Deals this much damage to the target, as a number or a roll such as `\"2d6\"`. Resistances "
     "reduce it, but defence does not."},
    {"type", kWord, "",
     "The damage type of `hurt`, which can be any word. It is matched against the target's "
     "`resistances`."},
    {"heal", kRoll, "",
     "Restores this much of the target's health, as a number or a roll such as `\"2d6\"`. It also "
     "revives a hero who is down."},
    {"mana", kRoll, "",
     "Restores this much of the target's mana, as a number or a roll such as `\"2d6\"`."},
    {"apply", list_of(id_of(Category::Affect)), "",
     "The ids of the affects (timed effects) to put on the target."},
    {"cure", list_of(id_of(Category::Affect)), "",
     "The ids of the affects (timed effects) to remove from the target."},
    {"if", either(kAnyCondition), "",
     "A condition that chooses between the effects in `then` and those in `else`."},
    {"then", list_of(object(kEffect)), "required with `if`",
     "The effects that run when the `if` condition is true."},
    {"else", list_of(object(kEffect)), "",
     "The effects that run when the `if` condition is false."},
});
const Shape kEffect{
    "effect",
    "an effect",
    {kEffectKeys},
    R"({"minProperties": 1, "dependencies": {"if": ["then"], "then": ["if"], "else": ["if"]}})"};

constexpr auto kDoorReferenceKeys = std::to_array<Key>({
    {"room", kRoomId, kRequired, "The id of the room that the exit leads out of."},
    {"exit", id_of(Category::Door), kRequired,
     "The exit, given as a direction or as a door's id or name."},
});
const Shape kDoorReference{"door-reference", "a target", {kDoorReferenceKeys}};

}  // namespace world::keys
