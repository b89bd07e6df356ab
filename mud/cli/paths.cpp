#include "mud/cli/paths.h"

#include <sys/auxv.h>

#include <cstdlib>
#include <filesystem>
#include <stdexcept>

#include "world/load/load.h"
#include "world/load/world_files.h"
#include "world/text/suggest.h"

namespace mud {
namespace {

namespace fs = std::filesystem;

std::string environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): we never set any.
  return value != nullptr ? value : "";
}

fs::path binary_folder() {
  std::error_code error;
  return fs::read_symlink("/proc/self/exe", error).parent_path();
}

}  // namespace

std::string data_folder() {
  std::error_code error;
  fs::path folder = binary_folder();
  if (const fs::path installed = folder.parent_path() / "share/rushlight";
      fs::is_directory(installed / "lang/en", error)) {
    return installed.string();
  }
  // The binary is in build/, or in a folder below it.
  for (int level = 0; level < 3; ++level, folder = folder.parent_path()) {
    if (fs::is_directory(folder / "data/lang/en", error)) {
      return (folder / "data").string();
    }
  }
  return RUSHLIGHT_SOURCE_DATA;
}

std::string usual_config_file() {
  const fs::path prefix = binary_folder().parent_path();
  for (const fs::path& path : {fs::path("./config.ini"), prefix / "etc/rushlight/config.ini",
                               fs::path("/etc/rushlight/config.ini")}) {
    if (std::error_code error; fs::exists(path, error)) {
      return path.string();
    }
  }
  return {};
}

std::string binary_as_started() {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the kernel gives it.
  return fs::absolute(reinterpret_cast<const char*>(getauxval(AT_EXECFN))).string();
}

std::string version() { return RUSHLIGHT_VERSION; }

std::string home_folder() {
  std::string home = environment("HOME");
  if (home.empty()) {
    throw std::runtime_error("HOME is not set; give store.path and any other path in full");
  }
  return home;
}

std::string state_folder() {
  const std::string state = environment("XDG_STATE_HOME");
  return (state.starts_with('/') ? state : home_folder() + "/.local/state") + "/rushlight";
}

world::Stack find_named_world(const std::string& name) {
  const std::string bundled = data_folder() + "/worlds";
  if (std::error_code error; fs::exists(name, error) || error) {
    return world::stack_at(name, bundled);
  }
  for (const std::string& path : world::find_worlds(bundled)) {
    if (world::world_id(path) == name) {
      return {name, {{path, true}}};
    }
  }
  return {world::world_id(name), {}};
}

world::Loaded load_named_world(const std::string& name) {
  const world::Stack stack = find_named_world(name);
  if (!stack.layers.empty()) {
    return world::load_world(stack);
  }
  world::Suggestion suggestion(name);
  for (const std::string& path : world::find_worlds(data_folder() + "/worlds")) {
    suggestion.consider(world::world_id(path));
  }
  world::Loaded missing{.id = stack.id};
  missing.report.add_file_error(name, 0,
                                "no such file, folder or bundled world" + suggestion.hint());
  return missing;
}

}  // namespace mud
