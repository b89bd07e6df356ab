#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "mud/host/reloader.h"
#include "tests/support/files.h"
#include "tests/support/test_server.h"

namespace test {

using Files = std::map<std::string, std::string>;

/// A shared world "farm" of a yard and a shed, with a lamp and a dog.
[[nodiscard]] Files farm_files();

/// A server whose worlds are real files, in the folder "worlds" of a Scratch.
class Site {
 public:
  /// If there is no "farm/...", the bundled worlds are on, and the start is the town.
  explicit Site(const Files& files = farm_files());

  /// Logs in, with lines that are not wrapped and nothing left to read.
  Client& enter(const std::string& name, mud::Role role = mud::Role::Builder);
  /// Saves the games, and starts a new server on the same store and files.
  void restart();
  /// Saves a file as an editor would, and gives the server time to notice.
  void save(const std::string& name, const std::string& text);
  [[nodiscard]] std::string file(const std::string& name) const;
  /// All that is in the folder, hidden files too.
  [[nodiscard]] Files files() const;
  [[nodiscard]] const world::Hero& hero(const std::string& name) const;

  Scratch home;
  mud::Settings settings = test_settings();
  std::unique_ptr<TestServer> server;
  TestWorker loader;

 private:
  void start();

  std::optional<mud::Reloader> reloader_;
  std::uint64_t starts_ = 0;
};

}  // namespace test
