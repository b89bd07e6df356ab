#pragma once

// From the events of one action to what is told of them.

#include <map>
#include <optional>
#include <vector>

#include "mud/view/reader.h"
#include "world/play/event.h"

namespace mud {

/// Rooms and things as their witnesses saw them, before the rest of the action changed them.
class Scenes {
 public:
  /// For a world::Beholder.
  void behold(const Reader& reader, const world::Event& event);
  /// Null if there is none.
  [[nodiscard]] const Text* seen(world::HeroId by, const world::Event& event) const;

 private:
  std::map<std::pair<std::uint64_t, world::HeroId>, Text> seen_;
};

/// One event; or the first of many of one sort, which it then stands for.
struct Passage {
  const world::Event* event = nullptr;
  std::vector<world::Item> heap;  ///< One of each kind of thing that they were about.
  int things = 0;                 ///< How many there were in all.
  int gold = 0;                   ///< Their sum.
  bool is_summary = false;
};

/// More than this many events of one sort are summed up.
inline constexpr std::size_t kMostToldSingly = 5;

[[nodiscard]] std::vector<Passage> sum_up(const std::vector<world::Event>& events);
[[nodiscard]] Text narrate(const Reader& reader, const Passage& passage, const Scenes& scenes);

/// The hero whose own business an event is, if a bystander can do without it.
[[nodiscard]] world::HeroId bystanders_doer(const world::event::Any& event);

}  // namespace mud
