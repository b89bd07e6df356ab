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
    return (noun->name.empty() ? words.say("way"_msg, {{"direction", direction(way->direction)}})
                               : Text::literal(noun->name))
        .styled(Style::Exit);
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
