#include <array>

#include "world/load/draft.h"
#include "world/text/suggest.h"
#include "world/text/unicode.h"

namespace world {
namespace {

std::string read_verb(Draft& draft, const Value& action) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kSynonyms{{
      {"grab", verb::kTake},
      {"get", verb::kTake},
      {"pickup", verb::kTake},
      {"pick up", verb::kTake},
      {"look", verb::kExamine},
      {"look at", verb::kExamine},
      {"x", verb::kExamine},
      {"quaff", "drink"},
  }};
  const std::string written = action.word();
  std::string result;
  for (const std::string& word : words_of(written)) {
    result += (result.empty() ? "" : " ") + word;
  }
  if (result.empty() && !written.empty()) {
    action.error("an action must be a word that players can type, not " + quote(written));
  }
  for (const auto& [synonym, meaning] : kSynonyms) {
    if (result == synonym) {
      result = meaning;
    }
  }
  draft.world.verbs.insert(result);
  return result;
}

/// `name` is a direction, or a door's id or name.
DoorId find_door(const Room& room, const Value& name) {
  const std::string word = name.word();
  Suggestion suggestion(word);
  std::vector<DoorId> named;
  for (const Exit& exit : room.exits) {
    if (exit.door == DoorId::of(word) || direction_named(bare(word)) == exit.direction) {
      return exit.door;
    }
    if (fold(exit.noun.name) == fold(word)) {
      named.push_back(exit.door);
    }
    suggestion.consider(name_of(exit.direction)).consider(exit.noun.name);
  }
  if (named.size() == 1 || word.empty()) {
    return word.empty() ? DoorId() : named.front();
  }
  name.error("the room " + quote(room.key) +
             (named.empty() ? " has no exit " + quote(word) + suggestion.hint()
                            : " has several exits called " + quote(word) + "; give a direction"));
  return {};
}

struct Place {
  RoomId room;
  DoorId door;
};

Place read_place(Draft& draft, const Value& value, bool needs_exit) {
  Fields fields(value, "a target");
  const RoomId room = draft.node_named(fields.need("room"));
  const Value exit = needs_exit ? fields.need("exit") : fields.get("exit");
  return {room, room && exit ? find_door(draft.world.room(room), exit) : DoorId()};
}

/// The item, creature or door that an id names.
decltype(Cue::target) read_thing(const Draft& draft, const Value& value) {
  const std::string key = value.word();
  std::vector<decltype(Cue::target)> meanings;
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

Cue read_cue(Draft& draft, Fields& fields, ItemId owner) {
  Cue cue{read_verb(draft, fields.need("action")), {}, {}};
  const Value target = fields.get("target");
  if (target.is(Json::Type::Object)) {
    const Place place = read_place(draft, target, false);
    cue.room = place.room;
    if (place.door) {
      cue.target = place.door;
    }
  } else if (target && ItemId::of(trimmed(target.json().text)) != owner) {
    cue.target = read_thing(draft, target);
  }
  return cue;
}

bool aims_at_hero(const Value& target, std::string_view otherwise) {
  const std::string_view whom = target.choice({otherwise, "hero", "player"});
  return !whom.empty() && whom != otherwise;
}

Effect read_reveal(Draft& draft, const Value& value) {
  if (value.is(Json::Type::Object)) {
    return RevealDoor{read_place(draft, value, true).door};
  }
  const auto thing = read_thing(draft, value);
  if (const auto* item = std::get_if<ItemId>(&thing)) {
    return RevealItem{*item};
  }
  if (const auto* door = std::get_if<DoorId>(&thing)) {
    return RevealDoor{*door};
  }
  if (std::holds_alternative<CreatureId>(thing)) {
    value.error("only an item or an exit can be revealed");
  }
  return RevealItem{};
}

Effect read_new_status(Draft& draft, Fields& fields, const Value& status, const Value& target) {
  const bool names_door = draft.doors.contains(DoorId::of(target ? target.json().text : ""));
  if (target.is(Json::Type::Object) || names_door) {
    const DoorId door =
        names_door ? DoorId::of(target.word()) : read_place(draft, target, true).door;
    return SetLock{door, status.choice({"locked", "unlocked", "open", "closed"}) == "locked"};
  }
  const AddStatus effect{name_status(draft.world, status.word()), aims_at_hero(target, "game"),
                         fields.get("duration").number(1, 0)};
  if (const Value expiry = fields.get("expiry")) {
    const std::string text = expiry.text();
    if (draft.world.expiry_texts.emplace(effect.status, text).first->second != text) {
      expiry.error("this status already has another 'expiry' text");
    }
  }
  return effect;
}

void read_effects(Draft& draft, const Value& value, std::vector<Effect>& effects) {
  Fields fields(value, "an effect");
  const Value target = fields.get("target");
  const std::size_t before = effects.size();
  if (const Value status = fields.get("removeStatus")) {
    effects.emplace_back(
        RemoveStatus{name_status(draft.world, status.word()), aims_at_hero(target, "game")});
  }
  for (const Value& status : {fields.get("statusUpdate"), fields.get("addStatus")}) {
    if (status) {
      effects.push_back(read_new_status(draft, fields, status, target));
    }
  }
  const bool target_is_taken = effects.size() > before;
  if (const Value text = fields.get("tell")) {
    effects.emplace_back(Tell{text.text(), target_is_taken ? false : aims_at_hero(target, "room")});
  }
  if (const Value thing = fields.get("reveal")) {
    effects.push_back(read_reveal(draft, thing));
  }
  if (effects.size() == before && value.is(Json::Type::Object)) {
    value.error("an effect needs 'statusUpdate', 'addStatus', 'removeStatus', 'reveal' or 'tell'");
  }
}

}  // namespace

Trigger read_trigger(Draft& draft, const Value& value, ItemId owner) {
  Fields fields(value, "a trigger");
  Trigger trigger{read_cue(draft, fields, owner), {}};
  for (const Value& effect : fields.need("effect").list()) {
    read_effects(draft, effect, trigger.effects);
  }
  return trigger;
}

Cue read_part_cue(Draft& draft, const Value& value, ItemId parent) {
  if (value.is(Json::Type::String)) {
    return {read_verb(draft, value), {}, {}};
  }
  Fields fields(value, "a trigger action");
  return read_cue(draft, fields, parent);
}

}  // namespace world
