#include "net/compressor.h"

#include <gtest/gtest.h>
#include <zlib.h>

#include "tests/support/files.h"
#include "world/play/dice.h"

namespace net {
namespace {

TEST(Compressor, ZlibReadsEachPieceAsSoonAsItComes) {
  const std::string prose = test::read_file(test::source_path("docs/playing.md"));
  world::Dice dice{3};
  std::string wire;
  Compressor compressor(wire);
  z_stream inflater{};
  ASSERT_EQ(inflateInit(&inflater), Z_OK);
  for (int left = 300; left-- > 0;) {
    std::string piece(dice.next() % (1U << (dice.next() % 19)), ' ');
    const std::uint64_t sort = dice.next() % 3;
    for (std::size_t i = 0; sort != 0 && i < piece.size(); ++i) {
      piece[i] = sort == 1 ? prose[i % prose.size()] : static_cast<char>(dice.next());
    }
    std::string packed = piece;
    compressor = Compressor(compressor.checksum());
    compressor.compress(packed, left == 0);
    if (sort != 2 && piece.size() > 400) {
      EXPECT_LT(packed.size(), piece.size() * 95 / 100);
    }
    wire += packed;
    std::string back(piece.size() + 1, '\0');
    inflater.next_in = reinterpret_cast<Bytef*>(wire.data());
    inflater.avail_in = static_cast<uInt>(wire.size());
    inflater.next_out = reinterpret_cast<Bytef*>(back.data());
    inflater.avail_out = static_cast<uInt>(back.size());
    ASSERT_EQ(inflate(&inflater, Z_SYNC_FLUSH), left == 0      ? Z_STREAM_END
                                                : wire.empty() ? Z_BUF_ERROR
                                                               : Z_OK);
    ASSERT_EQ(back.substr(0, back.size() - inflater.avail_out), piece);
    wire.clear();
  }
  inflateEnd(&inflater);
}

}  // namespace
}  // namespace net
