#pragma once

#include <gmock/gmock.h>

#include <optional>

#include "tests/support/files.h"
#include "tests/support/test_server.h"

namespace test {

/// A server on the worlds hamlet, errand and pit, with a store on disk. No test may cause a fault.
class Hamlet : public testing::Test {
 protected:
  Hamlet();
  void TearDown() override;

  /// Stops with no warning, and starts again. What was done in the last moments is lost.
  void crash();
  /// Logs in, with lines that are not wrapped. What the login shows is left in `greeting`.
  Client& player(const std::string& name, mud::Role role = mud::Role::Player);
  Client& guest();
  /// Quits, and waits until their heroes have gone to disk.
  void quit(Client& client);
  /// Reloads the hamlet with each first text replaced by the second.
  void edit_hamlet(const std::vector<std::pair<std::string, std::string>>& changes);
  [[nodiscard]] std::int64_t count(const char* sql) {
    return server->store.database().integer(sql);
  }

  Scratch folder;
  mud::Settings settings = test_settings();
  std::optional<TestServer> server;
  std::string greeting;

 private:
  std::uint64_t seed_ = 0;
  std::string hamlet_ = read_file(source_path("tests/worlds/hamlet.json"));
};

/// The last of the GMCP messages that have come with this name, without the name.
[[nodiscard]] std::string last_message(Client& client, const std::string& name);

}  // namespace test
