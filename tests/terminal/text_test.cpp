#include <gmock/gmock.h>

#include "mud/terminal/line_editor.h"
#include "mud/terminal/scrollback.h"
#include "mud/terminal/telnet.h"

namespace terminal {
namespace {

using testing::ElementsAre;

std::vector<std::string> texts_of(const std::vector<Line>& rows) {
  std::vector<std::string> texts;
  std::ranges::transform(rows, std::back_inserter(texts), text_of);
  return texts;
}

TEST(TerminalText, KeepsColoursAndDropsEveryOtherControl) {
  EXPECT_EQ(parse_line("\x1b[0;1;31mhot\x1b[0m tea"), (Line{{"hot", kWarning}, {" tea"}}));
  EXPECT_EQ(text_of(parse_line("a\x1b[2Jb\x1b]0;title\ac\x1bPq\x1b\\d\x1b"
                               "ce\xc2\x9b\a\b\xff\xe2\x80\xae\xe2\x80\xac"
                               "f\x1b[")),
            "abcdef");
}

TEST(TerminalText, WrapsByColumnsAndSplitsNoGlyph) {
  EXPECT_THAT(texts_of(wrap({{"one two three"}}, 7)), ElementsAre("one two", "three"));
  EXPECT_THAT(texts_of(wrap({{"  1. aa bb cc"}}, 9)), ElementsAre("  1. aa", "  bb cc"));
  EXPECT_THAT(texts_of(wrap({{"日本語です"}}, 5)), ElementsAre("日本", "語で", "す"));
  EXPECT_THAT(texts_of(wrap({{"q\u0301q\u0301q\u0301"}}, 2)),
              ElementsAre("q\u0301q\u0301", "q\u0301"));
  EXPECT_THAT(texts_of(wrap({{"日本"}}, 1)), ElementsAre("日", "本"));
  EXPECT_EQ(fitted("日本語", 4), "日… ");
}

TEST(TerminalScrollback, KeepsTheReadersPlaceAndStopsAtEachEnd) {
  Scrollback lines;
  for (const char* text : {"a", "b b", "c", "d"}) {
    lines.add({{text}});
  }
  EXPECT_THAT(texts_of(lines.view(9, 2)), ElementsAre("c", "d"));
  lines.scroll(1);
  lines.add({{"e"}});
  EXPECT_THAT(texts_of(lines.view(9, 2)), ElementsAre("b b", "c"));
  EXPECT_THAT(texts_of(lines.view(1, 2)), ElementsAre("b", "c"));
  lines.scroll(99);
  EXPECT_THAT(texts_of(lines.view(1, 2)), ElementsAre("a", "b"));
  lines.scroll(-99);
  EXPECT_TRUE(lines.is_at_end());
}

TEST(TerminalScrollback, ForgetsTheOldestLines) {
  Scrollback lines;
  for (std::size_t i = 0; i <= Scrollback::kMostLines; ++i) {
    lines.add({{std::to_string(i)}});
  }
  std::ignore = lines.view(9, 1);
  lines.scroll(1'000'000);
  EXPECT_THAT(texts_of(lines.view(9, 1)), ElementsAre("1"));
}

TEST(TerminalEditor, MovesAndErasesByGlyphAndByWord) {
  LineEditor editor;
  editor.press({.text = "say 日q\u0301z"});
  editor.press({Key::Kind::Left});
  editor.press({Key::Kind::Backspace});
  EXPECT_EQ(editor.text(), "say 日z");
  editor.press({Key::Kind::Left});
  editor.press({Key::Kind::Delete});
  editor.press({Key::Kind::EraseWord});
  EXPECT_EQ(editor.text(), "z");
  editor.press({.text = std::string(LineEditor::kMostBytes, 'x')});
  EXPECT_EQ(editor.text(), "z");
}

TEST(TerminalEditor, RecallsLinesThatStartAsTheDraftDoes) {
  LineEditor editor;
  for (const char* line : {"take rope", "north", "take lamp"}) {
    editor.remember(line);
  }
  editor.press({.text = "ta"});
  for (const char* expected : {"take lamp", "take rope", "take rope"}) {
    editor.press({Key::Kind::Up});
    EXPECT_EQ(editor.text(), expected);
  }
  editor.press({Key::Kind::Down});
  editor.press({Key::Kind::Down});
  EXPECT_EQ(editor.text(), "ta");
}

TEST(TerminalTelnet, RefusesWhatItDoesNotSupportAndAnswersOnlyChanges) {
  Telnet telnet;
  std::string out;
  // MSDP, MXP both ways, MCCP2, an option that is off already, and EOR twice.
  std::ignore = telnet.receive(
      "\xff\xfb\x45\xff\xfb\x5b\xff\xfd\x5b\xff\xfb\x56\xff\xfc\x06\xff\xfb\x19\xff\xfb\x19", out);
  EXPECT_EQ(out, "\xff\xfe\x45\xff\xfe\x5b\xff\xfc\x5b\xff\xfe\x56\xff\xfd\x19");
}

TEST(TerminalTelnet, DecodesAStreamThatIsSplitAnywhere) {
  using Event = Telnet::Event;
  Telnet telnet;
  std::string out;
  std::vector<Event> events;
  for (const char byte : std::string_view("Hi\r\n\xff\xfb\x01Word: \xff\xef\r\n\xff\xfa\xc9"
                                          "Core.Ping\xff\xf0\r\n")) {
    std::ranges::copy(telnet.receive({&byte, 1}, out), std::back_inserter(events));
  }
  EXPECT_THAT(events, ElementsAre(Event{Event::Kind::Text, "Hi"}, Event{Event::Kind::HideInput},
                                  Event{Event::Kind::Prompt, "Word: "},
                                  Event{Event::Kind::Gmcp, "Core.Ping"}, Event{Event::Kind::Text}));
}

TEST(TerminalTelnet, CutsALongLineAndDiscardsALongMessage) {
  const std::string flood(Telnet::kMostMessageBytes + 1, 'x');
  std::string out;
  const auto events = Telnet().receive("\xff\xfa\xc9" + flood + "\xff\xf0" + flood + "\n", out);
  ASSERT_EQ(events.size(), 1U);
  EXPECT_EQ(events.front().text.size(), kMostLineBytes);
}

}  // namespace
}  // namespace terminal
