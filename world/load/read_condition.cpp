#include <fmt/core.h>

#include <algorithm>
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
  const std::string_view chosen = value.choice();
  for (const auto& [symbol, comparison] : kSymbols) {
    if (chosen == symbol) {
      return comparison;
    }
  }
  return Comparison::Equal;
}

/// Where the files put creatures of a kind. Empty, with an error, if they put none.
std::vector<Placement> find_placed(Draft& draft, const Value& id, const Value& room) {
  const std::string key = id.word();
  const RoomId only_room = draft.node_named(room);
  std::vector<Placement> found;
  if (key.empty() || (room && !only_room)) {
    return found;
  }
  if (!draft.creatures.contains(CreatureId::of(key))) {
    Suggestion suggestion(key);
    for (const auto& [kind_id, kind] : draft.world.creatures) {
      suggestion.consider(kind.key);
    }
    suggestion.consider("player").consider("gamestate").consider("npc");
    id.error(quote(key) + " names no creature" + suggestion.hint());
    return found;
  }
  for (const RoomId room_id : only_room ? std::vector{only_room} : draft.world.room_order) {
    for (const Creature& creature : draft.world.room(room_id).creatures) {
      if (creature.kind == CreatureId::of(key)) {
        found.push_back({room_id, creature});
      }
    }
  }
  if (found.empty() && room) {
    room.error("there is no " + quote(key) + " in this room");
  } else if (found.empty()) {
    id.error("no room has a " + quote(key) +
             "; for one that is spawned, have its 'death' trigger set a status");
  }
  return found;
}

Condition negated(Condition condition) { return {when::None{{std::move(condition)}}}; }

Condition read_base_condition(Draft& draft, const Value& source, const Value& body) {
  Fields fields(body, keys::kBaseTest);
  const std::string_view type = fields.get("type").choice();
  const std::string whose = source ? bare(source.json().text()) : "";
  const bool compares = type == "comparison";

  const auto operand = [&](KeyName key) { return compares ? fields.need(key) : fields.get(key); };
  const Value left = operand("left");
  const Value symbol = operand("symbol");
  const Value right = operand("right");
  const Value id = whose == "npc" ? fields.need("id") : fields.get("id");
  const Value room = fields.get("room");

  when::Health health{.comparison = compares ? read_symbol(symbol) : Comparison::AtMost};
  if (whose == "gamestate" && compares) {
    const Condition in{
        when::In{left.choice_among("currentscene").empty() ? RoomId() : draft.node_named(right)}};
    if (health.comparison != Comparison::Equal && health.comparison != Comparison::Unequal) {
      symbol.error("rooms can only be compared with '=' or '!='");
    }
    return health.comparison == Comparison::Equal ? in : negated(in);
  }
  if (compares && !left.choice_among("hp").empty()) {
    health.number = right.number();
  }
  if (whose != "player" || (id && !compares)) {
    const Value& named = id || whose == "npc" ? id : source;
    const std::vector<Placement> placed = find_placed(draft, named, room);
    if (placed.size() > 1) {
      named.error(
          fmt::format("{} could be any of {} creatures; add a 'room' that has only one, or give "
                      "the one you mean its own id",
                      quote(named.word()), placed.size()));
    }
    health.of = placed.empty() ? Placement() : placed.front();
  }
  return {health};
}

bool is_base_condition(const Value& value) {
  const std::span<const Json> members = value.json().children();
  return std::any_of(members.begin(), members.end(), [](const Json& member) {
    return member.type() != Json::Type::Null &&
           (bare(member.key()) == "source" || bare(member.key()) == "condition");
  });
}

/// Each key of a condition's object is one test.
class TestReader {
 public:
  TestReader(Draft& draft, Fields& fields) : draft_(draft), fields_(fields) {}

  std::vector<Condition> read() {
    read_logic();
    read_state();
    read_hero();
    return std::move(tests_);
  }

 private:
  std::vector<Condition> parts(const Value& list) {
    std::vector<Condition> all;
    for (const Value& part : list.list()) {
      all.push_back(read_condition(draft_, part));
    }
    return all;
  }

  bool of_hero(std::string_view words) { return fields_.get("of").choice_among(words) == "hero"; }

  void read_logic() {
    if (const Value all = fields_.get("all")) {
      tests_.push_back({when::All{parts(all)}});
    }
    if (const Value any = fields_.get("any")) {
      tests_.push_back({when::Any{parts(any)}});
    }
    if (const Value one = fields_.get("not")) {
      tests_.push_back(negated(read_condition(draft_, one)));
    }
  }

  void read_counter(const Value& name) {
    const Value equals = fields_.get("equals");
    const Value least = fields_.get("at-least");
    const Value most = fields_.get("at-most");
    if (!equals && !least && !most) {
      name.error("a counter is tested with 'equals', 'at-least' or 'at-most'");
    }
    const int exactly = equals.number();
    tests_.push_back({when::Counter{
        name_status(draft_.world, name.word()), least.number_or(equals ? exactly : -kLargestAmount),
        most.number_or(equals ? exactly : kLargestAmount), of_hero("game hero")}});
  }

  void read_door(const Value& door) {
    const auto [room, exit] = read_place(draft_, door, true);
    const std::string_view state = fields_.need("is").choice_among("locked unlocked open closed");
    const Condition shut{
        when::Door{{room, exit != nullptr ? exit->direction : Direction()},
                   state.ends_with("locked") ? OpenState::Locked : OpenState::Closed}};
    tests_.push_back(state == "locked" || state == "closed" ? shut : negated(shut));
  }

  void read_state() {
    const World& world = draft_.world;
    if (const Value status = fields_.get("status")) {
      tests_.push_back({when::Status{name_status(draft_.world, status.word())}});
    }
    if (const Value counter = fields_.get("counter")) {
      read_counter(counter);
    }
    if (const Value door = fields_.get("door")) {
      read_door(door);
    }
    if (const Value item = fields_.get("lies")) {
      tests_.push_back(
          {when::Lies{draft_.refer(item, world.items, "item"), fields_.get("count").number(),
                      draft_.node_named(fields_.get("room"))}});
    }
    if (const Value creature = fields_.get("dead")) {
      tests_.push_back({when::Dead{find_placed(draft_, creature, fields_.get("room"))}});
    }
    if (const Value quest = fields_.get("quest")) {
      const std::string_view stage = fields_.need("is").choice_among("unstarted active done");
      const QuestStage begun = stage == "active" ? QuestStage::Active : QuestStage::Done;
      tests_.push_back({when::Quest{draft_.refer(quest, world.quests, "quest"),
                                    stage == "unstarted" ? QuestStage::Unstarted : begun}});
    }
  }

  void read_hero() {
    const World& world = draft_.world;
    if (const Value item = fields_.get("carries")) {
      tests_.push_back({when::Carries{draft_.refer(item, world.items, "item"),
                                      fields_.get("count").number(), of_hero("party hero")}});
    }
    if (const Value room = fields_.get("in")) {
      tests_.push_back({when::In{draft_.node_named(room)}});
    }
    if (const Value gold = fields_.get("gold")) {
      tests_.push_back({when::Gold{gold.number()}});
    }
    if (const Value level = fields_.get("level")) {
      tests_.push_back({when::Level{level.number()}});
    }
    if (const Value id = fields_.get("class")) {
      tests_.push_back({when::Class{draft_.refer(id, world.classes, "class")}});
    }
    if (const Value id = fields_.get("effect")) {
      tests_.push_back({when::Affected{draft_.refer(id, world.affects, "effect")}});
    }
  }

  Draft& draft_;
  Fields& fields_;
  std::vector<Condition> tests_;
};

}  // namespace

Condition read_condition(Draft& draft, const Value& value) {
  if (value.is(Json::Type::String)) {
    return {when::Status{name_status(draft.world, value.word())}};
  }
  when::All all;
  if (!value || value.is(Json::Type::Array)) {
    for (const Value& part : value.list()) {
      all.parts.push_back(read_condition(draft, part));
    }
    return {all};
  }
  if (is_base_condition(value)) {
    Fields base(value, keys::kBaseCondition);
    const Value source = base.get("source");
    return read_base_condition(draft, source, base.get("condition"));
  }
  Fields fields(value, keys::kCondition);
  all.parts = TestReader(draft, fields).read();
  if (all.parts.empty() && value.is(Json::Type::Object)) {
    value.error("a condition needs a test, such as 'status', 'carries', 'in' or 'dead'");
  }
  return all.parts.size() == 1 ? all.parts.front() : Condition{all};
}

}  // namespace world
