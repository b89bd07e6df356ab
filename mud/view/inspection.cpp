#include "mud/view/inspection.h"

#include <algorithm>
#include <map>

#include "mud/view/hero_view.h"
#include "world/model/contains.h"
#include "world/play/attributes.h"
#include "world/play/bank.h"

namespace mud {

namespace {

/// ", locked, hidden": the names of the traits that are true.
Text traits(const Reader& reader, std::initializer_list<std::pair<bool, std::string_view>> all) {
  Text text;
  for (const auto& [applies, name] : all) {
    if (applies) {
      text += Text::literal(", ") + reader.words.say("inspect.trait"_msg, name);
    }
  }
  return text;
}

Text list_statuses(const Catalogue& words, const world::World& world, Key whose,
                   const world::Statuses& statuses) {
  std::vector<Text> entries;
  for (const auto& [status, left] : statuses) {
    if (const auto name = world.status_names.find(status); name != world.status_names.end()) {
      entries.push_back(left == 0
                            ? Text::literal(name->second)
                            : words.say("inspect.timed"_msg,
                                        {{"name", Text::literal(name->second)}, {"left", left}}));
    }
  }
  return entries.empty() ? Text()
                         : words.say(whose, {{"statuses", words.list(entries, "list.comma"_msg)}});
}

/// By their ids: "key, coin (3)".
Text list_kinds(const Catalogue& words, const world::World& world,
                const std::vector<world::Item>& items) {
  std::map<std::string, int> counts;
  for (const world::Item& item : items) {
    ++counts[world.kind(item).key];
  }
  std::vector<Text> kinds;
  kinds.reserve(counts.size());
  for (const auto& [key, count] : counts) {
    kinds.push_back(counted(words, Text::literal(key), count));
  }
  return kinds.empty() ? Text::literal("-") : words.list(kinds, "list.comma"_msg);
}

struct Inspector {
  const Reader& reader;
  const world::State& state = reader.state;
  const world::World& world = state.world;
  world::RoomId room = state.hero(reader.self).room;

  Text operator()(std::monostate /*nothing*/) const { return {}; }

  Text operator()(world::Item item) const {
    const world::ItemKind& kind = world.kind(item);
    const bool gone = state.room(room).gone.contains(item.id);
    const bool carried = state.carries(reader.self, item);
    Text text = reader.words.say(
        "inspect.item"_msg,
        {{"id", Text::literal(kind.key)},
         {"name", reader.name(item)},
         {"origin", Text::literal(kind.origin)},
         {"traits", traits(reader, {{carried, "carried"},
                                    {gone, "gone"},
                                    {!gone && !state.is_at_hand(reader.self, item), "hidden"},
                                    {kind.scenery, "scenery"},
                                    {kind.carry == world::Carry::Never, "fixed"}})}});
    std::vector<Text> verbs;
    for (const world::TriggerPattern* pattern : kind.patterns()) {
      verbs.push_back(Text::literal(world::verb::spelt(pattern->verb)));
    }
    return verbs.empty() ? text
                         : text.add_line(reader.words.say(
                               "inspect.triggers"_msg,
                               {{"verbs", reader.words.list(verbs, "list.comma"_msg)}}));
  }

  Text operator()(world::Creature creature) const {
    const world::CreatureKind& kind = world.kind(creature);
    const world::RoomId* away = world::find_in(state.room(room).away, creature.id);
    const world::RoomId at = away != nullptr ? *away : room;
    const bool lives = state.is_in(at, creature);
    const int most = stats_of(state, at, creature).hp;
    Text standing = traits(reader, {{!lives, "gone"},
                                    {kind.aggressive, "aggressive"},
                                    {kind.peaceful, "peaceful"},
                                    {lives && state.is_asleep(at, creature), "asleep"}});
    if (away != nullptr) {
      standing +=
          Text::literal(", ") +
          reader.words.say("inspect.away"_msg, {{"room", Text::literal(world.room(at).key)}});
    }
    return reader.words.say(
        lives && most > 0 ? "inspect.creature"_msg : "inspect.creature_without_hp"_msg,
        {{"id", Text::literal(kind.key)},
         {"name", reader.name(creature)},
         {"origin", Text::literal(kind.origin)},
         {"health", state.health(at, creature)},
         {"most", most},
         {"traits", standing}});
  }

  Text operator()(world::HeroId id) const {
    return reader.words
        .say("inspect.hero"_msg, {{"name", reader.name(id)},
                                  {"health", state.health(id)},
                                  {"most", stats_of(state, id).hp}})
        .add_line(list_statuses(reader.words, reader.state.world, "inspect.hero_statuses"_msg,
                                state.hero(id).statuses));
  }

  Text operator()(world::ExitRef way) const {
    const world::Exit& exit = *world.room(way.room).exit(way.direction);
    return reader.words.say(
        "inspect.exit"_msg,
        {{"direction", reader.direction(way.direction)},
         {"to", Text::literal(world.room(exit.to).key)},
         {"distance", exit.distance},
         {"origin", Text::literal(world.room(way.room).origin)},
         {"traits", traits(reader, {{state.is_locked(exit), "locked"},
                                    {state.open_state(exit) == world::OpenState::Closed, "closed"},
                                    {!state.is_visible(exit), "hidden"}})}});
  }
};

}  // namespace

Text inspect_thing(const Reader& reader, const world::Thing& thing) {
  return std::visit(Inspector{reader}, thing);
}

Text inspect_hero(const Catalogue& words, const world::State& state, world::HeroId id,
                  std::string_view name) {
  const world::Hero& hero = state.hero(id);
  const world::World& world = state.world;
  Text text = words.say("inspect.hero"_msg, {{"name", Text::literal(name)},
                                             {"health", state.health(id)},
                                             {"most", stats_of(state, id).hp}});
  const Text rank = describe_rank(words, state, id);
  text = rank.empty() ? text : words.say("profile.rank"_msg, {{"name", text}, {"rank", rank}});
  text.add_line(
      words.say("inspect.sheet"_msg, {{"world", Text::literal(world.id)},
                                      {"room", Text::literal(world.room(hero.room).key)},
                                      {"experience", hero.experience},
                                      {"gold", hero.gold},
                                      {"banked", hero.banked},
                                      {"items", list_kinds(words, world, hero.items)},
                                      {"locker", list_kinds(words, world, locker_of(state, id))}}));
  for (const world::QuestId quest : world.quest_order) {
    if (const int* done = world::find_in(state.story(id).quests, quest)) {
      text.add_line(
          words.say(*done == world::kQuestDone ? "inspect.quest_done"_msg : "inspect.quest"_msg,
                    {{"id", Text::literal(world.quests.at(quest).key)}, {"step", *done + 1}}));
    }
  }
  return text.add_line(list_statuses(words, world, "inspect.hero_statuses"_msg, hero.statuses));
}

Text inspect_room(const Reader& reader) {
  const Inspector inspect{reader};
  const world::Room& room = inspect.world.room(inspect.room);
  const world::RoomState& now = reader.state.room(inspect.room);
  Text text = reader.words.say("inspect.room"_msg, {{"id", Text::literal(room.key)},
                                                    {"world", Text::literal(inspect.world.id)},
                                                    {"origin", Text::literal(room.origin)}});
  for (const world::Exit& exit : room.exits) {
    text.add_line(inspect(world::ExitRef{inspect.room, exit.direction}));
  }
  for (const world::Item& item : room.items) {
    text.add_line(inspect(item));
  }
  for (const world::LooseItem& loose : now.loose) {
    text.add_line(inspect(loose.item));
  }
  for (const auto* creatures : {&room.creatures, &now.visitors}) {
    for (const world::Creature& creature : *creatures) {
      text.add_line(inspect(creature));
    }
  }
  for (const auto& [id, count] : reader.state.game.counters) {
    if (const std::string* name = world::find_in(inspect.world.status_names, id)) {
      text.add_line(reader.words.say("inspect.counter"_msg,
                                     {{"name", Text::literal(*name)}, {"count", count}}));
    }
  }
  return text.add_line(inspect(reader.self))
      .add_line(list_statuses(reader.words, reader.state.world, "inspect.game_statuses"_msg,
                              reader.state.game.statuses));
}

}  // namespace mud
