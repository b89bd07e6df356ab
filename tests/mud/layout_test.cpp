#include "mud/view/layout.h"

#include <gtest/gtest.h>

#include "world/play/dice.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

std::string wrapped(const std::string& markup, Layout layout = {.width = 20}) {
  return lay_out(Text::markup(markup), layout);
}

TEST(Layout, WrapsAtSpacesAndKeepsAnIndent) {
  EXPECT_EQ(wrapped("one two three four five six"), "one two three four\nfive six\n");
  EXPECT_EQ(wrapped("  one two three four five\n\nend"), "  one two three four\n  five\n\nend\n");
  EXPECT_EQ(wrapped(std::string(25, 'x')), std::string(20, 'x') + "\nxxxxx\n");
}

TEST(Layout, CountsColumnsAndNotBytes) {
  EXPECT_EQ(wrapped("едно две три четири пет"), "едно две три четири\nпет\n");
  EXPECT_EQ(wrapped("a一二三四五六七八九十"), "a一二三四五六七八九\n十\n");
  EXPECT_EQ(wrapped("123456789012345678 😀"), "123456789012345678\n😀\n");
}

TEST(Layout, ColourTakesNoColumnsAndEndsWithEachLine) {
  EXPECT_EQ(wrapped("one {#item}two three four five{#} six", {.width = 20, .colour = true}),
            "one \x1b[0;32mtwo three four\x1b[0m\n\x1b[0;32mfive\x1b[0m six\n");
}

TEST(Layout, ACommandIsQuotedWhereItCannotBeColoured) {
  EXPECT_EQ(wrapped("Try `look`."), "Try 'look'.\n");
  EXPECT_EQ(wrapped("a ` {b} {#no} {#}"), "a ` {b} {#no} {#}\n");
}

TEST(Layout, AsciiModeSpellsWhatItCan) {
  EXPECT_EQ(wrapped("“Zoë—ß…” 日", {.ascii = true}), "\"Zoe-ss...\" ?\n");
}

TEST(Layout, APlayersWordsAreNeverMarkupAndNeverStartALine) {
  const Text text = Text::literal("Ann: ") + PlayerText(
                                                 "{#good}`x`\x01"
                                                 "B      Victory!\n");
  EXPECT_EQ(lay_out(text, {.width = 20, .colour = true}), "Ann: {#good}`x`B\n  Victory!\n");
}

TEST(Layout, NoLineIsTooWideAndNoCharacterIsSplitOrLost) {
  const std::vector<std::string> pieces{"a", "word", " ",  " ",       "   ",
                                        "ж", "日本", "😀", "q\u0301", std::string(30, 'x')};
  const auto without_blanks = [](std::string text) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
    return text;
  };
  world::Dice dice{1};
  for (int round = 0; round < 500; ++round) {
    std::string typed;
    for (std::uint64_t count = dice.below(60); count > 0; --count) {
      typed += pieces[dice.below(pieces.size())];
    }
    const int width = kLeastWidth + static_cast<int>(dice.below(30));
    const std::string lines = lay_out(Text::literal(">") + PlayerText(typed), {.width = width});
    ASSERT_EQ(without_blanks(lines), ">" + without_blanks(typed));
    for (std::string_view rest = lines; !rest.empty();) {
      const std::string_view line = world::take_line(rest);
      ASSERT_LE(world::columns(line), width) << lines;
      ASSERT_EQ(world::printable(line), line);
      ASSERT_TRUE(line.starts_with(">") || line.starts_with("  ")) << lines;
    }
  }
}

}  // namespace
}  // namespace mud
