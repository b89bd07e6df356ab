// The name under which each member of an Action is recorded. As in fields.h, add to variants only
// at the end.
#pragma once

#include "world/save/fields.h"

// clang-format off
namespace world {

void fields(auto& f, order::Go& x) { f("direction", x.direction)("steps", x.steps); }
void fields(auto& f, order::Follow& x) { f("leader", x.leader); }
void fields(auto& f, order::Examine& x) { f("what", x.what)("reading", x.reading); }
void fields(auto& f, order::SetTactics& x) { f("automatic", x.automatic)("wimpy", x.wimpy); }
void fields(auto& f, order::SetPresence& x) { f("presence", x.presence); }
void fields(auto& f, order::Leave& x) { f("for_good", x.for_good); }
void fields(auto& f, order::ChooseClass& x) { f("class", x.id); }
void fields(auto& f, order::Learn& x) { f("skill", x.skill); }
void fields(auto& f, order::Talk& x) { f("with", x.with); }
void fields(auto& f, order::Answer& x) { f("number", x.number); }
void fields(auto& f, order::Say& x) { f("phrase", x.phrase); }
void fields(auto& f, order::Buy& x) { f("from", x.from)("kind", x.kind)("count", x.count); }
void fields(auto& f, order::Sell& x) { f("to", x.to)("items", x.items); }
void fields(auto& f, meddle::Goto& x) { f("room", x.room); }
void fields(auto& f, meddle::Spawn& x) { f("kind", x.kind); }
void fields(auto& f, meddle::Purge& x) { f("what", x.what); }
void fields(auto& f, meddle::Heal& x) { f("hero", x.hero); }
void fields(auto& f, meddle::Flag& x) { f("status", x.status)("set", x.set)("on_hero", x.on_hero); }
void fields(auto& f, action::Enter& x) { f("heroes", x.heroes); }
void fields(auto& f, action::Act& x) { f("hero", x.hero)("order", x.order); }
void fields(auto& f, action::SetParty& x) { f("id", x.id)("party", x.party); }
void fields(auto& f, action::TimeUp& x) { f("room", x.room)("turn", x.turn); }
void fields(auto& f, action::CloseVote& x) { f("party", x.party)("room", x.room); }

}  // namespace world
// clang-format on
