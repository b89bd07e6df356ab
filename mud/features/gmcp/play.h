#pragma once

#include "mud/features/gmcp/state.h"

// The members of the Play module's state messages, which docs/gmcp.md describes. They say what a
// player could do, and nothing of a thing that the player cannot see.
namespace mud {

// In play_things.cpp.
[[nodiscard]] ThingList list_play_things(const Viewpoint& view);
void write_play_room(const Viewpoint& view, Message& message);

// In play_shop.cpp.
void write_play_shop(const Viewpoint& view, Message& message);

// In play_hero.cpp.
void write_play_skills(const Viewpoint& view, Message& message);
void write_play_stance(const Viewpoint& view, Message& message);

}  // namespace mud
