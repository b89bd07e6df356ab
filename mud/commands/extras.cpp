#include "mud/commands/extras.h"

#include <algorithm>

#include "mud/commands/picking.h"
#include "world/text/unicode.h"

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

std::string words_for(const Reader& reader, const world::Extra& extra) {
  std::string words = extra.words;
  if (const auto* own = reader.translation != nullptr
                            ? world::find_in(reader.translation->phrases, extra.words)
                            : nullptr) {
    for (const std::string& phrase : *own) {
      words.append(" ").append(phrase);
    }
  }
  return words;
}

}  // namespace

bool show_extra(const Command& command, std::string_view phrase) {
  const std::vector<const world::Extra*> extras = extras_at_hand(command);
  if (extras.empty()) {
    return false;
  }
  const Reader reader = command.reader();
  const std::optional<world::Direction> direction = direction_meant(command.words(), phrase);
  const std::string_view typed = direction ? name_of(*direction) : phrase;
  const Match things = match(reader, typed, within_reach(command), command.player.it);
  const bool has_more_to_show =
      things.whole_words &&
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
  const auto find = [&](bool whole) {
    return std::find_if(extras.begin(), extras.end(), [&](const world::Extra* extra) {
      return has_words(command.words(), words_for(reader, *extra), typed, whole);
    });
  };
  auto found = find(true);
  if (found == extras.end() && things.things.empty() && !direction) {
    found = find(false);
  }
  if (has_more_to_show || found == extras.end()) {
    return false;
  }
  command.session.show(reader.prose((*found)->text));
  return true;
}

}  // namespace mud
