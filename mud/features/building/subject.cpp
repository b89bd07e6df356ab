#include "mud/features/building/subject.h"

#include <algorithm>
#include <set>

#include "mud/commands/finder.h"
#include "mud/commands/nouns.h"
#include "world/model/contains.h"

namespace mud {
namespace {

using world::Category;
using world::Name;

/// The things here or carried, hidden ones too, that have all these words in their names.
std::set<Name> things_called(const Command& command, std::string_view phrase) {
  const world::State state = command.state();
  const world::RoomId room = command.hero().room;
  const std::vector<std::string> words = world::words_of(phrase);
  std::set<Name> named;
  std::set<Name> wholly;
  const auto consider = [&](Category category, const auto& kind) {
    if (kind.key == phrase || world::phrase_of(kind.noun.name) == world::phrase_of(phrase)) {
      wholly.insert({category, kind.key});
    } else if (!words.empty() &&
               std::all_of(words.begin(), words.end(), [&](const std::string& word) {
                 return world::contains(kind.noun.words, word);
               })) {
      named.insert({category, kind.key});
    }
  };
  for (const std::vector<world::Item>& items :
       {room_of(command).items, state.items_at_hand(command.player.id)}) {
    for (const world::Item& item : items) {
      consider(state.world.kind(item).is_corpse ? Category::Npc : Category::Item,
               state.world.kind(item));
    }
  }
  for (const std::vector<world::Creature>& creatures :
       {room_of(command).creatures, state.creatures_in(room)}) {
    for (const world::Creature& creature : creatures) {
      consider(Category::Npc, state.world.kind(creature));
    }
  }
  return wholly.empty() ? named : wholly;
}

std::optional<Subject> door_with_id(const world::World& world, const std::string& id) {
  const world::ExitRef side = world.named_doors.at(world::DoorId::of(id)).side;
  return Subject{{Category::Room, world.room(side.room).key}, side.direction};
}

/// By the most words that name anything here, or else by an id.
std::optional<Subject> take_thing(const Command& command, std::string_view& rest) {
  const world::World& world = command.state().world;
  std::set<Name> found;
  std::string_view after = rest;
  const std::string first(world::take_word(after));
  std::string_view phrase = first;
  for (std::string_view more = rest; !more.empty();) {
    world::take_word(more);
    const std::string_view longer = world::trimmed(rest.substr(0, rest.size() - more.size()));
    const std::set<Name> things = things_called(command, longer);
    if (things.empty() || longer.find('.') != std::string_view::npos) {
      break;
    }
    std::tie(found, after, phrase) = std::tie(things, more, longer);
  }
  for (const world::Exit& exit : room_of(command).exits) {
    if (found.empty() && world::contains(exit.noun().words, world::fold(first))) {
      rest = after;
      return Subject{{Category::Room, room_of(command).key}, exit.direction};
    }
  }
  for (std::size_t i = 0; i < world::kCategories.size() && found.empty(); ++i) {
    if (const auto category = static_cast<Category>(i); world.defines(category, first)) {
      found.insert({category, first});
    }
  }
  if (found.size() == 1) {
    rest = after;
    return found.begin()->category == Category::Door ? door_with_id(world, first)
                                                     : Subject{*found.begin()};
  }
  std::vector<Text> ids;
  ids.reserve(found.size());
  for (const Name& name : found) {
    ids.push_back(Text::literal(name.id));
  }
  command.say(ids.empty() ? "staff.unknown_id"_msg : "staff.which_id"_msg,
              {{"words", PlayerText(phrase)}, {"ids", command.words().list(ids, "list.or"_msg)}});
  return std::nullopt;
}

}  // namespace

const world::Room& room_of(const Command& command) {
  return command.state().world.room(command.hero().room);
}

world::edit::Spot Subject::spot(world::edit::Document& document) const {
  std::vector<std::string> all = keys;
  if (door) {
    all.insert(all.begin(), {"exits", std::string(world::name_of(*door))});
  }
  return spot_of(document, name, all);
}

world::edit::Edit Subject::setting(std::optional<std::string> json,
                                   std::optional<world::edit::Seen> seen) const {
  if (door) {
    return world::edit::SetDoor{{name.id, *door}, keys, std::move(json), std::move(seen)};
  }
  return world::edit::Set{name, keys, std::move(json), std::move(seen)};
}

std::string Subject::typed() const {
  return door ? std::string(world::name_of(*door)) : world::edit::shown(name);
}

std::optional<world::edit::Way> take_way(const Command& command, std::string_view& rest) {
  std::string_view after = rest;
  // Some languages need two words, as in "nach norden".
  for (int words = 0; words < 2; ++words) {
    world::take_word(after);
    if (const auto direction = direction_meant(
            command.words(), world::trimmed(rest.substr(0, rest.size() - after.size())))) {
      rest = after;
      return world::edit::Way{room_of(command).key, *direction};
    }
  }
  return std::nullopt;
}

std::optional<Subject> take_subject(const Command& command, std::string_view& rest) {
  const world::World& world = command.state().world;
  const world::Room& room = room_of(command);
  if (const std::optional<world::edit::Way> way = take_way(command, rest)) {
    return Subject{{Category::Room, room.key}, way->direction};
  }
  std::string_view after = rest;
  const std::string word = command.words().word_meant(world::take_word(after));
  const std::optional<Category> category = world::category_named(word == "creature" ? "npc" : word);
  std::string_view after_id = after;
  if (const std::string id(world::take_word(after_id));
      category && !id.empty() && world.defines(*category, id)) {
    rest = after_id;
    return category == Category::Door ? door_with_id(world, id) : Subject{{*category, id}};
  }
  std::optional<Name> own;
  if (word == "here" || category == Category::Room) {
    own = {Category::Room, room.key};
  } else if (category == Category::Game) {
    own = Name();
  } else if (category == Category::Zone && room.zone) {
    own = {Category::Zone, world.zones.at(room.zone).key};
  } else if (category == Category::Level && room.tile) {
    own = {Category::Level, world.levels.at(room.tile->level).key};
  }
  if (category && !own && !after.empty() && things_called(command, word).empty()) {
    command.say("staff.unknown_id"_msg, {{"words", PlayerText(world::take_word(after))}});
    return std::nullopt;
  }
  rest = own ? after : rest;
  return own ? Subject{*own} : take_thing(command, rest);
}

}  // namespace mud
