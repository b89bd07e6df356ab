#include "mud/view/room_view.h"

#include <algorithm>

#include "mud/view/hero_view.h"
#include "mud/view/journal.h"
#include "mud/view/map_view.h"
#include "world/model/contains.h"
#include "world/play/attributes.h"
#include "world/play/dialogue.h"
#include "world/play/schedules.h"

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
  // items_in() lists the placed items first, in the files' order, so one pass finds them.
  const std::vector<world::Item>& placed = world.room(id).items;
  auto next = placed.begin();
  for (const world::Item& item : reader.state.items_in(id)) {
    const world::ItemKind& kind = world.kind(item);
    next = std::find(next, placed.end(), item);
    if (kind.scenery) {
      continue;
    }
    (next != placed.end() && !kind.noun.presence.empty() ? with_sentence : listed)
        .emplace_back(item);
  }
  Text text;
  for (const Group& group : grouped(with_sentence)) {
    const Text sentence = reader.prose(reader.state.noun(group.first)->presence, group.first);
    text.add_line(counted(reader.words, reader.linked(sentence.styled(Style::Item), group.first),
                          group.count));
  }
  if (!listed.empty()) {
    text.add_line(reader.words.say("room.items"_msg, {{"items", reader.inventory(listed)}}));
  }
  if (const int gold = reader.state.gold_in(id); gold > 0) {
    text.add_line(reader.words.say("gold.lying"_msg, {{"gold", gold}}));
  }
  return text;
}

Text describe_presence(const Reader& reader, RoomId id, world::Creature creature) {
  const world::CreatureKind& kind = reader.state.world.kind(creature);
  const world::CreatureState& state = reader.state.creature(id, creature);
  const Arguments named{{"creature", reader.the(creature)},
                        {"affects", describe_affects(reader, state.combat, false)}};
  if (!named.back().value.empty()) {
    return reader.words.say("room.creature_affected"_msg, named);
  }
  if (state.master) {
    return reader.about(state.stays ? "pet.waiting"_msg : "pet.here"_msg, state.master, creature);
  }
  // The builder's `presence` line no longer fits a creature that has woken or fled, or gone to bed.
  const world::Shift* shift = shift_kept(reader.state, id, creature);
  const std::string& presence = shift != nullptr && (shift->asleep || !shift->presence.empty())
                                    ? shift->presence
                                    : kind.noun.presence;
  if (!presence.empty() && !state.awake && !state.fled) {
    return reader.prose(presence, creature).styled(Style::Creature);
  }
  return reader.words.say(
      reader.state.is_asleep(id, creature) ? "room.creature_asleep"_msg : "room.creature"_msg,
      named);
}

Text list_creatures(const Reader& reader, RoomId id) {
  Text text;
  // Creatures with identical lines are listed once, with a count.
  std::vector<std::pair<Text, Group>> lines;
  std::size_t others_pets = 0;
  for (const world::Creature& creature : reader.state.creatures_in(id)) {
    // In a crowd, most heroes are not named either.
    if (const HeroId master = reader.state.master_of(id, creature);
        master && master != reader.self && ++others_pets > Reader::kMostNamed) {
      continue;
    }
    const Text sentence = describe_presence(reader, id, creature);
    const auto same = std::find_if(lines.begin(), lines.end(), [&](const auto& line) {
      return line.first.encoded() == sentence.encoded();
    });
    ++(same != lines.end() ? *same : lines.emplace_back(sentence, Group{creature})).second.count;
  }
  for (const auto& [sentence, group] : lines) {
    text.add_line(counted(reader.words, reader.linked(sentence, group.first), group.count));
  }
  return text;
}

Text list_heroes(const Reader& reader, RoomId id) {
  const std::vector<HeroId> heroes = reader.state.heroes_seen_in(id, Reader::kMostNamed + 1);
  std::vector<Text> named;
  named.reserve(heroes.size());
  for (const HeroId hero : heroes) {
    if (hero != reader.self) {
      named.push_back(describe_hero(reader, hero));
    }
  }
  if (named.empty()) {
    return {};
  }
  const bool self_is_here = reader.state.hero(reader.self).room == id;
  const std::size_t others = reader.state.count_heroes_seen_in(id) - (self_is_here ? 1 : 0);
  return reader.words.say("room.heroes"_msg, {{"heroes", reader.crowd(std::move(named), others)}});
}

Text list_exits(const Reader& reader, RoomId id) {
  Text text;
  Text directions;
  for (const world::Exit& exit : reader.state.world.room(id).exits) {
    if (!reader.state.is_visible(exit)) {
      continue;
    }
    if (reader.state.open_state(exit) != world::OpenState::Open) {
      text.add_line(describe_exit(reader, {id, exit.direction}));
    }
    if (!directions.empty()) {
      directions += Text::literal(" ");
    }
    const Text name = reader.direction(exit.direction, "name");
    directions += reader.links ? name.linked({name}) : name;
  }
  text.add_line(describe_trail(reader, id));
  return text.add_line(directions.empty()
                           ? reader.words.say("room.no_exits"_msg)
                           : reader.words.say("room.exits"_msg, {{"directions", directions}}));
}

Text describe_health(const Reader& reader, const Thing& who, int health, int most) {
  return reader.about("look.health"_msg, who, {}, {{"health", health}, {"most", most}});
}

Text describe_item(const Reader& reader, world::Item item) {
  const world::ItemKind& kind = reader.state.world.kind(item);
  Text text;
  if (!kind.slot.empty() || !kind.classes.empty() || kind.damage.count > 0) {
    text = reader.words.say("look.uses"_msg, {{"uses", describe_uses(reader, kind)}});
  } else if (kind.damage) {
    text = reader.words.say("look.weapon"_msg, {{"damage", kind.damage.most()}});
  }
  return kind.is_container ? text.add_line(describe_contents(reader, item)) : text;
}

Text describe_outfit(const Reader& reader, world::Creature creature) {
  const world::CreatureKind& kind = reader.state.world.kind(creature);
  Text text = kind.level > 0 ? reader.about("look.level"_msg, creature, {}, {{"level", kind.level}})
                             : Text();
  std::vector<Thing> worn;
  worn.reserve(kind.wears.size());
  for (const world::ItemId id : kind.wears) {
    worn.emplace_back(world::Item{{}, id});
  }
  return worn.empty() ? text
                      : text.add_line(reader.about("look.wears"_msg, creature, {},
                                                   {{"items", reader.inventory(worn)}}));
}

Text describe_body(const Reader& reader, const Thing& who) {
  const RoomId room = reader.state.hero(reader.self).room;
  const world::Stats stats = stats_of(reader.state, room, who);
  const int health = health_of(reader.state, room, who);
  const auto* hero = std::get_if<HeroId>(&who);
  Text text = hero != nullptr || health < stats.hp ? describe_health(reader, who, health, stats.hp)
                                                   : Text();
  if (const Text affects =
          describe_affects(reader, combat_state_of(reader.state, room, who), false);
      !affects.empty()) {
    text.add_line(reader.about("look.affected"_msg, who, {}, {{"affects", affects}}));
  }
  if (const auto* creature = std::get_if<world::Creature>(&who)) {
    text.add_line(describe_outfit(reader, *creature));
  }
  if (hero != nullptr && !reader.state.hero(*hero).items.empty()) {
    text.add_line(
        reader.about("look.carries"_msg, who, {},
                     {{"items", reader.inventory(as_things(reader.state.hero(*hero).items))}}));
  }
  return text;
}

Text describe_facts(const Reader& reader, const Thing& thing) {
  if (const auto* item = std::get_if<world::Item>(&thing)) {
    return describe_item(reader, *item);
  }
  const auto* way = std::get_if<world::ExitRef>(&thing);
  return way != nullptr ? describe_exit(reader, *way) : describe_body(reader, thing);
}

}  // namespace

Text describe_room(const Reader& reader, RoomId id, bool glance) {
  const world::Room& room = reader.state.world.room(id);
  Text text = reader.title(room.name).styled(Style::Title);
  if (!reader.state.is_lit(id)) {
    text.add_line(reader.words.say("room.dark"_msg));
  } else if (!glance) {
    text.add_line(reader.prose(room.description));
  }
  if (id == reader.state.hero(reader.self).room) {
    text.add_line(describe_view(reader));
  }
  text.add_line(list_items(reader, id));
  text.add_line(list_creatures(reader, id));
  text.add_line(list_heroes(reader, id));
  text.add_line(list_exits(reader, id));
  return text;
}

Text describe_trail(const Reader& reader, RoomId id) {
  const std::optional<world::Trail>& trail = reader.state.room(id).trail;
  return trail && trail->until > reader.state.now() && reader.state.is_lit(id)
             ? reader.words.say("room.trail"_msg,
                                {{"direction", reader.direction(trail->direction)}})
             : Text();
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
  if (const std::optional<world::Conversation>& talk = state.hero(reader.self).conversation) {
    text.add_line(describe_replies(reader, replies_on_offer(state, reader.self), talk->with));
  }
  return needs_class(state, reader.self) ? text.add_line(describe_classes(reader)) : text;
}

Text describe_thing(const Reader& reader, const Thing& thing, std::size_t variant) {
  Text text;
  if (const world::Noun* noun = reader.state.noun(thing)) {
    text = reader.prose(noun->details, thing, variant);
  }
  text.add_line(describe_facts(reader, thing));
  return text.empty() ? reader.words.say("look.plain"_msg, {{"what", reader.the(thing)}}) : text;
}

Text describe_contents(const Reader& reader, world::Item container) {
  const world::State& state = reader.state;
  const Arguments what{{"what", reader.the(container)}};
  if (state.open_state(container) != world::OpenState::Open) {
    return reader.words.say(state.open_state(container) == world::OpenState::Locked
                                ? "refusal.locked"_msg
                                : "refusal.closed"_msg,
                            what);
  }
  std::vector<Text> parts;
  if (const std::vector<world::Item> items = state.contents(container); !items.empty()) {
    parts.push_back(reader.inventory(as_things(items)));
  }
  if (const int gold = state.gold_in(container); gold > 0) {
    parts.push_back(reader.words.say("gold.amount"_msg, {{"gold", gold}}));
  }
  return parts.empty() ? reader.words.say("refusal.empty"_msg, what)
                       : reader.words.say(
                             "look.contents"_msg,
                             {what.front(), {"list", reader.words.list(parts, "list.comma"_msg)}});
}

Text describe_exit(const Reader& reader, world::ExitRef way) {
  const world::Exit& exit = *reader.state.world.room(way.room).exit(way.direction);
  const Text room = exit.play().empty() ? reader.title(reader.state.world.room(exit.to).name)
                                        : reader.words.say("exit.adventure"_msg);
  const Arguments arguments{{"direction", reader.direction(way.direction, "name")},
                            {"door", reader.the(way)},
                            {"room", room},
                            {"distance", exit.distance}};
  if (reader.state.is_locked(exit)) {
    return reader.words.say("exit.locked"_msg, exit.noun().name.empty() ? "plain" : "door",
                            arguments);
  }
  if (reader.state.open_state(exit) == world::OpenState::Closed) {
    return reader.words.say("exit.closed"_msg, exit.noun().name.empty() ? "plain" : "door",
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
  const auto as = [&](Key key) { return reader.words.say(key, {{"name", reader.name(id)}}); };
  if (hero.down) {
    return as("hero.down"_msg);
  }
  if (!is_waited_for(hero.presence)) {
    return as(hero.presence == world::Presence::Away ? "hero.away"_msg : "hero.gone"_msg);
  }
  return hero.resting ? as("hero.resting"_msg) : reader.name(id);
}

}  // namespace mud
