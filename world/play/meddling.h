#pragma once

#include "world/play/change.h"

namespace world {

void meddle_with(Change& change, HeroId builder, const Meddling& meddling);

}  // namespace world
