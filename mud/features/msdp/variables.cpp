#include "mud/features/msdp/variables.h"

#include <array>

#include "mud/view/figures.h"
#include "mud/view/reader.h"
#include "world/play/attributes.h"

namespace mud::msdp {
namespace {

using std::to_string;

const world::Hero& hero_of(const Reader& reader) { return reader.state.hero(reader.self); }
const world::Room& room_of(const Reader& reader) {
  return reader.state.world.room(hero_of(reader).room);
}

std::string table(const std::string& pairs) { return kTableOpen + pairs + kTableClose; }

std::string class_name(const Reader& reader) {
  const world::HeroClass* hero_class = class_of(reader.state, reader.self);
  return hero_class != nullptr ? reader.title(hero_class->name).plain() : "";
}

std::string to_next_level(const Reader& reader) {
  return to_string(experience_to_next_level(reader.state, reader.self));
}

/// The first creature in the order of the hero's fight that is nobody's pet.
std::optional<world::Thing> opponent(const Reader& reader) {
  if (const world::Fight* fight = reader.state.fight_of(reader.self)) {
    for (const world::Fighter& fighter : fight->order) {
      if (std::holds_alternative<world::Creature>(fighter.who) &&
          !reader.state.master_of(hero_of(reader).room, fighter.who)) {
        return fighter.who;
      }
    }
  }
  return std::nullopt;
}

std::string opponent_name(const Reader& reader) {
  return reader.name(opponent(reader).value_or(world::Thing())).plain();
}

std::string opponent_health(const Reader& reader) {
  const std::optional<world::Thing> foe = opponent(reader);
  return to_string(foe ? health_of(reader.state, hero_of(reader).room, *foe) : 0);
}

std::string opponent_most_health(const Reader& reader) {
  const std::optional<world::Thing> foe = opponent(reader);
  return to_string(foe ? stats_of(reader.state, hero_of(reader).room, *foe).hp : 0);
}

std::string room_number(const Reader& reader) { return to_string(room_of(reader).number); }
std::string room_name(const Reader& reader) { return reader.title(room_of(reader).name).plain(); }
std::string area(const Reader& reader) { return reader.title(reader.state.world.title).plain(); }

std::string exits(const Reader& reader) {
  std::string pairs;
  for (const world::Exit& exit : room_of(reader).exits) {
    if (reader.state.is_visible(exit)) {
      pairs += pair(short_name(exit.direction), to_string(number_beyond(reader.state, exit)));
    }
  }
  return table(pairs);
}

std::string room(const Reader& reader) {
  return table(pair("VNUM", room_number(reader)) + pair("NAME", room_name(reader)) +
               pair("AREA", area(reader)) + pair("EXITS", exits(reader)));
}

constexpr auto kVariables = std::to_array<Variable>({
    {"CHARACTER_NAME", [](const Reader& r) { return std::string(r.names.name_of(r.self)); }},
    {"CLASS", class_name},
    {"LEVEL", [](const Reader& r) { return to_string(level_of(r.state, r.self)); }},
    {"EXPERIENCE", [](const Reader& r) { return to_string(hero_of(r).experience); }},
    {"EXPERIENCE_TNL", to_next_level},
    {"HEALTH", [](const Reader& r) { return to_string(r.state.health(r.self)); }},
    {"HEALTH_MAX", [](const Reader& r) { return to_string(stats_of(r.state, r.self).hp); }},
    {"MANA", [](const Reader& r) { return to_string(mana_of(r.state, hero_of(r).room, r.self)); }},
    {"MANA_MAX", [](const Reader& r) { return to_string(stats_of(r.state, r.self).mana); }},
    {"MONEY", [](const Reader& r) { return to_string(hero_of(r).gold); }},
    {"OPPONENT_NAME", opponent_name},
    {"OPPONENT_HEALTH", opponent_health},
    {"OPPONENT_HEALTH_MAX", opponent_most_health},
    {"AREA_NAME", area},
    {"ROOM_VNUM", room_number},
    {"ROOM_NAME", room_name},
    {"ROOM_EXITS", exits},
    {"ROOM", room},
});

}  // namespace

std::span<const Variable> variables() { return kVariables; }

}  // namespace mud::msdp
