// What the server writes and reads back. When it is damaged it may be refused, but do no harm.
#include <set>

#include "mud/host/handover.h"
#include "mud/host/replayer.h"
#include "mud/realm/game_loader.h"
#include "mud/session/session.h"
#include "tests/fuzz/targets.h"
#include "tests/support/files.h"
#include "tests/support/test_server.h"
#include "world/text/unicode.h"

namespace fuzz {
namespace {

using Lines = std::vector<std::string>;

std::vector<test::WorldPointer> stored_worlds() {
  static const std::vector<test::WorldPointer> all{
      test::test_world("green"), test::test_world("keep"), test::test_world("vale"),
      test::test_world("puzzles"), test::imported_world("rom")};
  return all;
}

const Lines& some_play() {
  static const Lines lines{"look", "i",    "score", "quests", "party", "take all", "attack",
                           "auto", "flee", "n",     "e",      "rest",  "drop all", "map"};
  return lines;
}

/// As a recording's head, which holds a game's parts.
void run_save(std::string_view bytes) {
  mud::RecordingHead head;
  try {
    head = mud::decode_head(std::string(bytes));
  } catch (const std::runtime_error&) {
    return;
  }
  test::TestServer server(test::test_settings(), stored_worlds());
  const test::WorldPointer world = server.core.worlds.find_even_removed(head.world);
  mud::SavedGame saved{mud::GameId::of(head.world), head.world, world && world->is_shared(),
                       head.snapshot};
  Lines names{"Bob", "Ann"};
  std::set<std::pair<world::SavedPart::Kind, std::uint64_t>> keys;
  for (world::SavedPart& part : saved.parts) {
    if (!keys.emplace(part.kind, part.id).second) {
      return;  // No store can hold it.
    }
    const bool is_hero = part.kind == world::SavedPart::Kind::Hero;
    part.playing = is_hero && part.json.value_or("").starts_with(R"({"playing":1)");
    if (part.kind == world::SavedPart::Kind::Party) {
      saved.parties.push_back({{part.id}, "CODE" + std::to_string(saved.parties.size())});
    } else if (is_hero && names.empty()) {
      saved.orphans.push_back({part.id});
    } else if (part.playing) {
      saved.players.push_back({{part.id}, names.back()});
      names.pop_back();
    }
  }
  server.core.loader.load(saved);
  for (const mud::Account& account : saved.players) {
    test::Client& client = server.connect();
    // As a step of the session's, in which an exception costs only that step.
    static_cast<mud::Session*>(client.receiver)->suspend()([&](mud::Session& session) {
      server.core.logins.log_in(session, {}, account, true);
    });
    client.gmcp();
    client.type(some_play());
  }
  server.wait(std::chrono::seconds(40));
}

Inputs save_seeds() {
  Inputs seeds;
  for (const test::WorldPointer& world : stored_worlds()) {
    test::TestServer server(test::test_settings(), stored_worlds());
    test::Client& ann = server.log_in("ann");
    test::Client& bob = server.log_in("bob");
    ann.type({"party create"});
    bob.type({"join " + server.code_of("ann")});
    ann.type({"play " + world->id});
    for (const Lines& lines : {Lines{"1", "take all", "wear all", "talk", "open chest"},
                               Lines{"n", "move rug", "d", "attack"}, Lines{"e", "attack", "s"}}) {
      for (const std::string& line : lines) {
        ann.type({line});
        bob.type({line});
      }
      const mud::Instance& instance = *server.core.players.find_connected("ann")->instance;
      seeds.push_back(encode(mud::RecordingHead{.world = instance.world->id,
                                                .snapshot = world::all_parts(instance.game)}));
    }
  }
  return seeds;
}

void run_recording(std::string_view bytes) {
  static const test::WorldPointer world = test::test_world("puzzles");
  try {
    mud::Replayer replayer(mud::decode_head(std::string(world::take_line(bytes))), *world,
                           test::library().language("en").words);
    std::string output = replayer.opening();
    while (!bytes.empty()) {
      const mud::RecordedAction recorded = mud::decode_action(std::string(world::take_line(bytes)));
      if (!replayer.play(recorded, output)) {
        require(!replayer.describe(recorded.action).empty(), "an action can be named");
      }
    }
  } catch (const std::runtime_error&) {
    // Refused, with a reason.
  }
}

Inputs recording_seeds() {
  return {test::read_file(test::source_path("tests/stores/version-1.recording"))};
}

void run_handover(std::string_view bytes) {
  try {
    const mud::HandOver handover = mud::decode_handover(bytes);
    require(encode(mud::decode_handover(encode(handover))) == encode(handover),
            "a hand-over can be handed on");
    for (const mud::HandedClient& client : handover.clients) {
      std::string out;
      static_cast<void>(net::Telnet(client.connection.telnet).receive("ok\xff\xf0\r\n", out));
    }
  } catch (const std::runtime_error&) {
    // Refused, with a reason.
  }
}

Inputs handover_seeds() {
  return {test::read_file(test::source_path("tests/stores/handover-1.jsonl"))};
}

}  // namespace

std::vector<Target> stored_targets() {
  return {{"save", run_save, save_seeds},
          {"recording", run_recording, recording_seeds},
          {"handover", run_handover, handover_seeds}};
}

}  // namespace fuzz
