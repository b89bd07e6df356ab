#include "mud/view/room_view.h"

#include <algorithm>

#include "world/model/contains.h"

namespace mud {
namespace {

using world::HeroId;
using world::RoomId;
using world::Thing;

constexpr std::size_t kMostFightersNamed = 20;

Text list_items(const Reader& reader, RoomId id) {
  const world::World& world = reader.state.world;
  std::vector<Thing> with_sentence;
  std::vector<Thing> listed;
  for (const world::Item& item : reader.state.items_in(id)) {
    const world::ItemKind& kind = world.kind(item);
    if (kind.scenery) {
      continue;
    }
    const bool in_place = !kind.noun.presence.empty() && contains(world.room(id).items, item);
    (in_place ? with_sentence : listed).emplace_back(item);
  }
  Text text;
  for (const Group& group : grouped(with_sentence)) {
    const Text sentence = Text::markup(reader.state.noun(group.first)->presence);
    text.add_line(counted(reader.words, sentence.styled(Style::Item), group.count));
  }
  if (!listed.empty()) {
    text.add_line(reader.words.say("room.items"_msg, {{"items", reader.inventory(listed)}}));
  }
  return text;
}

Text list_creatures(const Reader& reader, RoomId id) {
  Text text;
  for (const Group& group : grouped(as_things(reader.state.creatures_in(id)))) {
    const std::string& presence = reader.state.noun(group.first)->presence;
    const Text sentence =
        presence.empty()
            ? reader.words.say("room.creature"_msg, {{"creature", reader.the(group.first)}})
            : Text::markup(presence).styled(Style::Creature);
    text.add_line(counted(reader.words, sentence, group.count));
  }
  return text;
}

Text list_heroes(const Reader& reader, RoomId id) {
  std::vector<Text> named;
  for (const HeroId hero : reader.state.heroes_in(id, Reader::kMostNamed + 1)) {
    if (hero != reader.self) {
      named.push_back(describe_hero(reader, hero));
    }
  }
  if (named.empty()) {
    return {};
  }
  const bool self_is_here = reader.state.hero(reader.self).room == id;
  const std::size_t others = reader.state.count_heroes_in(id) - (self_is_here ? 1 : 0);
  return reader.words.say("room.heroes"_msg, {{"heroes", reader.crowd(std::move(named), others)}});
}

Text list_exits(const Reader& reader, RoomId id) {
  Text text;
  Text directions;
  for (const world::Exit& exit : reader.state.world.room(id).exits) {
    if (!reader.state.is_visible(exit)) {
      continue;
    }
    if (reader.state.is_locked(exit)) {
      text.add_line(describe_exit(reader, {id, exit.direction}));
    }
    directions += Text::literal(directions.empty() ? "" : " ") + reader.direction(exit.direction);
  }
  return text.add_line(directions.empty()
                           ? reader.words.say("room.no_exits"_msg)
                           : reader.words.say("room.exits"_msg, {{"directions", directions}}));
}

Text describe_health(const Reader& reader, const Thing& who, int health, int most) {
  return reader.about("look.health"_msg, who, {}, {{"health", health}, {"most", most}});
}

Text describe_facts(const Reader& reader, const Thing& thing) {
  const world::State& state = reader.state;
  Text text;
  if (const auto* item = std::get_if<world::Item>(&thing)) {
    if (const int damage = state.world.kind(*item).damage; damage > 0) {
      text = reader.words.say("look.weapon"_msg, {{"damage", damage}});
    }
  } else if (const auto* creature = std::get_if<world::Creature>(&thing)) {
    const int most = state.world.kind(*creature).stats.hp;
    if (const int health = state.health(state.hero(reader.self).room, *creature); health < most) {
      text = describe_health(reader, thing, health, most);
    }
  } else if (const auto* hero = std::get_if<HeroId>(&thing)) {
    text = describe_health(reader, thing, state.health(*hero), state.world.hero.hp);
    if (const std::vector<world::Item>& items = state.hero(*hero).items; !items.empty()) {
      text.add_line(reader.about("look.carries"_msg, thing, {},
                                 {{"items", reader.inventory(as_things(items))}}));
    }
  } else if (const auto* way = std::get_if<world::Way>(&thing)) {
    text = describe_exit(reader, *way);
  }
  return text;
}

}  // namespace

Text describe_room(const Reader& reader, RoomId id, bool glance) {
  const world::Room& room = reader.state.world.room(id);
  Text text = Text::literal(room.name).styled(Style::Title);
  if (!glance) {
    const std::size_t variant = reader.state.variant(room.description, reader.self);
    text.add_line(Text::markup(text_of(room.description, variant)));
  }
  text.add_line(list_items(reader, id));
  text.add_line(list_creatures(reader, id));
  text.add_line(list_heroes(reader, id));
  text.add_line(list_exits(reader, id));
  return text;
}

Text describe_situation(const Reader& reader) {
  const world::State& state = reader.state;
  Text text;
  if (const std::optional<world::Fight>& fight = state.room(state.hero(reader.self).room).fight) {
    text = describe_order(reader, fight->order);
    if (fight->waiting_for && fight->pace == world::Pace::FullTurn) {
      text.add_line(reader.about("fight.turn"_msg, fight->waiting_for));
    }
  }
  for (const HeroId id : state.companions(reader.self)) {
    if (const std::optional<world::Direction> vote = state.hero(id).vote) {
      text.add_line(
          reader.about("vote.standing"_msg, id, {}, {{"direction", reader.direction(*vote)}}));
    }
  }
  return text;
}

Text describe_thing(const Reader& reader, const Thing& thing, std::size_t variant) {
  Text text;
  if (const world::Noun* noun = reader.state.noun(thing)) {
    text = Text::markup(text_of(noun->details, variant));
  }
  text.add_line(describe_facts(reader, thing));
  return text.empty() ? reader.words.say("look.plain"_msg, {{"what", reader.the(thing)}}) : text;
}

Text describe_exit(const Reader& reader, world::Way way) {
  const world::Exit& exit = *reader.state.world.room(way.room).exit(way.direction);
  const Text room = Text::literal(reader.state.world.room(exit.to).name);
  const Arguments arguments{{"direction", reader.direction(way.direction)},
                            {"door", reader.the(way)},
                            {"room", room},
                            {"distance", exit.distance}};
  if (reader.state.is_locked(exit)) {
    return reader.words.say("exit.locked"_msg, exit.noun.name.empty() ? "plain" : "door",
                            arguments);
  }
  return reader.words.say(exit.distance > 1 ? "exit.far"_msg : "exit.near"_msg, arguments);
}

Text describe_order(const Reader& reader, const std::vector<world::Fighter>& order) {
  std::vector<Text> named;
  for (std::size_t i = 0; i < std::min(order.size(), kMostFightersNamed); ++i) {
    const world::Fighter& fighter = order[i];
    named.push_back(reader.words.say(
        "fight.roll"_msg, {{"who", reader.name(fighter.who)}, {"initiative", fighter.initiative}}));
  }
  if (order.size() > named.size()) {
    named.push_back(
        reader.words.count("list.others"_msg, static_cast<int>(order.size() - named.size())));
  }
  return reader.words.say("fight.order"_msg,
                          {{"order", reader.words.list(named, "list.comma"_msg)}});
}

Text describe_hero(const Reader& reader, HeroId id) {
  const world::Hero& hero = reader.state.hero(id);
  const Arguments name{{"name", reader.name(id)}};
  if (reader.state.is_down(id)) {
    return reader.words.say("hero.down"_msg, name);
  }
  if (hero.presence != world::Presence::Present) {
    return reader.words.say(
        hero.presence == world::Presence::Away ? "hero.away"_msg : "hero.gone"_msg, name);
  }
  return hero.resting ? reader.words.say("hero.resting"_msg, name) : reader.name(id);
}

}  // namespace mud
