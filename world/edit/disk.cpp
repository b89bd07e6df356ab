#include "world/edit/disk.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <list>
#include <memory>
#include <system_error>

#include "world/edit/note.h"
#include "world/load/world_files.h"
#include "world/text/text_file.h"

namespace world::edit {
namespace {

namespace fs = std::filesystem;

void require_done(bool worked, const Replacement& file, int error = errno) {
  if (!worked) {
    throw Refused("unwritable",
                  {{"file", file.name}, {"why", std::generic_category().message(error)}});
  }
}

fs::path real_path_of(const Replacement& file) {
  std::error_code error;
  fs::path real = fs::weakly_canonical(fs::absolute(file.path), error);
  const fs::path folder = error ? "" : fs::weakly_canonical(fs::absolute(file.folder), error);
  require_done(!error, file, error.value());
  if (!real.string().starts_with((folder / "").string()) || fs::is_symlink(real, error)) {
    throw Refused("outside", {{"file", file.name}});
  }
  return real;
}

void sync_folder(const fs::path& folder) {
  if (const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
      descriptor >= 0) {
    fsync(descriptor);
    close(descriptor);
  }
}

/// A replacement that is ready to be made. Unless it is made, it leaves nothing behind.
class Staged {
 public:
  explicit Staged(const Replacement& file) : file_(file), target_(real_path_of(file)) {}
  ~Staged() {
    std::error_code ignored;
    fs::remove(temporary_, ignored);
    // These go only if they are empty.
    std::for_each(made_.rbegin(), made_.rend(),
                  [&](const fs::path& one) { fs::remove(one, ignored); });
  }
  Staged(const Staged&) = delete;
  Staged& operator=(const Staged&) = delete;

  void write() {
    struct stat old {};
    const bool exists = stat(target_.c_str(), &old) == 0;
    const bool may_write = !exists || access(target_.c_str(), W_OK) == 0;
    require_done(may_write, file_);
    if (!file_.after) {
      return;
    }
    make_folder(target_.parent_path());
    // A hidden file is no part of a world.
    temporary_ = target_.parent_path() /
                 ("." + target_.filename().string() + "." + std::to_string(getpid()));
    unlink(temporary_.c_str());
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> out(std::fopen(temporary_.c_str(), "wxe"),
                                                              std::fclose);
    const std::string& bytes = *file_.after;
    const bool worked = out &&
                        std::fwrite(bytes.data(), 1, bytes.size(), out.get()) == bytes.size() &&
                        std::fflush(out.get()) == 0 && fsync(fileno(out.get())) == 0;
    require_done(worked, file_);
    // Only root can give a file away, but its group may still be kept.
    if (exists && fchown(fileno(out.get()), old.st_uid, old.st_gid) != 0) {
      std::ignore = fchown(fileno(out.get()), static_cast<uid_t>(-1), old.st_gid);
    }
    if (exists) {
      fchmod(fileno(out.get()), old.st_mode & 0777U);
    }
  }

  void require_unchanged() const {
    std::optional<std::string> now;
    try {
      now = read_bytes(target_, kMostFileBytes);
    } catch (const TextFileError&) {
      now = fs::exists(target_) ? std::optional<std::string>("") : std::nullopt;
    }
    if (now != file_.before) {
      throw Refused("changed_on_disk", {{"file", file_.name}});
    }
  }

  void make() {
    const bool worked = (file_.after ? std::rename(temporary_.c_str(), target_.c_str())
                                     : unlink(target_.c_str())) == 0;
    require_done(worked, file_);
    if (!file_.after) {
      made_.push_back(target_.parent_path());
    }
  }

  void sync() const { sync_folder(target_.parent_path()); }

 private:
  void make_folder(const fs::path& folder) {
    if (std::error_code error; !fs::exists(folder, error)) {
      make_folder(folder.parent_path());
      fs::create_directory(folder, error);
      require_done(!error, file_, error.value());
      made_.push_back(folder);
    }
  }

  const Replacement& file_;
  fs::path target_;
  fs::path temporary_;
  std::vector<fs::path> made_;  ///< Folders that are there only for this file.
};

}  // namespace

void replace_files(const std::vector<Replacement>& files) {
  std::list<Staged> all;
  for (const Replacement& file : files) {
    // The list is destroyed from its front, and a folder must outlast the later files in it.
    all.emplace_front(file).write();
  }
  for (const Staged& one : all) {
    one.require_unchanged();
  }
  std::for_each(all.rbegin(), all.rend(), [](Staged& one) { one.make(); });
  // Waiting for the disk between the moves would give a crash time to come between them.
  for (const Staged& one : all) {
    one.sync();
  }
}

}  // namespace world::edit
