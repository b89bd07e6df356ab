#include "world/keys/shared.h"

namespace world::keys {

constexpr auto kDialogueKeys = std::to_array<Key>({
    {"start", list_of(either(kIdOrStart)), "the first node",
     "The nodes at which the conversation can begin, each as a node id or as an object with `if` "
     "and `node`. The `talk to` command opens the first one whose condition is true."},
    {"nodes", by_id(either(kTextOrNode)), kRequired,
     "The nodes of the dialogue, keyed by id. Each is one speech by the NPC, written as an object, "
     "or as a string if it has only text."},
});
const Shape kDialogue{"dialogue", "a dialogue", {kDialogueKeys, kIntendedKeys, kFormerKeys}};

constexpr auto kDialogueStartKeys = std::to_array<Key>({
    {"if", either(kAnyCondition), "",
     "A condition that must be true for the conversation to begin at this node."},
    {"node", id_of(Category::Node), kRequired,
     "The id of the dialogue node at which the conversation begins."},
});
const Shape kDialogueStart{"dialogue-start", "a dialogue's start", {kDialogueStartKeys}};

constexpr auto kDialogueNodeKeys = std::to_array<Key>({
    {"text", kText, kRequired,
     "The text shown to the party when the conversation reaches this node."},
    {"effect", list_of(object(kEffect)), "",
     "The effects that run after the node's text is shown."},
    {"options", list_of(object(kOption), R"({"maxItems": 20})"), "",
     "The replies that the player can choose from by number. The conversation ends if there is no "
     "reply to offer."},
    {"next", id_of(Category::Node), "",
     "The id of another node whose replies are offered after this node's text. A node can have "
     "`options` or `next`, but not both."},
});
const Shape kDialogueNode{"dialogue-node", "a dialogue node", {kDialogueNodeKeys}};

constexpr auto kOptionKeys = std::to_array<Key>({
    {"text", kText, kRequired, "The reply, as the player sees it in the numbered list."},
    {"if", either(kAnyCondition), "", "A condition that must be true for the reply to be offered."},
    {"once", kFlag, "`false`",
     "If true, the reply can be chosen only once in an adventure, or once by each hero in a shared "
     "world."},
    {"effect", list_of(object(kEffect)), "",
     "The effects that run when the player chooses the reply."},
    {"next", id_of(Category::Node), "",
     "The id of the dialogue node that follows the reply. Without it, the reply ends the "
     "conversation."},
    {"id", kWord, "",
     "A stable name by which saved games recognise the reply. It keeps a used `once` reply from "
     "being offered again after you reword or move it."},
});
const Shape kOption{"option", "an option", {kOptionKeys, kFormerKeys}};

constexpr auto kQuestKeys = std::to_array<Key>({
    {"title", kWord, kRequired, "The quest's title, which the journal shows."},
    {"summary", kText, "",
     "A short description of the quest, which the journal shows with the title."},
    {"automatic", kFlag, "`false`",
     "If true, the quest starts when a hero enters the world. Otherwise a `quest` effect must "
     "start it."},
    {"repeat", object(kRealTime), "never",
     "The real time after which the finished quest counts as unstarted, and can be begun again."},
    {"steps", list_of(object(kStep), R"({"minItems": 1})"), kRequired,
     "The steps of the quest, which must be completed in order."},
    {"reward", list_of(object(kEffect)), "",
     "The effects that run when the last step is completed."},
});
const Shape kQuest{"quest", "a quest", {kQuestKeys, kIntendedKeys, kFormerKeys}};

constexpr auto kStepKeys = std::to_array<Key>({
    {"text", kText, kRequired, "The description of the step, which the journal shows."},
    {"kill", kNpcId, "",
     "The id of an NPC to kill. The step is complete when the party has killed `count` of them, "
     "including kills made before the quest began."},
    {"fetch", kItemId, "",
     "The id of an item to collect. The step is complete when the party carries `count` of them, "
     "and has delivered them if the step has `to`."},
    {"to", kNpcId, "",
     "The id of the NPC to whom the items of a `fetch` step must be delivered. Once the party has "
     "enough, talking to the NPC or giving it one of the items hands over all `count` of them."},
    {"count", number(1), "`1`", "The number of NPCs to `kill` or of items to `fetch`."},
    {"reach", kRoomId, "",
     "The id of a room to reach. The step is complete when the party is in that room."},
    {"talk", kNpcId, "",
     "The id of an NPC to talk to. The step is complete when a party member talks to it."},
    {"effect", list_of(object(kEffect)), "", "The effects that run when the step is completed."},
    {"id", kWord, "",
     "A stable name by which saved games recognise the step. It keeps players' progress attached "
     "to the step when you reword or reorder the steps."},
});
const Shape kStep{
    "step",
    "a quest's step",
    {kStepKeys, kFormerKeys},
    R"({"oneOf": [{"required": ["kill"]}, {"required": ["fetch"]}, {"required": ["reach"]}, {"required": ["talk"]}]})"};

constexpr auto kHintKeys = std::to_array<Key>({
    {"if", either(kAnyCondition), "", "A condition that must be true for the hint to be given."},
    {"texts", list_of(kText), kRequired,
     "The texts, from a gentle nudge to the outright answer. Each `hint` command shows one more."},
});
const Shape kHint{"hint", "a hint", {kHintKeys}};

constexpr auto kAchievementKeys = std::to_array<Key>({
    {"title", kWord, kRequired, "The achievement's name."},
    {"summary", kText, "", "What a hero must do to earn it."},
    {"if", either(kAnyCondition), kRequired,
     "A hero earns the achievement when this condition is first true for them."},
    {"reward", list_of(object(kEffect)), "", "The effects that run when a hero earns it."},
    {"hidden", kFlag, "`false`", "If true, it is listed only for those who have earned it."},
});
const Shape kAchievement{"achievement", "an achievement", {kAchievementKeys}};

}  // namespace world::keys
