#pragma once

#include "world/play/change.h"

namespace world {

void run_builder_action(Change& change, HeroId builder, const BuilderAction& builder_action);

}  // namespace world
