#include <gmock/gmock.h>

#include "mud/cli/screen_labels.h"
#include "mud/terminal/message.h"
#include "mud/terminal/screen.h"
#include "tests/support/test_server.h"

namespace terminal {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The client with no terminal and no server.
class TerminalClient : public testing::Test {
 protected:
  void hear(std::string_view message) { client.hear_message(Message(message)); }

  void log_in() {
    hear(R"(Char.Status {"name":"Ann","level":2,"gold":5})");
    hear(R"(Char.Vitals {"hp":5,"maxhp":20,"mp":3,"maxmp":4})");
    hear(R"(Game.Words {"verbs":["take","talk"],"secret":["register","password"],
                        "directions":{"n":"north"}})");
  }

  void start_fight() {
    hear(R"(Fight.Order {"round":1,"yours":true,"order":[{"name":"Ann","id":"","hp":5,"maxhp":20},
        {"name":"rat","id":"7","foe":true,"hp":2,"maxhp":2},
        {"name":"eel","id":"8","foe":true,"hp":3,"maxhp":3}]})");
  }

  /// "\n" is Enter, and "\t" is Tab.
  void press(std::string_view keys) {
    for (const char key : keys) {
      controls.press(key == '\n'   ? Key{Key::Kind::Enter}
                     : key == '\t' ? Key{Key::Kind::Tab}
                                   : Key{.text = {key}});
    }
  }

  /// All that is waiting, as if each line were answered at once.
  std::string sent() {
    std::string lines;
    for (; const auto line = client.next_line(); client.hear_answered()) {
      lines += *line + "\n";
    }
    return lines;
  }

  std::string screen(int width = 80, int height = 24) {
    const Canvas canvas = draw_screen(client, controls, width, height);
    std::string text;
    for (const auto& row : canvas.rows()) {
      for (const Canvas::Cell& cell : row) {
        text += cell.glyph;
      }
      text += '\n';
    }
    return text;
  }

  std::string carried() const {
    std::string names;
    for (const Thing& thing : client.state.carried) {
      names += thing.name;
    }
    return names;
  }

  Client client{mud::screen_labels(test::library(), "")};
  Controls controls{client, [] { return Menu(); }};
};

TEST_F(TerminalClient, AppliesChangesToAListOfItemsInOrder) {
  EXPECT_THAT(introduction("1", "").at(1), HasSubstr(R"("Char 1","Char.Items 2")"));
  hear(
      R"(Char.Items.List {"location":"inv","items":[{"id":"1","name":"a"},{"id":"2","name":"b"}]})");
  hear(R"(Char.Items.Remove {"location":"inv","item":{"id":"1","name":"a","attrib":""}})");
  hear(R"(Char.Items.Add {"location":"inv","item":{"id":"3","name":"c"},"index":0})");
  hear(R"(Char.Items.Add {"location":"inv","item":{"id":"4","name":"d"},"index":1})");
  hear(R"(Char.Items.Add {"location":"inv","item":{"id":"5","name":"e"},"index":99})");
  hear(R"(Char.Items.Remove {"location":"room","item":{"id":"2"}})");
  hear(R"(Char.Items.Add {"location":"room","item":{"id":"6","name":"f"},"index":-1})");
  EXPECT_EQ(carried(), "cdbe");
  EXPECT_EQ(client.state.here.size(), 1U);
  hear(R"(Char.Items.List {"location":"inv","items":[{"id":"9","name":"z"}]})");
  EXPECT_EQ(carried(), "z");
}

TEST_F(TerminalClient, FollowsChangedDetailsAndMarksAListThatIsFull) {
  log_in();
  hear(R"(Play.Things {"things":{"1":{"state":"closed"},"2":{}}})");
  hear(R"(Play.Things.Change {"remove":["1","2"],"add":{"1":{"state":"open"}}})");
  ASSERT_EQ(client.state.details.size(), 1U);
  EXPECT_EQ(client.state.details.at("1").state, "open");
  for (int id = 0; id < 200; ++id) {
    EXPECT_THAT(screen(), Not(HasSubstr("+…")));
    hear(R"(Char.Items.Add {"location":"room","index":0,"item":{"name":"pin","id":")" +
         std::to_string(id) + "\"}}");
  }
  EXPECT_THAT(screen(), HasSubstr("+…"));
}

TEST_F(TerminalClient, ShowsNoControlFromAMessageAndSurvivesWrongTypes) {
  log_in();
  hear(R"(Room.Info {"name":"Yard\u001b[2J\u202e\r\nquit","exits":7})");
  hear(R"(Char.Vitals {"hp":9223372036854775807,"maxhp":-1,"maxmp":[]})");
  hear(R"(Map.View {"here":"x","rooms":[3],"tiles":[{"x":99999999999,"ground":{}}]})");
  hear("Party.Info {");
  EXPECT_THAT(screen(), HasSubstr("Yard[2J quit"));
}

TEST_F(TerminalClient, DrawsTilesInSightApartFromThoseRemembered) {
  log_in();
  hear(R"(Map.View {"tiles":[{"x":-3,"y":0,"ground":"#"},{"x":-2,"y":0,"ground":"."},
      {"x":-1,"y":0,"ground":".","marks":""},{"x":0,"y":0,"ground":".","marks":""},
      {"x":1,"y":0,"ground":".","marks":"*!"},{"x":2,"y":0,"ground":"#","marks":""}]})");
  EXPECT_THAT(screen(), HasSubstr("░░· • @ ! ▓▓"));
  client.hear_line("| # . @ #");
  client.hear_line("| Keep out |");
  EXPECT_THAT(screen(), AllOf(Not(HasSubstr("| # .")), HasSubstr("| Keep out")));
}

TEST_F(TerminalClient, DrawsRoomsWithTheirDoors) {
  log_in();
  hear(
      R"(Map.View {"here":1,"rooms":[{"num":1,"marks":"","exits":{"w":2,"e":3},"doors":{"e":"closed"}},
      {"num":2,"marks":"&","exits":{"e":1}},{"num":3,"exits":{"w":1,"u":0}}]})");
  EXPECT_THAT(screen(), HasSubstr("[&]─[@]+(<)"));
}

TEST_F(TerminalClient, FillsAScreenOfAnySizeInEveryView) {
  log_in();
  start_fight();
  hear(R"(Party.Info {"code":"K7","members":[{"name":"日本語の名前","hp":1,"maxhp":2}]})");
  hear(R"(Party.Vote {"needed":2,"votes":{"Ann":"n"}})");
  hear(R"(Comm.Channel.Text {"channel":"party","text":"Ann: 日本語"})");
  client.hear_line("日本語のテキスト and some more");
  press("日本語");
  for (const Key::Kind kind :
       {Key::Kind::View, Key::Kind::View, Key::Kind::Mode, Key::Kind::View, Key::Kind::View,
        Key::Kind::View, Key::Kind::Mode, Key::Kind::Help}) {
    controls.press({kind});
    for (const int width : {0, 1, 2, 3, 9, 63, 64, 150}) {
      for (const int height : {0, 1, 2, 4, 8, 14, 18}) {
        EXPECT_EQ(width_of(screen(width, height)), width * height) << width << "x" << height;
        controls.press({Key::Kind::PageUp});
      }
    }
  }
}

TEST_F(TerminalClient, PutsChatIntoTheStoryWhileItHasNoPane) {
  log_in();
  std::ignore = screen(40, 10);
  hear(R"(Comm.Channel.Text {"channel":"party","text":"Ben: this way"})");
  EXPECT_THAT(screen(40, 10), HasSubstr("Ben: this way"));
}

TEST_F(TerminalClient, IndentsSpeechSoThatItCannotPassForTheGame) {
  const std::string speech = "Mal says:" + std::string(30, ' ') + "You die.";
  hear(R"(Comm.Channel.Text {"channel":"say","text":")" + speech + "\"}");
  client.hear_line(speech);
  EXPECT_THAT(screen(40, 10), HasSubstr("\n  You die."));
}

TEST_F(TerminalClient, CompletesVerbsAndThenNames) {
  log_in();
  hear(R"(Char.Items.List {"location":"room","items":[{"id":"1","name":"Émile's lamp"}]})");
  press("ta\t\t\t emi\tl\t\n");
  EXPECT_EQ(sent(), "take Émile's lamp \n");
}

TEST_F(TerminalClient, WalksAndChoosesByNumber) {
  log_in();
  press("\twD<");
  controls.press({Key::Kind::Left});
  EXPECT_EQ(sent(), "north\neast\nup\nwest\n");
  press("ww");
  start_fight();
  hear(
      R"(Play.Skills {"known":[{"id":"burn","name":"Burn","target":"enemy","cost":2,"ready":true}]})");
  EXPECT_THAT(screen(), HasSubstr("1 Attack…  2 Burn (2 mana)…"));
  press("12219");
  EXPECT_EQ(sent(), "attack #8\ncast burn on #7\n");
  hear(R"(Game.Choices {"choices":["a","b","c","d","e","f","g","h","i","j","k"]})");
  press("302");
  EXPECT_EQ(sent(), "3\n11\n");
}

TEST_F(TerminalClient, TypesAPasteEvenWhileWalking) {
  log_in();
  press("\t");
  controls.press({.text = "d", .pasted = true});
  controls.press({.kind = Key::Kind::Enter, .pasted = true});
  press("d");
  EXPECT_EQ(sent(), "d\neast\n");
}

TEST_F(TerminalClient, LeavesOutTheRestOfTooLongAPaste) {
  log_in();
  press(std::string(Client::kMostWaiting + 5, '\n'));
  EXPECT_THAT(screen(), HasSubstr("Only 1000 lines"));
  EXPECT_EQ(sent().size(), Client::kMostWaiting);
}

TEST_F(TerminalClient, NeitherShowsNorRemembersAPasswordInALine) {
  for (const std::string line : {"conect Ann hunter2", "resume heron-hunter2", "pass hunter2 x",
                                 "look;\\PASSWORD hunter2", "register Ann hunter2"}) {
    if (line.starts_with("pass")) {
      log_in();
    }
    press(line);
    EXPECT_THAT(screen(), Not(HasSubstr("hunter2")));
    press("\n");
    EXPECT_EQ(sent(), line + "\n");
    controls.press({Key::Kind::Up});
    EXPECT_EQ(client.editor.text(), "");
    EXPECT_THAT(screen(), Not(HasSubstr("hunter2")));
  }
}

TEST_F(TerminalClient, HidesWhatIsTypedAheadOfAPasswordPrompt) {
  press("Ann\n");
  EXPECT_EQ(client.next_line(), "Ann");
  press("hunter2");
  EXPECT_THAT(screen(), Not(HasSubstr("hunter2")));
}

TEST_F(TerminalClient, WithholdsAPasswordWhosePromptHasGone) {
  client.asks_secret = true;
  press("hunter");
  client.lose_link();
  press("2");
  EXPECT_THAT(screen(), Not(HasSubstr("hunter")));
  press("\n");
  EXPECT_EQ(sent(), "");
}

TEST_F(TerminalClient, DropsWhatFollowsAWrongPassword) {
  client.asks_secret = true;
  press("wrong\nhunter2\n");
  EXPECT_EQ(client.next_line(), "wrong");
  client.asks_secret = false;
  client.hear_answered();
  EXPECT_EQ(sent(), "");
}

}  // namespace
}  // namespace terminal
