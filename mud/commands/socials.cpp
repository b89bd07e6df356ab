#include "mud/commands/socials.h"

#include "mud/commands/picking.h"
#include "mud/realm/instances.h"

namespace mud {

namespace {

/// A stray "y" should not be a yawn.
constexpr std::size_t kShortestPrefix = 3;

}  // namespace

std::vector<std::string> social_names(const Catalogue& words) { return words.forms("social"_msg); }

bool is_social(const Catalogue& words, std::string_view word) {
  return words.has("social"_msg.then(word), "alone.you");
}

bool run_social(const Command& command, std::string_view word, bool whole) {
  std::vector<std::string> names = social_names(command.words());
  std::erase_if(names, [&](const std::string& name) {
    return whole || word.size() < kShortestPrefix ? name != word : !name.starts_with(word);
  });
  if (names.size() != 1) {
    return false;
  }
  if (command.is_muted()) {
    return true;
  }
  std::optional<world::Thing> target = world::Thing();
  if (!command.rest.empty()) {
    const Phrases phrases = split(command, "grammar.at"_msg, {});
    target =
        pick(command, phrases.first.empty() ? phrases.second : command.rest, is<world::HeroId>);
  }
  if (!target) {
    return true;
  }
  const Player& actor = command.player;
  const bool alone = world::is_nothing(*target) || *target == world::Thing(actor.id);
  const std::string key = "social." + names.front() + (alone ? ".alone" : ".aimed");
  for (const world::HeroId id : command.state().heroes_in(command.hero().room)) {
    const Player& witness = *command.players().find(id);
    if (!witness.ignores(actor)) {
      witness.show(command.instances().reader(witness).about(Key{key}, actor.id, *target));
    }
  }
  return true;
}

}  // namespace mud
