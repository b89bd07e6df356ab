#include "net/compressor.h"

#include <isa-l/igzip_lib.h>

#include <algorithm>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace net {
namespace {

constexpr std::string_view kZlibHeader = "\x78\x9c";
constexpr std::string_view kEmptyLastBlock{"\x03\x00", 2};
constexpr std::uint32_t kChecksumOfNothing = 1;
/// Working out a piece's own Huffman codes takes as long as the rest of a command. A shorter piece
/// than this gets deflate's fixed ones.
constexpr std::size_t kWorthOwnCodes = 1024;

/// ISA-L rather than zlib, which takes ten times as long over a few lines.
void deflate_alone(std::string& bytes) {
  thread_local std::vector<isal_zstream> scratch(1);
  thread_local std::vector<std::uint8_t> level_buffer(ISAL_DEF_LVL1_DEFAULT);
  thread_local std::vector<std::uint8_t> out;
  // At worst it is stored as it is, with five bytes to each 64 KiB.
  out.resize(std::max(out.size(), bytes.size() + bytes.size() / 1024 + 64));
  isal_zstream& stream = scratch.front();
  isal_deflate_stateless_init(&stream);
  stream.flush = FULL_FLUSH;
  if (bytes.size() < kWorthOwnCodes) {
    isal_deflate_set_hufftables(&stream, nullptr, IGZIP_HUFFTABLE_STATIC);
  } else {
    stream.level = 1;
    stream.level_buf = level_buffer.data();
    stream.level_buf_size = static_cast<std::uint32_t>(level_buffer.size());
  }
  stream.next_in = reinterpret_cast<std::uint8_t*>(bytes.data());
  stream.avail_in = static_cast<std::uint32_t>(bytes.size());
  stream.next_out = out.data();
  stream.avail_out = static_cast<std::uint32_t>(out.size());
  if (isal_deflate_stateless(&stream) != COMP_OK) {
    throw std::logic_error("deflate has outgrown its bound");
  }
  bytes.assign(reinterpret_cast<const char*>(out.data()), stream.total_out);
}

}  // namespace

Compressor::Compressor(std::string& out) : Compressor(kChecksumOfNothing) { out += kZlibHeader; }

void Compressor::compress(std::string& bytes, bool last) {
  if (!bytes.empty()) {
    checksum_ =
        isal_adler32(checksum_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    deflate_alone(bytes);
  }
  if (last) {
    bytes += kEmptyLastBlock;
    for (int shift = 24; shift >= 0; shift -= 8) {
      bytes += static_cast<char>(checksum_ >> shift);
    }
  }
}

}  // namespace net
