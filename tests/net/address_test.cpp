#include "net/address.h"

#include <gtest/gtest.h>

#include <stdexcept>

namespace net {
namespace {

std::string refusal(const std::string& text) {
  try {
    return std::to_string(parse_addresses(text).size()) + " accepted";
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
}

TEST(Address, ReadsAListOfBothKinds) {
  EXPECT_EQ(parse_addresses(" 0.0.0.0:4000, [::1]:0,localhost:23 "),
            (std::vector<Address>{{"0.0.0.0", 4000}, {"::1", 0}, {"127.0.0.1", 23}}));
  EXPECT_TRUE(parse_addresses("").empty());
  EXPECT_EQ((Address{"::1", 80}.text()), "[::1]:80");
}

TEST(Address, NamesWhatIsWrong) {
  EXPECT_EQ(refusal("4000"),
            "'4000' needs an address and a port, as in 127.0.0.1:4000 or [::1]:4000");
  EXPECT_EQ(refusal("127.0.0.1:65536"), "'127.0.0.1:65536' needs a port from 0 to 65535");
  EXPECT_EQ(refusal("127.0.0.1:-1"), "'127.0.0.1:-1' needs a port from 0 to 65535");
  EXPECT_EQ(refusal("::1:4000"),
            "'::1:4000' needs brackets around its IPv6 address, as in [::1]:4000");
  EXPECT_EQ(refusal("mud:4000"),
            "'mud:4000' needs a numeric address; 0.0.0.0 and [::] stand for every interface");
}

}  // namespace
}  // namespace net
