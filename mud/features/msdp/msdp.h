#pragma once

#include "mud/features/feature.h"

namespace mud {

class Instances;
class Sessions;
struct Environment;

/// MSDP: tells a client the variables that it asks for. docs/mud-clients.md lists them.
class Msdp final : public Feature {
 public:
  static constexpr std::string_view kName = "msdp";

  Msdp(const Environment& env, const Instances& instances, Sessions& sessions);
};

}  // namespace mud
