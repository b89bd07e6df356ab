#pragma once

#include "mud/view/reader.h"
#include "world/play/event.h"

// The text of the events that narration.cpp does not handle itself, by the file that defines it.
namespace mud {

// refusals.cpp
Text word(const Reader& reader, const world::event::Refused& e);

// battle_wording.cpp
Text word(const Reader& reader, const world::event::Struck& e);
Text word(const Reader& reader, const world::event::Died& e);
Text word(const Reader& reader, const world::event::Cast& e);
Text word(const Reader& reader, const world::event::Healed& e);
Text word(const Reader& reader, const world::event::Affected& e);
Text word(const Reader& reader, const world::event::Stunned& e);
Text word(const Reader& reader, const world::event::FleeFailed& e);
Text word(const Reader& reader, const world::event::Appeared& e);
Text word(const Reader& reader, const world::event::Vanished& e);
Text word(const Reader& reader, const world::event::CreatureWoke& e);
Text word(const Reader& reader, const world::event::CreatureLeft& e);
Text word(const Reader& reader, const world::event::CreatureCame& e);

// goods_wording.cpp
Text word(const Reader& reader, const world::event::OpenStateChanged& e);
Text word(const Reader& reader, const world::event::Stowed& e);
Text word(const Reader& reader, const world::event::Equipped& e);
Text word(const Reader& reader, const world::event::Received& e);
Text word(const Reader& reader, const world::event::Lost& e);
Text word(const Reader& reader, const world::event::GoldChanged& e);
Text word(const Reader& reader, const world::event::Paid& e);
Text word(const Reader& reader, const world::event::Traded& e);
Text word(const Reader& reader, const world::event::Reclaimed& e);
Text word(const Reader& reader, const world::event::Junked& e);
Text word(const Reader& reader, const world::event::GoldDropped& e);

// story_wording.cpp
Text word(const Reader& reader, const world::event::Waited& e);
Text word(const Reader& reader, const world::event::Hinted& e);
Text word(const Reader& reader, const world::event::Gained& e);
Text word(const Reader& reader, const world::event::Levelled& e);
Text word(const Reader& reader, const world::event::ClassAsked& e);
Text word(const Reader& reader, const world::event::ClassChosen& e);
Text word(const Reader& reader, const world::event::Learnt& e);
Text word(const Reader& reader, const world::event::Greeted& e);
Text word(const Reader& reader, const world::event::Spoke& e);
Text word(const Reader& reader, const world::event::Offered& e);
Text word(const Reader& reader, const world::event::Answered& e);
Text word(const Reader& reader, const world::event::QuestMoved& e);
Text word(const Reader& reader, const world::event::QuestCounted& e);
Text word(const Reader& reader, const world::event::QuestAlreadyDone& e);
Text word(const Reader& reader, const world::event::Said& e);
Text word(const Reader& reader, const world::event::TooSoon& e);
Text word(const Reader& reader, const world::event::Tamed& e);
Text word(const Reader& reader, const world::event::PetTold& e);
Text word(const Reader& reader, const world::event::FellWhileAway& e);
Text word(const Reader& reader, const world::event::Missed& e);
Text word(const Reader& reader, const world::event::Achieved& e);
Text word(const Reader& reader, const world::event::Titled& e);
Text word(const Reader& reader, const world::event::CheckpointReached& e);
Text word(const Reader& reader, const world::event::Apart& e);

}  // namespace mud
