#include "mud/host/dry_run.h"

#include <csignal>
#include <filesystem>

#include "mud/base/log.h"
#include "mud/host/endpoints.h"
#include "mud/host/feature_list.h"
#include "mud/host/file_watcher.h"
#include "mud/host/first_worlds.h"
#include "mud/host/handover.h"
#include "mud/store/store.h"
#include "net/address.h"
#include "world/load/report.h"
#include "world/play/apply.h"

namespace mud {

namespace {

namespace fs = std::filesystem;

/// A copy, migrated and checked as the server would. A restart in place is tried on a large store
/// itself if that needs no migration, so as to take no longer for its size; nothing is written.
Database store_to_try(const std::string& path, bool is_restart) {
  const std::vector<FeatureTables> features = tables_of(all_features());
  if (!fs::exists(path)) {
    return open_store(std::string(Store::kInMemory), Opener::Command, features);
  }
  Database original = open_store_as_it_is(path);
  if (is_restart && is_large(original) && is_up_to_date(original, features)) {
    original.run("BEGIN");  // So that the running server's writes do not show.
    return original;
  }
  require_room_to_migrate(original, path, features);
  return open_copy_of_store(path, features);
}

}  // namespace

std::string dry_run(const Settings& settings, const std::string& data_folder,
                    const std::string& handover) {
  std::signal(SIGXFSZ, SIG_IGN);
  if (!handover.empty()) {
    require_handover_version(handover);
  }
  Changes found = FileWatcher(data_folder).first_look(settings);
  Endpoints(data_folder, nullptr, nullptr).load(settings);

  Store store(store_to_try(settings.store_path, !handover.empty()));
  SavedGames saved(store);
  const Worlds worlds = first_worlds(found.worlds, settings.start_world, saved);
  for (const auto& [id, shared] : saved.worlds_played()) {
    if (!worlds.find_even_removed(id)) {
      throw std::runtime_error(
          "the world " + world::quote(id) +
          " has saved games, but neither its files nor its last good copy load");
    }
  }
  for (const SavedGame& one : saved.shared_games()) {
    try {
      world::Game game = world::open_parts(one.parts);
      world::apply(*worlds.find_even_removed(one.world), game, world::action::Reopen{});
    } catch (const std::exception& error) {
      throw std::runtime_error("the saved game of " + world::quote(one.world) +
                               " would be set aside: " + error.what());
    }
  }
  return ready_line(settings.store_path);
}

std::string ready_line(const std::string& store_path) {
  return "Ready to serve the store " + fs::weakly_canonical(store_path).string() + ".";
}

}  // namespace mud
