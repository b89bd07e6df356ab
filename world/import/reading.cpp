#include "world/import/reading.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace world::diku {
namespace {

/// After this many bad records, the rest of the file is skipped.
constexpr int kMostFaults = 1000;

Exit read_exit(Reading& reading) {
  Scanner& in = reading.in;
  Exit exit{.place = in.place()};
  exit.direction = read_direction(in);
  exit.text = in.text("the exit's description");
  exit.keywords = in.line_of_text("the exit's keywords");
  const std::uint64_t door = in.flags("the exit's door flag");
  exit.door = door != 0;
  exit.pickproof = door == 2 || door == 4;
  exit.hidden = in.family == Family::Circle && (door == 3 || door == 4);
  exit.key = in.vnum("the exit's key");
  exit.key = exit.key == "0" ? "" : exit.key;
  exit.to = in.vnum("the room that the exit leads to");
  // tbaMUD's editor writes -1 as an unsigned short, and ROM has no room 0.
  if (exit.to == (in.family == Family::Circle ? "65535" : "0")) {
    exit.to.clear();
  }
  exit.key = exit.key == "65535" ? "" : exit.key;
  return exit;
}

void read_room_header(Reading& reading, Room& room) {
  Scanner& in = reading.in;
  const bool circle = in.family == Family::Circle;
  const bool four_words = circle && in.words_ahead() >= 6;
  static_cast<void>(in.word("the room's zone"));
  const std::uint64_t flags = in.flags("the room's flags");
  for (int more = 0; four_words && more < 3; ++more) {
    static_cast<void>(in.flags("the room's flags"));
    reading.areas.dialect = Dialect::Tba;
  }
  const int terrain = in.number("the room's terrain");
  const unsigned peaceful = circle ? 4 : 10;
  room.dark = has_bit(flags, 0);
  room.deadly = circle && has_bit(flags, 1);
  room.bars_mobs = has_bit(flags, 2) || room.deadly;
  room.peaceful = has_bit(flags, peaceful);
  // Bit 3 is "indoors", which only keeps the weather off; 15 is a mark that CircleMUD leaves by
  // accident.
  skip_other_flags(reading.tally, "rooms' other flags", flags,
                   {0, circle ? 1U : 0U, 2, 3, peaceful, circle ? 15U : 0U});
  if (terrain == 7 || terrain == 9 || (circle && terrain == 8)) {
    reading.tally.skip("needs for a boat or flight");
  }
}

void add_bonus(Reading& reading, Object& object, int armour_divisor) {
  const int where = reading.in.number("what the bonus applies to");
  const int amount = std::clamp(reading.in.number("the size of the bonus"), -10'000, 10'000);
  const auto add = [&](const char* stat, int more) {
    object.stats[stat] = std::clamp(object.stats[stat] + more, -100'000, 100'000);
  };
  if (where == 1 || where == 19) {
    add("strength", amount);
  } else if (where == 2 || where == 17) {
    add("evasion", where == 2 ? amount : -amount / armour_divisor);
  } else if (where == 5 || where == 13) {
    add("hp", where == 5 ? 5 * amount : amount);
  } else if (where == 18) {
    add("accuracy", 3 * amount);
  } else if (where != 0) {
    reading.tally.skip("objects' other bonuses");
  }
}

}  // namespace

void warn(Tally& tally, const Place& place, std::string message) {
  tally.report.add(Severity::Warning, *place.source, place.offset, std::move(message));
}

void Reading::fail(const Fault& fault, const std::string& subject) {
  tally.report.add(Severity::Error, *in.place().source, fault.offset,
                   subject + " is left out: " + fault.what() + in.take_hint(fault.offset));
  tally.skip("records that cannot be read");
}

void Reading::finish() {
  const Place mark = in.place();
  std::size_t count = 0;
  if (in.peek() != '#') {
    in.recover(mark.offset);
  }
  for (; in.peek() != '\0'; in.recover(in.place().offset)) {
    const std::string_view line = in.line_ahead();
    count += line != "#$" && line != "#0" && !line.starts_with("#99999") ? 1U : 0U;
  }
  if (count > 0) {
    warn(tally, mark,
         fmt::format("the file is marked as ending here, so the {} records or sections after this "
                     "are left out",
                     count));
    tally.skip("records after the mark that ends their file", count);
  }
}

void Reading::records(std::string_view kind, const std::function<void(const Record&)>& read) {
  for (int faults = 0; in.peek() != '\0' && in.peek() != '$';) {
    static_cast<void>(in.take_hint(0));
    Record head{.place = in.place(), .zone = areas.zones.empty() ? 0 : areas.zones.size() - 1};
    try {
      const std::string_view line = in.line_ahead();
      if (line.starts_with('*')) {
        in.rest_of_line();
        continue;
      }
      const std::string_view first = line.substr(0, line.find_first_of(" \t"));
      if (in.family == Family::Rom && first.starts_with('#') &&
          first.find_first_of("0123456789") == std::string_view::npos) {
        return;
      }
      if (in.letter() != '#') {
        throw Fault(head.place.offset, "expected '#' and a number, not " + quote(first));
      }
      head.vnum = in.vnum("a number");
      in.rest_of_line();
      if (head.vnum == (in.family == Family::Rom ? "0" : "99999")) {
        return;
      }
      if (head.vnum == "99999" && (in.peek() == '$' || in.peek() == '#' || in.peek() == '\0')) {
        return;
      }
      if (head.vnum.empty()) {
        throw Fault(head.place.offset, "its number is negative");
      }
      read(head);
    } catch (const Fault& fault) {
      fail(fault,
           head.vnum.empty() ? "a " + std::string(kind) : std::string(kind) + " " + head.vnum);
      if (++faults == kMostFaults) {
        tally.report.add(Severity::Error, *head.place.source, head.place.offset,
                         "the rest of the file is left out");
        in.skip_line(SIZE_MAX);
      } else {
        in.recover(head.place.offset);
      }
    }
  }
}

void Reading::line(std::string_view kind, const std::function<void()>& read) {
  const std::size_t start = in.place().offset;
  try {
    read();
    in.rest_of_line();
  } catch (const Fault& fault) {
    fail(Fault(start, fault.what()), "this " + std::string(kind));
    in.skip_line(start);
  }
}

void skip_other_flags(Tally& tally, std::string_view kind, std::uint64_t flags,
                      std::initializer_list<unsigned> used) {
  for (const unsigned bit : used) {
    flags &= ~(std::uint64_t{1} << bit);
  }
  tally.skip(kind, flags != 0 ? 1 : 0);
}

Direction read_direction(Scanner& in) {
  using enum Direction;
  const bool circle = in.family == Family::Circle;
  const std::array<Direction, 10> directions{North,
                                             East,
                                             South,
                                             West,
                                             Up,
                                             Down,
                                             circle ? Northwest : Northeast,
                                             circle ? Northeast : Northwest,
                                             Southeast,
                                             Southwest};
  const std::size_t start = in.place().offset;
  const int number = in.number("a direction");
  if (number < 0 || number > 9) {
    throw Fault(start, fmt::format("a direction is from 0 to 9, not {}", number));
  }
  return directions.at(static_cast<std::size_t>(number));
}

void read_room(Reading& reading, const Record& head) {
  Scanner& in = reading.in;
  Room room{head};
  room.name = in.line_of_text("its name");
  room.text = in.text("its description");
  read_room_header(reading, room);
  const std::string_view parts = in.family == Family::Rom ? "DEHMCO>|" : "DE>|";
  while (in.peek() != 'S' && in.peek() != '#') {
    if (in.peek() == '\0' || parts.find(in.peek()) == std::string_view::npos) {
      in.expected("'D', 'E' or the closing 'S'");
    }
    if (in.peek() == '>' || in.peek() == '|') {
      skip_scripts(reading);
      continue;
    }
    const char part = in.letter();
    if (part == 'D') {
      room.exits.push_back(read_exit(reading));
    } else if (part == 'E') {
      room.extras.push_back(
          {in.text("an extra description's keywords"), in.text("an extra description")});
    } else if (part == 'H' || part == 'M') {
      in.number("a rate of healing");
      reading.tally.skip("rooms' rates of healing");
    } else {
      in.text("a clan or an owner");
      reading.tally.skip("rooms' clans and owners");
    }
  }
  in.peek() == 'S' ? static_cast<void>(in.rest_of_line())
                   : warn(reading.tally, in.place(), "room " + room.vnum + " has no closing 'S'");
  skip_scripts(reading);
  ++reading.tally.read.rooms;
  for (const Exit& exit : room.exits) {
    ++reading.tally.read.exits;
    reading.tally.exits_to_nowhere += exit.to.empty() ? 1U : 0U;
    reading.tally.door_sides += exit.door ? 1U : 0U;
  }
  reading.add(reading.areas.rooms, std::move(room));
}

void read_simple_mob(Scanner& in, Mob& mob) {
  constexpr int kSleeping = 4;
  mob.level = in.number("its level");
  in.number("its hit roll");
  mob.armour_class = in.number("its armour class");
  mob.hp = in.dice("its hit dice");
  mob.damage = in.dice("its damage dice");
  mob.gold = in.number("its gold");
  in.number("its experience");
  mob.asleep = in.number("its position") == kSleeping;
  in.number("its usual position");
  in.number("its sex");
  in.rest_of_line();
}

void set_act_flags(Mob& mob, std::uint64_t act) {
  mob.sentinel = has_bit(act, 1);
  mob.aggressive = has_bit(act, 5);
  mob.wimpy = has_bit(act, 7);
}

void skip_scripts(Reading& reading) {
  Scanner& in = reading.in;
  while (in.peek() == '>' || in.peek() == '|' ||
         (in.peek() == 'T' && in.family == Family::Circle)) {
    const char first = in.letter();
    if (first == 'T') {
      in.rest_of_line();
      reading.tally.skip("scripts attached to things");
    } else if (first == '>') {
      if (in.text("a program's trigger").find("in_file_prog") == std::string::npos) {
        in.text("a program");
      }
      reading.tally.skip("mob programs");
    }
  }
}

void read_object_tail(Reading& reading, Object& object, int armour_divisor) {
  Scanner& in = reading.in;
  for (skip_scripts(reading); in.peek() == 'E' || in.peek() == 'A' || in.peek() == 'F';
       skip_scripts(reading)) {
    const char part = in.letter();
    if (part == 'E') {
      object.extras.push_back(
          {in.text("an extra description's keywords"), in.text("an extra description")});
    } else if (part == 'A') {
      add_bonus(reading, object, armour_divisor);
    } else {
      in.letter();
      add_bonus(reading, object, armour_divisor);
      in.flags("the flags that it gives");
      reading.tally.skip("objects' other bonuses");
    }
  }
  ++reading.tally.read.objects;
}

}  // namespace world::diku
