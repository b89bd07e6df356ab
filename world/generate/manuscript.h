#pragma once

#include <map>
#include <string>
#include <vector>

#include "world/generate/tree.h"

namespace world::generate {

/// A creature whose strength is left to be tuned.
struct Foe {
  std::string id;
  std::string file;             ///< Where it is defined.
  const Tree* role = nullptr;   ///< How strong it is meant to be.
  const Tree* level = nullptr;  ///< The figures for the heroes' level where it is met.
  std::string encounter;        ///< One of its fights. Empty if it only joins another's.
  int might = 100;              ///< A percentage of its usual health and damage.
};

/// An adventure that is written, but not yet balanced or proved. It points into its theme.
struct Manuscript {
  std::map<std::string, Tree> files;
  std::vector<Foe> foes;
};

}  // namespace world::generate
