#include "net/telnet.h"

#include <gtest/gtest.h>

#include <string>

namespace net {
namespace {

using namespace std::string_literals;
using Inputs = std::vector<Input>;

Input line(std::string text) { return {Input::Kind::Line, std::move(text)}; }

std::string terminal_type(const std::string& name) { return "\xff\xfa\x18\0"s + name + "\xff\xf0"; }

class TelnetTest : public testing::Test {
 protected:
  TelnetTest() { telnet.greet(greeting); }

  /// Returns our reply.
  std::string receive(const std::string& bytes) {
    std::string reply;
    inputs = telnet.receive(bytes, reply);
    return reply;
  }

  std::string prompt(const std::string& text, bool secret) {
    std::string out;
    telnet.prompt(text, secret, out);
    return out;
  }

  std::string send(const std::string& lines) {
    std::string out;
    telnet.send(lines, out);
    return out;
  }

  [[nodiscard]] const Terminal& terminal() const { return telnet.state().terminal; }

  const std::string ask_type = "\xff\xfa\x18\x01\xff\xf0";
  Telnet telnet;
  std::string greeting;
  Inputs inputs;
};

TEST_F(TelnetTest, GreetsWithItsOptionsAndNeverWithSuppressGoAhead) {
  EXPECT_EQ(greeting,
            "\xff\xfd\x18\xff\xfd\x1f\xff\xfb\x2a\xff\xfb\x19"
            "\xff\xfb\xc9\xff\xfb\x46\xff\xfb\x56\xff\xfb\x45\xff\xfb\x5b");
}

TEST_F(TelnetTest, CarriesGmcpOnlyWhileItIsAgreedAndLeavesAPasswordHidden) {
  const std::string ping =
      "\xff\xfa\xc9"
      "Core.Ping\xff\xf0";
  const auto message = [&] {
    std::string out;
    telnet.send_gmcp("Core.Ping", out);
    return out;
  };
  prompt("Password: ", true);
  EXPECT_EQ(receive(ping) + message(), "");
  EXPECT_EQ(inputs, Inputs());
  receive(
      "\xff\xfd\xc9"
      "ab" +
      ping + "c\n");
  EXPECT_EQ(inputs,
            (Inputs{{Input::Kind::GmcpOn}, {Input::Kind::Message, "Core.Ping"}, line("abc")}));
  EXPECT_EQ(message(), ping);
  EXPECT_TRUE(telnet.state().hiding_input);
  EXPECT_EQ(receive("\xff\xfe\xc9"), "\xff\xfc\xc9");
  EXPECT_EQ(inputs, Inputs{{Input::Kind::GmcpOff}});
  EXPECT_EQ(message(), "");
}

TEST_F(TelnetTest, LocksMxpBeforeItTakesLinks) {
  EXPECT_FALSE(telnet.state().terminal.links);
  EXPECT_EQ(receive("\xff\xfd\x5b"), "\xff\xfa\x5b\xff\xf0\x1b[7z");
  EXPECT_TRUE(telnet.state().terminal.links);
  EXPECT_EQ(receive("\xff\xfe\x5b"), "\xff\xfc\x5b");
  EXPECT_FALSE(telnet.state().terminal.links);
}

TEST_F(TelnetTest, RefusesSuppressGoAheadAndEchoOutsideAPassword) {
  EXPECT_EQ(receive("\xff\xfd\x03"), "\xff\xfc\x03");
  EXPECT_EQ(receive("\xff\xfb\x03"), "\xff\xfe\x03");
  EXPECT_EQ(receive("\xff\xfd\x01"), "\xff\xfc\x01");
}

TEST_F(TelnetTest, RepliesOnlyWhenAnOptionChangesState) {
  EXPECT_EQ(receive("\xff\xfe\x03\xff\xfe\x01\xff\xfc\x22"), "");  // Already off.
  EXPECT_EQ(receive("\xff\xfd\x19"), "");                          // Answers our offer.
  EXPECT_EQ(receive("\xff\xfd\x19"), "");
  EXPECT_EQ(receive("\xff\xfe\x19"), "\xff\xfc\x19");
  EXPECT_EQ(receive("\xff\xfe\x19"), "");
  EXPECT_EQ(receive("\xff\xfd\x19"), "\xff\xfb\x19");
}

TEST_F(TelnetTest, MarksPromptsWithGoAheadUntilEndOfRecordIsAgreed) {
  EXPECT_EQ(prompt("> ", false), "> \xff\xf9");
  receive("\xff\xfd\x19\r\n");
  EXPECT_EQ(prompt("> ", false), "> \xff\xef");
}

TEST_F(TelnetTest, StartsANewLineOnlyWhileAPromptIsShowing) {
  prompt("> ", false);
  EXPECT_EQ(send("one\ntwo\n"), "\r\none\r\ntwo\r\n");
  prompt("> ", false);
  receive("look\r\n");
  EXPECT_EQ(send("three\n"), "three\r\n");
}

TEST_F(TelnetTest, TheLateHalfOfALineEndDoesNotHideTheNextPrompt) {
  receive("look\r");
  prompt("> ", false);
  receive("\n");
  EXPECT_EQ(send("news\n"), "\r\nnews\r\n");
}

TEST_F(TelnetTest, DoublesTheCommandByteInOutput) {
  EXPECT_EQ(send("a\xff"
                 "b\n"),
            "a\xff\xff"
            "b\r\n");
}

TEST_F(TelnetTest, HidesAPasswordAndThenGivesTheEchoBack) {
  EXPECT_EQ(prompt("Password: ", true), "\xff\xfb\x01Password: \xff\xf9");
  EXPECT_EQ(receive("\xff\xfd\x01secret\r\n"), "");
  EXPECT_EQ(send("Wrong.\n"), "\xff\xfc\x01\r\nWrong.\r\n");
  EXPECT_EQ(receive("\xff\xfe\x01"), "");
}

TEST_F(TelnetTest, HidesASecondPasswordWhetherOrNotTheClientAcknowledges) {
  for (const std::string& answer : {"\xff\xfd\x01"s, "\xff\xfe\x01\xff\xfd\x01"s}) {
    telnet = Telnet();
    prompt("New: ", true);
    receive("\xff\xfd\x01one\r\n");
    EXPECT_EQ(prompt("Again: ", true),
              "\xff\xfc\x01\r\n\xff\xfb\x01"
              "Again: \xff\xf9");
    EXPECT_EQ(receive(answer), "");
    EXPECT_TRUE(telnet.state().hiding_input);
  }
}

TEST_F(TelnetTest, SwallowsAnAgreementToEchoThatComesAfterThePassword) {
  prompt("Password: ", true);
  send("Welcome.\n");
  EXPECT_EQ(receive("\xff\xfd\x01\xff\xfe\x01"), "");
}

TEST_F(TelnetTest, AnswersControlCSoThatTelnetShowsOutputAgain) {
  EXPECT_EQ(receive("half\xff\xf4\xff\xfd\x06new\n"), "\xff\xfc\x06");
  EXPECT_EQ(inputs, (Inputs{{Input::Kind::Interrupt, ""}, line("new")}));
}

TEST_F(TelnetTest, TakesControlDAndEndOfFileAsTheEnd) {
  receive("\x04\xff\xec");
  EXPECT_EQ(inputs, (Inputs{{Input::Kind::End, ""}, {Input::Kind::End, ""}}));
}

TEST_F(TelnetTest, AsksForTerminalTypesUntilOneRepeats) {
  EXPECT_EQ(receive("\xff\xfb\x18"), ask_type);
  EXPECT_EQ(receive(terminal_type("XTERM")), ask_type);
  EXPECT_EQ(receive(terminal_type("XTERM")), "");
  EXPECT_TRUE(terminal().colour);
}

TEST_F(TelnetTest, AsksFourTimesAtMostAndKnowsThatTinyFugueNeedsAscii) {
  receive("\xff\xfb\x18");
  for (const char* name : {"TINYFUGUE", "ANSI-ATTR", "ANSI"}) {
    EXPECT_EQ(receive(terminal_type(name)), ask_type);
  }
  EXPECT_EQ(receive(terminal_type("UNKNOWN")), "");
  EXPECT_EQ(terminal(), (Terminal{.colour = true, .utf8 = false}));
}

TEST_F(TelnetTest, ReadsMttsBits) {
  receive("\xff\xfb\x18" + terminal_type("TINTIN++") + terminal_type("xterm") +
          terminal_type("MTTS 64"));
  EXPECT_EQ(terminal(), (Terminal{.colour = false, .utf8 = false, .screen_reader = true}));
}

TEST_F(TelnetTest, AsksForUtf8OnlyAfterAgreementAndFallsBackToAscii) {
  EXPECT_EQ(receive("\xff\xfd\x2a"), "\xff\xfa\x2a\x01;UTF-8\xff\xf0");
  EXPECT_TRUE(terminal().utf8);
  receive("\xff\xfa\x2a\x03\xff\xf0");
  EXPECT_FALSE(terminal().utf8);
}

TEST_F(TelnetTest, FollowsTheWindowSizeWithItsDoubled255) {
  receive("\xff\xfb\x1f\xff\xfa\x1f\0\x64\0\x28\xff\xf0"s);
  EXPECT_EQ(terminal(), (Terminal{.width = 100, .height = 40}));
  receive("\xff\xfa\x1f\0\xff\xff\x01\0\xff\xf0"s);
  EXPECT_EQ(terminal(), (Terminal{.width = 255, .height = 256}));
}

TEST_F(TelnetTest, AnEndlessSubnegotiationIsBoundedAndNeverACommand) {
  receive("\xff\xfa\xc9");
  for (int i = 0; i < 100; ++i) {
    receive(std::string(1000, 'x') + "\r\nquit\r\n\xff\xf4");
    EXPECT_TRUE(inputs.empty());
  }
  EXPECT_EQ(telnet.state().subnegotiation.size(), kMaxSubnegotiationBytes);
  receive("\xff\xf0look\r\n");
  EXPECT_EQ(inputs, Inputs{line("look")});
}

TEST_F(TelnetTest, EndsLinesInEveryWayThatClientsDo) {
  receive("a\r\nb\nc\r\0d\re\r\n\r\n"s);
  EXPECT_EQ(inputs, (Inputs{line("a"), line("b"), line("c"), line("d"), line("e"), line("")}));
}

TEST_F(TelnetTest, RefusesALongLineWholeAndReadsTheNext) {
  receive(std::string(kMaxLineBytes, 'x') + "\n" + std::string(kMaxLineBytes + 1, 'x') + "\nok\n");
  EXPECT_EQ(
      inputs,
      (Inputs{line(std::string(kMaxLineBytes, 'x')), {Input::Kind::LongLine, ""}, line("ok")}));
}

TEST(EditLine, AppliesBackspacesToWholeCharacters) {
  EXPECT_EQ(edit_line("ab\x7f"
                      "c"),
            "ac");
  EXPECT_EQ(edit_line("é\bx"), "x");
  EXPECT_EQ(edit_line("\b\bx"), "x");
}

TEST(EditLine, RemovesArrowKeysAndControlsAndRefusesWhatIsNotUtf8) {
  EXPECT_EQ(edit_line("\x1b[Alo\x1bOBok\x1b[1;5D\x1b"), "look");
  EXPECT_EQ(edit_line("\xc3x"), std::nullopt);
  EXPECT_EQ(edit_line("a\x07\xc2\x9b"
                      "b\tc"),
            "ab c");
  EXPECT_EQ(edit_line("é日😀"), "é日😀");
}

}  // namespace
}  // namespace net
