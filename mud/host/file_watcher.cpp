#include "mud/host/file_watcher.h"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "mud/base/log.h"
#include "world/analysis/lint.h"
#include "world/load/world_files.h"

namespace mud {
namespace {

std::string world_stamp(const std::string& path) {
  world::Report ignored;
  return path + stamp_of(world::list_world_files(path, ignored));
}

std::string library_stamp(const LibraryPaths& paths) {
  namespace fs = std::filesystem;
  std::vector<std::string> files{paths.banner, paths.motd, paths.help};
  for (const std::string& folder : {paths.data + "/lang", paths.data + "/help", paths.help}) {
    std::error_code error;
    for (fs::recursive_directory_iterator at(folder, error), end; !error && at != end;
         at.increment(error)) {
      files.push_back(at->path().string());
    }
  }
  return stamp_of(files);
}

/// Whether the entries of a folder, which were each loaded as a world, make far better sense as
/// one.
bool are_parts_of_one(const std::string& folder, const world::Stacks& stacks,
                      const std::vector<world::Loaded>& each) {
  std::size_t errors = 0;
  for (const world::Loaded& loaded : each) {
    errors += stacks.by_id.at(loaded.id).layers.front().path.starts_with(folder)
                  ? loaded.report.count_errors()
                  : 0;
  }
  if (errors == 0) {
    return false;
  }
  const world::Loaded whole = world::load_world(folder);
  return whole.counts.rooms > 0 && whole.report.count_errors() * 2 < errors;
}

std::string home_of(const Settings& settings) {
  return settings.worlds_dir.empty() ? settings.built_dir : settings.worlds_dir;
}

std::runtime_error own_folder_fault(const std::string& folder) {
  return std::runtime_error("worlds.dir is " + folder + ", whose files make up one world, " +
                            world::quote(world::world_id(folder)) +
                            "; it must be the folder that holds that one");
}

}  // namespace

std::string stamp_of(const std::vector<std::string>& files) {
  std::string stamp;
  for (const std::string& file : files) {
    struct stat status {};
    stat(file.c_str(), &status);
    stamp += file;
    for (const long number : {static_cast<long>(status.st_ino), status.st_size,
                              status.st_ctim.tv_sec, status.st_ctim.tv_nsec}) {
      stamp += fmt::format(" {}", number);
    }
  }
  return stamp;
}

bool FileWatcher::Stamps::is_due(const std::string& now, bool everything) {
  const bool settled = std::exchange(seen, now) == now;
  return everything || (settled && now != loaded);
}

world::Stacks FileWatcher::find_stacks(const Settings& settings) {
  std::vector<world::Layer> folders;
  if (!settings.worlds_dir.empty()) {
    folders.push_back({settings.worlds_dir});
  }
  if (std::error_code ignored;
      std::filesystem::is_directory(settings.built_dir, ignored) &&
      !std::filesystem::equivalent(settings.built_dir, settings.worlds_dir, ignored)) {
    folders.push_back({settings.built_dir});
  }
  if (settings.bundled_worlds && !data_folder_.empty()) {
    folders.push_back({data_folder_ + "/worlds", true});
  }
  const std::map<std::string, KnownLayer> before = std::exchange(layers_, {});
  world::Stacks stacks = world::find_stacks(folders, [&](const std::string& path) {
    const std::string stamp = world_stamp(path);
    const KnownLayer* known = world::find_in(before, path);
    return (layers_[path] = known != nullptr && known->stamp == stamp
                                ? *known
                                : KnownLayer{stamp, world::extended_at(path)})
        .extends;
  });
  if (only_) {
    stacks.by_id[only_->id] = *only_;
  }
  return stacks;
}

std::string FileWatcher::stack_stamp(const world::Stack& stack) const {
  std::string stamp;
  for (const world::Layer& layer : stack.layers) {
    const KnownLayer* known = world::find_in(layers_, layer.path);
    stamp += known != nullptr ? known->stamp : world_stamp(layer.path);
  }
  return stamp;
}

void FileWatcher::remember(const world::Loaded& loaded) {
  world::edit::Workplace& workplace = worlds_[loaded.id].workplace;
  workplace.diagnostics = loaded.diagnostics();
  if (loaded.world) {
    workplace.world = loaded.world;
    workplace.copies = world::edit::draft_copies_of(loaded);
    workplace.set_aside = loaded.set_aside;
  }
}

void FileWatcher::note_saved(const world::Loaded& loaded) {
  remember(loaded);
  worlds_[loaded.id].saved =
      loaded.set_aside.empty() ? hash_of(loaded.sources) : loaded.hash_as_read;
}

void FileWatcher::load(const world::Stack& stack, const std::string& stamp, bool at_once,
                       Changes& changes) {
  Watched& watched = worlds_[stack.id];
  if (world::Report ignored; watched.saved && std::exchange(watched.saved, {}) ==
                                                  hash_of(world::read_stack(stack, ignored))) {
    watched.stamps.loaded = stamp;
    return;
  }
  world::Loaded loaded = world::edit::load_around_drafts(stack, watched.workplace.copies);
  std::string now;
  for (const world::Layer& layer : stack.layers) {
    now += world_stamp(layer.path);
  }
  // If the files moved while they were being read, a later look reads them again.
  if (at_once || now == stamp) {
    watched.stamps.loaded = stamp;
    if (loaded.world) {
      lint(loaded);
    }
    remember(loaded);
    changes.worlds.push_back(std::move(loaded));
  }
}

void FileWatcher::look_at_worlds(const Settings& settings, bool everything, Changes& changes) {
  const std::string& folder = settings.worlds_dir;
  if (refused_dir_.starts_with(folder) && !folder.empty() && refused_dir_ == world_stamp(folder)) {
    throw own_folder_fault(folder);
  }
  const bool is_new = !folder.empty() && folder != checked_dir_;
  const std::map<std::string, Watched> before = is_new ? worlds_ : std::map<std::string, Watched>();
  everything = everything || is_new;
  const world::Stacks stacks = find_stacks(settings);
  changes.clashes = stacks.clashes;
  std::erase_if(worlds_, [&](auto& entry) {
    if (stacks.by_id.contains(entry.first) ||
        !worlds_.at(entry.first).stamps.is_due("", everything)) {
      return false;
    }
    changes.removed.push_back(entry.first);
    return true;
  });
  // The operator's come first: loading takes more memory than it keeps, and theirs may be large.
  for (const bool bundled : {false, true}) {
    for (const auto& [id, stack] : stacks.by_id) {
      if (stack.layers.empty() || stack.layers.front().is_bundled != bundled) {
        continue;
      }
      if (everything) {
        worlds_[id].saved.reset();
      }
      if (const std::string stamp = stack_stamp(stack);
          worlds_[id].stamps.is_due(stamp, everything)) {
        load(stack, stamp, everything, changes);
      }
    }
  }
  if (is_new && are_parts_of_one(folder, stacks, changes.worlds)) {
    refused_dir_ = world_stamp(folder);
    worlds_ = before;
    changes = {};
    throw own_folder_fault(folder);
  }
  checked_dir_ = folder;
}

world::edit::Workplace FileWatcher::workplace(const Settings& settings, const std::string& id,
                                              Changes& changes) {
  const world::Stack stack = find_stacks(settings).by_id[id];
  if (stack.layers.empty() || (only_ && only_->id != id)) {
    return {};
  }
  if (const std::string stamp = stack_stamp(stack); stamp != worlds_[id].stamps.loaded) {
    load(stack, stamp, true, changes);
  }
  world::edit::Workplace workplace = worlds_[id].workplace;
  workplace.stack = stack;
  workplace.home = only_ ? "" : home_of(settings);
  workplace.is_start = id == settings.start_world;
  return workplace;
}

world::edit::Workplace FileWatcher::new_workplace(const Settings& settings, const std::string& id) {
  if (only_ || home_of(settings).empty() || find_stacks(settings).by_id.contains(id)) {
    return {};
  }
  return {{id, {{(std::filesystem::path(home_of(settings)) / id).string()}}}};
}

void FileWatcher::look_at_library(const Settings& settings, bool everything, Changes& changes) {
  const LibraryPaths paths{data_folder_, settings.help_dir, settings.banner, settings.motd};
  if (const std::string stamp = library_stamp(paths); library_.is_due(stamp, everything)) {
    library_.loaded = stamp;
    changes.library = load_library(paths);
    if (!changes.library->languages.contains(settings.language)) {
      std::string codes;
      for (const auto& [code, language] : changes.library->languages) {
        codes.append(codes.empty() ? "" : ", ").append(code);
      }
      throw std::runtime_error("server.language must be one of " + codes + ", not " +
                               world::quote(settings.language));
    }
  }
}

Changes FileWatcher::first_look(const Settings& settings) {
  Changes found = look(settings, true);
  if (!found.faults.empty()) {
    throw std::runtime_error(found.faults.front());
  }
  for (const std::string& clash : found.clashes) {
    log(Level::Error, clash);
  }
  return found;
}

Changes FileWatcher::look(const Settings& settings, bool everything) {
  Changes changes;
  for (const auto part : {&FileWatcher::look_at_worlds, &FileWatcher::look_at_library}) {
    try {
      (this->*part)(settings, everything, changes);
    } catch (const std::runtime_error& error) {
      changes.faults.emplace_back(error.what());
    }
  }
  // A fault that lasts is told once.
  for (const auto& [standing, found] : {std::pair(&standing_faults_, &changes.faults),
                                        std::pair(&standing_clashes_, &changes.clashes)}) {
    if (std::exchange(*standing, *found) == *found && !everything) {
      found->clear();
    }
  }
  return changes;
}

}  // namespace mud
