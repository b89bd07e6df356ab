// The contents of area files, in one form for every Diku dialect.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "world/load/report.h"
#include "world/model/direction.h"

namespace world::diku {

/// "3001", or for a placeholder vnum, its file's stem and the placeholder: "mill-QQ01". Empty is
/// none.
using Vnum = std::string;

struct Place {
  const Source* source = nullptr;
  std::size_t offset = 0;
};

struct Dice {
  int count = 0;
  int sides = 0;
  int bonus = 0;

  [[nodiscard]] std::int64_t mean() const { return std::int64_t{count} * (sides + 1) / 2 + bonus; }
};

struct Extra {
  std::string keywords;
  std::string text;
};

struct Record {
  Vnum vnum;
  Place place;
  std::string name;
  std::string text;
  std::size_t zone = 0;  ///< An index into Areas::zones.
};

struct Exit {
  Direction direction = Direction::North;
  Place place;
  std::string text;
  std::string keywords;
  bool door = false;
  bool pickproof = false;
  bool hidden = false;
  Vnum key;
  Vnum to;
};

struct Room : Record {
  bool dark = false;
  bool deadly = false;
  bool bars_mobs = false;
  bool peaceful = false;
  std::vector<Exit> exits;
  std::vector<Extra> extras;
};

struct Mob : Record {
  std::string keywords;
  std::string presence;
  int level = 0;
  int armour_class = 10;  ///< 10 is unarmoured, and lower is better.
  Dice hp;
  Dice damage;
  std::string damage_type;
  std::map<std::string, int> resistances;
  int gold = 0;
  bool sentinel = false;
  bool aggressive = false;
  bool wimpy = false;
  bool safe = false;
  bool asleep = false;
  bool sanctuary = false;
};

struct Object : Record {
  std::string keywords;
  std::string presence;
  std::string sort;  ///< The item type, such as "weapon".
  std::uint64_t wear = 0;
  int cost = 0;
  std::vector<Extra> extras;
  std::map<std::string, int> stats;

  Dice damage;
  std::string damage_type;
  int armour = 0;  ///< In CircleMUD's points.
  int amount = 0;  ///< Coins, hours of food or light, or the level of its spells.
  std::vector<std::string> spells;
  std::uint64_t container_flags = 0;
  Vnum key;
  Vnum leads_to;
};

struct Reset {
  char command = ' ';
  Place place;
  bool depends = false;  ///< The if-flag: run only if the previous reset worked.
  Vnum what;             ///< The mob or object; for a door, its room.
  Vnum where;            ///< The room or container.
  int limit = 0;
  int count = 1;
  Direction direction = Direction::North;
  int door_state = 0;
};

struct Shop {
  Place place;
  Vnum keeper;
  std::vector<Vnum> wares;
  std::vector<std::string> trades;
  int charges = 100;
  int buys = 0;
};

struct Zone {
  std::string id;
  std::string stem;  ///< Its file's name, without the extension.
  std::string name;
  std::string credits;
  int first = 0;  ///< The range of its vnums, in CircleMUD.
  int last = -1;
  int minutes = 15;
  int mode = 2;  ///< 0 never resets, 1 when empty, 2 always.
  std::vector<Reset> resets;
};

/// Records in the order read, and by vnum.
template <class Kind>
struct Table {
  std::vector<Kind> all;
  std::map<Vnum, std::size_t> index;

  [[nodiscard]] const Kind* find(const Vnum& vnum) const {
    const auto found = index.find(vnum);
    return found == index.end() ? nullptr : &all[found->second];
  }
};

enum class Dialect : std::uint8_t { Circle, Tba, Merc, Rom };

struct Areas {
  Dialect dialect = Dialect::Circle;  ///< Becomes Tba or Rom if any record is in that format.
  std::vector<Zone> zones;
  Table<Room> rooms;
  Table<Mob> mobs;
  Table<Object> objects;
  std::vector<Shop> shops;
};

}  // namespace world::diku
