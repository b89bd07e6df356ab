#pragma once

#include <array>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace mud {

/// Puts a string together from many short pieces, at a fraction of std::string's cost for each.
class Buffer {
 public:
  Buffer() = default;
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;

  Buffer& operator+=(char c) {
    *open(size_, 1) = c;
    return *this;
  }
  Buffer& operator+=(std::string_view text) {
    insert(size_, text);
    return *this;
  }
  void insert(std::size_t at, std::string_view text) {
    if (!text.empty()) {
      std::memcpy(open(at, text.size()), text.data(), text.size());
    }
  }
  void insert_spaces(std::size_t at, std::size_t count) {
    if (count > 0) {
      std::memset(open(at, count), ' ', count);
    }
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::string str() const { return {data_, size_}; }

 private:
  /// Inserts `count` unwritten bytes at `at`, and returns a pointer to them.
  [[gnu::always_inline]] char* open(std::size_t at, std::size_t count) {
    const std::size_t after = size_ - at;
    if (size_ + count > room_) {
      grow(size_ + count);
    }
    if (after > 0) {
      std::memmove(data_ + at + count, data_ + at, after);
    }
    size_ += count;
    return data_ + at;
  }

  [[gnu::noinline]] void grow(std::size_t least) {
    std::vector<char> larger(room_ = 2 * least);
    std::memcpy(larger.data(), data_, size_);
    data_ = (large_ = std::move(larger)).data();
  }

  std::array<char, 1024> small_;
  std::vector<char> large_;
  char* data_ = small_.data();
  std::size_t size_ = 0;
  std::size_t room_ = small_.size();
};

}  // namespace mud
