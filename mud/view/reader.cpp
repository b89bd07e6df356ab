#include "mud/view/reader.h"

#include <algorithm>

#include "world/text/unicode.h"

namespace mud {

using world::Thing;

Text Reader::name(const Thing& thing) const {
  if (const auto* id = std::get_if<world::HeroId>(&thing)) {
    return Text::literal(names.name_of(*id)).styled(Style::Player);
  }
  const world::Noun* noun = state.noun(thing);
  if (noun == nullptr) {
    return {};
  }
  if (const auto* way = std::get_if<world::Way>(&thing)) {
    return (noun->name.empty()
                ? words.say(state.world.room(way->room).exit(way->direction)->closable
                                ? "door.unnamed"_msg
                                : "way"_msg,
                            {{"direction", direction(way->direction)}})
                : Text::literal(noun->name))
        .styled(Style::Exit);
  }
  if (is_corpse(state, thing)) {
    return words
        .say("corpse"_msg, noun->proper ? "proper" : "plain", {{"name", Text::literal(noun->name)}})
        .styled(Style::Item);
  }
  return Text::literal(noun->name)
      .styled(std::holds_alternative<world::Item>(thing) ? Style::Item : Style::Creature);
}

Text Reader::the(const Thing& thing) const {
  if (thing == Thing(self)) {
    return words.say("grammar.you"_msg);
  }
  const world::Noun* noun = state.noun(thing);
  if (noun == nullptr || noun->proper) {
    return name(thing);
  }
  std::string_view written = noun->name;
  if (words.lists("grammar.articles"_msg, world::fold(world::take_word(written)))) {
    return name(thing);
  }
  return words.say("grammar.the"_msg, {{"name", name(thing)}});
}

Text Reader::direction(world::Direction direction, std::string_view form) const {
  return words.say("direction"_msg, std::string(name_of(direction)).append(".").append(form));
}

Text Reader::bearing(int east, int south) const {
  std::vector<Text> legs;
  for (const auto& [steps, way] : {std::pair(-south, world::Direction::North),
                                   {south, world::Direction::South},
                                   {east, world::Direction::East},
                                   {-east, world::Direction::West}}) {
    if (steps > 0) {
      legs.push_back(words.say("map.leg"_msg, {{"steps", steps}, {"direction", direction(way)}}));
    }
  }
  return words.list(legs, "list.comma"_msg);
}

Text Reader::inventory(const std::vector<Thing>& things) const {
  std::vector<Text> entries;
  for (const Group& group : grouped(things)) {
    entries.push_back(counted(words, name(group.first), group.count));
  }
  return words.list(entries, "list.comma"_msg);
}

Text Reader::crowd(std::vector<Text> named, std::size_t total) const {
  named.resize(std::min(named.size(), kMostNamed));
  if (total > named.size()) {
    named.push_back(words.count("list.others"_msg, static_cast<int>(total - named.size())));
  }
  return words.list(named);
}

Text Reader::crowd(const std::vector<world::HeroId>& heroes) const {
  std::vector<Text> named;
  for (std::size_t i = 0; i < std::min(heroes.size(), kMostNamed); ++i) {
    named.push_back(name(heroes[i]));
  }
  return crowd(std::move(named), heroes.size());
}

Text Reader::about(Key key, const Thing& actor, const Thing& target, Arguments arguments) const {
  arguments.push_back({"actor", the(actor)});
  arguments.push_back({"target", the(target)});
  if (actor == Thing(self)) {
    return words.say(key, "you", arguments);
  }
  return words.say(key, target == Thing(self) && words.has(key, "target") ? "target" : "other",
                   arguments);
}

bool is_corpse(const world::State& state, const Thing& thing) {
  const auto* item = std::get_if<world::Item>(&thing);
  return item != nullptr && state.world.kind(*item).is_corpse;
}

bool same_kind(const Thing& a, const Thing& b) {
  if (a.index() != b.index()) {
    return false;
  }
  if (const auto* item = std::get_if<world::Item>(&a)) {
    return item->kind == std::get<world::Item>(b).kind;
  }
  if (const auto* creature = std::get_if<world::Creature>(&a)) {
    return creature->kind == std::get<world::Creature>(b).kind;
  }
  return a == b;
}

std::vector<Group> grouped(const std::vector<Thing>& things) {
  std::vector<Group> groups;
  for (const Thing& thing : things) {
    const auto group = std::find_if(groups.begin(), groups.end(),
                                    [&](const Group& one) { return same_kind(one.first, thing); });
    if (group == groups.end()) {
      groups.push_back({thing, 1});
    } else {
      ++group->count;
    }
  }
  return groups;
}

Text counted(const Catalogue& words, const Text& text, int count) {
  return count == 1 ? text : words.say("list.several"_msg, {{"name", text}, {"count", count}});
}

}  // namespace mud
