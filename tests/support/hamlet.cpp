#include "tests/support/hamlet.h"

#include "mud/host/changes.h"
#include "world/load/load.h"

namespace test {
namespace {

world::Loaded load_hamlet(const std::string& json) {
  world::Loaded loaded = world::load_world("hamlet", {{"hamlet.json", json}});
  if (!loaded.world) {
    throw std::runtime_error(loaded.report.text());
  }
  return loaded;
}

}  // namespace

Hamlet::Hamlet() { crash(); }

void Hamlet::TearDown() { EXPECT_EQ(server->core.env.metrics.faults, 0); }

void Hamlet::crash() {
  EXPECT_EQ(server ? server->core.env.metrics.faults : 0, 0);
  server.reset();
  server.emplace(settings,
                 std::vector{load_hamlet(hamlet_).world, test_world("errand"), test_world("pit")},
                 ++seed_, folder.path("store.db"));
  server->wait({});
}

Client& Hamlet::player(const std::string& name, mud::Role role) {
  Client& client = server->log_in(name);
  greeting = client.read();
  mud::Player& own = *server->core.players.find_connected(name);
  if (role != mud::Role::Player) {
    server->store.set_role(own.id, role);
    server->core.players.set_role(own, role);
  }
  client.ask("set width 1000");
  return client;
}

Client& Hamlet::guest() {
  Client& client = server->connect();
  client.ask_each({"guest", "set width 1000"});
  return client;
}

void Hamlet::quit(Client& client) {
  client.type({"quit"});
  server->wait(2 * mud::OfflineHeroes::kBetweenSweeps);
}

void Hamlet::edit_hamlet(const std::vector<std::pair<std::string, std::string>>& changes) {
  for (const auto& [from, to] : changes) {
    ASSERT_THAT(hamlet_, testing::HasSubstr(from));
    hamlet_ = replaced(hamlet_, from, to);
  }
  mud::apply_changes(server->core, {.worlds = {load_hamlet(hamlet_)}});
  server->core.sessions.end_turn();
}

std::string last_message(Client& client, const std::string& name) {
  std::string last;
  for (const std::string& message : client.gmcp()) {
    last = message.starts_with(name + " ") ? message.substr(name.size() + 1) : last;
  }
  return last;
}

}  // namespace test
