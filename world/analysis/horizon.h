#pragma once

#include <set>
#include <unordered_set>
#include <vector>

#include "world/play/state.h"

namespace world {

/// All that could possibly come about from a state, if nothing were ever lost, used up or closed
/// again, every fight that can be won were won, and every hand were free. What is outside it is
/// proved impossible; what is inside it may still be.
class Horizon {
 public:
  Horizon(const State& state, HeroId hero);

  /// Whether the condition could ever be `wanted`.
  [[nodiscard]] bool may(const Condition& condition, bool wanted = true) const;
  [[nodiscard]] bool may_pass(const Exit& exit) const { return may_see(exit) && may_unlock(exit); }
  [[nodiscard]] bool may_see(const Exit& exit) const {
    return state_.is_visible(exit) || revealed_doors_.contains(exit.door);
  }
  [[nodiscard]] bool may_unlock(const Exit& exit) const;
  [[nodiscard]] bool may_do(const Step& step) const;

  IdSet<RoomId> rooms;
  IdSet<ItemId> items;  ///< That can be at hand.
  IdSet<CreatureId> met;
  IdSet<CreatureId> killed;
  std::unordered_set<StatusId> statuses;  ///< And counters that can change.
  std::unordered_set<QuestId> started;
  std::unordered_set<QuestId> finished;
  std::unordered_set<TriggerId> fired;
  std::unordered_set<const Node*> nodes;

 private:
  struct Tester;
  struct Runner;

  template <class Set, class Value>
  void add(Set& set, const Value& value) {
    grew_ = set.insert(value).second || grew_;
  }
  template <class Key>
  void add(IdSet<Key>& set, Key key) {
    grew_ = set.insert(key) || grew_;
  }
  void add_room(RoomId id);
  void add_item(ItemId id, RoomId where);
  void run(const Effects& effects);
  [[nodiscard]] bool may_cue(const Cue& cue, ItemId owner) const;
  void try_triggers(const std::vector<Trigger>& triggers, ItemId owner = {});
  void visit_room(RoomId id);
  void visit_item(ItemId id);
  void visit_creature(CreatureId id);
  void visit_dialogue(const Dialogue& dialogue);
  void visit_quests();
  void begin();

  State state_;
  HeroId hero_;

  /// Where items that cannot be carried are. No room is any.
  std::set<std::pair<ItemId, RoomId>> places_;
  std::unordered_set<ItemId> revealed_items_;
  std::unordered_set<DoorId> revealed_doors_;
  std::unordered_set<DoorId> unlocked_;
  std::unordered_set<CreatureId> provoked_;
  bool has_damage_ = false;
  bool hurts_self_ = false;  ///< Some creature can be brought to, though it be peaceful.
  bool has_light_ = false;
  bool grew_ = false;
};

}  // namespace world
