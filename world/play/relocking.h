#pragma once

#include <set>

#include "world/play/change.h"

namespace world {

/// Resets the `due` doors to their defined state. In a shared world it skips those that would trap
/// a hero other than `builder`; a hero who is out of play is moved past the door instead.
void restore_doors(Change& change, std::set<DoorId> due, HeroId builder = {});

/// For heroes who are about to be unloaded: the open doors on each one's way to the start room that
/// a respawn would bar again.
[[nodiscard]] std::map<HeroId, std::vector<ExitRef>> doors_on_way_home(
    const State& state, const std::vector<HeroId>& heroes);
/// Moves a hero who is out of play past those of them that now shut them in.
void step_past_doors(Change& change, HeroId id, const std::vector<ExitRef>& doors);

}  // namespace world
