// Internal to the readers: what the Circle and ROM families have in common.
#pragma once

#include <functional>
#include <initializer_list>

#include "world/import/scanner.h"

namespace world::diku {

void warn(Tally& tally, const Place& place, std::string message);

/// One file, being read into `areas`.
struct Reading {
  Scanner in;
  Areas& areas;
  Tally& tally;
  std::size_t kept = 0;
  std::size_t repeated = 0;

  /// Reads records that start with `#VNUM`, up to the end of their file or section. A bad record is
  /// reported and skipped. `kind` is the noun for messages, such as "room".
  void records(std::string_view kind, const std::function<void(const Record& head)>& read);
  /// Runs `read` for the rest of a line, and goes on to the next whether or not it is at fault.
  void line(std::string_view kind, const std::function<void()>& read);
  void fail(const Fault& fault, const std::string& subject);
  /// Warns of records after the mark that ends a file, which its own MUD would ignore too.
  void finish();

  /// Adds a record, unless its vnum is already taken.
  template <class Kind>
  void add(Table<Kind>& table, Kind record) {
    if (table.index.emplace(record.vnum, table.all.size()).second) {
      table.all.push_back(std::move(record));
      ++kept;
    } else {
      ++repeated;
      warn(tally, record.place,
           "the number " + record.vnum + " is used already; this record is left out");
      tally.skip("records whose number is used already");
    }
  }
};

[[nodiscard]] constexpr bool has_bit(std::uint64_t flags, unsigned bit) {
  return ((flags >> bit) & 1U) != 0;
}
/// Counts the record as skipped under `kind` if it has any flag other than `used`.
void skip_other_flags(Tally& tally, std::string_view kind, std::uint64_t flags,
                      std::initializer_list<unsigned> used);

[[nodiscard]] Direction read_direction(Scanner& in);
void read_room(Reading& reading, const Record& head);
/// Reads the four strings that start a mob or an object.
template <class Kind>
Kind read_naming(Scanner& in, const Record& head) {
  Kind kind{head};
  kind.keywords = in.line_of_text("its keywords");
  kind.name = in.line_of_text("its name");
  kind.presence = in.text("its line in a room");
  kind.text = in.text("its description");
  return kind;
}
/// Reads a mob's fields from level to sex, as Diku, CircleMUD and Merc write them.
void read_simple_mob(Scanner& in, Mob& mob);
/// Applies the ACT flags that all dialects share.
void set_act_flags(Mob& mob, std::uint64_t act);
/// Skips the triggers and programs after a record.
void skip_scripts(Reading& reading);
/// Reads the extra descriptions and applies after an object. An armour class apply is divided by
/// `armour_divisor` to give evasion.
void read_object_tail(Reading& reading, Object& object, int armour_divisor);

/// The name of an object type, given by name or number. `family` tells apart the few that differ.
[[nodiscard]] std::string sort_named(Family family, std::string_view type);
/// The name of a spell, given by name or number. Empty for none.
[[nodiscard]] std::string spell_named(std::string_view spell);
/// The type of damage that an attack does, given by name or number.
[[nodiscard]] std::string damage_type_of(Family family, std::string_view attack);
/// Reads as many values as the dialect has, by what they mean for the object's sort.
void read_values(Reading& reading, Object& object, std::size_t count);

void read_circle_file(Reading& reading, std::string_view ending);
void read_rom_file(Reading& reading);

}  // namespace world::diku
