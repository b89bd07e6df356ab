#include "mud/commands/socials.h"

#include "mud/commands/extras.h"
#include "mud/commands/mentions.h"
#include "mud/commands/picking.h"
#include "mud/realm/instances.h"

namespace mud {

bool is_social(const Catalogue& words, std::string_view word) {
  return words.has("social"_msg.then(word), "alone.you");
}

std::vector<std::string_view> first_socials(const Catalogue& words) {
  return words.words("parser.first_socials"_msg);
}

bool is_first_social(const Catalogue& words, std::string_view word) {
  return words.lists("parser.first_socials"_msg, word);
}

void run_social(const Command& command) {
  if (command.is_muted()) {
    return;
  }
  const std::string_view phrase = command.phrases[Slot::Thing];
  // There is no waving to what is only in the room's text, but one can wave.
  const bool is_aimed =
      !phrase.empty() &&
      (!match(command.reader(), phrase, within_reach(command), command.player.it).things.empty() ||
       (!is_extra(command, phrase) && part_mentioned(command.reader(), phrase).empty()));
  const std::optional<world::Thing> target =
      is_aimed ? pick(command, phrase, is<world::HeroId>) : world::Thing();
  if (!target) {
    return;
  }
  const Player& actor = command.player;
  const bool alone = world::is_nothing(*target) || *target == world::Thing(actor.id);
  const std::string key = "social." + std::string(command.verb) + (alone ? ".alone" : ".aimed");
  for (const world::HeroId id : command.state().heroes_in(command.hero().room)) {
    const Player& witness = *command.players().find(id);
    if (!witness.ignores(actor)) {
      witness.show(command.instances().reader(witness).about(Key{key}, actor.id, *target));
    }
  }
}

}  // namespace mud
