// Open screens across a restart in place.

#include <gmock/gmock.h>

#include "mud/host/takeover.h"
#include "tests/support/files.h"
#include "tests/support/test_server.h"

namespace test {

namespace {

using testing::HasSubstr;

class Screens : public testing::Test {
 protected:
  void TearDown() override { EXPECT_EQ(server->core.env.metrics.faults, 0); }

  /// Hands the server and one client over, through their text, which `edit` may change.
  Client& restart(Client& client,
                  const std::function<std::string(std::string)>& edit = std::identity()) {
    server->core.saver.write_now();
    mud::HandOver handover = pack_server(server->core);
    handover.clients.push_back({{}, static_cast<mud::Session*>(client.receiver)->state()});
    handover = mud::decode_handover(edit(encode(handover)));
    const net::Terminal window = client.window;
    server = std::make_unique<TestServer>(test_settings(), test_worlds(), 2, path,
                                          mud::all_features(), false);
    Client& again = server->resume(handover);
    again.window = window;
    return again;
  }

  Scratch folder;
  std::string path = folder.path("store.db");
  std::unique_ptr<TestServer> server =
      std::make_unique<TestServer>(test_settings(), test_worlds(), 1, path);
};

TEST_F(Screens, ANoticeKeepsTheQuotesAroundItsCommands) {
  Client& ann = server->log_in("ann");
  const world::HeroId away = world::HeroId::of("away");
  server->core.players.login_notices[away] = mud::Text::literal("loot").styled(mud::Style::Command);
  restart(ann);
  EXPECT_EQ(server->core.players.login_notices.at(away).plain(), "'loot'");
}

TEST_F(Screens, ThePagerGoesOnWhereItWas) {
  Client& ann = server->log_in("ann");
  ann.window.height = 6;
  const std::string first = ann.ask("commands");
  const std::string second = ann.ask("");
  ASSERT_NE(first, second);
  ann.type({"q", "commands"});
  Client& again = restart(ann);
  EXPECT_EQ(again.read(), "");
  EXPECT_EQ(again.ask(""), second);
}

TEST_F(Screens, AConfirmationDoesNothingUntilItsYes) {
  Client& ann = server->log_in("ann");
  ann.type({"play keep", "take key", "leave"});
  Client& again = restart(restart(ann));
  EXPECT_EQ(server->core.instances.count(), 2U);
  EXPECT_THAT(again.ask("yes"), HasSubstr("Grass"));
  EXPECT_EQ(server->core.instances.count(), 1U);
}

TEST_F(Screens, EachStepOfChangingAPasswordIsKept) {
  Client* ann = &server->log_in("ann");
  for (const char* line : {"password", TestServer::kPassword, "another secret"}) {
    ann->type({line});
    ann = &restart(*ann);
  }
  EXPECT_THAT(ann->ask("another secret"), HasSubstr("Your password has been changed."));
  EXPECT_TRUE(mud::password_matches("another secret", server->store.find("ann")->password_hash));
}

TEST_F(Screens, EachStepOfMakingAnAccountIsKept) {
  Client* ann = &server->connect();
  for (const char* line : {"ann", "y", TestServer::kPassword}) {
    ann->type({line});
    ann = &restart(*ann);
  }
  EXPECT_THAT(ann->ask(TestServer::kPassword), HasSubstr("Your account is ready."));
}

TEST_F(Screens, OneThatThisVersionLacksIsCancelledWithAWordAndItsAnswerIsNotRun) {
  Client& ann = server->log_in("ann");
  ann.type({"password"});
  server->core.sessions.hold_input(true);
  ann.type({"say my secret"});
  Client& again = restart(
      ann, [](const std::string& text) { return replaced(text, "old_password", "riddle"); });
  EXPECT_EQ(again.read(),
            "The server has restarted, and the question that was open is cancelled.\n");
  EXPECT_FALSE(again.prompt_is_secret);
  EXPECT_THAT(again.ask("look"), HasSubstr("Grass"));
}

TEST_F(Screens, TheRecapOfAFightOutlastsARestart) {
  Client& ann = server->log_in("ann");
  ann.window.height = 500;
  EXPECT_THAT(ann.ask("recap"), HasSubstr("You have not been in a fight yet."));
  ann.type({"play keep", "take sword", "take key", "n", "use key", "n", "auto on", "attack troll"});
  server->wait(std::chrono::seconds(30));
  const std::string recap = ann.ask("recap");
  EXPECT_THAT(recap, HasSubstr("You hit the troll"));
  EXPECT_EQ(restart(ann).ask("recap"), recap);
}

TEST_F(Screens, AHandOverOfTheFirstReleaseKeepsItsPlayerAndTheirChat) {
  mud::HandOver handover =
      mud::decode_handover(read_file(source_path("tests/stores/handover-1.jsonl")));
  handover.games.clear();
  server = std::make_unique<TestServer>(test_settings(), test_worlds(), 2, path,
                                        mud::all_features(), false);
  Client& ann = server->resume(handover);
  EXPECT_THAT(ann.read(), HasSubstr("the question that was open is cancelled"));
  EXPECT_EQ(ann.ask("history"), "You say, \"hello\"\n");
}

}  // namespace

}  // namespace test
