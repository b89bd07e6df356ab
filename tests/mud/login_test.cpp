#include <gmock/gmock.h>

#include "mud/commands/names.h"
#include "tests/support/files.h"
#include "tests/support/test_server.h"

namespace test {
namespace {

using std::chrono::seconds;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kConnectAnn = "connect ann correct horse";

TEST(Login, AsksTheFixedQuestionsAndHidesOnlyThePasswords) {
  TestServer server;
  Client& ann = server.connect();
  std::string prompts = ann.last_prompt;
  for (const char* line : {"aNN", "y", "long enough", "long enough"}) {
    ann.type({line});
    prompts += (ann.prompt_is_secret ? "*" : "") + ann.last_prompt;
  }
  EXPECT_EQ(prompts, "Name: Create Ann? (y/n) *New password: *Repeat password: <10/10hp> ");
  EXPECT_EQ(server.store.find("ann").value().role, mud::Role::Player);

  Client& again = server.connect();
  again.type({"ANN"});
  EXPECT_EQ(again.last_prompt, "Password: ");
  EXPECT_THAT(again.ask("long enough"), HasSubstr("\nGreen\n"));
}

TEST(Login, RefusesUnfitNamesWithTheReason) {
  TestServer server;
  Client& client = server.connect();
  EXPECT_EQ(client.ask("x"), "A name has 2 to 20 letters.\n");
  EXPECT_EQ(client.ask(std::string(21, 'x')), "A name has 2 to 20 letters.\n");
  for (const char* name : {"ann2", "ann lee", "a_n", "{#good}"}) {
    EXPECT_EQ(client.ask(name), "A name has only letters: no spaces, digits or signs.\n") << name;
  }
  EXPECT_EQ(client.ask("Аnn"), "A name has the letters of one alphabet only.\n");
  for (const char* name : {"all", "North", "admin", "ne", "Amberwren"}) {
    EXPECT_EQ(client.ask(name), "The game needs that word, so it cannot be a name.\n") << name;
  }
  client.type({"яНА"});
  EXPECT_EQ(client.last_prompt, "Create Яна? (y/n) ");
}

TEST(Login, MarksTellNamesApartAndLookAlikesAreRefused) {
  TestServer server;
  Client& ram = server.log_in("राम", mud::Role::Player);
  EXPECT_THAT(server.log_in("bob").ask("tell रीमा secret"), testing::Not(HasSubstr("You tell")));
  EXPECT_EQ(ram.read().find("secret"), std::string::npos);
  for (const char* name : {"रीमा", "かき", "かぎ", "Coco"}) {
    EXPECT_THAT(server.log_in(name).read(), testing::Not(HasSubstr("Welcome back"))) << name;
    EXPECT_EQ(server.store.find(name).value().name, name);
  }
  EXPECT_EQ(server.connect().ask("Сосо"), "That name is too like Coco, which is taken.\n");
}

TEST(Login, APasswordTypedAfterRegisterIsNeitherUsedNorShown) {
  TestServer server;
  Client& guest = server.connect();
  guest.type({"guest"});
  EXPECT_THAT(
      guest.ask("register Bea open sesame"),
      testing::AllOf(HasSubstr("Only the name counts."), testing::Not(HasSubstr("sesame"))));
  EXPECT_TRUE(guest.prompt_is_secret);
}

TEST(Login, APasswordThatWouldCrossANetworkInTheClearGetsAWarning) {
  TestServer server;
  for (const auto& [address, warned] : {std::pair("192.0.2.1", true), {"127.0.0.1", false}}) {
    Client& client = server.connect(address);
    client.type({"ann", "y"});
    EXPECT_EQ(client.read().find("cross the network unencrypted") != std::string::npos, warned);
  }
}

TEST(Login, AHashFromWeakerSettingsIsMadeAfreshAndNeverWeakened) {
  const test::Scratch folder;
  const auto hash_after_login = [&](int kib) {
    mud::Settings settings = test::test_settings();
    settings.hash_memory_kib = kib;
    TestServer server(settings, test::test_worlds(), 1, folder.path("store.db"));
    EXPECT_THAT(server.log_in("ann").ask("look"), HasSubstr("Grass."));
    return server.store.find("ann").value().password_hash;
  };
  EXPECT_THAT(hash_after_login(8), HasSubstr("m=8,"));
  const std::string stronger = hash_after_login(16);
  EXPECT_THAT(stronger, HasSubstr("m=16,"));
  EXPECT_EQ(hash_after_login(8), stronger);
}

TEST(Login, NoGuestsNameCanBeAnAccountsOrIsTooLong) {
  const mud::Catalogue& english = library().language("en").words;
  world::Dice dice{1};
  for (int i = 0; i < 500; ++i) {
    const std::string name = mud::guest_name(dice.next(), i % 2 == 0, english);
    EXPECT_EQ(mud::name_fault(name, english).value().name, "name.reserved") << name;
  }
}

TEST(Login, ANewPasswordIsAskedForAgainUntilItIsFitAndRepeated) {
  TestServer server;
  Client& ann = server.connect();
  ann.type({"ann", "y"});
  EXPECT_THAT(ann.ask("ééééééé"), StartsWith("A password has 8 to 128 characters."));
  EXPECT_THAT(ann.ask(std::string(129, 'x')), StartsWith("A password has 8 to 128 characters."));
  ann.type({"12345678a"});
  EXPECT_THAT(ann.ask("12345678b"), StartsWith("The two did not match."));
  EXPECT_EQ(ann.ask(""), "No password was set.\n");
  EXPECT_EQ(ann.last_prompt, "Name: ");
  EXPECT_FALSE(server.store.find("ann"));
}

TEST(Login, InputWaitsForTheWorkersAndIsDroppedAfterAFailure) {
  TestServer server;
  server.log_in("ann").type({"quit"});
  for (const bool right : {true, false}) {
    Client& ann = server.connect();
    ann.read();
    server.worker.holding = true;
    ann.type({"ann", right ? TestServer::kPassword : "half", "guest", "inventory"});
    EXPECT_EQ(ann.read(), "");
    server.worker.release();
    EXPECT_THAT(ann.read(), testing::EndsWith(right ? "You are carrying nothing.\n"
                                                    : "Wrong name or password.\n"));
  }
}

TEST(Login, AClientThatGoesWhileItsPasswordIsCheckedIsNeverLoggedIn) {
  TestServer server;
  server.log_in("ann").type({"quit"});
  Client& ann = server.connect();
  server.worker.holding = true;
  ann.type({kConnectAnn});
  ann.drop();
  server.worker.release();
  EXPECT_TRUE(server.core.players.connected().empty());
}

TEST(Login, BusyWorkersGetAnApologyAndAnotherChance) {
  TestServer server;
  Client& ann = server.connect();
  server.worker.refusing = true;
  EXPECT_EQ(ann.ask("ann"),
            "The server could not reach its accounts just now. Please try again.\n");
  server.worker.refusing = false;
  ann.type({"ann"});
  EXPECT_THAT(ann.last_prompt, StartsWith("Create"));
}

TEST(Login, OfTwoWhoRegisterOneNameAtOnceOnlyTheFirstGetsIt) {
  TestServer server;
  Client& slow = server.connect();
  slow.type({"Zoë", "y", "password one"});
  server.log_in("zoe");
  EXPECT_EQ(slow.ask("password one"), "That name is taken.\n");
}

TEST(Login, ThreeLoginsAsOneNameAreOneHeroWithOneInventoryAndOneVote) {
  TestServer server;
  Client& first = server.log_in("ann");
  Client& bob = server.log_in("bob");
  first.type({"play keep", "take sword"});
  bob.type({"join " + server.code_of("ann")});
  first.type({"north"});
  Client& second = server.log_in("ann");
  Client& third = server.log_in("ann");
  EXPECT_THAT(first.read(), HasSubstr("logged in from somewhere else"));
  EXPECT_TRUE(first.receiver == nullptr && second.receiver == nullptr);
  EXPECT_EQ(third.ask("i"), "In your hand: long sword.\n");
  EXPECT_EQ(third.ask("north"), "You vote to go north (1 of 2 needed).\n");
}

TEST(Login, AGuestWhoRegistersKeepsTheirHeroAndSettings) {
  TestServer server;
  Client& guest = server.connect();
  guest.type({"guest", "take key", "set brief on", "register cy", TestServer::kPassword});
  EXPECT_EQ(guest.ask(TestServer::kPassword), "You are now Cy, and your account is ready.\n");
  guest.type({"quit"});
  Client& cy = server.log_in("cy");
  EXPECT_EQ(cy.ask("i"), "You carry: gate key.\n");
  EXPECT_EQ(cy.ask("set brief"), "  brief is on (on or off)\n");
}

TEST(Login, ChangingAPasswordNeedsTheOldOne) {
  TestServer server;
  Client& ann = server.log_in("ann");
  ann.type({"password"});
  EXPECT_EQ(ann.ask("a guess"), "That is not your password.\n");
  ann.type({"password", TestServer::kPassword, "battery staple"});
  EXPECT_EQ(ann.ask("battery staple"), "Your password has been changed.\n");
  EXPECT_EQ(server.connect().ask(kConnectAnn), "Wrong name or password.\n");
  EXPECT_THAT(server.connect().ask("connect ann battery staple"), StartsWith("Welcome back"));
}

TEST(Login, TheNamePromptHasAFewCommandsOfItsOwn) {
  TestServer server;
  server.log_in("ann").type({"quit"});
  server.log_in("bob");
  Client& client = server.connect();
  EXPECT_EQ(client.ask("who"), "1 player is connected.\n  Bob, in The Green\n");
  EXPECT_THAT(client.ask("help"), HasSubstr("connect NAME PASSWORD"));
  EXPECT_EQ(client.ask("screenreader"), "Screen reader mode is on.\n");
  client.type({kConnectAnn});
  EXPECT_THAT(server.store.find("ann").value().preferences,
              testing::ElementsAre(mud::PreferenceRow{"option", "screenreader", "on"}));
  EXPECT_EQ(server.connect().ask("quit"), "Goodbye.\n");
}

TEST(Login, RegistrationAndGuestsCanBeClosed) {
  mud::Settings settings = test_settings();
  settings.registration = settings.guests = false;
  TestServer server(settings);
  Client& client = server.connect();
  EXPECT_THAT(client.read(),
              testing::StartsWith("Welcome to Rushlight.\nType your name. 'help' says more.\n"));
  EXPECT_EQ(client.ask("ann"), "No account has that name, and registration is closed.\n");
  EXPECT_EQ(client.ask("guest"), "This server does not take guests.\n");
}

TEST(Login, AttemptsAreLimitedForEachAddressAndEachConnection) {
  mud::Settings settings = test_settings();
  settings.logins_per_minute = 6;
  TestServer server(settings);
  server.log_in("ann");
  Client& guesser = server.connect();
  for (int i = 0; i < 4; ++i) {
    EXPECT_EQ(guesser.ask("connect ann guess"), "Wrong name or password.\n");
  }
  EXPECT_THAT(guesser.ask("connect ann guess"), HasSubstr("Too many wrong passwords."));
  EXPECT_THAT(server.connect().ask("guest"), StartsWith("Too many logins from your address."));
  EXPECT_THAT(server.connect("::1").ask(kConnectAnn), StartsWith("Welcome back"));
  server.wait(seconds(60));
  EXPECT_THAT(server.connect().ask(kConnectAnn), StartsWith("Welcome back"));
}

}  // namespace
}  // namespace test
