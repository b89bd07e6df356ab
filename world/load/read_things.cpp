#include <unordered_set>

#include "world/load/draft.h"
#include "world/text/unicode.h"

namespace world {
namespace {

/// Records where an id is defined. False if it already was, which is an error unless the two
/// definitions are the same.
template <class IdType>
bool claim(std::unordered_map<IdType, Value>& defined, const std::string& key, const Value& value,
           const Value& id) {
  const auto [first, added] = defined.emplace(IdType::of(key), value);
  if (!added && !first->second.json().means_same_as(value.json())) {
    id.error("the id " + quote(key) + " already means something else, at " + first->second.place());
  }
  return added;
}

/// The id of this very definition if it has been read before, so that its faults are told once.
template <class IdType>
IdType find_repeat(const std::unordered_map<IdType, Value>& defined, const Value& value) {
  for (const Json& member : value.json().children) {
    if (member.key == "id") {
      const auto first = defined.find(IdType::of(member.text));
      if (first != defined.end() && first->second.json().means_same_as(value.json())) {
        return first->first;
      }
    }
  }
  return {};
}

ItemId define_item(Draft& draft, const Value& value, Fields& fields);

void read_parts(Draft& draft, const Value& list, ItemId parent) {
  for (const Value& value : list.list()) {
    Fields fields(value, "a subitem");
    const Value actions = fields.need("triggeractions");
    const ItemId item = define_item(draft, value, fields);
    draft.later.emplace_back([&draft, actions, item, parent] {
      Part part{item, {}};
      for (const Value& action : actions.list()) {
        part.cues.push_back(read_part_cue(draft, action, parent));
      }
      if (parent) {
        draft.world.items.at(parent).parts.push_back(std::move(part));
      }
    });
  }
}

ItemId define_item(Draft& draft, const Value& value, Fields& fields) {
  const Value id = fields.need("id");
  ItemKind kind{.key = id.word(), .noun = read_noun(draft, fields, fields.need("name"))};
  kind.noun.presence = fields.get("presence").text();
  const std::string_view destination = fields.get("destination").choice({"hand", "inventory"});
  if (!destination.empty()) {
    kind.carry = destination == "hand" ? Carry::Hand : Carry::Inventory;
  }
  kind.scenery = fields.get("scenery").flag();
  kind.hidden = fields.get("hidden").flag();
  kind.damage = fields.get("damage").number(0, 0);
  kind.type = fold(fields.get("type").word());

  const ItemId item = kind.key.empty() ? ItemId() : ItemId::of(kind.key);
  // Triggers and parts are read for their faults even when there is no new item to own them.
  const ItemId owner = item && claim(draft.items, kind.key, value, id) ? item : ItemId();
  if (owner) {
    draft.world.items.emplace(owner, std::move(kind));
  }
  for (const Value& trigger : fields.get("triggers").list()) {
    draft.later.emplace_back([&draft, trigger, owner] {
      Trigger read = read_trigger(draft, trigger, owner);
      if (owner) {
        draft.world.items.at(owner).triggers.push_back(std::move(read));
      }
    });
  }
  read_parts(draft, fields.get("subitems"), owner);
  return item;
}

}  // namespace

StatusId name_status(World& world, const std::string& name) {
  return world.status_names.emplace(StatusId::of(name), name).first->first;
}

Prose read_prose(Draft& draft, const Value& value) {
  if (!value.is(Json::Type::Object)) {
    return {value.text(), {}};
  }
  Fields fields(value, "a text");
  Prose prose{fields.need("default").text(), {}};
  std::unordered_set<StatusId> seen;
  for (const Value& conditional : fields.get("conditionals").members()) {
    const StatusId status = name_status(draft.world, conditional.key());
    if (!seen.insert(status).second) {
      conditional.key_error("the status " + quote(conditional.key()) + " is given twice");
    }
    prose.conditionals.emplace_back(status, conditional.text());
  }
  return prose;
}

Noun read_noun(Draft& draft, Fields& fields, const Value& name) {
  Noun noun{.name = name.word()};
  std::string all = noun.name;
  for (const Value& keyword : fields.get("keywords").list()) {
    all += " " + keyword.word();
  }
  noun.words = words_of(all);
  noun.proper = fields.get("proper").flag();
  noun.details = read_prose(draft, fields.get("details"));
  return noun;
}

ItemId read_item(Draft& draft, const Value& value) {
  if (const ItemId repeat = find_repeat(draft.items, value)) {
    return repeat;
  }
  Fields fields(value, "an item");
  return define_item(draft, value, fields);
}

CreatureId read_creature(Draft& draft, const Value& value) {
  if (const CreatureId repeat = find_repeat(draft.creatures, value)) {
    return repeat;
  }
  Fields fields(value, "a creature");
  const Value id = fields.need("id");
  CreatureKind kind{.key = id.word(), .noun = read_noun(draft, fields, fields.need("name"))};
  kind.noun.presence = fields.get("presence").text();
  kind.greeting = read_prose(draft, fields.get("greeting"));
  kind.aggressive = fields.get("aggressive").flag();
  const Value peaceful = fields.get("peaceful");
  kind.peaceful = peaceful.flag();
  if (kind.aggressive && kind.peaceful) {
    peaceful.error("a creature cannot be both aggressive and peaceful");
  }
  for (const std::string_view stat : {"hp", "damage", "speed", "weaknesses"}) {
    if (const Value misplaced = fields.get(stat)) {
      misplaced.key_warning(quote(stat) + " has no effect here; it belongs under 'stats'");
    }
  }
  Fields stats(fields.get("stats"), "a creature's stats");
  kind.stats = {stats.get("hp").number(1, 0), stats.get("damage").number(0, 0),
                stats.get("speed").number(-kLargestNumber, 0)};
  for (const Value& weakness : stats.get("weaknesses").list()) {
    kind.weaknesses.push_back(fold(weakness.word()));
  }
  if (kind.key.empty()) {
    return {};
  }
  const CreatureId creature = CreatureId::of(kind.key);
  if (claim(draft.creatures, kind.key, value, id)) {
    draft.world.creatures.emplace(creature, std::move(kind));
  }
  return creature;
}

}  // namespace world
