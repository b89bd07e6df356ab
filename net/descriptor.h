#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace net {

/// An open file, closed at the end. -1 is none.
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
/// From its start. Throws std::system_error.
[[nodiscard]] std::string read_whole(const Descriptor& file);
/// Whether the descriptor stays open in the program that this process becomes.
void keep_across_exec(int number, bool keep);

}  // namespace net
