#pragma once

#include "world/play/state.h"

// Which heroes an effect reaches.
namespace world {

/// The heroes of a target that needs_no_actor().
[[nodiscard]] std::vector<HeroId> crowd_of(const State& state, const Cause& cause,
                                           EffectTarget target);
[[nodiscard]] std::vector<HeroId> audience_of(const State& state, const Cause& cause,
                                              EffectTarget target, const effect::Tell& tell);
/// All who are in play.
[[nodiscard]] std::vector<HeroId> everyone(const State& state);

}  // namespace world
