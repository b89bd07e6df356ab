#pragma once

#include <map>
#include <set>
#include <unordered_set>

#include "world/analysis/scripts.h"
#include "world/model/footprint.h"
#include "world/model/world.h"

namespace world {

/// Prunes the solver's search: finds what in a world can affect winning, and what can only help.
class Relevance {
 public:
  explicit Relevance(const World& world);

  [[nodiscard]] bool matters(StatusId id) const { return all_statuses_ || tested_.contains(id); }
  [[nodiscard]] bool matters(ItemId id) const { return items_.contains(id); }
  [[nodiscard]] bool matters(const Effect& effect) const;
  [[nodiscard]] bool matters(const Effects& effects) const;
  [[nodiscard]] bool matters(const Trigger& trigger) const;
  [[nodiscard]] bool is_tested(ItemId id) const { return tested_items_.contains(id); }
  [[nodiscard]] bool is_tested(DoorId id) const { return tested_doors_.contains(id); }
  [[nodiscard]] bool is_tested(RoomId id) const { return tested_rooms_.contains(id); }
  /// The canonical value of a counter: values that no condition could ever tell apart map to one.
  [[nodiscard]] int settle_counter(StatusId id, int value) const;

  /// How much of this gold it can pay to put down.
  [[nodiscard]] std::vector<int> gold_to_shed(int gold) const;

  /// Whether a creature can turn up where none was.
  [[nodiscard]] bool spawns() const { return spawns_; }
  [[nodiscard]] bool has_foes() const { return has_foes_; }
  /// Whether it can pay to attack with a weapon other than the most damaging.
  [[nodiscard]] bool weapons_differ() const { return weapons_differ_; }

  /// Whether anything that matters can come of time passing.
  [[nodiscard]] bool has_time() const { return has_time_ || period_ > 0 || has_active_creatures_; }
  /// The ticks after which the timers, hours and routes repeat themselves; 0 if none matters.
  [[nodiscard]] std::int64_t period() const { return period_; }
  /// Something in the world, such as "a cooldown", with which a player might do what the search
  /// does not try. Empty if there is none.
  [[nodiscard]] std::string_view beyond_proof() const { return beyond_proof_; }

  // Whether firing the trigger, carrying the item or unlocking the door can never spoil a win.
  [[nodiscard]] bool only_helps(const Trigger& trigger) const;
  [[nodiscard]] bool only_helps(ItemId carried) const { return !risky_.contains(carried.value); }
  [[nodiscard]] bool only_helps(DoorId unlocked) const {
    return !has_active_creatures_ && !risky_.contains(unlocked.value);
  }

  /// `junk` refuses whatever a puzzle might need.
  [[nodiscard]] bool is_worth_junking(ItemId id) const { return junk_.contains(id); }

 private:
  void note_read(const Read& read, bool risky);
  void note_effect(const EffectFootprint& does);
  void note_items(const World& world);
  void note_time(const std::vector<Script>& scripts);
  void note_burdens(ItemId id, const ItemKind& kind);
  [[nodiscard]] bool only_helps(const Write& write) const;

  const World& world_;
  bool all_statuses_;
  bool has_active_creatures_;
  bool gold_is_risky_ = false;
  bool spawns_ = false;
  bool has_foes_ = false;
  IdSet<ItemId> junk_;
  bool loses_gold_ = false;
  bool fills_hands_ = false;  ///< Something is given that falls to the floor if the hand is full.
  bool has_time_ = false;
  std::set<int> gold_tests_;
  bool weapons_differ_ = false;
  bool tests_hour_ = false;
  std::int64_t period_ = 0;
  std::string_view beyond_proof_;
  IdSet<StatusId> tested_;
  IdSet<ItemId> tested_items_;
  IdSet<DoorId> tested_doors_;
  IdSet<RoomId> tested_rooms_;
  IdSet<ItemId> items_;
  std::map<StatusId, int> counter_ceilings_;
  IdSet<StatusId> falling_counters_;
  /// The ids of statuses, doors and items for which being set, open or carried might do harm, or be
  /// undone.
  std::unordered_set<std::uint64_t> risky_;
};

/// Whether the trigger's `fail` can veto a built-in verb.
[[nodiscard]] bool can_veto(const Trigger& trigger);

}  // namespace world
