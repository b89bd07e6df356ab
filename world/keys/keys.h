#pragma once

// Every key of a world file, with its type, default and help. The loader reads keys only through
// this table, and scripts/update-keys writes the JSON Schema and docs/world-keys.md from it.

#include "world/keys/key.h"

namespace world::keys {

// game.cpp
extern const Shape kFile, kGame, kHero, kPartyScaling, kRespawn, kZone, kZoneRespawn, kEncounter;
// time.cpp
extern const Shape kDay, kRealTime, kHourRange, kRoute, kShift;
// rooms.cpp
extern const Shape kNode, kLink, kRoom, kExits, kConditionalText, kTextVariant, kLevel, kLegend;
// things.cpp
extern const Shape kDoor, kItem, kCounted, kLootTable, kLootEntry, kCreature, kPhase, kShop;
// triggers.cpp
extern const Shape kSubitemAction, kTrigger, kTarget, kCondition, kBaseCondition, kBaseTest,
    kNumberRange, kScriptSettings, kEffect, kDoorReference;
// heroes.cpp
extern const Shape kCreatureStats, kClass, kSkill, kAffect, kHeroStats, kClassStats, kBonus;
// story.cpp
extern const Shape kDialogue, kDialogueStart, kDialogueNode, kOption, kQuest, kStep, kHint,
    kAchievement;

// translations.cpp: for NAME.lang.json, which the schema does not cover.
extern const Shape kTranslation, kTranslatedName, kTranslatedVerb;

// unions.cpp
extern const Union kIds, kNumberOrId, kVaryingText, kIdOrZone, kIdOrLink, kExitsOrEmpty,
    kPlacedItem, kPlacedCreature, kFlagOrChance, kFlagOrCondition, kIdOrTarget, kIdOrDoor,
    kEffectTarget, kVerbOrAction, kAnyCondition, kIdOrDialogue, kIdOrStart, kTextOrNode, kGear,
    kEncounterSkills, kHourOrRange, kNumberOrRange, kFlagOrIds, kHiddenThing, kSkillIds;

}  // namespace world::keys
