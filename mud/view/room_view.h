#pragma once

#include <cstddef>

#include "mud/view/reader.h"

namespace mud {

/// The name, the description unless `glance`, what is there, and the exits.
[[nodiscard]] Text describe_room(const Reader& reader, world::RoomId id, bool glance);
/// What the reader is in the middle of, if anything: a fight, a vote, a dialogue or choosing a
/// class.
[[nodiscard]] Text describe_situation(const Reader& reader);
[[nodiscard]] Text describe_thing(const Reader& reader, const world::Thing& thing,
                                  std::size_t variant);
/// What is in a container, or that it is shut.
[[nodiscard]] Text describe_contents(const Reader& reader, world::Item container);
/// Where an exit leads, or what bars it.
[[nodiscard]] Text describe_exit(const Reader& reader, world::ExitRef way);
[[nodiscard]] Text describe_order(const Reader& reader, const std::vector<world::Fighter>& order);
/// A hero's name, and whether they are away, down or resting.
[[nodiscard]] Text describe_hero(const Reader& reader, world::HeroId id);
/// The track of a creature that fled bleeding. Empty if none can be seen.
[[nodiscard]] Text describe_trail(const Reader& reader, world::RoomId id);

}  // namespace mud
