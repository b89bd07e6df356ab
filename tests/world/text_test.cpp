#include <gtest/gtest.h>

#include "world/text/suggest.h"
#include "world/text/text_file.h"
#include "world/text/unicode.h"

namespace world {
namespace {

using namespace std::string_literals;

std::string refusal(const std::string& bytes) {
  try {
    return "accepted: " + decode_text(bytes);
  } catch (const TextFileError& error) {
    return std::to_string(error.line) + ": " + error.what();
  }
}

TEST(Unicode, FoldsCaseAccentsAndWidth) {
  EXPECT_EQ(fold("ZOË Straße ＡＢ"), "zoe strasse ab");
  EXPECT_EQ(fold("Zoe\u0308"), fold("zoë"));
  EXPECT_EQ(fold("ЯНА"), "яна");
}

TEST(Unicode, SplitsWordsAtPunctuationButNotAtApostrophes) {
  EXPECT_EQ(words_of("Mr. O'Neil’s half-crown!"),
            (std::vector<std::string>{"mr", "oneils", "half", "crown"}));
}

TEST(Unicode, PrintableTextHasNothingThatATerminalWouldObey) {
  // NOLINTNEXTLINE(misc-misleading-bidirectional)
  EXPECT_EQ(printable("a\x1b\x7f\u009b\u202e\u2066\u200b\xff"
                      "b\r"),
            "ab");
  EXPECT_EQ(printable("a\nb\u2028c\u00a0d"), "a b c d");
  EXPECT_EQ(printable("👩\u200d💻 e\u0301"), "👩\u200d💻 é");
}

TEST(Unicode, WhereTerminalsDisagreeOnAWidthItIsTheWider) {
  EXPECT_EQ(columns("e\u0301"), 1);
  EXPECT_EQ(columns("\u0915\u0903"), 2);
  EXPECT_EQ(columns("\u2764\ufe0f"), 2);
}

TEST(Unicode, CapsTheMarksOnOneLetter) {
  std::string tower = "x";
  for (int i = 0; i < 100; ++i) {
    tower += "\u0336";
  }
  EXPECT_EQ(count_characters(printable(tower)), 7U);
}

TEST(Suggestion, FindsSlipsButNotStrangers) {
  const std::vector<std::string> words{"look", "lock", "north", "description"};
  EXPECT_EQ(Suggestion("norht").consider_all(words).best(), "north");
  EXPECT_EQ(Suggestion("Descripton").consider_all(words).best(), "description");
  EXPECT_EQ(Suggestion("lokc").consider_all(words).best(), "lock");
  EXPECT_EQ(Suggestion("lok").consider_all(words).best(), "look");
  EXPECT_EQ(Suggestion("book").consider_all(words).best(), "");
  EXPECT_EQ(Suggestion("xyzzy").consider_all(words).hint(), "");
}

TEST(TextFile, EveryOrdinaryEncodingGivesTheSameText) {
  for (const std::string& bytes :
       {"{é”\n"s, "\xef\xbb\xbf{é”\r\n"s, "{é”\r"s, "\xff\xfe{\0\xe9\0\x1d\x20\r\0\n\0"s,
        "\xfe\xff\0{\0\xe9\x20\x1d\0\n"s, "{\0\xe9\0\x1d\x20\n\0"s, "\0{\0\xe9\x20\x1d\0\n"s,
        "\xff\xfe\0\0{\0\0\0\xe9\0\0\0\x1d\x20\0\0\n\0\0\0"s}) {
    EXPECT_EQ(decode_text(bytes), "{é”\n") << testing::PrintToString(bytes);
  }
}

TEST(TextFile, WhatIsAmbiguousIsNamedAndNotGuessed) {
  // Mixed, Windows-1251, Windows-1250 and Windows-1252.
  for (const char* bytes :
       {"é\n\xe9 ", "{\n\xcf\xf0\xe8\xe2\xe5\xf2", "{\nStary m\xb3yn", "{\nCaf\xe9."}) {
    EXPECT_EQ(refusal(bytes), "2: this line is not UTF-8; save the file as UTF-8");
  }
  EXPECT_EQ(refusal("{}\n\n\0"s), "3: this is not a text file: it has a NUL byte");
  EXPECT_EQ(refusal("\xff\xfe{\0}"s), "1: this is not valid UTF-16; save the file as UTF-8");
}

}  // namespace
}  // namespace world
