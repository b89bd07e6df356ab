// Real times, routes and hours.

#include <fmt/core.h>

#include <algorithm>

#include "world/load/draft.h"

namespace world {
namespace {

constexpr std::size_t kLongestRoute = 1000;

/// The rooms after `from` on a shortest way to `to`, whatever doors are in between. Reports it at
/// `where` if there is none.
std::vector<RoomId> way_between(const World& world, RoomId from, RoomId to, const Value& where) {
  if (!from || !to) {
    return {};
  }
  IdMap<RoomId, RoomId> reached_from{{from, from}};
  for (std::size_t i = 0; i < reached_from.size() && !reached_from.contains(to); ++i) {
    const RoomId room = reached_from.values_container()[i].first;
    for (const Exit& exit : world.room(room).exits) {
      // A link to no node has been reported already.
      if (world.rooms.contains(exit.to)) {
        reached_from.emplace(exit.to, room);
      }
    }
  }
  if (!reached_from.contains(to)) {
    where.error("no exits lead from " + quote(world.room(from).key) + " to " +
                quote(world.room(to).key));
    return {};
  }
  std::vector<RoomId> way;
  for (RoomId room = to; room != from; room = reached_from.at(room)) {
    way.push_back(room);
  }
  return {way.rbegin(), way.rend()};
}

void read_route(Draft& draft, const Value& route, Schedule& schedule) {
  Fields fields(route, keys::kRoute);
  schedule.every = fields.get("every").number();
  const Value rooms = fields.get("rooms");
  const std::vector<Value> stops = rooms.list();
  for (std::size_t i = 0; i < stops.size() && schedule.circuit.size() <= kLongestRoute; ++i) {
    const Value& next = stops[(i + 1) % stops.size()];
    const RoomId from = draft.node_named(stops[i]);
    const std::vector<RoomId> way = way_between(draft.world, from, draft.node_named(next), next);
    schedule.circuit.push_back(from);
    schedule.circuit.insert(schedule.circuit.end(), way.begin(), way.end() - (way.empty() ? 0 : 1));
  }
  if (rooms && (stops.empty() || schedule.circuit.size() > kLongestRoute)) {
    rooms.error(fmt::format("a route passes through from 1 to {} rooms", kLongestRoute));
  }
}

void read_shifts(Draft& draft, const Value& hours, Schedule& schedule) {
  std::map<int, std::pair<Shift, Value>> by_hour;
  for (const Value& value : hours.list()) {
    Fields fields(value, keys::kShift);
    const Value room = schedule.circuit.empty() ? fields.need("room") : fields.get("room");
    Shift shift{
        fields.get("at").number(), {}, fields.get("asleep").flag(), fields.get("presence").text()};
    if (const RoomId id = draft.node_named(room)) {
      shift.way = {id};
    }
    if (!by_hour.emplace(shift.hour, std::pair(shift, room)).second) {
      value.error(fmt::format("there is already an entry for the hour {}", shift.hour));
    }
    draft.world.uses.hours = true;
  }
  const auto place_of = [](const Shift& shift) {
    return shift.way.empty() ? RoomId() : shift.way.back();
  };
  RoomId before = by_hour.empty() ? RoomId() : place_of(by_hour.rbegin()->second.first);
  for (auto& [hour, entry] : by_hour) {
    auto& [shift, room] = entry;
    if (std::vector<RoomId> way = way_between(draft.world, before, place_of(shift), room);
        !way.empty()) {
      shift.way = std::move(way);
    }
    before = place_of(schedule.shifts.emplace_back(std::move(shift)));
  }
}

/// Notes in `used` whether any of the triggers is set off by the clock. Returns their hours.
Hours hours_of(const std::vector<Trigger>& triggers, bool& used) {
  Hours hours;
  for (const Trigger& trigger : triggers) {
    used = used || trigger.pattern.verb == verb::kTimer || trigger.pattern.verb == verb::kHour;
    hours |= trigger.pattern.at;
  }
  return hours;
}

void expect(World& world, const Placement& placed, const Schedule& schedule) {
  std::set<RoomId> rooms(schedule.circuit.begin(), schedule.circuit.end());
  for (const Shift& shift : schedule.shifts) {
    rooms.insert(shift.way.begin(), shift.way.end());
  }
  for (const RoomId room : rooms) {
    world.expected[room].push_back(placed);
  }
}

}  // namespace

int read_real_time(Draft& draft, const Value& value) {
  constexpr int kSixty = 60;
  Fields fields(value, keys::kRealTime);
  const int seconds =
      (fields.get("hours").number() * kSixty + fields.get("minutes").number()) * kSixty +
      fields.get("seconds").number();
  if (value.is(Json::Type::Object) && seconds == 0) {
    value.error("this needs some 'hours', 'minutes' or 'seconds'");
  }
  draft.world.uses.date = draft.world.uses.date || seconds > 0;
  return seconds;
}

void read_schedule(Draft& draft, Fields& fields, CreatureKind& kind) {
  const Value route = fields.get("route");
  const Value hours = fields.get("hours");
  if (!route && !hours) {
    return;
  }
  if (kind.behaviour.wanders > 0) {
    (route ? route : hours).key_error("a creature that 'wanders' cannot also have this");
  }
  draft.world.has_active_creatures = true;
  draft.later.emplace_back([&draft, route, hours, &kind] {
    read_route(draft, route, kind.schedule);
    read_shifts(draft, hours, kind.schedule);
  });
}

void index_clockwork(World& world) {
  Uses& uses = world.uses;
  for (const auto& [id, kind] : world.items) {
    hours_of(kind.triggers, uses.item_timers);
  }
  for (const auto& [id, kind] : world.creatures) {
    hours_of(kind.triggers, uses.creature_timers);
  }
  for (const auto& [id, room] : world.rooms) {
    Hours hours = hours_of(room.triggers, uses.room_timers);
    for (const Item& item : room.items) {
      hours |= hours_of(world.kind(item).triggers, uses.item_timers);
    }
    for (const Creature& creature : room.creatures) {
      hours |= hours_of(world.kind(creature).triggers, uses.creature_timers);
      expect(world, {id, creature}, world.kind(creature).schedule);
    }
    if (hours.any()) {
      world.hour_rooms.emplace_back(id, hours);
    }
  }
}

}  // namespace world
