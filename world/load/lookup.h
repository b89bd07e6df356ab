#pragma once

#include "world/load/fields.h"
#include "world/model/world.h"

namespace world {

struct Draft;

/// Resolves the ids in effects and conditions: against a Draft for those in the files, and against
/// a finished World for those that a script or a waiting sequence brings.
class Lookup {
 public:
  // Implicit, so that the loader can pass its Draft.
  Lookup(Draft& loading);
  explicit Lookup(const World& finished) : world(finished) {}

  // Each of these gives no id for an absent value, and reports one that names nothing.
  [[nodiscard]] RoomId room(const Value& value) const;
  [[nodiscard]] ItemId item(const Value& value) const;
  [[nodiscard]] CreatureId creature(const Value& value) const;
  [[nodiscard]] QuestId quest(const Value& value) const;
  [[nodiscard]] ClassId hero_class(const Value& value) const;
  [[nodiscard]] AffectId affect(const Value& value) const;
  [[nodiscard]] ZoneId zone(const Value& value) const;
  [[nodiscard]] StatusId status(const Value& value) const;
  /// The item, creature or door that an id names.
  [[nodiscard]] decltype(TriggerPattern::target) thing(const Value& value) const;
  /// Reads {"room", "exit"?} or a door's id. The exit is null unless one is named and found.
  [[nodiscard]] std::pair<RoomId, const Exit*> place(const Value& value, bool needs_exit) const;

  /// The id, brought up to date if a script or a waiting sequence still has a former one.
  [[nodiscard]] std::string current_key(const Value& value, Category category) const;

  /// Notes that the world being loaded uses something.
  void use(bool Uses::*what) const;

  const World& world;
  Draft* const draft = nullptr;  ///< Null for a finished World.

 private:
  template <class Map>
  typename Map::key_type refer(const Value& value, const Map& defined, Category category) const;
};

[[nodiscard]] Effects read_effects(const Lookup& lookup, const Value& list);
/// One element of a list of effects. `later` are the elements that follow it.
[[nodiscard]] Effects read_effect_step(const Lookup& lookup, const Value& step,
                                       std::span<const Value> later);
/// An absent condition always holds.
[[nodiscard]] Condition read_condition(const Lookup& lookup, const Value& value);

}  // namespace world
