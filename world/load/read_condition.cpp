#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "world/load/draft.h"
#include "world/text/suggest.h"
#include "world/text/unicode.h"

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
std::vector<Placement> find_placed(const Lookup& lookup, const Value& id, const Value& room) {
  const std::string key = lookup.current_key(id, Category::Npc);
  const RoomId only_room = lookup.room(room);
  std::vector<Placement> found;
  if (key.empty() || (room && !only_room)) {
    return found;
  }
  if (!lookup.world.creatures.contains(CreatureId::of(key))) {
    Suggestion suggestion(key);
    for (const auto& [kind_id, kind] : lookup.world.creatures) {
      suggestion.consider(kind.key);
    }
    suggestion.consider("player").consider("gamestate").consider("npc");
    id.error(quote(key) + " names no creature" + suggestion.hint());
    return found;
  }
  if (const auto* all = find_in(lookup.world.placements, CreatureId::of(key))) {
    std::copy_if(all->begin(), all->end(), std::back_inserter(found),
                 [&](const Placement& one) { return !only_room || one.room == only_room; });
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

Condition read_base_condition(const Lookup& lookup, const Value& source, const Value& body) {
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
        when::In{left.choice_among("currentscene").empty() ? RoomId() : lookup.room(right)}};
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
    const std::vector<Placement> placed = find_placed(lookup, named, room);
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
  TestReader(const Lookup& lookup, Fields& fields) : lookup_(lookup), fields_(fields) {}

  std::vector<Condition> read() {
    read_logic();
    read_state();
    read_hero();
    read_standing();
    read_hour();
    read_typed();
    return std::move(tests_);
  }

 private:
  std::vector<Condition> parts(const Value& list) {
    std::vector<Condition> all;
    for (const Value& part : list.list()) {
      all.push_back(read_condition(lookup_, part));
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
      tests_.push_back(negated(read_condition(lookup_, one)));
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
    tests_.push_back(
        {when::Counter{lookup_.status(name), least.number_or(equals ? exactly : -kLargestAmount),
                       most.number_or(equals ? exactly : kLargestAmount), of_hero("game hero")}});
  }

  void read_door(const Value& door) {
    const auto [room, exit] = lookup_.place(door, true);
    const std::string_view state = fields_.need("is").choice_among("locked unlocked open closed");
    const Condition shut{
        when::Door{{room, exit != nullptr ? exit->direction : Direction()},
                   state.ends_with("locked") ? OpenState::Locked : OpenState::Closed}};
    tests_.push_back(state == "locked" || state == "closed" ? shut : negated(shut));
  }

  void read_state() {
    if (const Value status = fields_.get("status")) {
      tests_.push_back({when::Status{lookup_.status(status)}});
    }
    if (const Value counter = fields_.get("counter")) {
      read_counter(counter);
    }
    if (const Value door = fields_.get("door")) {
      read_door(door);
    }
    if (const Value item = fields_.get("lies")) {
      tests_.push_back({when::Lies{lookup_.item(item), fields_.get("count").number(),
                                   lookup_.room(fields_.get("room"))}});
    }
    if (const Value name = fields_.get("occupied")) {
      const when::Occupied test{lookup_.room(name), fields_.get("count").number()};
      if (lookup_.draft != nullptr) {
        lookup_.draft->world.watched_rooms.insert(test.room);
      }
      tests_.push_back({test});
    }
    if (const Value creature = fields_.get("dead")) {
      tests_.push_back({when::Dead{find_placed(lookup_, creature, fields_.get("room"))}});
    }
    if (const Value quest = fields_.get("quest")) {
      const std::string_view stage = fields_.need("is").choice_among("unstarted active done");
      const QuestStage begun = stage == "active" ? QuestStage::Active : QuestStage::Done;
      tests_.push_back({when::Quest{lookup_.quest(quest),
                                    stage == "unstarted" ? QuestStage::Unstarted : begun}});
    }
  }

  void read_hero() {
    if (const Value item = fields_.get("carries")) {
      tests_.push_back({when::Carries{lookup_.item(item), fields_.get("count").number(),
                                      of_hero("party hero")}});
    }
    if (const Value room = fields_.get("in")) {
      tests_.push_back({when::In{lookup_.room(room)}});
    }
    if (const Value gold = fields_.get("gold")) {
      tests_.push_back({when::Gold{gold.number()}});
    }
    if (const Value level = fields_.get("level")) {
      tests_.push_back({when::Level{level.number()}});
    }
    if (const Value id = fields_.get("class")) {
      tests_.push_back({when::Class{lookup_.hero_class(id)}});
    }
    if (const Value id = fields_.get("effect")) {
      tests_.push_back({when::Affected{lookup_.affect(id)}});
    }
    if (const Value id = fields_.get("pet")) {
      tests_.push_back({when::Pet{lookup_.creature(id)}});
    }
  }

  AchievementId achievement(const Value& id) const {
    const std::string key = id.word();
    Suggestion suggestion(key);
    for (const Achievement& one : lookup_.world.achievements) {
      if (one.key == key) {
        return one.id;
      }
      suggestion.consider(one.key);
    }
    id.error(quote(key) + " names no achievement" + suggestion.hint());
    return {};
  }

  void read_standing() {
    if (const Value id = fields_.get("won")) {
      if (!lookup_.world.is_shared()) {
        id.key_warning("'won' is never true unless 'mode' is 'shared'");
      }
      tests_.push_back({when::Won{id.word(), fields_.get("count").number()}});
    }
    if (const Value id = fields_.get("achieved")) {
      tests_.push_back({when::Achieved{achievement(id)}});
    }
    if (const Value gold = fields_.get("banked")) {
      tests_.push_back({when::Banked{gold.number()}});
    }
    if (const Value name = fields_.get("channel")) {
      tests_.push_back({when::Channel{fold(name.word())}});
    }
  }

  void read_hour() {
    const Value hour = fields_.get("hour");
    if (!hour) {
      return;
    }
    lookup_.use(&Uses::hours);
    if (!hour.is(Json::Type::Object)) {
      tests_.push_back({when::Hour{hour.number(), hour.number() + 1}});
      return;
    }
    Fields range(hour, keys::kHourRange);
    const Value to = range.get("to");
    const when::Hour test{range.get("from").number(), to.number()};
    if (to && test.from == test.to) {
      to.error("the hours end as 'to' begins, so this range is empty");
    }
    tests_.push_back({test});
  }

  void read_typed() {
    if (const Value number = fields_.get("number"); number.is(Json::Type::Object)) {
      Fields range(number, keys::kNumberRange);
      tests_.push_back({when::Number{range.get("at-least").number(),
                                     range.get("at-most").number_or(kLargestAmount)}});
    } else if (number) {
      tests_.push_back({when::Number{number.number(), number.number()}});
    }
    if (const Value phrases = fields_.get("text")) {
      when::Text test;
      for (const Value& phrase : phrases.list()) {
        test.phrases.push_back(phrase_of(phrase.word()));
      }
      tests_.push_back({std::move(test)});
    }
  }

  const Lookup& lookup_;
  Fields& fields_;
  std::vector<Condition> tests_;
};

}  // namespace

Condition read_condition(const Lookup& lookup, const Value& value) {
  if (value.is(Json::Type::String)) {
    return {when::Status{lookup.status(value)}};
  }
  when::All all;
  if (!value || value.is(Json::Type::Array)) {
    for (const Value& part : value.list()) {
      all.parts.push_back(read_condition(lookup, part));
    }
    return {all};
  }
  if (is_base_condition(value)) {
    Fields base(value, keys::kBaseCondition);
    const Value source = base.get("source");
    return read_base_condition(lookup, source, base.get("condition"));
  }
  Fields fields(value, keys::kCondition);
  all.parts = TestReader(lookup, fields).read();
  if (all.parts.empty() && value.is(Json::Type::Object)) {
    value.error("a condition needs a test, such as 'status', 'carries', 'in' or 'dead'");
  }
  return all.parts.size() == 1 ? all.parts.front() : Condition{all};
}

}  // namespace world
