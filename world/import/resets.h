#pragma once

#include <map>
#include <set>
#include <utility>
#include <vector>

#include "world/import/diku.h"
#include "world/import/import.h"

namespace world::diku {

/// The ids of the items that one placing of a mob or a container has.
struct Load {
  std::vector<std::string> worn;
  std::vector<std::string> held;  ///< Carried, inside, or for a shopkeeper on sale.

  bool operator==(const Load&) const = default;
};

/// A world as its resets leave it. A mob or container has a definition for each different Load.
struct Stocked {
  std::map<Vnum, std::vector<Load>> mobs;
  std::map<Vnum, std::vector<Load>> objects;              ///< Of those that can be come by.
  std::map<Vnum, std::vector<std::string>> creatures_in;  ///< Ids, by room.
  std::map<Vnum, std::vector<std::string>> items_in;
  std::map<std::pair<Vnum, Direction>, int> door_states;
  std::map<Vnum, const Shop*> shops;  ///< By keeper.
  std::set<Vnum> on_sale;
  std::map<Vnum, int> levels;  ///< Of objects: that of the mob that was placed before each.
};

[[nodiscard]] Stocked run_resets(const Areas& areas, Tally& tally);

/// "mob-3060", and "mob-3060-2" for its second Load.
[[nodiscard]] std::string mob_id(const Vnum& vnum, std::size_t load = 0);
[[nodiscard]] std::string object_id(const Vnum& vnum, std::size_t load = 0);

[[nodiscard]] bool is_spell_holder(const Object& object);
/// Whether one of our effects stands for any of its spells.
[[nodiscard]] bool has_working_spell(const Object& object);

}  // namespace world::diku
