// The recorded name of every member of an Action. See fields.h.
#pragma once

#include "world/save/fields.h"

// clang-format off
namespace world {

constexpr order::TellPet::To last_of(order::TellPet::To /*any*/) {
  return order::TellPet::To::Leave;
}

constexpr action::Repair::Part last_of(action::Repair::Part /*any*/) {
  return action::Repair::Part::Quest;
}

void fields(auto& f, order::Go& x) { f("direction", x.direction)("steps", x.steps)("then", x.then)("unlocks", x.unlocks); }
void fields(auto& f, order::Hint& x) { f("by_solver", x.by_solver); }
void fields(auto& f, order::Follow& x) { f("leader", x.leader); }
void fields(auto& f, order::Examine& x) { f("what", x.what)("reading", x.reading); }
void fields(auto& f, order::SetTactics& x) { f("automatic", x.automatic)("wimpy", x.wimpy); }
void fields(auto& f, order::SetPresence& x) { f("presence", x.presence); }
void fields(auto& f, order::Leave& x) { f("for_good", x.for_good); }
void fields(auto& f, order::ChooseClass& x) { f("class", x.id); }
void fields(auto& f, order::Learn& x) { f("skill", x.skill); }
void fields(auto& f, order::Talk& x) { f("with", x.with); }
void fields(auto& f, order::Answer& x) { f("number", x.number); }
void fields(auto& f, order::Say& x) { f("phrase", x.phrase)("said", x.said); }
void fields(auto& f, order::TellPet& x) { f("pet", x.pet)("to", x.to)("target", x.target); }
void fields(auto& f, order::Buy& x) { f("from", x.from)("kind", x.kind)("count", x.count); }
void fields(auto& f, order::Sell& x) { f("to", x.to)("items", x.items); }
void fields(auto& f, order::Bank& x) { f("deposits", x.deposits)("gold", x.gold)("items", x.items); }
void fields(auto& f, order::Credit& x) { f("wins", x.wins); }
void fields(auto& f, builder_action::Goto& x) { f("room", x.room); }
void fields(auto& f, builder_action::Edit& x) { f("refuge", x.refuge); }
void fields(auto& f, builder_action::Spawn& x) { f("kind", x.kind); }
void fields(auto& f, builder_action::Purge& x) { f("what", x.what); }
void fields(auto& f, builder_action::Heal& x) { f("hero", x.hero); }
void fields(auto& f, builder_action::Flag& x) { f("status", x.status)("set", x.set)("on_hero", x.on_hero); }
void fields(auto& f, action::Enter& x) {
  f("heroes", x.heroes)("names", x.names)("builders", x.builders)("invisible", x.invisible)
   ("channels", x.channels);
}
void fields(auto& f, action::Unload& x) { f("heroes", x.heroes); }
void fields(auto& f, action::Load& x) { f("hero", x.hero)("json", x.json)("restored", x.is_restored); }
void fields(auto& f, action::Repair& x) { f("hero", x.hero)("part", x.part)("amount", x.amount)("key", x.key); }
void fields(auto& f, action::SetDate& x) { f("date", x.date); }
void fields(auto& f, action::Act& x) { f("hero", x.hero)("order", x.order); }
void fields(auto& f, action::SetParty& x) { f("id", x.id)("party", x.party); }
void fields(auto& f, action::TimeUp& x) { f("room", x.room)("turn", x.turn); }
void fields(auto& f, action::CloseVote& x) { f("party", x.party)("room", x.room); }

constexpr auto names_of(Tag<std::variant<ItemId, CreatureId>> /*variant*/) {
  return VariantNames{Named<ItemId>{"item"}, Named<CreatureId>{"creature"}};
}
constexpr auto names_of(Tag<BuilderAction> /*variant*/) {
  return VariantNames{
      Named<builder_action::Goto>{"goto"}, Named<builder_action::ResetRoom>{"reset_room"},
      Named<builder_action::ResetGame>{"reset_game"}, Named<builder_action::Spawn>{"spawn"},
      Named<builder_action::Purge>{"purge"}, Named<builder_action::Heal>{"heal"}, Named<builder_action::Flag>{"flag"},
      Named<builder_action::Edit>{"edit"}};
}
constexpr auto names_of(Tag<Order> /*variant*/) {
  return VariantNames{
      Named<TurnAction>{"turn"}, Named<order::Go>{"go"}, Named<order::Follow>{"follow"},
      Named<order::Examine>{"examine"}, Named<order::Rest>{"rest"}, Named<order::Stand>{"stand"},
      Named<order::SetTactics>{"set_tactics"}, Named<order::SetPresence>{"set_presence"},
      Named<order::Leave>{"leave"}, Named<BuilderAction>{"builder"},
      Named<order::ChooseClass>{"choose_class"}, Named<order::Learn>{"learn"},
      Named<order::Talk>{"talk"}, Named<order::Answer>{"answer"}, Named<order::Say>{"say"},
      Named<order::Buy>{"buy"}, Named<order::Sell>{"sell"}, Named<order::Recall>{"recall"},
      Named<order::CatchUp>{"catch_up"}, Named<order::Hint>{"hint"},
      Named<order::TellPet>{"tell_pet"}, Named<order::Bank>{"bank"}, Named<order::Credit>{"credit"},
      Named<order::Gather>{"gather"}};
}
constexpr auto names_of(Tag<Action> /*variant*/) {
  return VariantNames{
      Named<action::Enter>{"enter"}, Named<action::Act>{"act"}, Named<action::SetParty>{"set_party"},
      Named<action::TimeUp>{"time_up"}, Named<action::Tick>{"tick"},
      Named<action::Reconcile>{"reconcile"}, Named<action::Reopen>{"reopen"},
      Named<action::CloseVote>{"close_vote"},
      Named<action::SetDate>{"set_date"}, Named<action::Park>{"park"}, Named<action::Rewind>{"rewind"},
      Named<action::Unload>{"unload"}, Named<action::Load>{"load"}, Named<action::Repair>{"repair"}};
}

}  // namespace world

// clang-format on
