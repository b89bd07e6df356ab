#include <cstdio>

#include "mud/cli/configuration.h"
#include "mud/cli/paths.h"
#include "mud/cli/subcommands.h"
#include "mud/host/daemon.h"
#include "mud/host/dry_run.h"
#include "world/load/report.h"

namespace mud {

int run_serve(const Words& words) {
  const std::optional<Configuration> configuration =
      configure(words, {{"dry-run", false}, {"handover"}});
  if (!configuration) {
    return kExitBadInput;
  }
  const CommandLine& rest = configuration->rest;
  if (!rest.words.empty()) {
    throw UsageError("unexpected " + world::quote(rest.words.front()));
  }
  if (rest.has("dry-run")) {
    const std::string handover = rest.has("handover") ? rest.flags.at("handover") : "";
    std::puts(dry_run(configuration->settings, data_folder(), handover).c_str());
    return kExitFine;
  }
  if (rest.has("handover")) {
    throw UsageError("--handover goes with --dry-run");
  }
  Words command{binary_as_started(), "serve"};
  command.insert(command.end(), words.begin(), words.end());
  run_daemon({configuration->settings, data_folder(), version(), command,
              [words](const Settings& current) { return reconfigure(words, current); }});
  return kExitFine;
}

}  // namespace mud
