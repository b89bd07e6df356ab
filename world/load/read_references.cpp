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

decltype(TriggerPattern::target) read_thing(const Draft& draft, const Value& value) {
  const std::string key = value.word();
  std::vector<decltype(TriggerPattern::target)> meanings;
  if (draft.items.contains(ItemId::of(key))) {
    meanings.emplace_back(ItemId::of(key));
  }
  if (draft.creatures.contains(CreatureId::of(key))) {
    meanings.emplace_back(CreatureId::of(key));
  }
  if (draft.doors.contains(DoorId::of(key))) {
    meanings.emplace_back(DoorId::of(key));
  }
  if (meanings.size() == 1) {
    return meanings.front();
  }
  if (!meanings.empty()) {
    value.error(quote(key) + " is the id of more than one kind of thing; rename one of them");
  } else if (!key.empty() && !value.report_is_full()) {
    Suggestion suggestion(key);
    for (const auto& [id, item] : draft.world.items) {
      suggestion.consider(item.key);
    }
    for (const auto& [id, creature] : draft.world.creatures) {
      suggestion.consider(creature.key);
    }
    for (const auto& [id, sides] : draft.doors) {
      suggestion.consider(sides.front().key);
    }
    value.error(quote(key) + " names no item, creature or door" + suggestion.hint());
  }
  return {};
}

std::pair<RoomId, const Exit*> read_place(Draft& draft, const Value& value, bool needs_exit) {
  if (!value.is(Json::Type::Object)) {
    const auto thing = read_thing(draft, value);
    if (const auto* door = std::get_if<DoorId>(&thing)) {
      const Draft::DoorSide& side = draft.doors.at(*door).front();
      return {side.room, draft.world.room(side.room).exit(side.direction)};
    }
    if (thing.index() != 0) {
      value.error(quote(value.word()) + " is not a door");
    }
    return {};
  }
  Fields fields(value, needs_exit ? keys::kDoorReference : keys::kTarget);
  const RoomId room = draft.node_named(fields.get("room"));
  const Value exit = fields.get("exit");
  return {room, room && exit ? find_door(draft.world.room(room), exit) : nullptr};
}

}  // namespace world
