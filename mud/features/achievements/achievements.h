#pragma once

#include "mud/features/feature.h"

namespace mud {

class Instances;
class Panes;
class VerbTable;

/// `achievements`: lists those of the shared world that the hero is in, or else of the home world.
class Achievements final : public Feature {
 public:
  static constexpr std::string_view kName = "achievements";
  Achievements(Instances& instances, Panes& panes, VerbTable& verbs);
};

}  // namespace mud
