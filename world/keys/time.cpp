#include "world/keys/keys.h"

namespace world::keys {

constexpr auto kDayKeys = std::to_array<Key>({
    {"points", number(24), "`288`", "The length of a day, in ticks."},
    {"start-hour", number(0, 23), "`8`", "The hour at which a new game begins."},
});
const Shape kDay{"day", "'day'", {kDayKeys}};

constexpr auto kRealTimeKeys = std::to_array<Key>({
    {"hours", number(0, 10'000), "`0`", "A number of real hours."},
    {"minutes", number(0), "`0`", "A number of real minutes, which is added to the hours."},
    {"seconds", number(0), "`0`", "A number of real seconds, which is added to the rest."},
});
const Shape kRealTime{"real-time", "a length of time", {kRealTimeKeys}, R"({"minProperties": 1})"};

constexpr auto kHourRangeKeys = std::to_array<Key>({
    {"from", number(0, 23), kRequired, "The first hour in which the test passes."},
    {"to", number(0, 24), kRequired,
     "The hour at which the test stops passing. If it is less than `from`, it is on the next day."},
});
const Shape kHourRange{"hour-range", "a range of hours", {kHourRangeKeys}};

constexpr auto kRouteKeys = std::to_array<Key>({
    {"rooms", list_of(kRoomId), kRequired,
     "The ids of the rooms to visit, in order. The NPC takes the shortest way from each to the "
     "next, and from the last back to the first."},
    {"every", number(1), "`1`", "The number of ticks that the NPC spends in each room on its way."},
});
const Shape kRoute{"route", "a route", {kRouteKeys}};

constexpr auto kShiftKeys = std::to_array<Key>({
    {"at", number(0, 23), kRequired, "The hour at which the NPC sets out."},
    {"room", kRoomId, "the NPC's `route`",
     "The id of the room that the NPC walks to, and stays in until its next hour."},
    {"asleep", kFlag, "`false`", "If true, the NPC sleeps once it is in the `room`."},
    {"presence", kText, "", "Replaces the NPC's own `presence` during these hours."},
});
const Shape kShift{"shift", "an entry of 'hours'", {kShiftKeys}};

}  // namespace world::keys
