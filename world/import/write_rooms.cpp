#include <algorithm>

#include "world/import/prose.h"
#include "world/import/writing.h"
#include "world/load/value.h"
#include "world/text/unicode.h"

namespace world::diku {
namespace {

constexpr int kDeadlyDamage = 9999;

/// If a room has two exits in one direction, the later counts.
const Exit* exit_of(const Room& room, Direction direction) {
  const auto found = std::find_if(room.exits.rbegin(), room.exits.rend(),
                                  [&](const Exit& exit) { return exit.direction == direction; });
  return found == room.exits.rend() ? nullptr : &*found;
}

/// One side of a door, as the resets leave it.
struct Side {
  Side(const Writing& writing, const Room& room, const Exit& its_exit) : exit(its_exit) {
    const auto found = writing.stocked.door_states.find({room.vnum, exit.direction});
    state = found == writing.stocked.door_states.end() ? 0 : found->second;
    is_door = exit.door || state > 0;
    status = writing.status(state >= 1, state >= 2, exit.pickproof, exit.key);
    id = "door-" + room.vnum + "-" + std::string(name_of(exit.direction));
  }

  const Exit& exit;
  int state = 0;
  bool is_door = false;
  std::string_view status;
  std::string id;
};

/// Two sides are one door unless just one is locked, which is how Diku makes a door that lets
/// people out but not in.
void join_far_side(const Writing& writing, const Room& room, Side& side) {
  const Room& beyond = *writing.areas.rooms.find(side.exit.to);
  const Exit* back = exit_of(beyond, opposite_of(side.exit.direction));
  if (back == nullptr || back->to != room.vnum) {
    return;
  }
  const Side far(writing, beyond, *back);
  if (far.is_door && (far.status == "locked") == (side.status == "locked")) {
    side.status = far.status == "open" ? side.status : far.status;
    side.id = std::min(side.id, far.id);
  }
}

JsonBuilder door_of(Writing& writing, const Room& room, const Exit& exit, JsonBuilder& triggers) {
  JsonBuilder door = JsonBuilder::object();
  Side side(writing, room, exit);
  if (side.is_door) {
    writing.tally.skip("locks that could only be picked",
                       side.state >= 2 && side.status != "locked" ? 1 : 0);
    join_far_side(writing, room, side);
    std::vector<std::string> words = words_of(writing.title(exit.keywords, ""));
    std::erase_if(words, [](const std::string& word) { return word.size() > kMostWordBytes; });
    door.set("id", side.id);
    if (!words.empty()) {
      door.set("name", words.front())
          .set_any("keywords", JsonBuilder::list_of({words.begin() + 1, words.end()}));
    }
    door.set("status", side.status);
    if (writing.has_key(exit.place, exit.key)) {
      door.set("key", object_id(exit.key));
    }
  }
  if (exit.hidden) {
    door.flag("hidden", true);
    triggers.add(JsonBuilder::object()
                     .set("action", "search")
                     .set("effect", JsonBuilder::object().set("reveal", side.id)));
  }
  return door.set_any("details", writing.prose(exit.place, exit.text));
}

}  // namespace

void write_room(Writing& writing, const Room& room, JsonBuilder& graph, JsonBuilder& rooms) {
  JsonBuilder node = JsonBuilder::object()
                         .set("id", room.vnum)
                         .set("name", writing.title(room.name, "Room " + room.vnum));
  JsonBuilder doors = JsonBuilder::object();
  JsonBuilder triggers = JsonBuilder::list();
  std::vector<Extra> extras = room.extras;
  for (const Exit& exit : room.exits) {
    const std::string direction(name_of(exit.direction));
    if (&exit != exit_of(room, exit.direction)) {
      warn(writing.tally, exit.place, "room " + room.vnum + " has a later exit " + direction);
      writing.tally.skip("second exits in one direction");
    } else if (writing.areas.rooms.find(exit.to) != nullptr) {
      node.set(direction, exit.to);
      doors.set_any(direction, door_of(writing, room, exit, triggers));
      ++writing.tally.written.exits;
    } else {
      if (!exit.to.empty()) {
        warn(writing.tally, exit.place,
             "there is no room " + exit.to + " for this exit to lead to");
      }
      writing.tally.skip(exit.to.empty() ? "exits to nowhere (their text is kept)"
                                         : "exits to missing rooms (their text is kept)");
      extras.insert(extras.begin(), {direction + " " + exit.keywords, exit.text});
    }
  }
  if (room.deadly) {
    triggers.add(JsonBuilder::object()
                     .set("action", "enter")
                     .set("effect",
                          JsonBuilder::object().set("hurt", kDeadlyDamage).set("target", "party")));
  }
  const auto placed = [&](const std::map<Vnum, std::vector<std::string>>& by_room) {
    return by_room.contains(room.vnum) ? placements(by_room.at(room.vnum)) : JsonBuilder::list();
  };
  graph.add(std::move(node.on_one_line()));
  rooms.set(room.vnum, JsonBuilder::object()
                           .set("description", writing.prose(room.place, room.text))
                           .flag("dark", room.dark)
                           .flag("peaceful", room.peaceful)
                           .flag("bars-creatures", room.bars_mobs)
                           .set_any("npcs", placed(writing.stocked.creatures_in))
                           .set_any("items", placed(writing.stocked.items_in))
                           .set_any("exits", std::move(doors))
                           .set_any("extras", writing.extras(room.place, extras))
                           .set_any("triggers", std::move(triggers)));
  ++writing.tally.written.rooms;
}

}  // namespace world::diku
