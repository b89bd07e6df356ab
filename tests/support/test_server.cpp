#include "tests/support/test_server.h"

#include "mud/host/takeover.h"
#include "tests/support/files.h"

namespace test {
namespace {

mud::Worlds offered(const std::vector<WorldPointer>& all) {
  mud::Worlds worlds{{}, all.front()};
  for (const WorldPointer& world : all) {
    worlds.by_id.emplace(world->id, world);
  }
  return worlds;
}

}  // namespace

void Client::type(const std::vector<std::string>& lines) {
  for (const std::string& line : lines) {
    if (receiver != nullptr) {
      receiver->receive({net::Input::Kind::Line, line});
    }
  }
  server_.wait({});
  server_.core.sessions.end_turn();
}

std::string Client::ask(const std::string& line) { return ask_each({line}); }

std::string Client::ask_each(const std::vector<std::string>& lines) {
  output_.clear();
  type(lines);
  return read();
}

void Client::drop() {
  if (receiver != nullptr) {
    std::exchange(receiver, nullptr)->on_link_lost(net::DisconnectReason::Broken, "dropped");
  }
  server_.core.sessions.end_turn();
}

std::vector<std::string> Client::gmcp(const std::vector<std::string>& sent) {
  if (receiver != nullptr && !std::exchange(has_gmcp_, true)) {
    receiver->receive({net::Input::Kind::GmcpOn, {}});
  }
  for (const std::string& message : sent) {
    if (receiver != nullptr) {
      receiver->receive({net::Input::Kind::Message, message});
    }
  }
  type({});
  return std::exchange(messages_, {});
}

void Client::prompt(std::string_view text, bool secret) {
  last_prompt = text;
  prompt_is_secret = secret;
  ++prompts;
}

bool TestWorker::post(std::function<void()> job, Report report) {
  if (holding) {
    held_.emplace_back(std::move(job), std::move(report));
    return true;
  }
  if (!reporting) {
    job();
    return true;
  }
  return !refusing && net::ImmediateWorker().post(std::move(job), std::move(report));
}

void TestWorker::release() {
  holding = false;
  for (auto& [job, report] : std::exchange(held_, {})) {
    static_cast<void>(post(std::move(job), std::move(report)));
  }
}

mud::Settings test_settings() {
  mud::Settings settings;
  settings.hash_memory_kib = 8;
  settings.hash_passes = 1;
  settings.commands_per_second = 0;
  settings.logins_per_minute = 0;
  settings.connections_per_address = 0;
  return settings;
}

std::vector<WorldPointer> test_worlds() {
  static const std::vector<WorldPointer> worlds{test_world("green"), test_world("keep"),
                                                test_world("pit")};
  return worlds;
}

const mud::Library& library() {
  static const mud::Library loaded = mud::load_library({.data = source_path("data")});
  return loaded;
}

const mud::VerbTable& verbs() {
  static const TestServer server;
  return server.core.verbs;
}

TestServer::TestServer(const mud::Settings& settings, const std::vector<WorldPointer>& worlds,
                       std::uint64_t seed, const std::string& store_path,
                       std::span<const mud::FeatureEntry> features, bool loads_games)
    : store(store_path, mud::Opener::Command, tables_of(features)),
      chance_{seed},
      core({settings, library(), offered(worlds), store, worker, worker, worker,
            [this] { return chance_.next(); }, features}) {
  core.controls.reload = core.controls.reload_settings = [this] { ++reloads; };
  core.env.clock.follow([this] { return now_; });
  mud::SavedGames saved(store);
  core.worlds.load_editions(saved);
  for (const mud::SavedGame& game :
       loads_games ? saved.shared_games() : std::vector<mud::SavedGame>()) {
    core.loader.load(game);
  }
}

Client& TestServer::resume(const mud::HandOver& handover) {
  restore_players(core, handover);
  Client& client = clients_.emplace_back(*this, "127.0.0.1");
  client.receiver = &resume_session(core, client, handover.clients.at(0).session);
  resume_games(core, handover);
  client.type({});
  return client;
}

Client& TestServer::connect(const std::string& address) {
  Client& client = clients_.emplace_back(*this, address);
  client.receiver = core.connect(client);
  core.sessions.end_turn();
  return client;
}

Client& TestServer::log_in(const std::string& name) {
  Client& client = connect();
  client.ask(name);
  if (client.last_prompt.starts_with("Create")) {
    client.type({"y", kPassword});
  }
  client.type({kPassword});
  return client;
}

Client& TestServer::log_in(const std::string& name, mud::Role role) {
  Client& client = log_in(name);
  store.set_role(store.find(name).value().id, role);
  core.players.find_connected(name)->role = role;
  client.read();
  return client;
}

void TestServer::wait(mud::Time time) {
  const mud::Time until = now_ + time;
  for (auto next = core.env.clock.next_alarm(); next && *next <= until;
       next = core.env.clock.next_alarm()) {
    now_ = std::max(now_, *next);
    core.ring_alarms();
    core.sessions.end_turn();
  }
  now_ = until;
}

std::string TestServer::code_of(const std::string& name) const {
  const mud::Player* player = core.players.find_connected(name);
  return player != nullptr && player->party != nullptr ? player->party->code : "";
}

}  // namespace test
