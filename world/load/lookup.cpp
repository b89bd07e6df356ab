#include "world/load/lookup.h"

#include "world/load/draft.h"
#include "world/text/unicode.h"

namespace world {

namespace {

/// `name` is a direction, or a door's id or name.
const Exit* find_door(const Room& room, const Value& name) {
  const std::string word = name.word();
  Suggestion suggestion(word);
  std::vector<const Exit*> named;
  for (const Exit& exit : room.exits) {
    if (exit.door == DoorId::of(word) || direction_named(bare(word)) == exit.direction) {
      return &exit;
    }
    if (fold(exit.noun().name) == fold(word)) {
      named.push_back(&exit);
    }
    suggestion.consider(name_of(exit.direction)).consider(exit.noun().name);
  }
  if (named.size() == 1 || word.empty()) {
    return word.empty() ? nullptr : named.front();
  }
  name.error("the room " + quote(room.key) +
             (named.empty() ? " has no exit " + quote(word) + suggestion.hint()
                            : " has several exits called " + quote(word) + "; give a direction"));
  return nullptr;
}

}  // namespace

Lookup::Lookup(Draft& loading) : world(loading.world), draft(&loading) {}

std::string Lookup::current_key(const Value& value, Category category) const {
  return draft != nullptr ? value.word() : world.current_key(category, value.word());
}

template <class Map>
typename Map::key_type Lookup::refer(const Value& value, const Map& defined,
                                     Category category) const {
  const char* what = category == Category::Npc ? "creature" : words_of(category).name.data();
  if (draft != nullptr) {
    return draft->refer(value, defined, what);
  }
  const auto id =
      value ? Map::key_type::of(current_key(value, category)) : typename Map::key_type();
  if (!defined.contains(id)) {
    require_defined(value, defined, what);
  }
  return id;
}

RoomId Lookup::room(const Value& value) const {
  if (draft != nullptr) {
    return draft->node_named(value);
  }
  const RoomId id = refer(value, world.rooms, Category::Room);
  return world.rooms.contains(id) ? id : RoomId();
}

ItemId Lookup::item(const Value& value) const { return refer(value, world.items, Category::Item); }

CreatureId Lookup::creature(const Value& value) const {
  return refer(value, world.creatures, Category::Npc);
}

QuestId Lookup::quest(const Value& value) const {
  return refer(value, world.quests, Category::Quest);
}

ClassId Lookup::hero_class(const Value& value) const {
  return refer(value, world.classes, Category::Class);
}

AffectId Lookup::affect(const Value& value) const {
  return refer(value, world.affects, Category::Affect);
}

ZoneId Lookup::zone(const Value& value) const { return refer(value, world.zones, Category::Zone); }

StatusId Lookup::status(const Value& value) const {
  return draft != nullptr ? name_status(*draft, value, value.word()) : StatusId::of(value.word());
}

void Lookup::use(bool Uses::*what) const {
  if (draft != nullptr) {
    draft->world.uses.*what = true;
  }
}

decltype(TriggerPattern::target) Lookup::thing(const Value& value) const {
  const std::string key = value.word();
  std::vector<decltype(TriggerPattern::target)> meanings;
  const auto consider = [&]<class Map>(const Map& defined, const std::string& id) {
    if (defined.contains(Map::key_type::of(id))) {
      meanings.emplace_back(Map::key_type::of(id));
    }
  };
  consider(world.items, key);
  consider(world.creatures, key);
  consider(world.named_doors, key);
  if (meanings.empty()) {
    consider(world.items, current_key(value, Category::Item));
    consider(world.creatures, current_key(value, Category::Npc));
    consider(world.named_doors, current_key(value, Category::Door));
  }
  if (meanings.size() == 1) {
    return meanings.front();
  }
  if (!meanings.empty()) {
    value.error(quote(key) + " is the id of more than one kind of thing; rename one of them");
  } else if (!key.empty() && !value.report_is_full()) {
    Suggestion suggestion(key);
    for (const auto& [id, item] : world.items) {
      suggestion.consider(item.key);
    }
    for (const auto& [id, creature] : world.creatures) {
      suggestion.consider(creature.key);
    }
    for (const auto& [id, door] : world.named_doors) {
      suggestion.consider(door.key);
    }
    value.error(quote(key) + " names no item, creature or door" + suggestion.hint());
  }
  return {};
}

std::pair<RoomId, const Exit*> Lookup::place(const Value& value, bool needs_exit) const {
  if (!value.is(Json::Type::Object)) {
    const auto named = thing(value);
    if (const auto* door = std::get_if<DoorId>(&named)) {
      const ExitRef side = world.named_doors.at(*door).side;
      return {side.room, world.room(side.room).exit(side.direction)};
    }
    if (named.index() != 0) {
      value.error(quote(value.word()) + " is not a door");
    }
    return {};
  }
  Fields fields(value, needs_exit ? keys::kDoorReference : keys::kTarget);
  const RoomId id = room(fields.get("room"));
  const Value exit = fields.get("exit");
  return {id, id && exit ? find_door(world.room(id), exit) : nullptr};
}

}  // namespace world
