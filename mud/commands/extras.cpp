#include "mud/commands/extras.h"

#include <algorithm>

#include "mud/commands/picking.h"
#include "mud/commands/world_verbs.h"

namespace mud {
namespace {

std::vector<const world::Extra*> extras_at_hand(const Command& command) {
  const world::State state = command.state();
  std::vector<const world::Extra*> all;
  const auto add = [&](const std::vector<world::Extra>& extras) {
    for (const world::Extra& extra : extras) {
      all.push_back(&extra);
    }
  };
  if (state.is_lit(command.hero().room)) {
    add(state.world.room(command.hero().room).extras);
  }
  for (const world::Item& item : state.items_at_hand(command.player.id)) {
    add(state.world.kind(item).extras);
  }
  return all;
}

const world::Extra* find_extra(const Command& command, std::string_view phrase, Fit least) {
  const Reader reader = command.reader();
  for (const world::Extra* extra : extras_at_hand(command)) {
    if (fit_of_name(reader.words, phrase, with_translations(reader, extra->words)) >= least) {
      return extra;
    }
  }
  return nullptr;
}

}  // namespace

bool show_extra(const Command& command, std::string_view phrase) {
  if (extras_at_hand(command).empty()) {
    return false;
  }
  const Reader reader = command.reader();
  const std::optional<world::Direction> direction = direction_meant(command.words(), phrase);
  const std::string_view typed = direction ? name_of(*direction) : phrase;
  const Match things = match(reader, typed, within_reach(command), command.player.it);
  const bool has_more_to_show =
      things.has_whole_words() &&
      std::any_of(things.things.begin(), things.things.end(), [&](const world::Thing& thing) {
        if (is<world::ExitRef>(thing)) {
          return direction.has_value();
        }
        const auto* item = std::get_if<world::Item>(&thing);
        const world::ItemKind* kind = item != nullptr ? &reader.state.world.kind(*item) : nullptr;
        return kind == nullptr || !kind->noun.details.standard.empty() || kind->is_container ||
               !kind->slot.empty() || kind->answers_to(world::verb::kExamine) ||
               kind->answers_to(world::verb::kRead);
      });
  const bool by_prefix = things.fit <= Fit::Described && !direction;
  const world::Extra* found = find_extra(command, typed, Fit::Plural);
  found = found == nullptr && by_prefix ? find_extra(command, typed, Fit::Prefixes) : found;
  if (has_more_to_show || found == nullptr) {
    return false;
  }
  command.session.show(reader.prose(found->text));
  return true;
}

bool is_extra(const Command& command, std::string_view phrase) {
  return find_extra(command, phrase, Fit::Plural) != nullptr;
}

}  // namespace mud
