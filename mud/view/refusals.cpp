#include "mud/view/wording.h"

namespace mud {

namespace {

using world::Refusal;

Key key_of(Refusal why) {
  switch (why) {
    // clang-format off
    case Refusal::OnlyInDraft:    return "build.only_in_draft"_msg;
    case Refusal::PartyNotBuilders: return "build.party_barred"_msg;
    case Refusal::NoBank:         return "bank.none"_msg;
    case Refusal::NotBanked:      return "bank.not_so_much"_msg;
    case Refusal::LockerFull:     return "bank.locker_full"_msg;
    case Refusal::BankFull:       return "bank.too_much"_msg;
    case Refusal::Borrowed:       return "bank.borrowed"_msg;
    case Refusal::NoExit:         return "refusal.no_exit"_msg;
    case Refusal::Locked:         return "refusal.locked"_msg;
    case Refusal::LeaderDecides:  return "refusal.leader_decides"_msg;
    case Refusal::MovesTogether:  return "refusal.moves_together"_msg;
    case Refusal::Fighting:       return "refusal.fighting"_msg;
    case Refusal::NotFighting:    return "refusal.not_fighting"_msg;
    case Refusal::Down:           return "refusal.down"_msg;
    case Refusal::NotHere:        return "refusal.not_here"_msg;
    case Refusal::NotCarried:     return "refusal.not_carried"_msg;
    case Refusal::NotTaken:       return "refusal.not_taken"_msg;
    case Refusal::Fixed:          return "refusal.fixed"_msg;
    case Refusal::HandFull:       return "refusal.hand_full"_msg;
    case Refusal::TheirHandFull:  return "refusal.their_hand_full"_msg;
    case Refusal::Guarded:        return "refusal.guarded"_msg;
    case Refusal::Unwanted:       return "refusal.unwanted"_msg;
    case Refusal::NothingHappens: return "refusal.nothing_happens"_msg;
    case Refusal::WrongPlace:     return "refusal.wrong_place"_msg;
    case Refusal::NothingFound:   return "refusal.nothing_found"_msg;
    case Refusal::NotLocked:      return "refusal.not_locked"_msg;
    case Refusal::AlreadyLocked:  return "refusal.already_locked"_msg;
    case Refusal::NoKey:          return "refusal.no_key"_msg;
    case Refusal::KeyIsWith:      return "refusal.key_is_with"_msg;
    case Refusal::WrongKey:       return "refusal.wrong_key"_msg;
    case Refusal::NoEnemy:        return "refusal.no_enemy"_msg;
    case Refusal::NotAttackable:  return "refusal.not_attackable"_msg;
    case Refusal::Peaceful:       return "refusal.peaceful"_msg;
    case Refusal::NoDuels:        return "refusal.no_duels"_msg;
    case Refusal::NoWayBack:      return "refusal.no_way_back"_msg;
    case Refusal::NoRest:         return "refusal.no_rest"_msg;
    case Refusal::NotWounded:     return "refusal.not_wounded"_msg;
    case Refusal::AlreadyResting: return "refusal.already_resting"_msg;
    case Refusal::NotResting:     return "refusal.not_resting"_msg;
    case Refusal::Closed:         return "refusal.closed"_msg;
    case Refusal::AlreadyOpen:    return "refusal.already_open"_msg;
    case Refusal::AlreadyClosed:  return "refusal.already_closed"_msg;
    case Refusal::NotContainer:   return "refusal.not_container"_msg;
    case Refusal::ContainerFull:  return "refusal.container_full"_msg;
    case Refusal::NoNesting:      return "refusal.no_nesting"_msg;
    case Refusal::Empty:          return "refusal.empty"_msg;
    case Refusal::NoCorpse:       return "refusal.no_corpse"_msg;
    case Refusal::NotWearable:    return "refusal.not_wearable"_msg;
    case Refusal::WrongClass:     return "refusal.wrong_class"_msg;
    case Refusal::AlreadyWorn:    return "refusal.already_worn"_msg;
    case Refusal::NotWorn:        return "refusal.not_worn"_msg;
    case Refusal::UnknownSkill:   return "refusal.unknown_skill"_msg;
    case Refusal::NoMana:         return "refusal.no_mana"_msg;
    case Refusal::CoolingDown:    return "refusal.cooling_down"_msg;
    case Refusal::BadTarget:      return "refusal.bad_target"_msg;
    case Refusal::CannotLearn:    return "refusal.cannot_learn"_msg;
    case Refusal::NoSkillPoints:  return "refusal.no_skill_points"_msg;
    case Refusal::LevelTooLow:    return "refusal.level_too_low"_msg;
    case Refusal::HasClass:       return "refusal.has_class"_msg;
    case Refusal::NoSuchAnswer:   return "refusal.no_such_answer"_msg;
    case Refusal::Asleep:         return "refusal.asleep"_msg;
    case Refusal::NoGold:         return "refusal.no_gold"_msg;
    case Refusal::NotForSale:     return "refusal.not_for_sale"_msg;
    case Refusal::NotBought:      return "refusal.not_bought"_msg;
    case Refusal::NotEmpty:       return "refusal.not_empty"_msg;
    case Refusal::Burdened:       return "refusal.burdened"_msg;
    case Refusal::TheyAreFull:    return "refusal.they_are_full"_msg;
    case Refusal::PeacefulRoom:   return "refusal.peaceful_room"_msg;
    case Refusal::NoRecall:       return "refusal.no_recall"_msg;
    case Refusal::KeyInside:      return "refusal.key_inside"_msg;
    case Refusal::NoRoom:         return "refusal.no_room"_msg;
    case Refusal::Claimed:        return "refusal.claimed"_msg;
    case Refusal::HasKey:         return "refusal.has_key"_msg;
    case Refusal::NoHint:         return "refusal.no_hint"_msg;
    case Refusal::NeedsNumber:    return "refusal.needs_number"_msg;
    case Refusal::TooManyPets:    return "refusal.too_many_pets"_msg;
    case Refusal::NotYourPet:     return "refusal.not_your_pet"_msg;
    case Refusal::IsPet:          return "refusal.is_pet"_msg;
    case Refusal::WillNotFight:   return "refusal.will_not_fight"_msg;
    case Refusal::TooMuchWaiting: return "refusal.too_much_waiting"_msg;
    case Refusal::MemberFighting: return "play.member_fighting"_msg;
    case Refusal::PartyApart:     return "play.gather"_msg;
    case Refusal::WayClosed:      return "play.closed"_msg;
    case Refusal::TooOften:       return "command.too_often"_msg;
    case Refusal::ScriptFailed:   return "refusal.script_failed"_msg;
    case Refusal::GoldUnwanted:   return "gold.unwanted"_msg;
      // clang-format on
  }
  return "refusal.nothing_happens"_msg;
}

}  // namespace

Text word(const Reader& reader, const world::event::Refused& e) {
  Arguments arguments{{"what", reader.the(e.what)}, {"other", reader.the(e.other)}};
  if (e.why == Refusal::HasKey) {
    const auto* way = std::get_if<world::ExitRef>(&e.what);
    arguments.push_back({"name", way != nullptr ? reader.words.verb(name_of(way->direction))
                                                : Text::literal(reader.name(e.what).plain())});
  } else if (e.why == Refusal::MemberFighting || e.why == Refusal::PartyApart) {
    arguments.push_back({"name", reader.name(e.what)});
  }
  return reader.words.say(key_of(e.why), arguments);
}

}  // namespace mud
