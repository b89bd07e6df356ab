#include <fmt/core.h>

#include <fstream>
#include <span>

#include "scripts/keys/outputs.h"
#include "world/model/contains.h"
#include "world/text/text_file.h"

namespace world::keys {

void Reachable::add(const Type& type) {
  if (type.shape != nullptr && !contains(shapes, type.shape)) {
    shapes.push_back(type.shape);
    for (const std::span<const Key> group : type.shape->groups) {
      for (const Key& key : group) {
        add(key.type);
      }
    }
  } else if (type.alternatives != nullptr && !contains(unions, type.alternatives)) {
    unions.push_back(type.alternatives);
    for (const Type& alternative : type.alternatives->types) {
      add(alternative);
    }
  }
}

}  // namespace world::keys

int main(int count, char** arguments) try {
  constexpr std::size_t kMostBytes = 1UL << 20U;
  const std::vector<std::string> words(arguments + 1, arguments + count);
  if (words.size() != 2 || (words[0] != "check" && words[0] != "write")) {
    throw std::runtime_error("usage: rushlight_keys check|write SOURCE_FOLDER");
  }
  const std::string reference = words[1] + "/docs/world-keys.md";
  for (const auto& [path, text] :
       {std::pair(words[1] + "/data/schema/world.schema.json", world::keys::json_schema()),
        std::pair(words[1] + "/data/schema/rushlight.lua", world::keys::lua_annotations()),
        std::pair(reference,
                  world::keys::with_tables(world::read_text_file(reference, kMostBytes)))}) {
    if (words[0] == "check" && world::read_text_file(path, kMostBytes) != text) {
      throw std::runtime_error(path + " is not what world/keys/ says; run scripts/update-keys");
    }
    if (words[0] == "write" && !(std::ofstream(path) << text).flush()) {
      throw std::runtime_error("cannot write " + path);
    }
  }
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
