#include "world/load/draft.h"

namespace world {
namespace {

void read_shared_rules(World& world, Fields& fields) {
  const auto shared_only = [&](std::string_view key) {
    const Value value = fields.get(key);
    if (value && !world.is_shared()) {
      value.key_warning(quote(key) + " has no effect unless 'mode' is 'shared'");
    }
    return value;
  };
  world.tick_seconds = shared_only("tick-seconds").number(1, world.tick_seconds);
  world.fallen_drop_items =
      shared_only("fall-penalty").choice({"none", "drop-items"}) == "drop-items";
  Fields respawn(shared_only("respawn"), "'respawn'");
  world.respawn.seconds = respawn.get("seconds").number(1, world.respawn.seconds);
  world.respawn.decay_seconds = respawn.get("decay-seconds").number(1, world.respawn.decay_seconds);
  for (const Value& status : respawn.get("statuses").list()) {
    world.respawn.statuses.push_back(name_status(world, status.word()));
  }
}

std::optional<Condition> read_ending(Draft& draft, const Value& value) {
  const std::optional<Condition> condition = read_condition(draft, value);
  if (value && draft.world.is_shared()) {
    value.key_warning("a shared world never ends, so this has no effect");
    return std::nullopt;
  }
  return condition;
}

}  // namespace

void read_game(Draft& draft, const std::vector<Value>& sections) {
  World& world = draft.world;
  Fields fields(sections, "'game'");
  const Value title = fields.get("title");
  world.title = title ? title.word() : world.id;
  world.summary = fields.get("summary").text();
  world.intro = fields.get("intro").text();
  world.victory = fields.get("victory").text();
  world.defeat = fields.get("defeat").text();
  if (fields.get("mode").choice({"party", "shared"}) == "shared") {
    world.mode = WorldMode::Shared;
  }
  world.draft = fields.get("draft").flag();
  world.start = draft.node_named(fields.get("start"));
  if (!world.start && !world.room_order.empty()) {
    world.start = world.room_order.front();
  }

  Fields hero(fields.get("hero"), "'hero'");
  Fields stats(hero.get("stats"), "the hero's stats");
  world.hero = {stats.get("hp").number(1, world.hero.hp), stats.get("damage").number(0, 0),
                stats.get("speed").number(-kLargestNumber, 0)};

  world.win = read_ending(draft, fields.get("win-condition"));
  world.lose = read_ending(draft, fields.get("lose-condition"));
  world.round_seconds = fields.get("round-seconds").number(0, 0);
  world.rest_hp = fields.get("rest-hp").number(0, 0);
  world.harm_heroes = fields.get("harm-heroes").flag();
  world.harm_peaceful = fields.get("harm-peaceful").flag();
  read_shared_rules(world, fields);
}

}  // namespace world
