// What players send to a running server.
#include <algorithm>
#include <array>

#include "mud/commands/verb_table.h"
#include "net/line_reader.h"
#include "tests/fuzz/targets.h"
#include "tests/support/protocols.h"
#include "tests/support/test_server.h"
#include "world/save/validation.h"
#include "world/text/unicode.h"

namespace fuzz {
namespace {

constexpr int kMostLines = 100;

const std::vector<test::WorldPointer>& worlds() {
  static const std::vector<test::WorldPointer> all{
      test::test_world("green"),
      test::test_world("keep"),
      test::test_world("pit"),
      test::test_world("vale"),
      test::test_world("puzzles"),
      test::world_at(test::source_path("tests/worlds/fair")),
      test::imported_world("rom"),
      test::world_at(test::source_path("data/worlds/town")),
      test::world_at(test::source_path("data/worlds/sluice.json")),
      test::world_at(test::source_path("data/worlds/arrears"))};
  return all;
}

/// A line is "a COMMAND" for an admin, "b COMMAND" for a player with GMCP, "c COMMAND" for a guest,
/// "w" to wait, or "d" to drop the player. "@" is the admin's party code.
void run_commands(std::string_view bytes) {
  test::TestServer server(test::test_settings(), worlds());
  server.core.controls.restart = server.core.controls.shut_down = server.core.controls.reload;
  std::array clients{&server.log_in("ann", mud::Role::Admin), &server.log_in("bob"),
                     &server.connect()};
  clients[1]->gmcp();
  clients[2]->type({"guest"});
  test::Panes panes;
  for (int lines = 0; lines < kMostLines && !bytes.empty(); ++lines) {
    std::string line =
        net::edit_line(world::take_line(bytes).substr(0, net::kMaxLineBytes)).value_or("");
    if (const std::size_t at = line.find('@'); at != std::string::npos) {
      line.replace(at, 1, server.code_of("ann"));
    }
    if (line.starts_with('w')) {
      server.wait(std::chrono::seconds(std::min<std::size_t>(line.size() * line.size(), 100)));
    } else if (line == "d") {
      clients[1]->drop();
      clients[1] = &server.connect();
      clients[1]->type({std::string("connect bob ") + test::TestServer::kPassword});
    } else if (line.size() >= 2 && line[0] >= 'a' && line[0] <= 'c' && line[1] == ' ') {
      clients.at(static_cast<std::size_t>(line[0] - 'a'))->type({line.substr(2)});
    }
    panes.take(clients[1]->gmcp());
    require(server.core.env.metrics.faults == 0, "no command throws, at " + line);
    for (const mud::GameId id : server.core.instances.ids()) {
      const mud::Instance& instance = *server.core.instances.find(id);
      validate_save(instance.game, instance.world->is_shared());
    }
  }
  for (const mud::GameId id : server.core.instances.ids()) {
    const world::Game& game = server.core.instances.find(id)->game;
    require(world::open_parts(world::all_parts(game)) == game, "a game is saved whole");
  }
  for (test::Client* client : clients) {
    const std::string output = client->read();
    require(std::none_of(output.begin(), output.end(),
                         [](unsigned char c) { return c < ' ' && c != '\n' && c != '\x1b'; }),
            "output has no stray control");
  }
}

/// The start of each transcript, and every verb.
Inputs command_seeds() {
  Inputs seeds;
  for (const std::string& path : test::source_files("tests/transcripts", ".txt")) {
    const std::string transcript = test::read_file(path);
    std::string& seed = seeds.emplace_back(path.ends_with("rom.txt") ? "a play rom\n" : "");
    std::string_view rest = transcript;
    for (int lines = 0; lines < kMostLines / 2 && !rest.empty();) {
      std::string_view line = world::take_line(rest);
      if (const std::string_view who = world::take_word(line); who.ends_with('>')) {
        seed.append(1, std::min(who[0], 'c'))
            .append(" ")
            .append(line.starts_with("join") ? "join @" : line)
            .append("\n");
        ++lines;
      } else if (who == "!" && (line.starts_with("wait") || line == "fight")) {
        seed += "wait\n";
      }
    }
  }
  for (const mud::Topic& topic : test::verbs().topics()) {
    std::string& seed = seeds.emplace_back("a play vale\nb join @\na 1\nb 2\n");
    for (const mud::Verb& verb : topic.verbs) {
      seed.append("a ").append(verb.name).append(" bob\nc ").append(verb.name).append("\n");
    }
  }
  seeds.emplace_back(
      "a play fair\nb join @\na party mode leader\nb pay steward 5\na north\nb bet 2\nwait\n"
      "a whistle\nb fumble\nb order dog attack goose\nwait\na purge dog\na reset\n");
  seeds.emplace_back("a set language bg\nb set width 20\nc alias x look all.key\nc x\nd\n");
  return seeds;
}

/// A line is a message, or "> COMMAND".
void run_gmcp(std::string_view bytes) {
  test::TestServer server;
  server.log_in("ann");
  test::Client& client = server.connect();
  test::Panes panes;
  for (int lines = 0; lines < kMostLines && !bytes.empty(); ++lines) {
    const std::string_view line = world::take_line(bytes);
    if (line.starts_with("> ")) {
      client.type({net::edit_line(line.substr(2, net::kMaxLineBytes)).value_or("")});
    } else {
      panes.take(client.gmcp({std::string(line)}));
    }
    require(server.core.env.metrics.faults == 0, "no message throws");
  }
}

Inputs gmcp_seeds() {
  return {R"(Core.Hello {"client": "x", "version": "1"}
Core.Supports.Set ["Char 1", "Room 1", "Char.Login.Token 1"]
Char.Login.Credentials {"account": "ann", "password": "correct horse"}
> play keep
Core.Supports.Add ["Party 1", "Fight 1", "Comm.Channel 1", "Game 1"]
Core.Ping 12)",
          R"(Core.Supports.Remove ["Room"]
Char.Login.Resume {"token": "abcdef\u00e9"}
> guest
Comm.Channel.Only ["say", "party"]
> say hello
Core.Ping)"};
}

void run_msdp(std::string_view bytes) {
  test::TestServer server;
  test::Client& client = server.log_in("ann");
  for (int lines = 0; lines < kMostLines && !bytes.empty(); ++lines) {
    client.receiver->receive({net::Input::Kind::Msdp, std::string(world::take_line(bytes))});
    client.type({lines % 2 == 0 ? "north" : "south"});
    require(server.core.env.metrics.faults == 0, "no message throws");
  }
}

Inputs msdp_seeds() {
  return {
      "\1LIST\2LISTS\n\1REPORT\2\5\2ROOM\2HEALTH\6\1SEND\2CLASS\n\1UNREPORT\2ROOM\n"
      "\1RESET\2REPORTED_VARIABLES"};
}

}  // namespace

std::vector<Target> play_targets() {
  return {{"commands", run_commands, command_seeds},
          {"gmcp", run_gmcp, gmcp_seeds},
          {"msdp", run_msdp, msdp_seeds}};
}

}  // namespace fuzz
