#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "world/analysis/scripts.h"

namespace world::planning {

/// Whether it may start a fight, or knock a hero down.
[[nodiscard]] bool is_upsetting(const EffectFootprint& does);

/// What a world's conditions and effects make use of, so that its task can leave out the rest.
struct Survey {
  explicit Survey(const World& surveyed);

  /// Whether a hero with no weapon can wound it.
  [[nodiscard]] bool yields_to_bare_hands(const CreatureKind& kind) const;
  /// Whether it can wound or kill a creature of this kind.
  [[nodiscard]] bool is_weapon_against(const ItemKind& weapon, const CreatureKind& kind) const;
  /// Whether, at a guess, it turns a fight with such a creature from a loss into a win.
  [[nodiscard]] bool is_wanted_against(const ItemKind& weapon, const CreatureKind& kind) const;
  /// Whether a hero's resistances or a shield may lessen damage of this type.
  [[nodiscard]] bool may_soften(const std::string& type) const {
    return has_shields || resisted.contains(type);
  }

  /// Whether it takes points off a score.
  [[nodiscard]] bool is_setback(const EffectFootprint& does) const;
  /// Whether it may be part of a newcomer's kit, which goes when they leave.
  [[nodiscard]] bool is_lent(ItemId id) const { return lends && made.contains(id); }

  /// Whether it makes a thing only just after one like it was taken, as a thief's does.
  [[nodiscard]] bool only_moves(const Effect& effect) const { return moves_.contains(&effect); }
  /// Whether it is a `take` that is sure to find its item.
  [[nodiscard]] bool surely_takes(const Effect& effect) const { return takes_.contains(&effect); }

  const World& world;
  std::vector<Script> scripts;

  IdMap<ItemId, int> items;  ///< Those that can matter, each with the most that a test asks for.
  IdMap<ItemId, int> made;   ///< How many are made, if each thing that makes one does so once.
  IdSet<ItemId> nested;      ///< Those that can start out in a container.
  IdSet<ItemId> moved;
  IdMap<CreatureId, int> spawned;
  IdSet<CreatureId> sent;
  IdSet<CreatureId> tamed;
  IdSet<CreatureId> greeters;
  IdSet<CreatureId> counted;  ///< A quest counts their kills.
  IdSet<StatusId> game_statuses;
  IdSet<StatusId> hero_statuses;
  IdSet<StatusId> timed_statuses;
  IdSet<StatusId> cleared_statuses;
  IdSet<StatusId> scores;       ///< The counters that some test wants to be high.
  IdSet<DoorId> closing_doors;  ///< It matters whether they are closed.
  IdMap<DoorId, std::vector<RoomId>> door_rooms;

  bool lends = false;
  bool tests_gold = false;
  bool tests_level = false;
  bool hurts = false;
  bool heals = false;            ///< In some way that the task does not follow.
  bool ails = false;             ///< An affect does damage.
  bool moves_unawares = false;   ///< A `move` can follow from some other effect.
  bool upsets_unawares = false;  ///< So can one that is_upsetting().
  bool moves_in_time = false;    ///< One can come of time passing.
  bool has_trifles = false;      ///< Some item that can be carried cannot matter.
  bool has_shields = false;
  bool affects_resist = false;
  std::set<std::string, std::less<>> resisted;
  int most_health = 0;  ///< That any hero can have.

 private:
  using Items = std::set<std::uint64_t>;

  /// Those that a `take` will find, if the condition holds.
  [[nodiscard]] Items sure_items(const Condition& condition) const;
  [[nodiscard]] bool is_sole_taker(const Script& script) const;
  void note_moves(const Effects& effects, Items at_hand);
  void note_read(const Read& read);
  void note_test(const Condition& condition);
  void note_effect(const Effect& effect, const EffectFootprint& does);
  void note_heroes();
  void note_creatures();
  void note_items();
  [[nodiscard]] bool wounds(const Roll& damage, const std::string& type,
                            const CreatureKind& kind) const;

  bool has_chains_;  ///< One effect may set off others.
  std::set<const Effect*> moves_;
  std::set<const Effect*> takes_;
};

}  // namespace world::planning
