#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/test_server.h"

namespace mud {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// In which these stand for the bytes 1 to 6.
constexpr std::string_view kMsdpMarks = "$={}[]";

/// Sends a message, and returns all that has come since last time.
std::string msdp(test::Client& client, std::string message = {}) {
  for (char& c : message) {
    c = kMsdpMarks.find(c) != std::string_view::npos ? static_cast<char>(kMsdpMarks.find(c) + 1)
                                                     : c;
  }
  if (!message.empty()) {
    client.receiver->receive({net::Input::Kind::Msdp, message});
  }
  client.type({});
  std::string answer = std::exchange(client.msdp, {});
  for (char& c : answer) {
    c = c >= 1 && c <= 6 ? kMsdpMarks[static_cast<std::size_t>(c - 1)] : c;
  }
  return answer;
}

TEST(Msdp, ListsAndSendsWhatIsAskedFor) {
  test::TestServer server;
  test::Client& ann = server.log_in("ann");
  EXPECT_EQ(msdp(ann, "$LIST=COMMANDS"), "$COMMANDS=[=LIST=REPORT=RESET=SEND=UNREPORT]");
  EXPECT_THAT(msdp(ann, "$LIST=REPORTABLE_VARIABLES"), HasSubstr("=HEALTH=HEALTH_MAX=MANA="));
  EXPECT_EQ(msdp(ann, "$SEND=[=CHARACTER_NAME=NOTHING=HEALTH=HEALTH]$SEND=SERVER_ID"),
            "$CHARACTER_NAME=Ann$HEALTH=10$SERVER_ID=Rushlight");
  EXPECT_THAT(msdp(ann, "$SEND=ROOM"),
              testing::MatchesRegex(
                  R"(\$ROOM=\{\$VNUM=[0-9]+\$NAME=Green\$AREA=The Green\$EXITS=\{\$n=[0-9]+\}\})"));
  EXPECT_EQ(msdp(ann, "=$$}junk=[$REPORT"), "");
}

TEST(Msdp, ReportsEachChangeFromLoginUntilItIsToldToStop) {
  test::TestServer server;
  server.log_in("ann").type({"quit"});
  test::Client& ann = server.connect();
  EXPECT_EQ(msdp(ann, "$REPORT=HEALTH=ROOM_NAME=OPPONENT_NAME"), "");
  ann.type({"ann", test::TestServer::kPassword});
  EXPECT_EQ(msdp(ann), "$HEALTH=10$OPPONENT_NAME=$ROOM_NAME=Green");
  ann.type({"look"});
  EXPECT_EQ(msdp(ann), "");
  ann.type({"north", "west"});
  server.wait(std::chrono::seconds(2));
  EXPECT_THAT(msdp(ann), AllOf(HasSubstr("$ROOM_NAME=Den"), HasSubstr("$OPPONENT_NAME=wolf")));
  EXPECT_EQ(msdp(ann, "$UNREPORT=HEALTH$LIST=REPORTED_VARIABLES"),
            "$REPORTED_VARIABLES=[=OPPONENT_NAME=ROOM_NAME]");
  EXPECT_EQ(msdp(ann, "$RESET=REPORTABLE_VARIABLES$LIST=REPORTED_VARIABLES"),
            "$REPORTED_VARIABLES=[]");
}

}  // namespace
}  // namespace mud
