#pragma once

#include <string>
#include <vector>

#include "tests/support/test_server.h"
#include "world/load/load.h"

namespace test {

/// A yard, and a shed to its north. Each part is members of a JSON object, with no comma after.
struct Farm {
  std::string game;
  std::string yard;
  std::string shed;
  std::string more;  ///< Beside `game` and `rooms`.
  std::string lua;   ///< The file farm.lua.

  [[nodiscard]] std::string json() const;
};

inline constexpr const char* kShared = R"("mode": "shared")";

/// A server with a world "farm" that can be edited: the start world if it is shared, and otherwise
/// an adventure that Ann is playing. She is a builder, and has nothing left to read.
class Farmed {
 public:
  explicit Farmed(const std::string& json, const mud::Settings& settings = test_settings(),
                  const std::string& lua = {});
  explicit Farmed(const Farm& farm) : Farmed(farm.json(), test_settings(), farm.lua) {}

  /// Reloads the farm, and returns what Ann is told. Throws if it has errors.
  std::string save(const std::string& json, const std::string& lua = {});
  /// What Ann is told in that time.
  std::string wait(std::chrono::seconds time);
  /// Logs in, with lines that are not wrapped and nothing left to read.
  Client& player(const std::string& name, mud::Role role = mud::Role::Player);
  /// The game that Ann is in.
  [[nodiscard]] world::State state() const;
  [[nodiscard]] const world::Hero& hero(const std::string& name) const;

  TestServer server;
  Client& ann;
};

/// With warnings and errors in its report.
[[nodiscard]] world::Loaded load_farm(const std::string& json, const std::string& lua = {});

}  // namespace test
