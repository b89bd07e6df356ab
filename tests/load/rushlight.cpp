// Rushlight as a subject: its worlds, and what its players do.
#include <array>

#include "tests/bench/large_world.h"
#include "tests/load/subject.h"
#include "tests/support/protocols.h"

namespace bench {
namespace {

using namespace std::string_literals;

constexpr int kRoundRooms = 150;
constexpr int kWarps = 2000;

/// A ring of rooms, each with a rat that takes a party three rounds, and something to pick up.
/// With `last_room`, killing the rat there wins.
std::string round_world(int last_room = -1) {
  std::string graph;
  std::string rooms;
  for (int i = 0; i < kRoundRooms; ++i) {
    const auto id = [](int number) { return "\"r" + std::to_string(number % kRoundRooms) + "\""; };
    graph += R"({"name": "Hall", "id": )" + id(i) + R"(, "east": )" + id(i + 1) + R"(, "west": )" +
             id(i + kRoundRooms - 1) + "},";
    rooms += id(i) + R"(: {"items": {"ref": "stick", "count": 5}, "npcs": ")" +
             (i == last_room ? "king" : "rat") + R"(", "description": ")" + kHallText + "\"},";
  }
  return R"({"game": {)" +
         std::string(last_room < 0 ? "" : R"("win-condition": {"dead": "king"},)") +
         R"("hero": {"stats": {"hp": 5000, "damage": "1d4"}}, "experience": [50, 200, 500]},
             "items": {"stick": {"name": "stick", "value": 1}},
             "npcs": {"king": {"like": "rat"},
                      "rat": {"name": "rat", "xp": 10, "gold": "1d6", "stats": {"hp": 28, "damage": "1d3"}}},
             "graph": [)" +
         graph + R"(], "rooms": {)" + rooms + "}}";
}

/// Players start at a gate, where "warp7" takes the seventh group to a room of its own.
void write_large_world(test::Scratch& home) {
  for (world::Source& file : test::large_world(127, test::kGrowlingTimer)) {
    if (file.name == "game.json") {
      file.text =
          test::replaced(test::replaced(file.text, R"("start": "3001")", R"("start": "gate")"),
                         R"("hp": 40)", R"("hp": 5000)");
    }
    home.write("worlds/large/" + file.name, file.text);
  }
  std::string triggers;
  for (int i = 0; i < kWarps; ++i) {
    triggers += R"({"action": "warp)" + std::to_string(i) + R"(", "effect": {"move": ")" +
                std::to_string(100 + i * 6) + "\"}},";
  }
  home.write(
      "worlds/large/gate.json",
      R"({"graph": {"id": "gate", "name": "Gate"}, "rooms": {"gate": {"description": "A gate.", "triggers": [)" +
          triggers + "]}}}");
}

void strew_town(test::Scratch& home, int things) {
  std::string items;
  for (int i = 0; i < things; ++i) {
    items += R"("skimmer",)";
  }
  home.write("worlds/strewn.json", R"({"game": {"extends": "town"},
      "items": {"skimmer": {"name": "flat skimming stone", "destination": "inventory"}},
      "rooms": {"cross": {"items": [)" +
                                       items + "]}}}");
}

Script joined(Script first, const Script& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace

Script registering() {
  return {"expect Name: ",
          "send {name}",
          "expect (y/n)",
          "send y",
          "expect New password:",
          "send benchpass",
          "expect Repeat password:",
          "send benchpass",
          "expect [ Exits:"};
}

void edit_hall(Subject& subject, int version) {
  subject.home.write("worlds/hall.json", R"({"game": {"summary": ")" + std::to_string(version) +
                                             R"("},
      "graph": [{"id": "hall", "name": "Hall", "north": "yard"}, {"id": "yard", "name": "Yard", "south": "hall"}],
      "rooms": {"yard": {"description": "A yard."}, "hall": {"description": ")" +
                                             kHallText + "\"}}}");
}

SubjectPointer start_rushlight(const Setup& setup) {
  auto subject = std::make_unique<Subject>();
  subject->home.write(
      "worlds/green.json",
      R"({"game": {"mode": "shared"}, "graph": {"id": "green", "name": "Green"}, "items": {"pebble": {"name": "pebble", "destination": "inventory"}},
          "rooms": {"green": {"description": "Grass.", "triggers": {"action": "dig", "effect": {"give": "pebble", "count": 100}}}}})");
  subject->home.write("worlds/round.json", round_world());
  subject->home.write("worlds/lap.json", round_world(5));
  edit_hall(*subject, 0);
  if (setup.large) {
    write_large_world(subject->home);
  }
  std::vector<std::string> command{
      test::binary_path(),
      "serve",
      "--server.listen=127.0.0.1:" + std::to_string(subject->port),
      "--store.path=store.db",
      "--worlds.dir=worlds",
      setup.town ? "--worlds.bundled=on" : "--worlds.bundled=off",
      "--game.hold_minutes=1",  // So that guests who vanish also expire within a run.
      "--worlds.start="s + (setup.town    ? "town"
                            : setup.large ? "large"
                                          : "green")};
  if (setup.things > 0) {
    strew_town(subject->home, setup.things);
  }
  if (setup.tls) {
    test::make_certificate(subject->home, "localhost");
    command = joined(command,
                     {"--server.tls_listen=127.0.0.1:" + std::to_string(subject->tls_port),
                      "--server.tls_certificate=localhost.crt", "--server.tls_key=localhost.key"});
  }
  if (setup.ssh) {
    command.push_back("--server.ssh_listen=127.0.0.1:" + std::to_string(subject->ssh_port));
  }
  if (setup.web) {
    // The generator stands for a proxy, which has taken off the browsers' TLS.
    command = joined(command, {"--server.web_listen=127.0.0.1:" + std::to_string(subject->web_port),
                               "--server.trusted_proxies=127.0.0.1"});
  }
  if (!setup.guests) {
    command = joined(command, {"--accounts.hash_memory_kib=8", "--accounts.hash_passes=1"});
  }
  if (!setup.limits) {
    command = joined(command, {"--limits.connections=0", "--limits.connections_per_address=0",
                               "--limits.logins_per_minute=0", "--limits.gossip_per_minute=0"});
  }
  if (!setup.limits && !setup.crowded) {
    command.emplace_back("--limits.commands_per_second=0");
  }
  subject->start(command);
  subject->process->wait_until_idle();
  subject->alone =
      setup.guests ? Script{"expect Name: ", "send guest", "expect [ Exits:"} : registering();
  if (setup.large) {
    subject->member = joined(subject->alone, {"send warp{group}", "expect [ Exits:"});
  } else {
    subject->leader = joined(subject->alone, {"send play " + setup.adventure,
                                              "expect Party code: ", "capture", "expect [ Exits:"});
    subject->member =
        joined(subject->alone, {"send join {code}", "expect Hall", "expect [ Exits:"});
  }
  subject->look_reply = "[ Exits:";
  subject->say_reply = "You say";
  return subject;
}

Load party_play() {
  return {[](std::size_t client, std::size_t turn) -> std::string {
            constexpr std::array kRound{
                "take stick", "attack rat",          "attack rat", "attack rat", "attack rat",
                "loot",       "chat that went well", "drop stick", "look",       "east"};
            const std::string line = kRound.at(turn % kRound.size());
            // Three votes move a party of five.
            return line == "east" && client % 5 >= 3 ? "inventory" : line;
          },
          "", 1};
}

Load lap_play() {
  Load load = party_play();
  load.command = [usual = load.command](std::size_t client, std::size_t turn) {
    const std::string line = usual(client, turn);
    return line == "look" && client % 5 == 0 ? "play lap" : line;
  };
  return load;
}

Load shared_play() {
  return {
      [](std::size_t client, std::size_t turn) -> std::string {
        constexpr std::array kRound{"look",     "kill beast", "say this way", "score",    "loot",
                                    "wear all", "go",         "go",           "take all", "go"};
        constexpr std::array kWays{"east", "west", "east", "west", "north", "south"};
        const std::string line = kRound.at((turn + client) % kRound.size());
        return line == "go" ? kWays.at((client * 7919 + turn) * 2654435761U % 1009 % kWays.size())
                            : line;
      },
      "", 1};
}

}  // namespace bench
