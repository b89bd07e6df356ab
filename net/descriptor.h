#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace net {

/// Owns a file descriptor, and closes it on destruction. -1 is none.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

/// A file with no name that lives in memory. Throws std::system_error.
[[nodiscard]] Descriptor memory_file(std::string_view bytes);
/// Reads the whole file from its start. Throws std::system_error.
[[nodiscard]] std::string read_whole(const Descriptor& file);
/// Sets whether the descriptor stays open across exec.
void keep_across_exec(int number, bool keep);

}  // namespace net
