#include <algorithm>
#include <array>
#include <utility>

#include "world/import/reading.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace world::diku {
namespace {

/// "{ 5 35} Ann   The Mill" gives the levels, the builder and the name.
void take_credit_line(Zone& zone, std::string_view line) {
  line = trimmed(line);
  std::string levels;
  if (const std::size_t end = line.find_first_of("}]");
      end != std::string_view::npos && line.find_first_of("{[") == 0) {
    levels = trimmed(line.substr(1, end - 1));
    line = trimmed(line.substr(end + 1));
  }
  std::string_view name = line;
  const std::string_view builder = levels.empty() ? line : take_word(name);
  const bool has_name = !trimmed(zone.name).empty();
  zone.name = has_name ? zone.name : std::string(name);
  zone.credits = has_name || !levels.empty() ? builder : "";
  if (levels.find_first_of("0123456789") != std::string::npos) {
    std::string_view last = levels;
    const std::string first(take_word(last));
    zone.credits += " (levels " + first + (last.empty() ? "" : "-") + std::string(last) + ")";
  }
}

void read_area_data(Scanner& in, Zone& zone) {
  std::string builders;
  std::string credits;
  for (std::string key; (key = fold(in.word("a key, or 'End'"))) != "end";) {
    if (key == "name" || key == "builders" || key == "credits") {
      (key == "name"       ? zone.name
       : key == "builders" ? builders
                           : credits) = trimmed(in.text("its " + key));
    } else {
      in.rest_of_line();
    }
  }
  // Envy puts Merc's whole credit line in the name.
  take_credit_line(
      zone, credits.empty() && zone.name.starts_with('{') ? std::exchange(zone.name, {}) : credits);
  if (!builders.empty() && fold(builders) != "none" && !zone.credits.starts_with(builders)) {
    zone.credits += (zone.credits.empty() ? "" : "; ") + builders;
  }
}

void read_area(Reading& reading, bool keyed) {
  Scanner& in = reading.in;
  Zone& zone = reading.areas.zones.back();
  if (keyed) {
    read_area_data(in, zone);
  } else if (const std::string first = in.text("the area's name");
             in.peek() == '#' || in.peek() == '\0') {
    take_credit_line(zone, first);
  } else {
    zone.name = in.text("the area's name");
    take_credit_line(zone, in.text("the area's credits"));
    in.vnum("its first number");
    in.vnum("its last number");
  }
  ++reading.tally.read.zones;
}

void add_resistances(Mob& mob, std::uint64_t flags, int percent) {
  constexpr auto kBits = std::to_array<std::pair<unsigned, const char*>>({{2, "magic"},
                                                                          {3, "blunt"},
                                                                          {3, "piercing"},
                                                                          {3, "slashing"},
                                                                          {4, "blunt"},
                                                                          {5, "piercing"},
                                                                          {6, "slashing"},
                                                                          {7, "fire"},
                                                                          {11, "poison"}});
  for (const auto& [bit, type] : kBits) {
    if (has_bit(flags, bit)) {
      mob.resistances.emplace(type, percent);
    }
  }
}

void read_rom_numbers(Reading& reading, Mob& mob) {
  Scanner& in = reading.in;
  in.number("its group");
  mob.level = in.number("its level");
  in.number("its hit roll");
  mob.hp = in.dice("its hit dice");
  in.dice("its mana dice");
  mob.damage = in.dice("its damage dice");
  mob.damage_type = damage_type_of(in.family, in.word("its attack"));
  mob.armour_class = 0;
  for (int kind = 0; kind < 4; ++kind) {
    const int armour = std::clamp(in.number("its four armour classes"), -1000, 1000);
    mob.armour_class += kind < 3 ? armour : 0;
  }
  mob.armour_class /= 3;
  reading.tally.skip("creatures' fighting skills", in.flags("its offence flags") != 0 ? 1 : 0);
  add_resistances(mob, in.flags("its immunities"), 100);
  add_resistances(mob, in.flags("its resistances"), 33);
  add_resistances(mob, in.flags("its vulnerabilities"), -50);
  mob.asleep = fold(in.word("its position")).starts_with("sleep");
  in.word("its usual position");
  in.word("its sex");
  mob.gold = in.number("its wealth");
  for (const char* field : {"its form", "its parts", "its size", "its material"}) {
    in.word(field);
  }
}

void read_rom_mob(Reading& reading, const Record& head) {
  Scanner& in = reading.in;
  auto mob = read_naming<Mob>(in, head);
  const bool has_race = in.line_ahead().find('~') != std::string_view::npos;
  if (has_race) {
    in.text("its race");
    reading.areas.dialect = Dialect::Rom;
  }
  std::uint64_t act = in.flags("its action flags");
  const std::uint64_t affects = in.flags("its affect flags");
  in.number("its alignment");
  if (in.peek() == 'S' && !has_race) {
    in.letter();
    read_simple_mob(in, mob);
    mob.damage_type = "blunt";
    mob.asleep = false;  // Merc ignores the position, so its files have any number there.
  } else if (has_race) {
    // ROM 2.3 still has Diku's letter here.
    static_cast<void>(in.peek() == 'S' && in.letter() != '\0');
    read_rom_numbers(reading, mob);
  } else {
    in.expected("'S' (any other is of an unknown dialect)");
  }
  for (skip_scripts(reading); in.peek() == 'F' || in.peek() == 'M'; skip_scripts(reading)) {
    if (in.letter() == 'F') {
      const bool of_act = in.word("the kind of flag to remove") == "act";
      const std::uint64_t removed = in.flags("the flags to remove");
      act &= of_act ? ~removed : act;
    } else {
      in.text("a program's trigger");
      reading.tally.skip("scripts attached to things");
    }
  }
  set_act_flags(mob, act);
  // Pets, trainers, healers and changers.
  mob.safe = has_race && (has_bit(act, 8) || has_bit(act, 9) || has_bit(act, 10) ||
                          has_bit(act, 26) || has_bit(act, 29));
  mob.sanctuary = has_bit(affects, 7);
  skip_other_flags(reading.tally, "creatures' other flags", act, {0, 1, 5, 6, 7});
  skip_other_flags(reading.tally, "creatures' standing spells", affects, {7});
  ++reading.tally.read.mobs;
  reading.add(reading.areas.mobs, std::move(mob));
}

void read_rom_object(Reading& reading, const Record& head) {
  Scanner& in = reading.in;
  auto object = read_naming<Object>(in, head);
  const std::string type(in.word("its type"));
  object.sort = sort_named(in.family, type);
  skip_other_flags(reading.tally, "objects' other flags", in.flags("its flags"), {});
  object.wear = in.flags("its wear flags");
  const bool is_merc = is_number(type) && in.words_ahead() != 5;
  read_values(reading, object, is_merc ? 4 : 5);
  if (is_merc) {
    in.number("its weight");
    object.cost = in.number("its cost");
    in.number("its rent");
  } else {
    reading.areas.dialect = Dialect::Rom;
    object.text.clear();  // In ROM this field is the material.
    reading.tally.skip("objects' least levels", in.number("its level") > 1 ? 1 : 0);
    in.number("its weight");
    object.cost = in.number("its cost");
    in.word("its condition");
  }
  read_object_tail(reading, object, is_merc ? 2 : 4);
  reading.add(reading.areas.objects, std::move(object));
}

Reset read_rom_reset(Scanner& in) {
  Reset reset{.place = in.place()};
  if (std::string_view("MOGEPDR").find(in.peek()) == std::string_view::npos) {
    in.expected("one of the commands M, O, G, E, P, D and R");
  }
  reset.command = in.letter();
  in.number("its if-flag");
  reset.what = in.vnum("a number");
  if (reset.command == 'D') {
    reset.direction = read_direction(in);
    reset.door_state = in.number("the door's state");
  } else if (reset.command == 'R') {
    reset.command = '?';
  } else if (reset.command != 'G' && reset.command != 'E') {
    reset.limit = in.number("its limit");
    reset.where = in.vnum("where it goes");
    reset.count = reset.command == 'P' && in.has_number() ? std::max(1, in.number("its count")) : 1;
  }
  return reset;
}

Shop read_rom_shop(Scanner& in) {
  Shop shop{in.place(), in.vnum("its keeper")};
  for (int slot = 0; slot < 5; ++slot) {
    if (const int type = in.number("five types of object"); type > 0) {
      shop.trades.push_back(sort_named(in.family, std::to_string(type)));
    }
  }
  shop.charges = in.number("its selling price");
  shop.buys = in.number("its buying price");
  return shop;
}

/// Runs `read` for each line of a section, up to its closing `last`.
void read_lines(Reading& reading, std::string_view kind, char last,
                const std::function<void()>& read) {
  Scanner& in = reading.in;
  while (in.peek() != last && in.peek() != '#' && in.peek() != '\0') {
    in.peek() == '*' ? static_cast<void>(in.rest_of_line()) : reading.line(kind, read);
  }
  if (in.peek() == last) {
    in.rest_of_line();
  } else if (in.peek() == '\0') {
    warn(
        reading.tally, in.place(),
        std::string("the section has no closing '") + last + "'; the file may have been cut short");
  }
}

void skip_helps(Reading& reading) {
  Scanner& in = reading.in;
  while (in.peek() != '#' && in.peek() != '\0') {
    in.number("a help page's level");
    if (trimmed(in.text("a help page's keywords")).starts_with('$')) {
      return;
    }
    in.text("a help page");
    reading.tally.skip("help pages");
  }
}

/// A social is a word and up to eight lines, which a '#' may cut short.
void skip_socials(Reading& reading) {
  Scanner& in = reading.in;
  while (in.peek() != '\0' && in.rest_of_line() != "#0") {
    for (int line = 0; line < 8 && !in.line_ahead().starts_with("#0") && in.rest_of_line() != "#";
         ++line) {
    }
    reading.tally.skip("socials");
  }
}

void skip_programs(Reading& reading) {
  if (reading.in.peek() != '#') {
    read_lines(reading, "program", 'S', [&] { reading.tally.skip("mob programs"); });
    return;
  }
  reading.records("program", [&](const Record& /*head*/) {
    reading.in.text("its code");
    reading.tally.skip("mob programs");
  });
}

void read_section(Reading& reading, const Place& place, std::string_view name) {
  Scanner& in = reading.in;
  if (name == "AREA" || name == "AREADATA") {
    read_area(reading, name == "AREADATA");
  } else if (name == "MOBILES" || name == "MOBOLD") {
    reading.records("mob", [&](const Record& head) { read_rom_mob(reading, head); });
  } else if (name == "OBJECTS" || name == "OBJOLD") {
    reading.records("object", [&](const Record& head) { read_rom_object(reading, head); });
  } else if (name == "ROOMS") {
    reading.records("room", [&](const Record& head) { read_room(reading, head); });
  } else if (name == "RESETS") {
    read_lines(reading, "reset", 'S', [&] {
      reading.areas.zones.back().resets.push_back(read_rom_reset(in));
      ++reading.tally.read.resets;
    });
  } else if (name == "SHOPS") {
    read_lines(reading, "shop", '0', [&] {
      reading.areas.shops.push_back(read_rom_shop(in));
      ++reading.tally.read.shops;
    });
  } else if (name == "SPECIALS") {
    read_lines(reading, "special", 'S', [&] { reading.tally.skip("special procedures"); });
  } else if (name == "MOBPROGS") {
    skip_programs(reading);
  } else if (name == "HELPS" || name == "SOCIALS") {
    name == "HELPS" ? skip_helps(reading) : skip_socials(reading);
  } else {
    throw Fault(place.offset,
                "it is of an unknown dialect: neither Merc nor ROM has such a section");
  }
}

/// False, with an error, if the file is not a Merc or ROM area.
bool check_dialect(Reading& reading) {
  const Place start = reading.in.place();
  for (const char* sign :
       {"#FUSSAREA", "\n#VERSION", "\n#AUTHOR", "\n#RANGES", "\n#ECONOMY", "\n#CLIMATE"}) {
    if (const std::size_t at = start.source->text.find(sign); at != std::string::npos) {
      reading.fail(Fault(at + (*sign == '\n' ? 1 : 0),
                         "it is of an unknown dialect, perhaps SMAUG; only Merc and ROM are read"),
                   "the file");
      return false;
    }
  }
  if (const std::string_view line = reading.in.line_ahead();
      line.size() < 2 || line[0] != '#' || is_number(line.substr(1, 1))) {
    reading.fail(
        Fault(start.offset,
              "it is of an unknown dialect: a Merc or ROM area starts with #AREA or #AREADATA"),
        "the file");
    return false;
  }
  return true;
}

}  // namespace

void read_rom_file(Reading& reading) {
  Scanner& in = reading.in;
  while (in.peek() == '*') {
    in.rest_of_line();
  }
  // Areas were sent by mail, and some still have its headers.
  if (const std::size_t area = in.place().source->text.find("\n#AREA");
      in.peek() != '#' && area != std::string::npos) {
    warn(reading.tally, in.place(), "what comes before #AREA is left out");
    in.skip_line(area);
  }
  if (!check_dialect(reading)) {
    in.skip_line(SIZE_MAX);
    return;
  }
  const std::size_t shops_before = reading.areas.shops.size();
  bool has_resets = false;
  reading.areas.zones.push_back({.id = in.stem, .stem = in.stem});
  for (bool has_header = false; in.peek() != '\0' && in.peek() != '$' &&
                                !in.line_ahead().starts_with("#$") &&
                                !reading.tally.report.is_full();) {
    const Place place = in.place();
    std::string name = "the rest of this section";
    try {
      if (in.peek() == '*') {
        in.rest_of_line();
        continue;
      }
      if (in.peek() != '#') {
        in.expected("a section such as #ROOMS");
      }
      in.letter();
      std::string section(in.word("the name of a section"));
      if (is_number(section)) {
        throw Fault(place.offset,
                    "a record stands outside any section; is there a stray #0 above it?");
      }
      std::transform(section.begin(), section.end(), section.begin(), [](char c) {
        return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
      });
      has_resets = has_resets || section == "RESETS";
      name = "the section " + quote(section);
      if (section.starts_with("AREA") && std::exchange(has_header, true)) {
        reading.areas.zones.push_back({.id = in.stem, .stem = in.stem});
      }
      read_section(reading, place, section);
    } catch (const Fault& fault) {
      reading.fail(fault, name);
      // Skip to the next section, past this one's records.
      for (in.recover(place.offset); in.line_ahead()
                                         .substr(0, in.line_ahead().find_first_of(" \t"))
                                         .find_first_of("0123456789") != std::string_view::npos;) {
        in.recover(in.place().offset);
      }
    }
  }
  if (in.peek() == '\0' && !has_resets && reading.kept > 0) {
    warn(reading.tally, in.place(),
         "the area has neither #RESETS nor its closing #$; the file may have been cut short");
  }
  if (reading.kept == 0 && reading.repeated > 0) {
    // A second copy of an area would double its creatures.
    reading.tally.skip("resets of an area that was read already",
                       std::exchange(reading.areas.zones.back().resets, {}).size());
    reading.areas.shops.resize(shops_before);
  }
}

}  // namespace world::diku
