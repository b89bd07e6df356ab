#include "tests/support/generated.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <sstream>
#include <vector>

#include "world/play/dice.h"

namespace test {

namespace {

constexpr std::array<const char*, 6> kWays{"north", "south", "east", "west", "up", "down"};

std::string room_id(std::size_t room) { return "\"r" + std::to_string(room) + "\""; }

class Builder {
 public:
  Builder(std::size_t rooms, std::uint64_t seed) : dice{seed}, rooms_(rooms) {}

  /// Returns the way out of `from`; none if the two have no pair of ways free.
  std::optional<std::size_t> link(std::size_t from, std::size_t to, bool two_way) {
    for (std::size_t tries = 0, way = dice.below(kWays.size()); tries < kWays.size();
         ++tries, way = (way + 1) % kWays.size()) {
      if (from != to && !rooms_[from].links.contains(way) && !rooms_[to].links.contains(way ^ 1U)) {
        rooms_[from].links[way] = to;
        if (two_way) {
          rooms_[to].links[way ^ 1U] = from;
        }
        return way;
      }
    }
    return std::nullopt;
  }

  /// Locks an exit, and returns the members of the item that opens it.
  std::string lock(std::size_t room, std::size_t way, const std::string& name,
                   const std::string& condition = "") {
    rooms_[room].exits += std::string("\"") + kWays.at(way) + R"(": {"status": "locked"},)";
    const std::string door =
        R"({"room": )" + room_id(room) + R"(, "exit": ")" + kWays.at(way) + "\"}";
    return R"("id": ")" + name + R"(", "name": ")" + name +
           R"(", "triggers": [{"action": "use", )" + condition + R"("target": )" + door +
           R"(, "effect": {"statusUpdate": "unlocked", "target": )" + door + "}}],";
  }

  void put(std::size_t room, const std::string& members) {
    rooms_[room].items += "{" + members + "},";
  }

  [[nodiscard]] std::string json(const std::string& win, const std::string& last_room = "") const {
    std::string graph;
    std::string rooms;
    for (std::size_t i = 0; i < rooms_.size(); ++i) {
      graph += R"({"name": "Room", "id": )" + room_id(i);
      for (const auto& [way, to] : rooms_[i].links) {
        graph += std::string(", \"") + kWays.at(way) + "\": " + room_id(to);
      }
      graph += "},\n";
      rooms += room_id(i) + R"(: {"description": ".", )" +
               (i + 1 == rooms_.size() ? last_room : "") + R"("items": [)" + rooms_[i].items +
               R"(], "exits": {)" + rooms_[i].exits + "}},\n";
    }
    return R"({"game": {"win-condition": )" + win + R"(}, "graph": [)" + graph +
           R"(], "rooms": {)" + rooms + "}}";
  }

  world::Dice dice;

 private:
  struct Room {
    std::map<std::size_t, std::size_t> links;
    std::string items;
    std::string exits;
  };

  std::vector<Room> rooms_;
};

/// A key in some room: loose, in a crate, or in a crate that can also be smashed with it inside.
void hide_key(Builder& builder, std::size_t count, const std::string& name,
              const std::string& key) {
  const std::string whole = key + (builder.dice.below(2) == 0 ? R"("destination": "hand")"
                                                              : R"("destination": "inventory")");
  const std::uint64_t how = builder.dice.below(5);
  const std::string splinter =
      how == 0 ? R"({"id": "s)" + name + R"(", "name": "splinter", "triggeractions": ["smash"]})"
               : "";
  builder.put(builder.dice.below(count),
              how > 1
                  ? whole
                  : R"("id": "c)" + name + R"(", "name": "crate)" + name + R"(", "subitems": [{)" +
                        whole + R"(, "triggeractions": ["break"]},)" + splinter + "]");
}

}  // namespace

std::string small_world(std::uint64_t seed) {
  const std::size_t count = 3 + seed % 4;
  Builder builder(count, seed);
  world::Dice& dice = builder.dice;
  int keys = 0;
  for (std::size_t i = 1; i < count + dice.below(3); ++i) {
    const std::size_t from = dice.below(std::min(i, count));
    const std::optional<std::size_t> way =
        builder.link(from, i < count ? i : dice.below(count), dice.below(4) != 0);
    if (way && keys < 3 && dice.below(2) == 0) {
      const std::string name = std::string("key") + static_cast<char>('a' + keys++);
      const std::array conditions{"", "", "", R"("if": "lit",)", R"("if": {"not": "lit"},)"};
      hide_key(builder, count, name,
               builder.lock(from, *way, name, conditions.at(dice.below(conditions.size()))));
    }
  }
  builder.put(
      dice.below(count),
      std::string(
          R"("id": "lever", "name": "lever", "triggers": [{"action": "pull", "effect": {"addStatus": "lit"}},)") +
          (dice.below(2) == 0 ? R"({"action": "push", "effect": {"removeStatus": "lit"}}])" : "]"));
  const std::string goal = R"({"in": )" + room_id(count - 1) + "}";
  return builder.json(dice.below(3) == 0 ? "[" + goal + R"(, "lit"])" : goal);
}

std::string maze(std::size_t rooms, std::size_t doors, std::uint64_t seed) {
  Builder builder(rooms, seed);
  for (std::size_t i = 1; i < rooms; ++i) {
    std::size_t from = 0;
    std::optional<std::size_t> way;
    while (!way) {
      from = i - 1 - builder.dice.below(std::min<std::size_t>(i, 8));
      way = builder.link(from, i, true);
    }
    if (i * doors / (rooms - 1) != (i - 1) * doors / (rooms - 1)) {
      builder.put(builder.dice.below(i), builder.lock(from, *way, "key" + std::to_string(i)) +
                                             R"("destination": "inventory")");
    }
  }
  builder.put(builder.dice.below(rooms - 1),
              R"("id": "axe", "name": "axe", "destination": "hand", "damage": 5)");
  return builder.json(
      R"({"dead": "boss"})",
      R"("npcs": [{"id": "boss", "name": "boss", "stats": {"hp": 12, "damage": 2}}], )");
}

std::string corridor(std::size_t doors) {
  std::ostringstream graph;
  std::ostringstream rooms;
  for (std::size_t at = 0; at < doors; ++at) {
    graph << R"({"id": "r)" << at << R"(", "name": "Room", "north": "r)" << at + 1 << R"("},)";
    rooms << R"("r)" << at << R"(": {"description": ".", "items": [{"id": "k)" << at
          << R"(", "name": "key k)" << at
          << R"(", "destination": "inventory"}], "exits": {"north": {"status": "locked", "key": "k)"
          << at << R"("}}},)";
  }
  const std::string end = "\"r" + std::to_string(doors) + "\"";
  return R"({"game": {"win-condition": {"in": )" + end + R"(}}, "graph": [)" + graph.str() +
         R"({"id": )" + end + R"(, "name": "End"}], "rooms": {)" + rooms.str() + end +
         R"(: {"description": "."}}})";
}

}  // namespace test
