#include "mud/host/dry_run.h"

#include <csignal>
#include <cstdlib>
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

class TemporaryFolder {
 public:
  TemporaryFolder() : path_((fs::temp_directory_path() / "rushlight-XXXXXX").string()) {
    if (mkdtemp(path_.data()) == nullptr) {
      throw std::system_error(errno, std::generic_category(), "cannot make " + path_);
    }
  }
  ~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace

std::string dry_run(const Settings& settings, const std::string& data_folder,
                    const std::string& handover) {
  std::signal(SIGXFSZ, SIG_IGN);
  if (!handover.empty()) {
    require_handover_version(handover);
  }
  Changes found = FileWatcher(data_folder).first_look(settings);
  Endpoints(data_folder, nullptr).load(settings);

  const TemporaryFolder folder;
  const std::string copy = folder.path() + "/store.db";
  if (fs::exists(settings.store_path)) {
    Database original = open_store_as_it_is(settings.store_path);
    require_room_to_migrate(original, settings.store_path, tables_of(all_features()));
    copy_store(original, copy);
  }
  Store store(copy, Opener::Server, tables_of(all_features()));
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
