#pragma once

#include <map>
#include <unordered_set>

#include "world/model/footprint.h"
#include "world/model/world.h"

namespace world {

/// What in a world can make a difference to winning it, and what can only ever help.
class Relevance {
 public:
  explicit Relevance(const World& world);

  [[nodiscard]] bool matters(StatusId id) const { return all_statuses_ || tested_.contains(id); }
  [[nodiscard]] bool matters(ItemId id) const { return items_.contains(id); }
  [[nodiscard]] bool matters(const Trigger& trigger) const;
  [[nodiscard]] bool is_tested(DoorId id) const { return tested_doors_.contains(id); }
  [[nodiscard]] bool is_tested(RoomId id) const { return tested_rooms_.contains(id); }
  /// The least value that no test could tell from this one, now or later.
  [[nodiscard]] int settle_counter(StatusId id, int value) const;

  /// Whether the best weapon is not always the one to strike with.
  [[nodiscard]] bool weapons_differ() const { return weapons_differ_; }

  // Whether doing it early, or doing it at all, can never be regretted.
  [[nodiscard]] bool only_helps(const Trigger& trigger) const;
  [[nodiscard]] bool only_helps(ItemId carried) const { return !fraught_.contains(carried.value); }
  [[nodiscard]] bool only_helps(DoorId unlocked) const {
    return !restless_ && !fraught_.contains(unlocked.value);
  }

 private:
  void note_read(const Read& read, bool fraught);
  void note_effect(const EffectFootprint& does);
  void note_items(const World& world);
  void note_burdens(ItemId id, const ItemKind& kind);
  [[nodiscard]] bool only_helps(const Write& write) const;

  const World& world_;
  bool all_statuses_;
  bool restless_;
  bool gold_is_fraught_ = false;
  bool weapons_differ_ = false;
  std::unordered_set<StatusId> tested_;
  std::unordered_set<DoorId> tested_doors_;
  std::unordered_set<RoomId> tested_rooms_;
  std::unordered_set<ItemId> items_;
  std::map<StatusId, int> counter_ceilings_;
  std::unordered_set<StatusId> falling_counters_;
  /// Statuses, doors and items whose being set, open or carried might do harm, or be undone.
  std::unordered_set<std::uint64_t> fraught_;
};

/// Whether its `fail` can keep a built-in verb from being done.
[[nodiscard]] bool can_bar(const Trigger& trigger);

}  // namespace world
