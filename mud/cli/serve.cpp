#include "mud/cli/configuration.h"
#include "mud/cli/paths.h"
#include "mud/server/daemon.h"

namespace mud {

int run_serve(const Words& words) {
  const std::optional<Configuration> configuration = configure(words);
  if (!configuration) {
    return kExitBadInput;
  }
  if (!configuration->words.empty()) {
    throw UsageError("unexpected " + world::quote(configuration->words.front()));
  }
  run_daemon(configuration->settings, data_folder());
  return kExitFine;
}

}  // namespace mud
