#include <array>

#include "world/load/draft.h"
#include "world/text/suggest.h"

namespace world {
namespace {

Comparison read_symbol(const Value& value) {
  constexpr std::array<std::pair<std::string_view, Comparison>, 7> kSymbols{{
      {"<", Comparison::Less},
      {"<=", Comparison::AtMost},
      {"=", Comparison::Equal},
      {"==", Comparison::Equal},
      {"!=", Comparison::Unequal},
      {">=", Comparison::AtLeast},
      {">", Comparison::More},
  }};
  const std::string_view chosen = value.choice({"<", "<=", "=", "==", "!=", ">=", ">"});
  for (const auto& [symbol, comparison] : kSymbols) {
    if (chosen == symbol) {
      return comparison;
    }
  }
  return Comparison::Equal;
}

/// Points `condition` at the one creature that `id`, and `room` if given, can mean.
void find_creature(Draft& draft, const Value& id, const Value& room, Condition& condition) {
  const std::string key = id.word();
  const RoomId only_room = draft.node_named(room);
  if (key.empty() || (room && !only_room)) {
    return;
  }
  if (!draft.creatures.contains(CreatureId::of(key))) {
    Suggestion suggestion(key);
    for (const auto& [kind_id, kind] : draft.world.creatures) {
      suggestion.consider(kind.key);
    }
    suggestion.consider("player").consider("gamestate").consider("npc");
    id.error(quote(key) + " names no creature" + suggestion.hint());
    return;
  }
  int count = 0;
  for (const RoomId room_id : only_room ? std::vector{only_room} : draft.world.room_order) {
    for (const Creature& creature : draft.world.room(room_id).creatures) {
      if (creature.kind == CreatureId::of(key)) {
        ++count;
        condition.room = room_id;
        condition.creature = creature;
      }
    }
  }
  if (count > 1) {
    id.error(quote(key) + " could be any of " + std::to_string(count) +
             " creatures; add a 'room' that has only one, or give the one you mean its own id");
  } else if (count == 0 && room) {
    room.error("there is no " + quote(key) + " in this room");
  }
}

}  // namespace

std::optional<Condition> read_condition(Draft& draft, const Value& value) {
  if (!value) {
    return std::nullopt;
  }
  Fields outer(value, "a win or lose condition");
  const Value source = outer.need("source");
  Fields fields(outer.need("condition"), "a condition");
  const std::string_view type = fields.need("type").choice({"comparison", "isDead"});
  const std::string whose = source ? bare(source.json().text) : "";
  const bool compares = type == "comparison";
  const auto operand = [&](std::string_view key) {
    return compares ? fields.need(key) : fields.get(key);
  };
  const Value left = operand("left");
  const Value symbol = operand("symbol");
  const Value right = operand("right");
  const Value id = whose == "npc" ? fields.need("id") : fields.get("id");
  const Value room = fields.get("room");

  Condition condition{.comparison = compares ? read_symbol(symbol) : Comparison::AtMost};
  if (whose == "gamestate" && compares) {
    condition.of = Condition::Of::Scene;
    if (!left.choice({"currentscene"}).empty()) {
      condition.room = draft.node_named(right);
    }
    if (condition.comparison != Comparison::Equal && condition.comparison != Comparison::Unequal) {
      symbol.error("rooms can only be compared with '=' or '!='");
    }
    return condition;
  }
  if (compares && !left.choice({"hp"}).empty()) {
    condition.number = right.number(-kLargestNumber, 0);
  }
  if (whose != "player" || (id && !compares)) {
    condition.of = compares ? Condition::Of::CreatureHealth : Condition::Of::CreatureDead;
    find_creature(draft, id || whose == "npc" ? id : source, room, condition);
  }
  return condition;
}

}  // namespace world
