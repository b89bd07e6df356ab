#pragma once

// Draft zones. Only builders enter one, and they leave with just what they had when they came.
// No creature crosses its border, and what is set off inside it acts only there.

#include "world/play/change.h"

namespace world {

/// The key under which a hero's own story and sequences are put aside.
[[nodiscard]] constexpr HeroId shelf_of(HeroId id) { return id.then("\noutside"); }

[[nodiscard]] bool may_enter(const State& state, HeroId id, RoomId room);
/// The draft zone to which the effects of a cause are confined, if any.
[[nodiscard]] ZoneId confinement_of(const State& state, const Cause& cause);
/// False if an effect is set off in a draft, and would change anything outside it, or if it would
/// make a draft's thing elsewhere. The builders are told why it is skipped.
[[nodiscard]] bool may_run(Change& change, const Cause& cause, const Effect& effect);

/// The draft zone in which a hero has their present belongings, if any.
[[nodiscard]] ZoneId draft_of(const Hero& hero);
/// Whether it is defined, and belongs to no draft but this one. A thing outside can come to have a
/// draft's kind, if its id is deleted and used again. It then waits, as if it had none.
[[nodiscard]] bool may_exist(const World& world, Item item, ZoneId draft);
[[nodiscard]] bool may_exist(const World& world, Creature creature, ZoneId draft);

/// Call before a hero is put in a room. If that crosses the border of a draft, their belongings
/// are put aside or given back.
void cross_draft_border(Change& change, HeroId id, RoomId to);
/// Moves those whom an effect has sent out of a draft. They wait for the end of the action, so
/// that nothing which follows that effect reaches them outside.
void finish_leaving_drafts(Change& change);
/// Marks the draft rooms that an action has changed, so that they are cleared when published.
void mark_draft_rooms(Change& change);
/// After a reload: clears the rooms that are no longer drafts.
void clear_former_drafts(Change& change);

}  // namespace world
