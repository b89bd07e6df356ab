#include "world/model/stats.h"

#include <fmt/core.h>

namespace world {

std::string Roll::text() const {
  return least() == most() ? std::to_string(most()) : fmt::format("{}-{}", least(), most());
}

void Stats::add(const Stats& more, int times) {
  for (const Attribute& attribute : kAttributes) {
    this->*attribute.member =
        capped(this->*attribute.member + std::int64_t{times} * (more.*attribute.member));
  }
  for (const auto& [damage_type, percent] : more.resistances) {
    resistances[damage_type] = capped(resistance(damage_type) + std::int64_t{times} * percent);
  }
  if (more.damage) {
    damage = more.damage;
    type = more.type;
  }
}

int Stats::resistance(std::string_view damage_type) const {
  const auto found = resistances.find(damage_type);
  return found == resistances.end() ? 0 : found->second;
}

}  // namespace world
