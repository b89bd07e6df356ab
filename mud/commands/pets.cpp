#include "mud/commands/pets.h"

#include "mud/commands/picking.h"
#include "mud/commands/typed_verbs.h"
#include "mud/commands/verb_words.h"
#include "world/play/fight.h"
#include "world/play/triggers.h"
#include "world/text/unicode.h"

namespace mud {

void give_order(const Command& command) {
  const world::State state = command.state();
  const world::RoomId room = command.hero().room;
  if (command.lacks(Slot::Creature)) {
    return;
  }
  const auto is_own = [&](const world::Thing& one) {
    return state.master_of(room, one) == command.player.id;
  };
  const std::optional<world::Thing> pet =
      pick(command, command.phrases[Slot::Creature], as_things(state.creatures_in(room)), is_own);
  // The pattern that also fits an absent pet has the order as its last word.
  const std::string_view words = command.phrases[Slot::Text].empty()
                                     ? command.rest.substr(command.rest.rfind(' ') + 1)
                                     : command.phrases[Slot::Text];
  if (pet && !is_own(*pet)) {
    command.say("refusal.not_your_pet"_msg, {{"what", command.reader().the(*pet)}});
  } else if (pet && !order_pet(command, std::get<world::Creature>(*pet), words)) {
    command.usage();
  }
}

bool order_pet(const Command& command, world::Creature pet, std::string_view words) {
  using To = world::order::TellPet::To;
  const world::State state = command.state();
  const world::RoomId room = command.hero().room;
  const Sentence sentence(words);
  for (const Head& trick :
       sentence.size() > 0 ? heads_at(command, sentence, 0) : std::vector<Head>()) {
    if (!state.world.verbs.contains(trick.verb) || !answers_to(state, room, pet, trick.verb)) {
      continue;
    }
    Command typed = command;
    typed.verb = trick.verb;
    typed.rest = sentence.text(trick.begin, trick.end);
    if (!run_typed_verb(typed, pet)) {
      command.act(world::turn_action::Handle{trick.verb, pet});
    }
    return true;
  }
  std::string_view meant;
  while (meant.empty() && !words.empty()) {
    meant = listed_value(command.words(), "grammar.pet_orders"_msg,
                         world::phrase_of(world::take_word(words)));
  }
  if (meant != "attack") {
    if (!meant.empty() && command.go_ahead(meant == "leave", "pet.confirm_dismiss"_msg)) {
      command.act(world::order::TellPet{pet, meant == "follow" ? To::Follow
                                             : meant == "stay" ? To::Stay
                                                               : To::Leave});
    }
    return !meant.empty();
  }
  const auto is_foe = [&](const world::Thing& one) {
    return is<world::Creature>(one) && is_fair_game(state, room, std::get<world::Creature>(one));
  };
  if (const std::optional<world::Thing> target =
          world::trimmed(words).empty() ? world::Thing()
                                        : pick(command, world::trimmed(words), is_foe)) {
    command.act(world::order::TellPet{pet, To::Attack, *target});
  }
  return true;
}

}  // namespace mud
