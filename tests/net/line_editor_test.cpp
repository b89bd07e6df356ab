#include "net/ssh/line_editor.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <vterm.h>

#include <array>
#include <memory>

#include "world/play/dice.h"

namespace net {
namespace {

using testing::ElementsAre;

/// An editor on an emulated terminal of 12 columns.
class LineEditing : public testing::Test {
 protected:
  static constexpr int kRows = 40;
  static constexpr int kColumns = 12;

  LineEditing() {
    vterm_set_utf8(terminal.get(), 1);
    vterm_screen_reset(vterm_obtain_screen(terminal.get()), 1);
    editor.resize(kColumns);
    editor.prompt("\x1b[0;1m>\x1b[0m ", false);
  }

  void type(std::string_view keys, std::size_t most_bytes = kMaxLineBytes) {
    editor.receive(keys, inputs, out, most_bytes);
    flush();
  }

  void flush() {
    editor.draw(out);
    vterm_input_write(terminal.get(), out.data(), out.size());
    out.clear();
  }

  /// Its rows, joined by "/".
  std::string screen() {
    flush();
    std::string rows;
    for (int row = 0; row < kRows; ++row) {
      std::array<char, 200> text{};
      rows.append(text.data(),
                  vterm_screen_get_text(vterm_obtain_screen(terminal.get()), text.data(),
                                        text.size(), {row, row + 1, 0, kColumns}));
      rows.erase(rows.find_last_not_of(' ') + 1).append("/");
    }
    return rows.erase(rows.find_last_not_of('/') + 1);
  }

  [[nodiscard]] std::pair<int, int> cursor() const {
    VTermPos place{};
    vterm_state_get_cursorpos(vterm_obtain_state(terminal.get()), &place);
    return {place.row, place.col};
  }

  static Input line(const std::string& text) { return {Input::Kind::Line, text}; }

  std::unique_ptr<VTerm, decltype(&vterm_free)> terminal{vterm_new(kRows, kColumns), vterm_free};
  LineEditor editor;
  std::vector<Input> inputs;
  std::string out;
};

TEST_F(LineEditing, AHalfTypedLineSurvivesOutputWithItsCursor) {
  type("say a long line\x1b[D\x1b[D");
  editor.send("Bob waves.\n", out);
  editor.prompt("<9> ", false);
  EXPECT_EQ(screen(), "Bob waves./<9> say a lo/ng line");
  EXPECT_EQ(cursor(), std::pair(2, 5));
  type("o\r");
  EXPECT_THAT(inputs, ElementsAre(line("say a long lione")));
  EXPECT_EQ(cursor(), std::pair(3, 0));
}

TEST_F(LineEditing, HasTheUsualKeys) {
  for (const auto& [keys, result] : std::vector<std::pair<std::string, std::string>>{
           {"abd\x7f"
            "c",
            "abc"},
           {"bc\x01"
            "a\x05"
            "d",
            "abcd"},
           {"bc\x1bOHa\x1b[4~d", "abcd"},
           {"abxc\x1b[D\x1b[D\x1b[3~", "abc"},
           {"take the lamp  \x17key", "take the key"},
           {"one two\033b\x0b"
            "2\x01\033f!",
            "one! 2"},
           {"gone\x15new\tline", "new line"},
           {"caf\xc3\xa9 e\xcc\x81\x7f\x7f\x7f", "caf"},
           {"a\x1b[15~\x07\xc2\x9b"
            "b\x1b",
            "ab"}}) {
    inputs.clear();
    type(keys + "\r\n");
    EXPECT_THAT(inputs, ElementsAre(line(result)));
  }
}

TEST_F(LineEditing, RecallsEarlierLinesAndComesBackToTheDraft) {
  type("one\rtwo\rtwo\rdraft\x1b[A\x1b[A\x1b[A!\r");
  type("draft\x1b[A\x1b[B\r");
  EXPECT_THAT(inputs,
              ElementsAre(line("one"), line("two"), line("two"), line("one!"), line("draft")));
}

TEST_F(LineEditing, APasswordIsNeitherShownNorKept) {
  type("ann\r");
  editor.prompt("Word: ", true);
  type("\x1b[Asesame\r");
  editor.prompt("Word: ", true);
  type("ses");
  editor.send("Too late.\n", out);
  editor.prompt("> ", false);
  type("");
  type("\x1b[A");
  EXPECT_EQ(screen(), "> ann/Word:/Too late./>");
  EXPECT_THAT(inputs, ElementsAre(line("ann"), line("sesame")));
}

TEST_F(LineEditing, RefusesALineThatItCouldNotKeepWhole) {
  type("123456\r\xe9t\xe9\rfine\rlost\x03\x04", 5);
  EXPECT_THAT(inputs,
              ElementsAre(Input{Input::Kind::LongLine}, Input{Input::Kind::BadLine}, line("fine"),
                          Input{Input::Kind::Interrupt}, Input{Input::Kind::End}));
}

TEST_F(LineEditing, TheScreenAlwaysShowsTheLineThatEnterGives) {
  constexpr std::array kKeys{"a",    "b",      "c",      "ж",    "語",   "語",
                             "\x7f", "\x1b[D", "\x1b[C", "\x01", "\x05", "\x1b[3~"};
  world::Dice dice{7};
  for (int round = 0; round < 200; ++round) {
    inputs.clear();
    editor.prompt("> ", false);
    type("\x0c");
    for (auto keys = dice.next() % 60; keys > 0; --keys) {
      for (const char byte : std::string_view(kKeys.at(dice.next() % kKeys.size()))) {
        type({&byte, 1});
      }
    }
    type("\r");
    editor.send("#\n", out);
    std::string shown = screen();
    EXPECT_TRUE(shown.ends_with("/#") && shown.find("//") == std::string::npos) << shown;
    std::erase_if(shown, [](char c) { return c == '/' || c == ' '; });
    ASSERT_EQ(shown, ">" + inputs.at(0).text + "#");
  }
}

}  // namespace
}  // namespace net
