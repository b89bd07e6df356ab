#include "mud/store/lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

#include "mud/store/database.h"

namespace mud {

// A file of its own: closing any descriptor of the store would drop SQLite's locks on it.
ServerLock::ServerLock(const std::string& store_path)
    : file_(open((std::filesystem::weakly_canonical(store_path).string() + "-lock").c_str(),
                 O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
  if (file_.get() < 0 || flock(file_.get(), LOCK_EX | LOCK_NB) != 0) {
    throw StoreError(errno == EWOULDBLOCK ? "another server is using it"
                                          : std::generic_category().message(errno));
  }
}

}  // namespace mud
