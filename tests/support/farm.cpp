#include "tests/support/farm.h"

#include <stdexcept>

#include "mud/host/changes.h"

namespace test {
namespace {

world::Loaded sound_farm(const std::string& json, const std::string& lua) {
  world::Loaded loaded = load_farm(json, lua);
  if (!loaded.world) {
    throw std::runtime_error(loaded.report.text());
  }
  return loaded;
}

std::vector<WorldPointer> worlds_with(const WorldPointer& farm) {
  return farm->is_shared() ? std::vector{farm, test_world("keep")}
                           : std::vector{test_world("green"), farm};
}

}  // namespace

std::string Farm::json() const {
  return R"({"game": {)" + game + R"(},
    "graph": [{"id": "yard", "name": "Yard", "north": "shed"}, {"id": "shed", "name": "Shed", "south": "yard"}],
    "rooms": {"yard": {"description": "Mud.", )" +
         yard + R"(}, "shed": {"description": "Bare.", )" + shed + "}}, " + more + "}";
}

world::Loaded load_farm(const std::string& json, const std::string& lua) {
  std::vector<world::Source> files{{"farm.json", json}};
  if (!lua.empty()) {
    files.push_back({"farm.lua", lua});
  }
  return world::load_world("farm", files);
}

Farmed::Farmed(const std::string& json, const mud::Settings& settings, const std::string& lua)
    : server(settings, worlds_with(sound_farm(json, lua).world)),
      ann(player("ann", mud::Role::Builder)) {
  if (state().world.id != "farm") {
    ann.ask("play farm");
  }
}

std::string Farmed::save(const std::string& json, const std::string& lua) {
  ann.read();
  mud::apply_changes(server.core, {.worlds = {sound_farm(json, lua)}});
  server.core.sessions.end_turn();
  return ann.read();
}

std::string Farmed::wait(std::chrono::seconds time) {
  ann.read();
  server.wait(time);
  return ann.read();
}

Client& Farmed::player(const std::string& name, mud::Role role) {
  Client& client = server.log_in(name, role);
  client.ask("set width 1000");
  return client;
}

world::State Farmed::state() const {
  return server.core.players.find_connected("ann")->instance->state();
}

const world::Hero& Farmed::hero(const std::string& name) const {
  const mud::Player* one = server.core.players.find_connected(name);
  return one->instance->state().hero(one->id);
}

}  // namespace test
