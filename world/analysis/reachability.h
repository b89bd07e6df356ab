#pragma once

#include <deque>
#include <functional>
#include <unordered_set>
#include <vector>

#include "world/analysis/worklist.h"
#include "world/model/footprint.h"
#include "world/play/state.h"

namespace world {

/// An over-approximation of what can happen from a state. It assumes that nothing is ever lost,
/// used up or locked again, every winnable fight is won, and the hero's hand is always free. What
/// it excludes is proved impossible; what it includes may still be impossible.
class Reachability {
 public:
  Reachability(const State& state, HeroId hero);

  /// Whether the condition could ever evaluate to `wanted`.
  [[nodiscard]] bool may(const Condition& condition, bool wanted = true) const;
  /// Whether one read of a test could ever be as it wants; or, unless `wanted`, otherwise.
  [[nodiscard]] bool may(const Read& read, bool wanted) const;
  [[nodiscard]] bool may_pass(const Exit& exit) const { return may_see(exit) && may_unlock(exit); }
  [[nodiscard]] bool may_see(const Exit& exit) const;
  [[nodiscard]] bool may_unlock(const Exit& exit) const;
  [[nodiscard]] bool may_do(const Step& step) const;

  IdSet<RoomId> rooms;
  IdSet<ItemId> items;  ///< Items that the hero can get at.
  IdSet<CreatureId> met;
  IdSet<CreatureId> killed;
  IdSet<StatusId> statuses;  ///< Statuses that can be set, and counters that can change.
  IdSet<QuestId> started;
  IdSet<QuestId> finished;
  IdSet<TriggerId> fired;
  std::unordered_set<const Node*> nodes;
  /// A Lua script may run. All that any script names is then taken to be in reach, which proves
  /// nothing.
  bool scripted = false;

 private:
  /// A fact that is not about one thing.
  using Power = Id<struct PowerTag>;

  // Every fact is read and added through these two, so that the worklist can track it.
  template <class Key>
  [[nodiscard]] bool has(const IdSet<Key>& set, Key key) const;
  template <class Key>
  bool add(IdSet<Key>& set, Key key);

  void when_may(const Condition& condition, const std::function<void()>& then);
  void add_item(ItemId id, RoomId where);
  void add_node(const Dialogue& dialogue, NodeId id);
  void run(const Effects& effects);
  void run(const Write& write, bool on_self);
  [[nodiscard]] bool may_die(const Placement& placed) const;
  [[nodiscard]] bool may_match(const TriggerPattern& pattern, ItemId owner) const;
  [[nodiscard]] bool may_kill(CreatureId id) const;
  [[nodiscard]] bool shows(ItemId id) const;
  void fire_when_may(const Trigger& trigger);
  void try_trigger(const Trigger& trigger, ItemId owner = {});
  void visit_room(RoomId id);
  void visit_item(ItemId id);
  void visit_creature(CreatureId id);
  void visit_corpse(CreatureId id);
  void visit_starts(const Dialogue& dialogue, std::size_t first);
  void visit_node(const Dialogue& dialogue, const Node& node);
  void visit_steps(QuestId id, std::size_t first);
  void begin();
  void begin_clockwork();
  void run_scripts();

  State state_;
  HeroId hero_;
  mutable Worklist worklist_;
  std::deque<std::function<void()>> to_visit_;
  std::deque<Effects> waiting_;  ///< What is left of the sequences that have begun.
  IdSet<ThingId> places_;        ///< Where each fixed item can be, keyed by place().
  IdSet<ItemId> revealed_items_;
  IdSet<DoorId> revealed_doors_;
  IdSet<DoorId> unlocked_;
  IdSet<DoorId> doors_;  ///< The doors of the reachable rooms.
  IdSet<CreatureId> provoked_;
  IdSet<DialogueId> dialogues_;
  IdSet<Power> powers_;
  bool any_unlocked_ = false;  ///< Some container's lock may already have been opened.
};

}  // namespace world
