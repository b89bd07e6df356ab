#pragma once

// What is made from the table of keys.

#include <string>
#include <string_view>
#include <vector>

#include "world/keys/keys.h"

namespace world::keys {

/// All that a world file can contain, in the order first met.
struct Reachable {
  Reachable() { add(object(kFile)); }

  std::vector<const Shape*> shapes;
  std::vector<const Union*> unions;

 private:
  void add(const Type& type);
};

[[nodiscard]] std::string json_schema();
[[nodiscard]] std::string lua_annotations();
/// The page, with a fresh table after each `<!-- keys: NAME -->`. Throws std::runtime_error if a
/// kind of object has no such mark.
[[nodiscard]] std::string with_tables(std::string_view page);

}  // namespace world::keys
