// A zone's map, and the solver's paths across it.

#include <algorithm>
#include <set>

#include "mud/features/building/views.h"
#include "mud/realm/findings.h"
#include "world/map/plan.h"

namespace mud {
namespace {

void write_tile(Message& out, const world::World& world, const world::Room& room) {
  if (room.tile) {
    out.object("tile")
        .text("level", world.levels.at(room.tile->level).key)
        .number("x", room.tile->x)
        .number("y", room.tile->y)
        .end();
  }
}

void write_exit(Message& out, const world::World& world, const world::Exit& exit) {
  out.object(world::name_of(exit.direction));
  exit.play().empty() ? out.text("to", world.room(exit.to).key) : out.text("play", exit.play());
  if (exit.locked || exit.closable || exit.hidden || !exit.noun().name.empty()) {
    const char* shut = exit.closed ? "closed" : "open";
    out.text("door", exit.locked ? "locked" : shut).flag("hidden", exit.hidden);
  }
  if (exit.key) {
    out.text("key", world.items.at(exit.key).key);
  }
  out.end();
}

void write_route(Message& out, const world::World& world, const std::vector<std::string>& commands,
                 const std::vector<world::RoomId>& rooms) {
  constexpr std::size_t kMostSteps = 500;
  out.array("commands");
  for (const std::string& command :
       std::span(commands).first(std::min(commands.size(), kMostSteps))) {
    out.text({}, command);
  }
  out.end().array("path");
  for (const world::RoomId id : std::span(rooms).first(std::min(rooms.size(), kMostSteps))) {
    write_tile(out.object().text("room", world.room(id).key), world, world.room(id));
    out.end();
  }
  out.end();
}

}  // namespace

void write_map(Message& out, const world::World& world, world::ZoneId zone) {
  out.array("rooms");
  for (const world::chart::PlannedRoom& planned : world::chart::plan_of(world, zone)) {
    const world::Room& room = world.room(planned.id);
    out.object()
        .text("id", room.key)
        .text("name", room.name)
        .text("zone", room.zone ? world.zones.at(room.zone).key : "");
    out.number("floor", planned.floor).number("x", planned.cell.x).number("y", planned.cell.y);
    out.number("items", std::ssize(room.items)).number("npcs", std::ssize(room.creatures));
    write_tile(out, world, room);
    out.object("exits");
    for (const world::Exit& exit : room.exits) {
      write_exit(out, world, exit);
    }
    out.end().end();
  }
  out.end();
}

std::string verdict_message(const world::World& world, const Findings& findings) {
  constexpr std::size_t kMostDeadEnds = 10;
  const Findings::Walkthrough shown = findings.own ? *findings.own
                                      : findings.walkthroughs.empty()
                                          ? Findings::Walkthrough()
                                          : findings.walkthroughs.front();
  Message out("Build.Verdict");
  out.object().text("world", world.id).text("verdict", name_of(findings.verdict));
  out.text("reason", findings.reason)
      .flag("complete", findings.complete)
      .flag("dice_matter", shown.dice_matter)
      .number("heroes", static_cast<std::int64_t>(findings.heroes()))
      .number("fights_assumed", std::ssize(shown.fights_assumed));
  write_route(out.object("walkthrough"), world, shown.script(), shown.rooms);
  out.end().array("dead_ends");
  for (const Findings::DeadEnd& one :
       std::span(findings.dead_ends).first(std::min(findings.dead_ends.size(), kMostDeadEnds))) {
    write_route(out.object().text("reason", one.reason), world, one.commands, one.rooms);
    out.end();
  }
  return out.finish();
}

}  // namespace mud
