

#include <cstdio>
#include <filesystem>

#include "mud/cli/configuration.h"
#include "mud/store/schema.h"

namespace mud {

int run_backup(const Words& words) {
  const std::optional<Configuration> configuration = configure(words);
  if (!configuration) {
    return kExitBadInput;
  }
  if (configuration->rest.words.size() != 1) {
    throw UsageError("expected the name of one new file");
  }
  const std::string& copy = configuration->rest.words.front();
  const std::string& path = configuration->settings.store_path;
  if (!std::filesystem::exists(path)) {
    throw std::runtime_error("there is no store at " + path);
  }
  if (std::filesystem::exists(copy)) {
    throw std::runtime_error(copy + " exists already, and is left as it is");
  }
  Database database = open_store_as_it_is(path);
  copy_store(database, copy);
  std::puts(("Backed up to " + copy + ".").c_str());
  return kExitFine;
}

}  // namespace mud
