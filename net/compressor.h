#pragma once

#include <cstdint>
#include <string>

namespace net {

/// One zlib stream, for MCCP2. No piece refers to those before it, so all that a stream has to
/// remember, even across a restart, is its checksum.
class Compressor {
 public:
  /// Begins a stream, and appends its header.
  explicit Compressor(std::string& out);
  explicit Compressor(std::uint32_t checksum) : checksum_(checksum) {}

  /// Replaces the bytes with the stream's next piece. With `last`, ends the stream.
  void compress(std::string& bytes, bool last);
  [[nodiscard]] std::uint32_t checksum() const { return checksum_; }

 private:
  std::uint32_t checksum_;
};

}  // namespace net
