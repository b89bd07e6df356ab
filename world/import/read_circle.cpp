#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include "world/import/reading.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace world::diku {
namespace {

constexpr std::size_t kOldShopSlots = 5;

/// tbaMUD writes four words for each set of flags; only the first is used here.
std::uint64_t read_wide_flags(Reading& reading, bool wide, std::string_view what) {
  const std::uint64_t flags = reading.in.flags(what);
  for (int more = 0; wide && more < 3; ++more) {
    reading.in.flags(what);
    reading.areas.dialect = Dialect::Tba;
  }
  return flags;
}

void read_circle_mob(Reading& reading, const Record& head) {
  Scanner& in = reading.in;
  auto mob = read_naming<Mob>(in, head);
  const bool wide = in.words_ahead() >= 10;
  const std::uint64_t act = read_wide_flags(reading, wide, "its action flags");
  const std::uint64_t affects = read_wide_flags(reading, wide, "its affect flags");
  in.number("its alignment");
  if (in.peek() != 'S' && in.peek() != 'E') {
    in.expected("'S' or 'E' (any other is of an unknown dialect)");
  }
  const bool enhanced = in.letter() == 'E';
  read_simple_mob(in, mob);
  mob.damage_type = "blunt";
  while (enhanced && in.line_ahead() != "E") {
    if (in.peek() == '\0' || in.peek() == '#' || in.peek() == '$') {
      in.expected("the closing 'E'");
    }
    if (const std::string line = fold(in.rest_of_line()); line.starts_with("barehandattack:")) {
      mob.damage_type =
          damage_type_of(in.family, trimmed(std::string_view(line).substr(line.find(':') + 1)));
    } else {
      reading.tally.skip("creatures' ability scores and saves");
    }
  }
  if (enhanced) {
    in.letter();
  }
  skip_scripts(reading);

  set_act_flags(mob, act);
  // Bit 10 is aggression towards neutrals. Heroes have no alignment, so they count as neutral.
  mob.aggressive = mob.aggressive || has_bit(act, 10);
  mob.safe = wide && has_bit(act, 18);
  mob.sanctuary = has_bit(affects, wide ? 8 : 7);
  reading.tally.skip("special procedures", has_bit(act, 0) ? 1 : 0);
  skip_other_flags(reading.tally, "creatures' other flags", act, {0, 1, 3, 5, 6, 7, 10, 18});
  skip_other_flags(reading.tally, "creatures' standing spells", affects, {wide ? 8U : 7U});
  ++reading.tally.read.mobs;
  reading.add(reading.areas.mobs, std::move(mob));
}

void read_circle_object(Reading& reading, const Record& head) {
  Scanner& in = reading.in;
  auto object = read_naming<Object>(in, head);
  const bool wide = in.words_ahead() >= 13;
  object.sort = sort_named(in.family, std::to_string(in.number("its type")));
  skip_other_flags(reading.tally, "objects' other flags",
                   read_wide_flags(reading, wide, "its flags"), {});
  object.wear = read_wide_flags(reading, wide, "its wear flags");
  in.rest_of_line();
  read_values(reading, object, 4);
  in.rest_of_line();
  in.number("its weight");
  object.cost = in.number("its cost");
  in.number("its rent");
  reading.tally.skip("objects' least levels",
                     in.has_number() && in.number("its level") > 1 ? 1 : 0);
  in.rest_of_line();
  read_object_tail(reading, object, 2);
  reading.add(reading.areas.objects, std::move(object));
}

Reset read_circle_reset(Scanner& in) {
  Reset reset{.place = in.place()};
  if (std::string_view("MOGEPDRTV").find(in.peek()) == std::string_view::npos) {
    in.expected("one of the commands M, O, G, E, P, D, R, T and V");
  }
  reset.command = in.letter();
  reset.depends = in.number("its if-flag") != 0;
  if (reset.command == 'T' || reset.command == 'V') {
    return reset;
  }
  reset.what = in.vnum("a number");
  if (reset.command == 'D') {
    reset.direction = read_direction(in);
    reset.door_state = in.number("the door's state");
  } else if (reset.command != 'R') {
    reset.limit = in.number("its limit");
    reset.where = reset.command == 'G' || reset.command == 'E' ? "" : in.vnum("where it goes");
  }
  return reset;
}

bool gives_credit(std::string_view comment) {
  const std::string words = " " + phrase_of(comment) + " ";
  const std::initializer_list<const char*> signs{" by ", " author", " builder", " copyright ",
                                                 " credit"};
  return std::any_of(signs.begin(), signs.end(),
                     [&](const char* sign) { return words.find(sign) != std::string::npos; });
}

void read_zone(Reading& reading, const Record& head) {
  Scanner& in = reading.in;
  Zone zone{.id = head.vnum, .stem = in.stem, .name = in.text("its name")};
  if (in.line_ahead().ends_with('~')) {
    zone.credits = std::exchange(zone.name, in.text("its name"));
    zone.credits =
        contains(std::array<std::string_view, 2>{"none", "undefined"}, phrase_of(zone.credits))
            ? ""
            : zone.credits;
    reading.areas.dialect = Dialect::Tba;
  }
  zone.first = in.words_ahead() >= 4 ? number_in(in.vnum("its first room"))
                                     : std::min(number_in(zone.id), 1'000'000) * 100;
  const Vnum last = in.vnum("its last room");
  zone.last = is_number(last) ? number_in(last) : -1;
  zone.minutes = in.number("its minutes between resets");
  zone.mode = in.number("its reset mode");
  in.rest_of_line();
  while (in.peek() != '\0' && std::string_view("S$#").find(in.peek()) == std::string_view::npos) {
    if (in.peek() != '*') {
      reading.line("reset", [&] { zone.resets.push_back(read_circle_reset(in)); });
    } else if (const std::string_view comment = in.rest_of_line(); gives_credit(comment)) {
      zone.credits.append(zone.credits.empty() ? "" : "\n")
          .append(
              trimmed(comment.substr(std::min(comment.find_first_not_of('*'), comment.size()))));
    }
  }
  if (in.peek() == 'S') {
    in.rest_of_line();
  } else if (in.peek() == '\0') {
    warn(reading.tally, in.place(),
         "the zone has no closing 'S'; the file may have been cut short");
  }
  ++reading.tally.read.zones;
  reading.tally.read.resets += zone.resets.size();
  reading.areas.zones.push_back(std::move(zone));
}

int read_percent(Scanner& in, std::string_view what) {
  const std::string_view line = in.line_ahead();
  double factor = 0;
  if (std::from_chars(line.data(), line.data() + line.size(), factor).ec != std::errc() ||
      !std::isfinite(factor)) {
    in.expected(what);
  }
  in.rest_of_line();
  return static_cast<int>(std::lround(std::clamp(factor, 0.0, 100.0) * 100));
}

/// A list ends with -1, but in the oldest files has a fixed length, with -1 for a gap.
void read_shop_list(Scanner& in, std::size_t old_length, const std::function<void()>& read) {
  for (std::size_t count = 0; old_length == 0 || count < old_length; ++count) {
    const bool gap = in.line_ahead().starts_with("-1");
    if (!gap) {
      read();
    }
    in.rest_of_line();
    if (gap && old_length == 0) {
      return;
    }
  }
}

void read_circle_shop(Reading& reading, const Record& head, bool is_old) {
  Scanner& in = reading.in;
  Shop shop{head.place};
  read_shop_list(in, is_old ? kOldShopSlots : 0,
                 [&] { shop.wares.push_back(in.vnum("an object, or -1")); });
  shop.charges = read_percent(in, "its selling price, such as 1.2");
  shop.buys = read_percent(in, "its buying price, such as 0.5");
  read_shop_list(in, is_old ? kOldShopSlots : 0, [&] {
    shop.trades.push_back(
        sort_named(in.family, in.has_number() ? std::to_string(in.number("a type"))
                                              : std::string(in.word("a type of object, or -1"))));
  });
  for (int message = 0; message < 7; ++message) {
    in.text("one of its seven messages");
  }
  in.number("its temper");
  in.flags("its flags");
  shop.keeper = in.vnum("its keeper");
  in.flags("whom it trades with");
  read_shop_list(in, is_old ? 1 : 0, [&] { in.vnum("a room, or -1"); });
  for (int hour = 0; hour < 4; ++hour) {
    in.number("its opening hours");
  }
  ++reading.tally.read.shops;
  reading.areas.shops.push_back(std::move(shop));
}

std::size_t count_records(Scanner& in) {
  std::size_t count = 0;
  for (; in.peek() == '#' && !in.line_ahead().starts_with("#99999");
       in.recover(in.place().offset)) {
    ++count;
  }
  return count;
}

}  // namespace

void read_circle_file(Reading& reading, std::string_view ending) {
  Scanner& in = reading.in;
  if (const std::string_view first = in.line_ahead();
      first.starts_with("#AREA") || first.starts_with("#ROOMS") || first.starts_with("#MOBILES")) {
    reading.fail(Fault(in.place().offset, "it is in a Merc or ROM dialect; use 'import rom'"),
                 "the file");
    in.skip_line(SIZE_MAX);
  } else if (ending == ".wld") {
    reading.records("room", [&](const Record& head) { read_room(reading, head); });
  } else if (ending == ".mob") {
    reading.records("mob", [&](const Record& head) { read_circle_mob(reading, head); });
  } else if (ending == ".obj") {
    reading.records("object", [&](const Record& head) { read_circle_object(reading, head); });
  } else if (ending == ".zon") {
    reading.records("zone", [&](const Record& head) { read_zone(reading, head); });
  } else if (ending == ".shp") {
    const bool is_old = in.peek() == '#' || in.peek() == '$' ||
                        in.rest_of_line().find("v3.0") == std::string_view::npos;
    reading.records("shop", [&](const Record& head) { read_circle_shop(reading, head, is_old); });
  } else {
    reading.tally.skip(ending == ".qst" ? "quests" : "scripts", count_records(in));
  }
}

}  // namespace world::diku
