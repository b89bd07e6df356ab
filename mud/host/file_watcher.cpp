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
bool are_parts_of_one(const std::string& folder, const std::map<std::string, std::string>& paths,
                      const std::vector<world::Loaded>& each) {
  std::size_t errors = 0;
  for (const world::Loaded& loaded : each) {
    errors += paths.at(loaded.id).starts_with(folder) ? loaded.report.count_errors() : 0;
  }
  if (errors == 0) {
    return false;
  }
  const world::Loaded whole = world::load_world(folder);
  return whole.counts.rooms > 0 && whole.report.count_errors() * 2 < errors;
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

std::map<std::string, std::string> FileWatcher::find_paths(
    const Settings& settings, std::vector<std::string>& clashes) const {
  std::map<std::string, std::string> paths;
  for (const std::string& folder :
       {settings.worlds_dir, settings.bundled_worlds ? data_folder_ + "/worlds" : ""}) {
    std::map<std::string, std::string> here;
    for (const std::string& path :
         folder.empty() ? std::vector<std::string>() : world::find_worlds(folder)) {
      if (const auto [first, added] = here.emplace(world::world_id(path), path); !added) {
        clashes.push_back(path + " has the id of another world beside it, so neither is loaded");
        first->second.clear();
      }
    }
    paths.merge(here);
  }
  return paths;
}

void FileWatcher::look_at_worlds(const Settings& settings, bool everything, Changes& changes) {
  const std::string& folder = settings.worlds_dir;
  if (refused_dir_.starts_with(folder) && !folder.empty() && refused_dir_ == world_stamp(folder)) {
    throw own_folder_fault(folder);
  }
  const bool is_new = !folder.empty() && folder != checked_dir_;
  const std::map<std::string, Stamps> before = is_new ? worlds_ : std::map<std::string, Stamps>();
  everything = everything || is_new;
  const std::map<std::string, std::string> paths = find_paths(settings, changes.clashes);
  std::erase_if(worlds_, [&](auto& entry) {
    if (paths.contains(entry.first) || !worlds_.at(entry.first).is_due("", everything)) {
      return false;
    }
    changes.removed.push_back(entry.first);
    return true;
  });
  // The operator's come first: loading takes more memory than it keeps, and theirs may be large.
  std::vector<std::pair<std::string, std::string>> in_order(paths.begin(), paths.end());
  std::stable_partition(in_order.begin(), in_order.end(),
                        [&](const auto& entry) { return !entry.second.starts_with(data_folder_); });
  for (const auto& [id, path] : in_order) {
    if (path.empty()) {
      continue;
    }
    const std::string stamp = world_stamp(path);
    if (Stamps& stamps = worlds_[id]; stamps.is_due(stamp, everything)) {
      world::Loaded loaded = world::load_world(path);
      // If the files moved while they were being read, a later look reads them again.
      if (everything || world_stamp(path) == stamp) {
        stamps.loaded = stamp;
        if (loaded.world) {
          lint(loaded);
        }
        changes.worlds.push_back(std::move(loaded));
      }
    }
  }
  if (is_new && are_parts_of_one(folder, paths, changes.worlds)) {
    refused_dir_ = world_stamp(folder);
    worlds_ = before;
    changes = {};
    throw own_folder_fault(folder);
  }
  checked_dir_ = folder;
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
