#include "net/descriptor.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace net {

Descriptor::~Descriptor() {
  if (number_ >= 0) {
    close(number_);
  }
}

Descriptor memory_file(std::string_view bytes) {
  Descriptor file(memfd_create("rushlight", MFD_CLOEXEC));
  for (bool well = file.get() >= 0; !well || !bytes.empty();) {
    if (!well) {
      throw std::system_error(errno, std::generic_category(), "cannot write a file in memory");
    }
    const ssize_t count = write(file.get(), bytes.data(), bytes.size());
    well = count >= 0;
    bytes.remove_prefix(well ? static_cast<std::size_t>(count) : 0);
  }
  return file;
}

std::string read_whole(const Descriptor& file) {
  std::string bytes;
  std::array<char, 65536> block{};
  while (const ssize_t count =
             pread(file.get(), block.data(), block.size(), static_cast<off_t>(bytes.size()))) {
    if (count < 0) {
      throw std::system_error(errno, std::generic_category(), "cannot read a file in memory");
    }
    bytes.append(block.data(), static_cast<std::size_t>(count));
  }
  return bytes;
}

void keep_across_exec(int number, bool keep) { fcntl(number, F_SETFD, keep ? 0 : FD_CLOEXEC); }

}  // namespace net
