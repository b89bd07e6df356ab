#include "mud/commands/socials.h"

#include "mud/commands/picking.h"
#include "mud/realm/instances.h"

namespace mud {

std::vector<std::string> social_names(const Catalogue& words) { return words.forms("social"_msg); }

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
  const std::optional<world::Thing> target =
      phrase.empty() ? world::Thing() : pick(command, phrase, is<world::HeroId>);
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
