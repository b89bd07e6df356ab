#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "world/load/load.h"

namespace mud {

class SavedGames;
class Series;

/// A world of a Series. It has no files but these, and their copy in the store.
struct Edition {
  std::shared_ptr<const world::World> world;
  std::vector<world::Source> files;
};

/// Who can win an adventure, as far as the solver has found.
struct Demands {
  std::uint64_t fingerprint = 0;  ///< Of the version that it holds for.
  std::size_t heroes = 1;
  /// The choices of classes that win. Empty unless some other does not.
  std::vector<std::vector<world::ClassId>> line_ups;
};

/// The worlds that a server offers.
struct Worlds {
  std::map<std::string, std::shared_ptr<const world::World>, std::less<>> by_id;
  std::shared_ptr<const world::World> start;
  /// No longer on offer, but games of them may be under way.
  std::map<std::string, std::shared_ptr<const world::World>, std::less<>> removed;

  std::vector<Series*> series;
  std::map<std::string, Edition> editions;  ///< By id: all that are kept, the current ones too.

  std::map<std::string, Demands> demands;  ///< By id.

  /// The files of those loaded at the start, until the Saver takes them as last good copies.
  std::map<std::string, std::vector<world::Source>> unsaved;

  /// The warnings that each world had when it was last loaded, without their lines.
  std::map<std::string, std::set<std::string>> warned;

  /// The report's errors, and those of its warnings that the world did not have the last time.
  [[nodiscard]] std::vector<world::Diagnostic> news_in(const world::Loaded& loaded);
  /// Null if there is none.
  [[nodiscard]] std::shared_ptr<const world::World> find_even_removed(const std::string& id) const;

  /// Those that are on, but for any whose name is the id of a world.
  [[nodiscard]] std::vector<Series*> series_on_offer() const;
  /// Among those; null if there is none.
  [[nodiscard]] Series* series_named(std::string_view name) const;
  /// Null unless the id is that of an edition.
  [[nodiscard]] Series* series_of(const std::string& id) const;
  [[nodiscard]] std::size_t count_on_offer() const;
  /// Loads those in the store, and logs any that has errors.
  void load_editions(SavedGames& saved);
};

}  // namespace mud
