#pragma once

#include <string>

#include "world/load/report.h"
#include "world/model/world.h"

// How warnings and verdicts name things to a builder.
namespace world {

[[nodiscard]] inline std::string the(const Noun& noun) {
  return (noun.proper ? "" : "the ") + noun.name;
}

/// "the iron gate (north from 'yard')".
[[nodiscard]] inline std::string describe_door(const Room& room, const Exit& exit) {
  const std::string way = std::string(name_of(exit.direction)) + " from " + quote(room.key);
  return exit.noun().name.empty() ? "the exit " + way : the(exit.noun()) + " (" + way + ")";
}

}  // namespace world
