#pragma once

#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <vector>

#include "tests/support/process.h"

namespace test {

/// For tests of the real binary on copies of the test worlds, in worlds/.
class Served : public testing::Test {
 protected:
  Served();

  static std::unique_ptr<Stream> log_in(const Server& server, const std::string& name);
  /// All that the lines bring, up to the echo of a remark after them.
  static std::string ask(Stream& client, const std::string& lines);
  /// Has the second join the first in a new game of the keep.
  static void set_out(Stream& leader, Stream& member);

  Scratch home;
  std::vector<std::string> flags{"--worlds.dir=worlds", "--worlds.start=green",
                                 "--limits.commands_per_second=0"};
};

}  // namespace test
