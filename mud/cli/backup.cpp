#include <sys/stat.h>

#include <cstdio>
#include <filesystem>

#include "mud/cli/configuration.h"
#include "mud/store/store.h"

namespace mud {

int run_backup(const Words& words) {
  const std::optional<Configuration> configuration = configure(words);
  if (!configuration) {
    return kExitBadInput;
  }
  if (configuration->words.size() != 1) {
    throw UsageError("expected the name of one new file");
  }
  const std::string& copy = configuration->words.front();
  const std::string& path = configuration->settings.store_path;
  if (!std::filesystem::exists(path)) {
    throw std::runtime_error("there is no store at " + path);
  }
  if (std::filesystem::exists(copy)) {
    throw std::runtime_error(copy + " exists already, and is left as it is");
  }
  umask(S_IRWXG | S_IRWXO);
  Store store(path);
  try {
    store.database().run("VACUUM INTO ?", {copy});
  } catch (const StoreError& error) {
    std::error_code ignored;
    std::filesystem::remove(copy, ignored);
    throw std::runtime_error("cannot write " + copy + ": " + error.what());
  }
  std::puts(("Backed up to " + copy + ".").c_str());
  return kExitFine;
}

}  // namespace mud
