#include "mud/view/reader.h"

#include <algorithm>
#include <map>

#include "world/play/conditions.h"
#include "world/play/own_state.h"
#include "world/text/placeholders.h"
#include "world/text/unicode.h"

namespace mud {

using world::Thing;

namespace {

/// A name with its article, and with each form that the language has for that gender.
Text inflect(const Catalogue& words, const Text& name, const std::string& gender,
             const std::map<std::string, std::string>& given, Style style) {
  Text::Forms forms;
  for (const auto& [form, text] : given) {
    forms.emplace_back(form, Text::literal(text).styled(style));
  }
  const std::string group = "forms." + gender;
  for (const std::string& form : words.forms(Key{group})) {
    forms.emplace_back(form, words.say(Key{group}, form, {{"name", name}}));
  }
  const auto plain =
      std::find_if(forms.begin(), forms.end(), [](const auto& one) { return one.first == "the"; });
  const Text text = plain != forms.end() ? plain->second : name;
  return text.with_forms(std::move(forms));
}

Style style_of(const Thing& thing) {
  if (std::holds_alternative<world::ExitRef>(thing)) {
    return Style::Exit;
  }
  return std::holds_alternative<world::Item>(thing) ? Style::Item : Style::Creature;
}

bool needs_no_article(const Catalogue& words, const world::Noun& noun) {
  std::string_view written = noun.name;
  return noun.proper || words.lists("grammar.articles"_msg, world::fold(world::take_word(written)));
}

bool is_door(const world::State& state, world::ExitRef way) {
  return state.world.room(way.room).exit(way.direction)->closable;
}

/// The group of inflections for a corpse or an unnamed exit, which the catalogue names; else empty.
std::string own_gender(const world::State& state, const Thing& thing) {
  if (const auto* way = std::get_if<world::ExitRef>(&thing);
      way != nullptr && state.noun(thing)->name.empty()) {
    return is_door(state, *way) ? "door" : "way";
  }
  return is_corpse(state, thing) ? "corpse" : "";
}

}  // namespace

const world::Translation* translation_of(const world::World& world, const Catalogue& words) {
  return world::find_in(world.translations, words.code());
}

Text in_any_language(const world::World& world, const std::string& original,
                     Text (*read)(std::string_view)) {
  Text::Forms forms;
  for (const auto& [code, translation] : world.translations) {
    if (const std::string* text = world::find_in(translation.texts, original)) {
      forms.emplace_back("@" + code, read(*text));
    }
  }
  return read(original).with_forms(std::move(forms));
}

Text whereabouts(const world::State& state, world::HeroId id) {
  return in_any_language(state.world, state.world.room(state.hero(id).room).name);
}

Text region_of(const world::State& state, world::HeroId id) {
  const world::Zone* zone = find_in(state.world.zones, state.world.room(state.hero(id).room).zone);
  return zone != nullptr ? in_any_language(state.world, zone->name) : title_of(state.world);
}

const std::string& Reader::translated(const std::string& original) const {
  const std::string* text =
      translation != nullptr ? world::find_in(translation->texts, original) : nullptr;
  return text != nullptr ? *text : original;
}

const world::TranslatedName* Reader::translated(const world::Noun& noun) const {
  return translation != nullptr ? world::find_in(translation->names, noun.name) : nullptr;
}

Text Reader::prose(const std::string& original, const Thing& owner) const {
  const std::string& text = translated(original);
  if (world::placeholders_in(text).empty()) {
    return Text::markup(text);
  }
  return prose(
      original,
      blanks_for(state, {.hero = self, .room = state.hero(self).room, .owner = owner}, text));
}

Text Reader::prose(const world::ConditionalText& varying, const Thing& owner) const {
  return prose(varying, owner, state.variant(varying, self, owner));
}

Text Reader::prose(const world::ConditionalText& varying, const Thing& owner,
                   std::size_t variant) const {
  Text text = prose(text_of(varying, variant), owner);
  for (const auto& [condition, addition] : varying.additions) {
    if (holds(state, *condition, {.hero = self, .owner = owner})) {
      text += Text::literal(text.empty() ? "" : " ");
      text += prose(addition, owner);
    }
  }
  return text;
}

Text Reader::prose(const std::string& original, const world::event::Blanks& blanks) const {
  const std::string& text = translated(original);
  if (world::placeholders_in(text).empty()) {
    return Text::markup(text);
  }
  const world::Room* room = world::find_in(state.world.rooms, blanks.room);
  Arguments arguments{
      {"actor", blanks.actor ? name(blanks.actor) : words.say("someone"_msg)},
      {"self",
       !world::is_nothing(blanks.self) || room == nullptr ? the(blanks.self) : title(room->name)},
      {"text", Text::literal(blanks.text)}};
  for (const auto& [placeholder, number] : blanks.numbers) {
    arguments.push_back({placeholder, number});
  }
  return words.say_own(text, arguments);
}

Text Reader::verb(std::string_view original) const {
  if (translation != nullptr && words.spellings(original).empty()) {
    const auto own = translation->verbs.find(std::string(original));
    if (own != translation->verbs.end() && !own->second.typed.empty()) {
      return Text::literal(own->second.typed.front());
    }
  }
  return words.verb(original);
}

Text Reader::term(const std::string& original) const {
  const Key terms{"term"};
  return &translated(original) == &original && words.has(terms, original)
             ? words.say(terms, original)
             : title(original);
}

Text Reader::name(const Thing& thing) const {
  if (const auto* id = std::get_if<world::HeroId>(&thing)) {
    return Text::literal(names.name_of(*id)).styled(Style::Player);
  }
  const world::Noun* noun = state.noun(thing);
  if (noun == nullptr) {
    return {};
  }
  if (const auto* way = std::get_if<world::ExitRef>(&thing); way != nullptr && noun->name.empty()) {
    const bool door = is_door(state, *way);
    return words
        .say(door ? "door.unnamed"_msg : "way"_msg,
             {{"direction", direction(way->direction, door ? "name" : "to")}})
        .styled(Style::Exit);
  }
  const world::TranslatedName* own = translated(*noun);
  const Text text = Text::literal(own != nullptr ? own->name : noun->name);
  if (is_corpse(state, thing)) {
    const Text whose =
        own != nullptr
            ? text.with_forms(inflect(words, text, own->gender, own->forms, Style::Item).forms())
            : text;
    return words
        .say("corpse"_msg, needs_no_article(words, *noun) ? "proper" : "plain", {{"name", whose}})
        .styled(Style::Item);
  }
  return text.styled(style_of(thing));
}

Text Reader::the(const Thing& thing) const {
  if (heap && thing == Thing(heap->first)) {
    return heap->second;
  }
  if (thing == Thing(self) && !words.is_translation()) {
    return words.say("grammar.you"_msg);
  }
  if (thing == Thing(self)) {
    return inflect(words, words.say("grammar.you"_msg), "you", {}, Style::Plain);
  }
  const world::Noun* noun = state.noun(thing);
  if (noun == nullptr) {
    return name(thing);
  }
  if (const std::string gender = own_gender(state, thing); !gender.empty()) {
    if (words.has(Key{"forms"}, gender + ".the")) {
      return inflect(words, name(thing), gender, {}, style_of(thing));
    }
  } else if (const world::TranslatedName* own = translated(*noun)) {
    return inflect(words, name(thing), own->gender, own->forms, style_of(thing));
  }
  if (needs_no_article(words, *noun)) {
    return name(thing);
  }
  return words.say("grammar.the"_msg, {{"name", name(thing)}});
}

Text Reader::direction(world::Direction direction, std::string_view form) const {
  const Key group = "direction"_msg.then(name_of(direction));
  return words.say(group, words.has(group, form) ? form : "name");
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

Text Reader::linked(Text text, const Thing& thing) const {
  const std::string id = links ? id_of(thing) : "";
  if (id.empty() || !state.is_at_hand(self, thing)) {
    return text;
  }
  const auto command = [&](std::string_view verb) {
    return words.verb(verb) + Text::literal(" #" + id);
  };
  std::vector<Text> commands{command("examine")};
  if (const auto* item = std::get_if<world::Item>(&thing); item == nullptr) {
    commands.push_back(
        command(state.world.kind(std::get<world::Creature>(thing)).peaceful ? "talk" : "attack"));
  } else if (state.carries(self, *item)) {
    commands.insert(commands.end(), {command("use"), command("drop")});
  } else if (state.world.kind(*item).carry != world::Carry::Never) {
    commands.push_back(command("take"));
  }
  return text.linked(commands);
}

Text Reader::inventory(const std::vector<Thing>& things) const {
  std::vector<Text> entries;
  for (const Group& group : grouped(things)) {
    entries.push_back(counted(words, linked(name(group.first), group.first), group.count));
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

std::string id_of(const Thing& thing) {
  if (const auto* item = std::get_if<world::Item>(&thing)) {
    return std::to_string(item->id.value);
  }
  const auto* creature = std::get_if<world::Creature>(&thing);
  return creature != nullptr ? std::to_string(creature->id.value) : "";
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
  // There are usually few kinds, so a linear search is quicker than an index.
  constexpr std::size_t kMostSearched = 16;
  std::vector<Group> groups;
  std::map<world::ItemId, std::size_t> later;
  for (const Thing& thing : things) {
    const auto* item = std::get_if<world::Item>(&thing);
    const std::size_t searched =
        item != nullptr ? std::min(groups.size(), kMostSearched) : groups.size();
    std::size_t at = 0;
    while (at < searched && !same_kind(groups[at].first, thing)) {
      ++at;
    }
    if (item != nullptr && at == kMostSearched) {
      at = later.emplace(item->kind, groups.size()).first->second;
    }
    ++(at < groups.size() ? groups[at] : groups.emplace_back(Group{thing, 0})).count;
  }
  return groups;
}

Text counted(const Catalogue& words, const Text& text, int count) {
  return count == 1 ? text : words.say("list.several"_msg, {{"name", text}, {"count", count}});
}

}  // namespace mud
