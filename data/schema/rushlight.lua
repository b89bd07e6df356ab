---@meta
-- What a Rushlight script can use. This file is only for editors, and is never run.

---@class Hero
---@field name string
---@field level integer
---@field class string?
---@field gold integer
---@field hp integer
---@field max_hp integer

---@class Named
---@field id string
---@field name string
---@field hp integer? Only for an NPC.
---@field max_hp integer? Only for an NPC.

---@class Event
---@field actor Hero The acting hero. It is nil for a timer, an hour and `appear`.
---@field self Named The item, NPC or room whose script this is.
---@field room Named
---@field text string What was typed after the verb, or said.
---@field number integer What was typed or paid, or the level gained. It is nil if there is none.
---@field hour integer From 0 to 23.
---@field state table Saved with the game. It is all that a script remembers.

---The handlers, by action or event, with `_` for a space.
---@type table<string, fun(e: Event)>
on = {}

---How many ticks apart `on.timer` is called: a number, or a roll such as "3-6".
---@type integer|string|nil
every = nil

---The phrases that `on.say` listens for. With none, it hears all speech.
---@type string[]|nil
words = nil

---Runs an effect, or a list of them.
---@param effects Effect|Effect[]
function run(effects) end

---Tests a condition. A string is a status, and a list is true if all of it is.
---@param condition Condition|Condition[]|string|string[]
---@return boolean
function holds(condition) end

---Makes a roll such as "2d6" or "3-6" with the game's dice.
---@param dice string|integer
---@return integer
function roll(dice) end

---Reads a counter of the script's owner or the game, or of the actor.
---@param name string
---@param whose? "game"|"hero"
---@return integer
function counter(name, whose) end

---The heroes in the room.
---@return Hero[]
function heroes() end

---Undoes the player's whole action, and shows them the text. It does not return.
---@param text? string
function refuse(text) end

---@class Effect
---@field target? "game"|"room"|"hero"|"player"|"self"|"party"|"enemy"|"enemies"|"holder"|"others"|"everyone"|"zone"|"world"|string|DoorReference Who receives the effect: `"hero"` or `"player"` for the acting hero, `"party"` for their party in the room, `"self"` for the NPC that caused it (otherwise the acting hero), and `"enemy"` or `"enemies"` for one or all of the opponents of `"self"`. `"others"` is every hero in the room but the acting one; `"everyone"`, `"zone"` and `"world"` are every hero in the room, its zone or the game; and `"holder"` is whoever has the item or pet. Without a target, or with `"game"` or `"room"`, statuses and counters go to the game, text goes to the room, and most other effects go to whoever was aimed at or hit, or else to the acting hero. With `statusUpdate`, the target can be a door instead.
---@field chance? integer The percent chance that the effect happens. One roll decides for all the keys in the object.
---@field tell? string|string[] Shows this text to everyone in the room. With the target `"hero"`, only the acting hero sees it, unless the same object also changes a status or a counter.
---@field zone? string The id of a zone, in all of whose rooms the `tell` is shown.
---@field say? string|string[] The NPC or item whose trigger this is says this text to the room.
---@field emote? string|string[] Shows the name of the NPC or item whose trigger this is, followed by this text.
---@field wait? integer Puts off all the effects that follow by this many ticks.
---@field pause? integer Puts off all the effects that follow by this many seconds. In `rushlight play` and the solver it takes no time.
---@field call? string Runs the Lua function with this name, from the `script` of the trigger's owner or else the game's.
---@field addStatus? string Sets this status on the game. With the target `"hero"`, it sets the status on the acting hero instead.
---@field statusUpdate? string When the `target` is a door, makes the door `"locked"`, `"unlocked"`, `"open"` or `"closed"`. Otherwise it sets a status, exactly like `addStatus`.
---@field duration? integer The number of ticks after which the status that this effect sets is cleared again.
---@field expiry? string|string[] The text shown when the status runs out at the end of its `duration`. A status can have only one such text in a world.
---@field removeStatus? string Clears this status from the game. With the target `"hero"`, it clears the status from the acting hero instead.
---@field counter? string The name of a counter to change with `add` or `set`. Counters start at 0, and belong to the game unless the target is `"hero"`.
---@field add? integer The amount to add to the `counter`. A negative amount subtracts.
---@field set? integer The new value of the `counter`. Use it instead of `add`.
---@field reveal? string|DoorReference Uncovers a hidden item or exit. Give the id of the item or door, or an object with `room` and `exit`.
---@field give? string Creates the item with this id and gives it to the target hero. An item that the hero cannot hold falls to the floor.
---@field take? string Destroys an item with this id. It is taken from the acting hero if possible, otherwise from a party member who is with them, and otherwise from the room.
---@field spawn? string Creates the item or NPC with this id in a room. A room holds at most 50 spawned NPCs.
---@field count? integer The number of copies that `give`, `take` or `spawn` creates or destroys.
---@field room? string The id of the room in which `spawn` creates the item or NPC, or to which `send` moves the NPC. Without those, it is where the `tell` is shown.
---@field remove? string Removes every NPC with this id from the current room. They count as dead. With `"self"`, it destroys the item or NPC whose trigger this is.
---@field send? string Moves the NPCs with this id to the `room`, where they stay. In an NPC's own trigger, its id means only that one.
---@field pet? string Gives the acting hero a new pet, the NPC with this id. In an NPC's own trigger, its id makes that one the pet.
---@field play? string Takes the acting hero's party into the adventure with this id, as the `play` command does. It works only in a shared world.
---@field class? string Gives the target hero the class with this id, without its starting items. A hero who had another class forgets its skills, and gets their skill points back.
---@field title? string The target hero earns this title, which `who` and `finger` show after their name. It works only in a shared world.
---@field checkpoint? string Keeps the adventure as it is when this action ends, so that a party which loses can go back to it. The value is the name by which players are told of it. It has no effect in a shared world.
---@field fight? string Makes every NPC with this id in the current room attack, even if the NPC or the room is peaceful.
---@field move? string Moves the party to the room with this id. In a shared world, only the acting hero moves.
---@field quest? string Starts the quest with this id for the party. A finished quest cannot be started again until its `repeat` allows, and the player is told so.
---@field gold? integer Gives this much gold to the target hero. A negative amount takes gold away.
---@field xp? integer Gives this much experience. Without a `target`, each member of the party gets the full amount.
---@field hurt? integer|string Deals this much damage to the target, as a number or a roll such as `"2d6"`. Resistances reduce it, but defence does not.
---@field type? string The damage type of `hurt`, which can be any word. It is matched against the target's `resistances`.
---@field heal? integer|string Restores this much of the target's health, as a number or a roll such as `"2d6"`. It also revives a hero who is down.
---@field mana? integer|string Restores this much of the target's mana, as a number or a roll such as `"2d6"`.
---@field apply? string|(string)[] The ids of the affects (timed effects) to put on the target.
---@field cure? string|(string)[] The ids of the affects (timed effects) to remove from the target.
---@field if? string|Condition|BaseCondition|string|table|(string|table)[] A condition that chooses between the effects in `then` and those in `else`.
---@field then? Effect|(Effect)[] The effects that run when the `if` condition is true.
---@field else? Effect|(Effect)[] The effects that run when the `if` condition is false.

---@class Condition
---@field all? string|Condition|BaseCondition|string|table|(string|table)[] The test passes if every condition in this list is true.
---@field any? string|Condition|BaseCondition|string|table|(string|table)[] The test passes if at least one condition in this list is true.
---@field not? string|Condition|BaseCondition|string|table|(string|table)[] The test passes if this condition is false.
---@field status? string The test passes if the game or the acting hero has this status.
---@field counter? string The name of a counter to test. Give the values that pass with `equals`, `at-least` or `at-most`.
---@field equals? integer The exact value that the `counter` must have.
---@field at_least? integer The lowest value that the `counter` may have.
---@field at_most? integer The highest value that the `counter` may have.
---@field of? "hero"|"game"|"party" With `"hero"`, a `counter` or `carries` test looks only at the acting hero's own counter or items. The defaults can be written out as `"game"` for `counter` and `"party"` for `carries`.
---@field door? string|DoorReference The door to test, given as its id or as an object with `room` and `exit`. The test passes if the door is in the state that `is` names.
---@field quest? string The id of a quest to test. The test passes if the quest is at the stage that `is` names.
---@field is? "locked"|"unlocked"|"open"|"closed"|"unstarted"|"active"|"done" For a `door`, the state to test for: `"locked"`, `"unlocked"`, `"open"` or `"closed"`, where a locked door also counts as closed. For a `quest`, the stage to test for: `"unstarted"`, `"active"` or `"done"`.
---@field carries? string The test passes if the item with this id is carried by the acting hero or by party members in the same room.
---@field lies? string The test passes if the item with this id is lying in the room, or is in an unlocked container there. The room is the acting hero's unless `room` names another.
---@field count? integer The least number of copies of the item that a `carries` or `lies` test must find, of wins for a `won` test, or of heroes for an `occupied` test.
---@field dead? string The test passes if every NPC with this id that the world files place is dead. NPCs created by a `spawn` effect are not counted.
---@field room? string The id of the room that a `lies` or `dead` test looks at. Without it, `lies` looks at the acting hero's room and `dead` covers the whole world.
---@field in? string The test passes if the acting hero is in the room with this id.
---@field occupied? string The test passes if a hero stands in the room with this id. One who is down, or whose player has quit or is long disconnected, does not count. `change` triggers are checked whenever that may have changed.
---@field gold? integer The test passes if the acting hero has at least this much gold.
---@field level? integer The test passes if the acting hero has reached at least this level.
---@field class? string The test passes if the acting hero is of the class with this id.
---@field effect? string The test passes if the acting hero has the affect (timed effect) with this id.
---@field pet? string The test passes if the acting hero has a pet with this NPC id.
---@field won? string In a shared world, the test passes if the acting hero's player has won the adventure with this id.
---@field achieved? string The test passes if the acting hero has earned the achievement with this id.
---@field banked? integer The test passes if the acting hero has at least this much gold in the bank.
---@field channel? string The test passes if the acting hero's player is a member of the channel with this name.
---@field hour? integer|HourRange The test passes during this hour of the game's day, or during a range given by `from` and `to`.
---@field number? integer|NumberRange The test passes if the number that was typed or paid is this one, or is in a range given by `at-least` and `at-most`.
---@field text? string|(string)[] The test passes if the words that were typed are this phrase, or one of this list, ignoring case and punctuation.

---@class DoorReference
---@field room? string The id of the room that the exit leads out of.
---@field exit? string The exit, given as a direction or as a door's id or name.

---@class BaseCondition
---@field source? string What the condition is about: `"player"` for the hero, `"gamestate"` for the party's location, `"npc"` for the NPC that the test names in its `id`, or an NPC's own id.
---@field condition? BaseTest The test that is applied to the `source`.

---@class HourRange
---@field from? integer The first hour in which the test passes.
---@field to? integer The hour at which the test stops passing. If it is less than `from`, it is on the next day.

---@class NumberRange
---@field at_least? integer The lowest number that passes.
---@field at_most? integer The highest number that passes.

---@class BaseTest
---@field type? "comparison"|"isDead" The kind of test. A `"comparison"` compares `left` with `right`, and `"isDead"` passes when the NPC is dead.
---@field left? "hp"|"currentscene" The value to compare: `"hp"` for the health of the hero or NPC, or `"currentscene"` for the party's room when the source is `"gamestate"`.
---@field symbol? "<"|"<="|"="|"=="|"!="|">="|">" The comparison operator. Rooms can be compared only with `=`, `==` or `!=`.
---@field right? integer|string The value to compare with: a number for `"hp"`, or a room id for `"currentscene"`.
---@field id? string The id of the NPC to test.
---@field room? string The id of the room where the NPC is placed. It is needed when the world places more than one NPC with the same id.
