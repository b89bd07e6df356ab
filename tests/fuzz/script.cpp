// The boundary between Lua and the rules.
#include "tests/fuzz/targets.h"
#include "tests/support/farm.h"
#include "tests/support/files.h"
#include "tests/support/runaways.h"
#include "world/analysis/lint.h"
#include "world/save/validation.h"
#include "world/text/unicode.h"

namespace fuzz {
namespace {

/// The game, a room, two creatures and an item all have the script.
std::string farm_for_script(bool is_shared) {
  return test::Farm{
      std::string(is_shared ? R"("mode": "shared", "tick-seconds": 1, "respawn": {"seconds": 3})"
                            : R"("win-condition": "won")") +
          R"(, "day": {"points": 24}, "hero": {"gold": 20, "stats": {"hp": 6}}, "experience": [1], "script": "farm.lua")",
      R"("script": "farm.lua", "npcs": ["hen", "hen"], "items": ["egg", {"id": "box", "name": "box", "contents": ["egg"]}],
         "exits": {"north": {"id": "door", "status": "closed"}})",
      "",
      R"("npcs": {"hen": {"name": "hen", "xp": 1, "stats": {"hp": 2, "damage": 2}, "counters": {"eggs": 0}, "script": "farm.lua"}},
         "items": {"egg": {"name": "egg", "script": "farm.lua"}},
         "quests": {"eggs": {"title": "Eggs", "steps": [{"text": "Go.", "reach": "shed"}], "reward": {"gold": 1}}})"}
      .json();
}

/// Sets off every event, and returns the game and all that was shown.
std::pair<world::Game, std::string> play_script(const std::string& json, const std::string& lua) {
  test::Farmed farm(json, test::test_settings(), lua);
  test::Client& bob = farm.player("bob");
  bob.ask("join " + farm.server.code_of("ann"));
  const mud::GameId id = farm.server.core.players.find_connected("ann")->instance->id;
  world::Game game = farm.state().game;
  std::string seen;
  for (const char* line :
       {"party mode leader", "poke hen", "take egg", "poke egg", "poke 7", "say toll", "pay hen 2",
        "north", "poke", "south", "attack hen", "poke hen", "attack hen", "drop egg", "wait"}) {
    seen += farm.ann.ask(line);
    seen += farm.wait(std::chrono::seconds(1));
    require(farm.server.core.env.metrics.faults == 0, std::string("nothing throws, at ") + line);
    if (const mud::Instance* instance = farm.server.core.instances.find(id)) {
      game = instance->game;
      validate_save(game, instance->world->is_shared());
    }
  }
  require(world::open_parts(world::all_parts(game)) == game, "a game is saved whole");
  return {game, seen + bob.read()};
}

void run_script(std::string_view bytes) {
  const std::string json = farm_for_script(bytes.size() % 2 == 0);
  const std::string lua(bytes);
  world::Loaded loaded = test::load_farm(json, lua);
  require(loaded.world || !loaded.report.text().empty(), "a refusal has a reason");
  if (loaded.world) {
    world::lint(loaded);
    const auto played = play_script(json, lua);
    require(std::none_of(played.second.begin(), played.second.end(),
                         [](unsigned char c) { return c < ' ' && c != '\n'; }),
            "output has no stray control");
    require(played == play_script(json, lua), "the same seed gives the same game");
  }
}

Inputs script_seeds() {
  Inputs seeds{test::runaway_script(test::kRunaways.back())};
  const std::array<std::string, 6> bodies{
      R"(run { { spawn = "hen" }, { give = "egg" }, { pet = "hen" }, { wait = 1 }, { remove = "self" }, { quest = "eggs" } })",
      R"(run { { hurt = roll("1d6"), target = "everyone" }, { send = "hen", room = "shed" }, { heal = 1 }, { teleport = "shed" } })",
      R"(e.state[#e.state + 1] = { e.text, e.number, e.self, heroes(), math.random() } run { say = "{Self}: " .. e.text .. " {counter.eggs}" })",
      R"(if holds { { hour = { from = 9, to = 12 } }, { ["not"] = { carries = "egg" } } } then refuse("No, {actor}.") end run { gold = -1 })",
      R"(run { { statusUpdate = "locked", target = "door" }, { counter = "eggs", add = counter("eggs") + 1 }, { pause = 1 }, { call = "later" } })",
      R"(for word in ("%5d %q"):format(e.hour, e.room.id):gmatch("%w+") do run { tell = (word:gsub(".", "%0\n")), target = "zone" } end)"};
  for (const std::string& body : bodies) {
    std::string lua =
        "every = \"1-2\"\nfunction later(e) run { addStatus = \"won\", chance = 10 } end\n";
    for (const char* event : {"poke", "take", "say", "pay", "enter", "leave", "greet", "round",
                              "witness", "death", "appear", "timer", "hour", "level", "fall"}) {
      lua.append("function on.").append(event).append("(e) ").append(body).append(" end\n");
    }
    // One for each kind of world.
    seeds.insert(seeds.end(), {lua, lua + "\n"});
  }
  return seeds;
}

}  // namespace

std::vector<Target> script_targets() { return {{"script", run_script, script_seeds}}; }

}  // namespace fuzz
