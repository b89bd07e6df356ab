#include "tests/support/test_realm.h"

#include "mud/server/recall.h"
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
  realm_.wait({});
  realm_.realm.end_turn();
}

std::string Client::ask(const std::string& line) {
  output_.clear();
  type({line});
  return read();
}

void Client::drop() {
  if (receiver != nullptr) {
    std::exchange(receiver, nullptr)->lose_link(net::Loss::Broken, "dropped");
  }
  realm_.realm.end_turn();
}

std::vector<std::string> Client::gmcp(const std::vector<std::string>& sent) {
  if (receiver != nullptr && !std::exchange(has_gmcp_, true)) {
    receiver->receive({net::Input::Kind::MessagesOn, {}});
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

TestRealm::TestRealm(const mud::Settings& settings, const std::vector<WorldPointer>& worlds,
                     std::uint64_t seed, const std::string& store_path)
    : store(store_path),
      chance_{seed},
      realm(settings, library(), offered(worlds), {store, worker, worker},
            [this] { return chance_.next(); }) {
  realm.reload = [this] { ++reloads; };
  realm.reload_settings = realm.reload;
  realm.clock.follow([this] { return now_; });
  for (const mud::SavedGame& game : mud::SavedGames(store).shared_games()) {
    revive(realm, game);
  }
}

Client& TestRealm::connect(const std::string& address) {
  Client& client = clients_.emplace_back(*this, address);
  client.receiver = realm.connect(client);
  realm.end_turn();
  return client;
}

Client& TestRealm::log_in(const std::string& name) {
  Client& client = connect();
  client.ask(name);
  if (client.last_prompt.starts_with("Create")) {
    client.type({"y", kPassword});
  }
  client.type({kPassword});
  return client;
}

Client& TestRealm::log_in(const std::string& name, mud::Role role) {
  Client& client = log_in(name);
  store.set_role(store.find(name).value().id, role);
  realm.roster.find_connected(name)->role = role;
  client.read();
  return client;
}

void TestRealm::wait(mud::Time time) {
  const mud::Time until = now_ + time;
  for (auto next = realm.clock.next_alarm(); next && *next <= until;
       next = realm.clock.next_alarm()) {
    now_ = std::max(now_, *next);
    realm.ring_alarms();
    realm.end_turn();
  }
  now_ = until;
}

std::string TestRealm::code_of(const std::string& name) const {
  const mud::Player* player = realm.roster.find_connected(name);
  return player != nullptr && player->party != nullptr ? player->party->code : "";
}

}  // namespace test
