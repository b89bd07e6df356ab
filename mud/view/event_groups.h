#pragma once

// Turns the events of one action into text, summarising runs of similar ones.

#include <map>
#include <optional>
#include <vector>

#include "mud/view/reader.h"
#include "world/play/event.h"

namespace mud {

/// Rooms and things as their witnesses saw them, before the rest of the action changed them.
class Scenes {
 public:
  /// Records the scene that the event shows this reader. Call it from a world::SceneObserver.
  void capture_scene(const Reader& reader, const world::Event& event);
  /// The recorded scene, or null.
  [[nodiscard]] const Text* seen(world::HeroId by, const world::Event& event) const;

 private:
  std::map<std::pair<std::uint64_t, world::HeroId>, Text> seen_;
};

/// One event, or a summary of many similar ones, represented by the first.
struct EventGroup {
  const world::Event* event = nullptr;
  std::vector<world::Item> heap;  ///< One item of each kind that the events involved.
  int things = 0;                 ///< How many items there were in all.
  int gold = 0;                   ///< The events' total gold.
  bool is_summary = false;
};

/// More than this many similar events become one summary.
inline constexpr std::size_t kMostToldSingly = 5;

[[nodiscard]] std::vector<EventGroup> group_events(const std::vector<world::Event>& events);
[[nodiscard]] Text narrate(const Reader& reader, const EventGroup& event_group,
                           const Scenes& scenes);

/// The hero behind a routine event, which is hidden from players who ignore them. Unset for an
/// event that everyone must see.
[[nodiscard]] world::HeroId routine_actor(const world::event::Any& event);

}  // namespace mud
