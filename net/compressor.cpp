#include "net/compressor.h"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <new>

namespace net {
namespace {

// These settings take 39 KB a stream, where zlib's defaults take 268 KB.
constexpr int kWindowBits = 12;
constexpr int kMemoryLevel = 5;
constexpr std::string_view kZlibHeader = "\x78\x9c";
constexpr std::uint32_t kChecksumOfNothing = 1;

}  // namespace

Compressor::Compressor(std::string& out) : Compressor(kChecksumOfNothing) { out += kZlibHeader; }

Compressor::Compressor(std::uint32_t checksum)
    : stream_(std::make_unique<z_stream>()), checksum_(checksum) {
  if (deflateInit2(stream_.get(), Z_DEFAULT_COMPRESSION, Z_DEFLATED, -kWindowBits, kMemoryLevel,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
}

Compressor::~Compressor() { deflateEnd(stream_.get()); }

std::string Compressor::compress(std::string_view bytes, bool last) {
  std::string out;
  if (!bytes.empty()) {
    stream_->next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream_->avail_in = static_cast<uInt>(bytes.size());
    checksum_ = static_cast<std::uint32_t>(adler32(checksum_, stream_->next_in, stream_->avail_in));
  }
  std::array<char, 4096> piece{};
  do {
    stream_->next_out = reinterpret_cast<Bytef*>(piece.data());
    stream_->avail_out = piece.size();
    deflate(stream_.get(), last ? Z_FINISH : Z_SYNC_FLUSH);
    out.append(piece.data(), piece.size() - stream_->avail_out);
  } while (stream_->avail_out == 0);
  for (int shift = 24; last && shift >= 0; shift -= 8) {
    out += static_cast<char>(checksum_ >> shift);
  }
  return out;
}

}  // namespace net
