#include "tests/support/site.h"

#include <filesystem>
#include <stdexcept>

namespace test {

Files farm_files() {
  return {{"farm/farm.json", R"(// The farm.
{
  "game": {"mode": "shared", "start": "yard"},
  "graph": [
    {"id": "yard", "name": "Yard", "north": "shed"}, // Where it begins.
    {"id": "shed", "name": "Shed", "south": "yard"}
  ],
  "rooms": {
    "yard": {
      "description": "Mud.",
      "items": ["lamp"],
      "npcs": ["dog"]
    },
    /* Rarely used. */
    "shed": {"description": "Bare."}
  },
  "items": {
    "lamp": {"name": "tin lamp", "destination": "inventory", "value": 4}
  },
  "npcs": {
    "dog": {"name": "old dog", "stats": {"hp": 5}}
  }
}
)"}};
}

Site::Site(const Files& files) {
  settings.worlds_dir = home.path("worlds");
  std::filesystem::create_directory(settings.worlds_dir);
  for (const auto& [name, text] : files) {
    home.write("worlds/" + name, text);
    settings.bundled_worlds = settings.bundled_worlds && !name.starts_with("farm");
  }
  settings.start_world = settings.bundled_worlds ? "town" : "farm";
  start();
}

void Site::start() {
  mud::FileWatcher watch(source_path("data"));
  std::vector<WorldPointer> worlds;
  const mud::Changes found = watch.first_look(settings);
  for (const world::Loaded& loaded : found.worlds) {
    if (!loaded.world) {
      throw std::runtime_error(loaded.report.text());
    }
    worlds.insert(loaded.id == settings.start_world ? worlds.begin() : worlds.end(), loaded.world);
  }
  server = std::make_unique<TestServer>(settings, worlds, ++starts_, home.path("store.db"));
  for (const world::Loaded& loaded : found.worlds) {
    std::ignore = server->core.worlds.news_in(loaded);
  }
  reloader_.emplace(server->core, loader, server->worker, std::move(watch));
}

void Site::restart() {
  server->core.sessions.hang_up_all();
  server->core.saver.write_now();
  reloader_.reset();
  server.reset();
  start();
}

Client& Site::enter(const std::string& name, mud::Role role) {
  Client& client = server->log_in(name, role);
  server->core.players.set_role(*server->core.players.find_connected(name), role);
  client.ask("set width 1000");
  return client;
}

void Site::save(const std::string& name, const std::string& text) {
  home.write("worlds/" + name, text);
  server->wait(2 * mud::Reloader::kBetweenLooks);
}

std::string Site::file(const std::string& name) const {
  return read_file(home.path("worlds/" + name));
}

Files Site::files() const {
  Files all;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(home.path("worlds"))) {
    all[entry.path().lexically_relative(home.path("worlds"))] =
        entry.is_regular_file() ? read_file(entry.path()) : "";
  }
  return all;
}

const world::Hero& Site::hero(const std::string& name) const {
  const mud::Player* one = server->core.players.find_connected(name);
  return one->instance->state().hero(one->id);
}

}  // namespace test
