#include "world/keys/shared.h"

namespace world::keys {

constexpr auto kNodeKeys = std::to_array<Key>({
    {"id", kWord, kRequired,
     "The room's id. The room's description and contents go under the same id in `rooms`."},
    {"name", kWord, kRequired, "The room's name, which is shown as its heading."},
});
const Shape kNode{"node", "a node", {kNodeKeys, kLinkKeys, kFormerKeys}};

constexpr auto kOneLinkKeys = std::to_array<Key>({
    {"node", kRoomId, "required without `play`", "The id of the room that the link leads to."},
    {"play", kWord, "",
     "The id of an adventure. Going this way takes the party into it, and they come back to the "
     "room that they left."},
    {"distance", number(0), "`1`", "The number of ticks that the move takes on the game clock."},
});
const Shape kLink{"link",
                  "a link",
                  {kOneLinkKeys},
                  R"({"oneOf": [{"required": ["node"]}, {"required": ["play"]}]})"};

constexpr auto kRoomKeys = std::to_array<Key>({
    {"description", either(kVaryingText), kRequired,
     "The text that a hero sees in the room. It can be a conditional text that changes with "
     "statuses."},
    {"exits", either(kExitsOrEmpty), "",
     "The doors on the room's links, keyed by direction. A link that has no door needs no entry."},
    {"dark", kFlag, "`false`",
     "If true, the room shows no description and no items until there is a light in it. Heroes "
     "also have 25 less accuracy in the dark."},
});
const Shape kRoom{"room", "a room", {kRoomKeys, kRoomContentKeys, kIntendedKeys, kFormerKeys}};

constexpr auto kExitsKeys = std::to_array<Key>({
    {"north", object(kDoor), "",
     "The door on the exit that leads north. The room's node in `graph` must have a link in that "
     "direction."},
    {"east", object(kDoor), "",
     "The door on the exit that leads east. The room's node in `graph` must have a link in that "
     "direction."},
    {"south", object(kDoor), "",
     "The door on the exit that leads south. The room's node in `graph` must have a link in that "
     "direction."},
    {"west", object(kDoor), "",
     "The door on the exit that leads west. The room's node in `graph` must have a link in that "
     "direction."},
    {"northeast", object(kDoor), "",
     "The door on the exit that leads northeast. The room's node in `graph` must have a link in "
     "that direction."},
    {"southeast", object(kDoor), "",
     "The door on the exit that leads southeast. The room's node in `graph` must have a link in "
     "that direction."},
    {"southwest", object(kDoor), "",
     "The door on the exit that leads southwest. The room's node in `graph` must have a link in "
     "that direction."},
    {"northwest", object(kDoor), "",
     "The door on the exit that leads northwest. The room's node in `graph` must have a link in "
     "that direction."},
    {"up", object(kDoor), "",
     "The door on the exit that leads up. The room's node in `graph` must have a link in that "
     "direction."},
    {"down", object(kDoor), "",
     "The door on the exit that leads down. The room's node in `graph` must have a link in that "
     "direction."},
});
const Shape kExits{"exits", "'exits'", {kExitsKeys}};

constexpr auto kConditionalTextKeys = std::to_array<Key>({
    {"default", kText, kRequired,
     "The text shown when no entry of `conditionals` or `variants` applies."},
    {"conditionals", by_id(kText), "",
     "Alternative texts, keyed by status. The first status, in file order, that the game or the "
     "reader's hero has selects the text."},
    {"variants", list_of(object(kTextVariant)), "",
     "Alternative texts, each with a condition. The first whose condition is true is shown, unless "
     "one of the `conditionals` is."},
    {"additions", list_of(object(kTextVariant)), "",
     "Sentences that follow the text. Each is shown while its condition is true."},
});
const Shape kConditionalText{"conditional-text", "a text", {kConditionalTextKeys}};

constexpr auto kTextVariantKeys = std::to_array<Key>({
    {"if", either(kAnyCondition), kRequired,
     "The condition under which the text is shown. The reader is its acting hero."},
    {"text", kText, kRequired, "The text."},
});
const Shape kTextVariant{"text-variant", "a variant", {kTextVariantKeys}};

constexpr auto kLevelKeys = std::to_array<Key>({
    {"name", kWord, kRequired,
     "The room name of every tile whose legend entry does not give its own."},
    {"description", either(kVaryingText), kRequired,
     "The room description of every tile whose legend entry does not give its own. It can be a "
     "conditional text that changes with statuses."},
    {"rows",
     list_of({.kind = Type::Kind::Text, .rule = R"({"type": "string", "maxLength": 200})"},
             R"({"maxItems": 200})"),
     kRequired,
     "The map, as one string of ASCII characters for each row. `#` is a wall, `.` is floor, `~` is "
     "water, `+` is a closed door and a space is solid rock. Any other character needs an entry in "
     "`legend`."},
    {"legend", by_id(object(kLegend)), "",
     "The meaning of the characters in `rows`, keyed by character. An entry can define a new "
     "character or change a built-in one other than the space."},
    {"dark", kFlag, "`false`",
     "If true, the level's tiles are dark, and a hero without a light sees only one tile away."},
    {"sight", number(1, 12), "`6`",
     "The distance that a hero's sight reaches on this level, in tiles."},
    {"diagonals", kFlag, "`false`",
     "If true, tiles are also linked diagonally, wherever the move would not cut a corner."},
});
const Shape kLevel{"level", "a level", {kLevelKeys, kFormerKeys}};

constexpr auto kLegendKeys = std::to_array<Key>({
    {"terrain", one_of("floor wall water chasm door"),
     "floor, unless the character is built in or the entry has `door`",
     "The kind of tile. Heroes can walk on `\"floor\"`, through a `\"door\"`, and in `\"water\"`, "
     "which takes 3 ticks to enter. A `\"wall\"` blocks movement and sight, and a `\"chasm\"` "
     "blocks only movement."},
    {"id", kWord, "the level's id, column and row",
     "A room id for the tile, by which graph nodes and other levels can link to it. A character "
     "that has an id can appear only once in the rows. Without one, a tile's id has the form "
     "`cistern:3,1`, counting columns and rows from 0."},
    {"name", kWord, "the level's",
     "The tile's room name. A tile with its own name is a landmark, which the map marks with the "
     "tile's own character."},
    {"description", either(kVaryingText), "the level's",
     "The tile's room description. It can be a conditional text that changes with statuses."},
    {"door", object(kDoor), "",
     "The door on the tile, with the same keys as a door in a room's `exits`. A hidden door looks "
     "like a wall."},
    {"dark", kFlag, "the level's",
     "If true, the tile shows no description and no items until there is a light on it, and a hero "
     "there sees only one tile away."},
});
const Shape kLegend{
    "legend", "a legend", {kLegendKeys, kLinkKeys, kRoomContentKeys, kIntendedKeys, kFormerKeys}};

}  // namespace world::keys
