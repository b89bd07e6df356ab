#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "world/load/load.h"

namespace mud {

/// The worlds that a server offers.
struct Worlds {
  std::map<std::string, std::shared_ptr<const world::World>, std::less<>> by_id;
  std::shared_ptr<const world::World> start;
  /// No longer on offer, but games of them may be under way.
  std::map<std::string, std::shared_ptr<const world::World>, std::less<>> removed;

  /// The files of those loaded at the start, until the Saver takes them as last good copies.
  std::map<std::string, std::vector<world::Source>> unsaved;

  /// The warnings that each world had when it was last loaded, without their lines.
  std::map<std::string, std::set<std::string>> warned;

  /// The report's errors, and those of its warnings that the world did not have the last time.
  [[nodiscard]] std::vector<world::Diagnostic> news_in(const world::Loaded& loaded);
  /// Null if there is none.
  [[nodiscard]] std::shared_ptr<const world::World> find_even_removed(const std::string& id) const;
};

}  // namespace mud
