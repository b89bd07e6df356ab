// What an object's type and values mean.
#include <algorithm>
#include <array>
#include <utility>

#include "world/import/reading.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace world::diku {
namespace {

/// Item types, by their number in Merc and ROM.
constexpr auto kSorts = std::to_array<std::string_view>(
    {"other", "light",     "scroll",     "wand",   "staff",    "weapon",    "other",
     "other", "treasure",  "armour",     "potion", "clothing", "furniture", "trash",
     "other", "container", "note",       "drink",  "key",      "food",      "money",
     "pen",   "boat",      "other",      "other",  "fountain", "pill",      "other",
     "map",   "portal",    "warp_stone", "key",    "gem",      "jewelry",   "jukebox"});

/// CircleMUD's spell numbers, which are also Merc's slot numbers.
constexpr auto kSpellNumbers = std::to_array<std::pair<int, std::string_view>>(
    {{1, "armor"},           {3, "bless"},           {4, "blindness"},       {5, "burning hands"},
     {8, "chill touch"},     {10, "colour spray"},   {14, "cure blindness"}, {15, "cure critical"},
     {16, "cure light"},     {17, "curse"},          {26, "fireball"},       {27, "harm"},
     {28, "heal"},           {30, "lightning bolt"}, {32, "magic missile"},  {33, "poison"},
     {35, "remove curse"},   {36, "sanctuary"},      {37, "shocking grasp"}, {39, "giant strength"},
     {42, "word of recall"}, {43, "cure poison"},    {61, "cure serious"},   {66, "stone skin"},
     {67, "shield"}});

/// CircleMUD adds the liquid to a container's name as it runs.
constexpr auto kLiquids = std::to_array<std::string_view>(
    {"water", "beer", "wine", "ale", "dark ale", "whisky", "lemonade", "firebreather",
     "local speciality", "juice", "milk", "tea", "coffee", "blood", "salt water", "water"});

/// Attack types, by their number in CircleMUD and in Merc.
constexpr auto kCircleAttacks = std::to_array<std::string_view>(
    {"hit", "sting", "whip", "slash", "bite", "bludgeon", "crush", "pound", "claw", "maul",
     "thrash", "pierce", "blast", "punch", "stab"});
constexpr auto kMercAttacks =
    std::to_array<std::string_view>({"hit", "slice", "stab", "slash", "whip", "claw", "blast",
                                     "pound", "crush", "grep", "bite", "pierce", "suction"});

template <class Names>
std::string name_at(const Names& names, std::string_view spelt) {
  const int number = number_in(spelt);
  if (!is_number(spelt)) {
    return fold(spelt);
  }
  return std::string(number >= 0 && std::cmp_less(number, names.size())
                         ? names.at(static_cast<std::size_t>(number))
                         : names[0]);
}

}  // namespace

std::string sort_named(Family family, std::string_view type) {
  if (family == Family::Circle && is_number(type) &&
      (number_in(type) == 12 || number_in(type) >= 23)) {
    return number_in(type) == 23 ? "fountain" : "other";
  }
  const std::string name = name_at(kSorts, type);
  if (name == "armor" || name == "liq" || name == "room_key") {
    return name == "armor" ? "armour" : std::string(kSorts.at(name == "liq" ? 17 : 18));
  }
  return contains(kSorts, name) ? name : "other";
}

std::string spell_named(std::string_view spell) {
  if (!is_number(spell)) {
    return fold(spell) == "reserved" ? "" : fold(spell);
  }
  const auto* found = std::find_if(kSpellNumbers.begin(), kSpellNumbers.end(),
                                   [&](const auto& one) { return one.first == number_in(spell); });
  if (found != kSpellNumbers.end()) {
    return std::string(found->second);
  }
  return number_in(spell) > 0 ? std::string(spell) : "";
}

std::string damage_type_of(Family family, std::string_view attack) {
  constexpr auto kTypes = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"slashing", " slice slash whip claw grep cleave chop "},
       {"piercing", " stab bite pierce scratch peck sting chomp thrust "},
       {"fire", " flbite flame "},
       {"magic", " digestion wrath magic divine shbite frbite acbite drain slime shock chill "}});
  const std::string name =
      " " +
      (family == Family::Circle ? name_at(kCircleAttacks, attack) : name_at(kMercAttacks, attack)) +
      " ";
  const auto* found = std::find_if(kTypes.begin(), kTypes.end(), [&](const auto& type) {
    return type.second.find(name) != std::string_view::npos;
  });
  return std::string(found != kTypes.end() ? found->first : "blunt");
}

namespace {

/// Reads an object's values. Container flags, keys and portal rooms go straight into `object`; the
/// rest are returned.
std::array<std::string, 5> scan_values(Scanner& in, Object& object, std::size_t count) {
  const std::string& sort = object.sort;
  std::array<std::string, 5> values;
  for (std::size_t i = 0; i < count; ++i) {
    if (sort == "container" && i == 1) {
      object.container_flags = in.flags("the container's flags");
    } else if ((sort == "container" && i == 2) || (sort == "portal" && i == 3)) {
      const Vnum vnum =
          in.vnum(sort == "portal" ? "the room that it leads to" : "the container's key");
      (sort == "portal" ? object.leads_to : object.key) =
          vnum == "0" || vnum == "65535" ? "" : vnum;
    } else {
      values.at(i) = in.word("one of its values");
    }
  }
  return values;
}

}  // namespace

void read_values(Reading& reading, Object& object, std::size_t count) {
  Scanner& in = reading.in;
  const std::string& sort = object.sort;
  const bool rom = count == 5;
  const std::array<std::string, 5> values = scan_values(in, object, count);
  const auto number = [&](std::size_t i) {
    return std::clamp(number_in(values.at(i)), -1'000'000, 1'000'000);
  };
  object.amount = number(sort == "light" ? 2 : 0);
  if (sort == "drink") {
    object.amount = number(1);
    if (const std::string liquid = name_at(kLiquids, values[2]);
        !rom && object.amount > 0 && fold(object.name).find(liquid) == std::string::npos &&
        object.name.find(" of ") == std::string::npos) {
      object.name += " of " + liquid;
    }
  }
  if (sort == "weapon") {
    object.damage = {number(1), number(2)};
    object.damage_type = damage_type_of(in.family, values[3]);
    reading.tally.skip("weapons' special powers", rom && values[4] != "0" ? 1 : 0);
  } else if (sort == "armour") {
    // ROM armour has a value for each damage type, on a scale twice CircleMUD's.
    object.armour = rom ? (number(0) + number(1) + number(2) + 5) / 6 : number(0);
  } else if (sort == "money" && rom) {
    object.amount += 100 * number(1);
  } else if ((sort == "food" || sort == "drink") && values[3] != "0") {
    object.spells.emplace_back("poison");
  } else if (sort == "potion" || sort == "pill" || sort == "scroll") {
    for (std::size_t i = 1; i < count; ++i) {
      object.spells.push_back(spell_named(values.at(i)));
    }
    std::erase(object.spells, "");
  } else if (sort == "wand" || sort == "staff") {
    reading.tally.skip("spells in wands and staves");
  }
}

}  // namespace world::diku
