#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct z_stream_s;

namespace net {

/// One zlib stream, for MCCP2. Each piece is flushed, and the header and checksum are written here,
/// so that after a restart a new Compressor can continue the stream from its checksum.
class Compressor {
 public:
  /// Begins a stream, and appends its header.
  explicit Compressor(std::string& out);
  explicit Compressor(std::uint32_t checksum);
  ~Compressor();
  Compressor(const Compressor&) = delete;
  Compressor& operator=(const Compressor&) = delete;

  /// With `last`, ends the stream.
  [[nodiscard]] std::string compress(std::string_view bytes, bool last);
  [[nodiscard]] std::uint32_t checksum() const { return checksum_; }

 private:
  std::unique_ptr<z_stream_s> stream_;
  std::uint32_t checksum_;
};

}  // namespace net
