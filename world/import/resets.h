#pragma once

#include <map>
#include <set>
#include <utility>
#include <vector>

#include "world/import/diku.h"
#include "world/import/import.h"

namespace world::diku {

/// The ids of the items that the resets give to one instance of a mob or a container.
struct Loadout {
  std::vector<std::string> worn;
  std::vector<std::string> held;  ///< Carried, inside, or for a shopkeeper on sale.

  bool operator==(const Loadout&) const = default;
};

/// The world after its resets have run. A mob or container gets a definition for each distinct
/// Loadout.
struct ResetResult {
  std::map<Vnum, std::vector<Loadout>> mobs;
  std::map<Vnum, std::vector<Loadout>> objects;  ///< Only the objects that are loaded or sold.
  std::map<Vnum, std::vector<std::string>> creatures_in;  ///< Ids, by room.
  std::map<Vnum, std::vector<std::string>> items_in;
  std::map<std::pair<Vnum, Direction>, int> door_states;
  std::map<Vnum, const Shop*> shops;  ///< By keeper.
  std::set<Vnum> on_sale;
  std::map<Vnum, int> levels;  ///< By object: the level of the mob loaded before it.
};

[[nodiscard]] ResetResult run_resets(const Areas& areas, Tally& tally);

/// "mob-3060", and "mob-3060-2" for its second Loadout.
[[nodiscard]] std::string mob_id(const Vnum& vnum, std::size_t load = 0);
[[nodiscard]] std::string object_id(const Vnum& vnum, std::size_t load = 0);

[[nodiscard]] bool is_spell_holder(const Object& object);
/// Whether any of the object's spells converts to a Rushlight effect.
[[nodiscard]] bool has_working_spell(const Object& object);

}  // namespace world::diku
