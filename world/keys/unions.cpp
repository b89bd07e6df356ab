#include "world/keys/shared.h"

namespace world::keys {

constexpr std::array kIdsTypes{list_of(kWord)};
const Union kIds{"ids", kIdsTypes};

constexpr std::array kSkillIdsTypes{list_of(id_of(Category::Skill))};
const Union kSkillIds{"skill-ids", kSkillIdsTypes};

constexpr std::array kNumberOrIdTypes{number(-kLargestNumber), kRoomId};
const Union kNumberOrId{"number-or-id", kNumberOrIdTypes};

constexpr std::array kVaryingTextTypes{kText, object(kConditionalText)};
const Union kVaryingText{"varying-text", kVaryingTextTypes};

constexpr std::array kIdOrZoneTypes{id_of(Category::Zone), object(kZone)};
const Union kIdOrZone{"id-or-zone", kIdOrZoneTypes};

constexpr std::array kIdOrLinkTypes{kRoomId, object(kLink)};
const Union kIdOrLink{"id-or-link", kIdOrLinkTypes};

constexpr std::array kPlacedItemTypes{
    kItemId, naming(Category::Item, object(kCounted)),
    object(kItem, R"({"required": ["id"], "not": {"required": ["triggeractions"]}})")};
const Union kPlacedItem{"placed-item", kPlacedItemTypes};

constexpr std::array kPlacedCreatureTypes{kNpcId, naming(Category::Npc, object(kCounted)),
                                          object(kCreature, R"({"required": ["id"]})")};
const Union kPlacedCreature{"placed-creature", kPlacedCreatureTypes};

constexpr std::array kFlagOrChanceTypes{kFlag, number(0, 100)};
const Union kFlagOrChance{"flag-or-chance", kFlagOrChanceTypes};

constexpr std::array kFlagOrConditionTypes{kFlag, either(kAnyCondition)};
const Union kFlagOrCondition{"flag-or-condition", kFlagOrConditionTypes};

constexpr std::array kIdOrTargetTypes{id_of(Category::Item, Category::Npc, Category::Door),
                                      object(kTarget)};
const Union kIdOrTarget{"id-or-target", kIdOrTargetTypes};

constexpr std::array kIdOrDoorTypes{id_of(Category::Door), object(kDoorReference)};
const Union kIdOrDoor{"id-or-door", kIdOrDoorTypes};

constexpr std::array kHiddenThingTypes{id_of(Category::Item, Category::Door),
                                       object(kDoorReference)};
const Union kHiddenThing{"hidden-thing", kHiddenThingTypes};

constexpr std::array kEffectTargetTypes{
    one_of("game room hero player self party enemy enemies holder others everyone zone world"),
    either(kIdOrDoor)};
const Union kEffectTarget{"effect-target", kEffectTargetTypes};

constexpr std::array kVerbOrActionTypes{kWord, object(kSubitemAction)};
const Union kVerbOrAction{"verb-or-action", kVerbOrActionTypes};

constexpr std::array kAnyConditionTypes{kWord, object(kCondition), object(kBaseCondition),
                                        only_list_of(either(kAnyCondition))};
const Union kAnyCondition{"any-condition", kAnyConditionTypes};

constexpr std::array kIdOrDialogueTypes{id_of(Category::Dialogue), object(kDialogue)};
const Union kIdOrDialogue{"id-or-dialogue", kIdOrDialogueTypes};

constexpr std::array kIdOrStartTypes{id_of(Category::Node), object(kDialogueStart)};
const Union kIdOrStart{"id-or-start", kIdOrStartTypes};

constexpr std::array kTextOrNodeTypes{
    Type{.kind = Type::Kind::Text, .rule = R"({"type": "string"})"}, object(kDialogueNode)};
const Union kTextOrNode{"text-or-node", kTextOrNodeTypes};

constexpr std::array kPlacedItemsTypes{list_of(either(kPlacedItem))};
const Union kPlacedItems{"placed-items", kPlacedItemsTypes};

constexpr std::array kGearTypes{only_list_of(either(kPlacedItem)),
                                by_id_of(Category::Class, either(kPlacedItems))};
const Union kGear{"gear", kGearTypes};

constexpr std::array kEncounterSkillsTypes{only_list_of(id_of(Category::Skill)),
                                           by_id_of(Category::Class, either(kSkillIds))};
const Union kEncounterSkills{"encounter-skills", kEncounterSkillsTypes};

constexpr std::array kExitsOrEmptyTypes{object(kExits), only_list_of(kWord, R"({"maxItems": 0})")};
const Union kExitsOrEmpty{"exits-or-empty", kExitsOrEmptyTypes};

constexpr std::array kHourOrRangeTypes{number(0, 23), object(kHourRange)};
const Union kHourOrRange{"hour-or-range", kHourOrRangeTypes};

constexpr std::array kNumberOrRangeTypes{number(0), object(kNumberRange)};
const Union kNumberOrRange{"number-or-range", kNumberOrRangeTypes};

constexpr std::array kFlagOrIdsTypes{kFlag, list_of(kNpcId)};
const Union kFlagOrIds{"flag-or-ids", kFlagOrIdsTypes};

}  // namespace world::keys
