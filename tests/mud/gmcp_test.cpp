#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "tests/support/protocols.h"
#include "tests/support/test_server.h"

namespace mud {
namespace {

using std::chrono::hours;
using std::chrono::seconds;
using test::Client;
using test::Panes;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;
using Strings = std::vector<std::string>;

Strings names_of(Strings messages) {
  for (std::string& message : messages) {
    message.resize(std::min(message.size(), message.find(' ')));
  }
  return messages;
}

class Gmcp : public testing::Test {
 protected:
  Client& player(const std::string& name) {
    Client& client = server.log_in(name);
    client.gmcp();
    return client;
  }

  static std::string ask_for_token(Client& client) {
    Panes panes;
    panes.take(client.gmcp({R"(Core.Supports.Add ["Char.Login.Token 1"])"}));
    return panes.text("Char.Login.Token", "token");
  }

  /// The name that a new client gets with a token, or else why it got none.
  std::string resume(const std::string& token) {
    Panes panes;
    panes.take(server.connect().gmcp({R"(Char.Login.Resume {"token": ")" + token + "\"}"}));
    return panes.text("Char.Login.Result", "success") == "true"
               ? panes.text("Char.Status", "name")
               : panes.text("Char.Login.Result", "message");
  }

  test::TestServer server;
  const std::string refused = "That token is wrong, or has expired. Log in again.";
};

TEST_F(Gmcp, SendsTheWholeStateAndThenOnlyChanges) {
  Client& ann = server.log_in("ann");
  const Strings first = ann.gmcp();
  EXPECT_THAT(names_of(first),
              ElementsAre("Game.Words", "Game.Info", "Game.List", "Char.Status", "Char.Vitals",
                          "Room.Info", "Char.Items.List", "Char.Items.List", "Party.Info",
                          "Party.Vote", "Game.Choices", "Fight.Order"));
  EXPECT_THAT(first, Contains(R"(Char.Vitals {"hp":10,"maxhp":10,"mp":0,"maxmp":0,"nl":0})"));
  ann.ask("look");
  EXPECT_THAT(ann.gmcp(), IsEmpty());
  ann.ask("take key");
  EXPECT_THAT(names_of(ann.gmcp()), ElementsAre("Char.Items.List", "Char.Items.List"));
}

TEST_F(Gmcp, WhoeverJoinsLateOrComesBackSeesTheVoteAndTheFight) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  ann.type({"play keep", "take key"});
  bob.type({"join " + server.code_of("ann")});
  ann.type({"north"});
  Client& cy = player("cy");
  cy.type({"join " + server.code_of("ann")});
  Panes late;
  late.take(cy.gmcp());
  EXPECT_EQ(late.text("Party.Vote", "votes.Ann") + late.text("Party.Vote", "needed"), "n2");
  EXPECT_EQ(late.text("Party.Info", "members.2.name"), "Cy");

  ann.type({"party mode leader", "north", "use key", "north", "attack troll"});
  bob.drop();
  Panes back;
  back.take(server.log_in("bob").gmcp());
  EXPECT_EQ(back.text("Room.Info", "name"), "Throne Room");
  EXPECT_EQ(back.at("Fight.Order", "order").children().size(), 4U);
  EXPECT_THAT(back.text("Fight.Order", "turn"), testing::AnyOf("Ann", "Bob", "Cy"));
}

TEST_F(Gmcp, OneTurnBringsEveryRoomButOneCharVitals) {
  Client& ann = player("ann");
  ann.type({"play keep", "north", "move rug", "down", "attack ghost", "attack ghost"});
  const Strings names = names_of(ann.gmcp());
  EXPECT_EQ(std::count(names.begin(), names.end(), "Room.Info"),
            4);  // The hall again, with its new exit.
  EXPECT_EQ(std::count(names.begin(), names.end(), "Char.Vitals"), 1);
}

TEST_F(Gmcp, APartySeesAMemberHealInSilence) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  ann.type({"party create"});
  bob.type({"join " + server.code_of("ann"), "n", "kill rat"});
  server.wait(seconds(20));
  Panes panes;
  panes.take(ann.gmcp());
  const int hurt = std::stoi(panes.text("Party.Info", "members.1.hp"));
  ASSERT_LT(hurt, 10);
  bob.type({"rest"});
  server.wait(seconds(30));
  panes.take(ann.gmcp());
  EXPECT_GT(std::stoi(panes.text("Party.Info", "members.1.hp")), hurt);
}

TEST_F(Gmcp, ModulesAreChosenInAnyCase) {
  Client& ann = server.log_in("ann");
  EXPECT_THAT(names_of(ann.gmcp({R"(core.SUPPORTS.set ["room 1", "Char.Vitals 1", "Part 1"])"})),
              testing::UnorderedElementsAre("Char.Vitals", "Room.Info", "Room.Info"));
  ann.ask("say one");
  EXPECT_THAT(ann.gmcp(), IsEmpty());
  ann.gmcp({R"(Core.Supports.Add ["Comm.Channel 1"])", R"(Core.Supports.Remove ["Room"])"});
  ann.type({"say two", "north"});
  EXPECT_THAT(names_of(ann.gmcp()), ElementsAre("Comm.Channel.Text"));
}

TEST_F(Gmcp, EveryChannelIsSentAndAPlayersTextStaysText) {
  Client& ann = player("ann");
  Client& bob = player("bob");
  ann.type({"party create"});
  bob.type({"join " + server.code_of("ann")});
  bob.gmcp({R"(Comm.Channel.Only ["party"])"});
  bob.read();
  const std::string tricky = R"("}, \u001b {#item} <b>)";
  for (const std::string verb : {"chat", "say", "emote", "tell bob", "gossip"}) {
    ann.ask(verb + " " + tricky);
    Panes panes;
    panes.take(bob.gmcp());
    EXPECT_EQ(panes.text("Comm.Channel.Text", "channel"),
              verb == "chat" ? "party" : verb.substr(0, verb.find(' ')));
    EXPECT_EQ(panes.text("Comm.Channel.Text", "talker"), "Ann");
    EXPECT_THAT(panes.text("Comm.Channel.Text", "text"), HasSubstr(tricky));
    EXPECT_EQ(bob.read(), verb == "chat" ? "" : panes.text("Comm.Channel.Text", "text") + "\n");
  }
}

TEST_F(Gmcp, LogsInWithCredentialsFromAnyLoginPrompt) {
  server.log_in("ann").drop();
  Client& client = server.connect();
  EXPECT_THAT(client.gmcp(),
              ElementsAre(R"(Char.Login.Default {"type":["password-credentials"]})"));
  EXPECT_THAT(client.gmcp({"Char.Login.Credentials {}"}), IsEmpty());
  EXPECT_THAT(
      client.gmcp({R"(Char.Login.Credentials {"account": "ann", "password": "no"})", "Core.Ping"}),
      ElementsAre(R"(Char.Login.Result {"success":false,"message":"Wrong name or password."})",
                  "Core.Ping"));
  client.ask("nobody");
  EXPECT_THAT(
      client.gmcp({R"(Char.Login.Credentials {"account": "ANN", "password": "correct horse"})"}),
      Contains(StartsWith(R"(Char.Login.Result {"success":true)")));
  EXPECT_EQ(client.last_prompt, "<10/10hp> ");
}

TEST_F(Gmcp, AMalformedMessageCostsOnlyItself) {
  Client& ann = player("ann");
  const int prompts = ann.prompts;
  ann.read();
  for (const std::string body : {"", "{", "[1, {}]x", "null", "[0.00000000001e-2147483639]x",
                                 "\"\xff\xfe\"", "{\"a\": \"\\udc00\"}"}) {
    for (const std::string name : {"Core.Supports.Set ", "Char.Login.Resume ", "\xc3 ", ""}) {
      EXPECT_THAT(ann.gmcp({name + body}), IsEmpty()) << name << body;
    }
  }
  EXPECT_THAT(ann.gmcp({"Core.Supports.Set " + std::string(16000, '['), "core.ping"}),
              ElementsAre("Core.Ping"));
  EXPECT_EQ(ann.read(), "");
  EXPECT_EQ(ann.prompts, prompts);
  EXPECT_EQ(server.core.env.metrics.faults, 0);
}

TEST_F(Gmcp, PingsDoNotKeepAnIdlePlayerIn) {
  Client& ann = player("ann");
  server.wait(seconds(3000));
  ann.gmcp({"Core.Ping"});
  server.wait(seconds(601));
  EXPECT_THAT(ann.gmcp(), Contains(StartsWith("Core.Goodbye \"")));
}

TEST_F(Gmcp, ATokenLastsUntilTheNextIsUsedAndIsStoredAsAHash) {
  Client& ann = player("ann");
  const std::string token = ask_for_token(ann);
  ann.drop();
  EXPECT_EQ(server.store.database().integer("SELECT length(token_hash) FROM accounts"), 64);
  EXPECT_EQ(resume(token.substr(0, token.size() - 1)), refused);
  std::string next;
  // Each answer but the last is lost on its way.
  for (int attempt = 0; attempt < 3; ++attempt) {
    Client& back = server.connect();
    Panes panes;
    panes.take(back.gmcp({R"(Core.Supports.Add ["Char.Login.Token 1"])",
                          R"(Char.Login.Resume {"token": ")" + token + "\"}"}));
    EXPECT_EQ(panes.text("Char.Status", "name"), "Ann");
    next = panes.text("Char.Login.Token", "token");
    back.drop();
  }
  EXPECT_EQ(resume(next), "Ann");
  EXPECT_EQ(resume(token), refused);
  EXPECT_EQ(resume(token.substr(0, 16)), refused);
  EXPECT_EQ(resume(""), refused);
}

TEST_F(Gmcp, ATokenEndsWithTimeAQuitANewPasswordOrAnotherLogin) {
  Client* ann = &player("ann");
  std::string token = ask_for_token(*ann);
  ann->drop();
  server.wait(hours(12));
  EXPECT_EQ(resume(token), refused);

  for (const Strings& lines :
       {Strings{"quit"}, Strings{"password", "correct horse", "correct horse", "correct horse"}}) {
    ann = &player("ann");
    token = ask_for_token(*ann);
    ann->type(lines);
    EXPECT_THAT(ann->gmcp(),
                Contains(AllOf(StartsWith("Char.Login.Token"), Not(HasSubstr(token)))));
    EXPECT_EQ(resume(token), refused) << lines.front();
  }

  ann = &player("ann");
  token = ask_for_token(*ann);
  server.log_in("ann");
  EXPECT_THAT(ann->gmcp(), Contains(R"(Char.Login.Token {"token":"","seconds":0})"));
  EXPECT_EQ(resume(token), refused);
}

TEST_F(Gmcp, MudletIsOfferedItsPackageOnceIfItCanReachIt) {
  const std::string hello = R"(Core.Hello {"client": "Mudlet", "version": "4.18.5"})";
  const auto offers = [&](const std::string& address, const Strings& sent) {
    Strings messages = server.connect(address).gmcp(sent);
    std::erase_if(messages, [](const auto& one) { return !one.starts_with("Client.GUI"); });
    return messages;
  };
  Environment& env = server.core.env;
  env.web_url = "http://127.0.0.1:4080";
  EXPECT_THAT(offers("127.0.0.1", {hello}), IsEmpty());
  env.mudlet_path = "/p.xml";
  env.mudlet_version = "7";
  EXPECT_THAT(
      offers("127.0.0.1", {hello, hello}),
      ElementsAre(
          R"(Client.GUI {"version":"7","url":"http://127.0.0.1:4080/p.xml","baseui":false})"));
  EXPECT_THAT(offers("127.0.0.1", {R"(Core.Hello {"client": "Other"})"}), IsEmpty());
  EXPECT_THAT(offers("192.0.2.1", {hello}), IsEmpty());
  env.web_url = "https://mud.example.org";
  EXPECT_THAT(offers("192.0.2.1", {hello}),
              ElementsAre(HasSubstr("https://mud.example.org/p.xml")));
}

TEST_F(Gmcp, ABrowsersLanguageIsOnlyADefault) {
  const auto speaks = [&](const std::string& browser, const Strings& lines) {
    Client& client = server.connect();
    client.gmcp({R"(Core.Hello {"client": "web", "language": ")" + browser + "\"}"});
    client.type(lines);
    return client.ask("i");
  };
  server.log_in("ann").type({"set language es", "quit"});
  const std::string spanish = speaks("es", {"guest"});
  EXPECT_THAT(spanish, StartsWith("No llevas"));
  EXPECT_EQ(speaks("en", {"ann", test::TestServer::kPassword}), spanish);
  EXPECT_EQ(server.log_in("ann").ask("i"), spanish);
}

TEST_F(Gmcp, AResetPasswordEndsTheSessionAndItsTokens) {
  Client& ann = player("ann");
  const std::string token = ask_for_token(ann);
  server.log_in("root", Role::Admin).type({"resetpassword ann"});
  EXPECT_THAT(ann.read(), HasSubstr("An admin has changed your password"));
  EXPECT_EQ(ann.receiver, nullptr);
  EXPECT_EQ(resume(token), refused);
}

TEST_F(Gmcp, ChatIsNumberedOnFromWhatTheClientHeardBeforeAStop) {
  Client& ann = player("ann");
  const std::string token = ask_for_token(ann);
  ann.drop();
  Client& back = server.connect();
  back.gmcp({R"(Char.Login.Resume {"token": ")" + token + R"(", "heard": 70})"});
  player("bob").type({"tell ann hello"});
  Panes panes;
  panes.take(back.gmcp());
  EXPECT_EQ(panes.text("Comm.Channel.Text", "number"), "71");
}

TEST_F(Gmcp, AResumeShowsTheChatThatWasMissed) {
  Client& ann = player("ann");
  const std::string token = ask_for_token(ann);
  Client& bob = player("bob");
  bob.type({"tell ann heard"});
  Panes panes;
  panes.take(ann.gmcp());
  // The link is dead, but the server does not know it yet.
  bob.type({"tell ann swallowed"});
  ann.drop();
  Client& back = server.connect();
  back.gmcp({R"(Char.Login.Resume {"token": ")" + token + R"(", "heard": )" +
             panes.text("Comm.Channel.Text", "number") + "}"});
  EXPECT_THAT(back.read(), AllOf(HasSubstr("swallowed"), Not(HasSubstr("heard"))));
}

/// Knows nothing of the world, and never reads a line of text.
class Explorer {
 public:
  explicit Explorer(Client& client) : client_(client) {}

  void step() {
    panes.take(client_.gmcp());
    if (!panes.has("Game.End") && !has_voted()) {
      client_.type({choose()});
    }
  }

  Panes panes;

 private:
  [[nodiscard]] bool has_voted() const {
    const std::span<const world::Json> votes = panes.at("Party.Vote", "votes").children();
    return std::any_of(votes.begin(), votes.end(), [&](const world::Json& vote) {
      return vote.key() == panes.text("Char.Status", "name");
    });
  }

  std::string choose() {
    if (!panes.at("Fight.Order", "order").children().empty()) {
      return panes.text("Fight.Order", "yours") == "true" ? "attack" : "";
    }
    if (panes.text("Char.Vitals", "hp") != panes.text("Char.Vitals", "maxhp")) {
      return "rest";
    }
    const std::string room = panes.text("Room.Info", "num");
    for (const world::Json& thing : panes.at("room", "items").children()) {
      const std::string id = "#" + std::string(thing.children()[0].text());
      const std::string_view attrib = thing.children()[2].text();
      if (attrib == "m") {
        return "attack " + id;
      }
      if (attrib == "t" && tried_.insert(id).second) {
        return "take " + id;
      }
    }
    for (const world::Json& thing : panes.at("inv", "items").children()) {
      if (const std::string id = "#" + std::string(thing.children()[0].text());
          !panes.at("Room.Info", "doors").children().empty() && tried_.insert(room + id).second) {
        return "use " + id;
      }
    }
    ++visits_[room];
    const std::span<const world::Json> exits = panes.at("Room.Info", "exits").children();
    return std::string(
        std::min_element(exits.begin(), exits.end(), [&](const auto& a, const auto& b) {
          return visits_[std::string(a.text())] < visits_[std::string(b.text())];
        })->key());
  }

  Client& client_;
  std::set<std::string> tried_;
  std::map<std::string, int> visits_;
};

TEST_F(Gmcp, APartyOfProgramsWinsAnAdventureFromItAlone) {
  Client& leader = server.log_in("ann");
  std::deque<Explorer> programs;
  programs.emplace_back(leader);
  programs.front().panes.take(leader.gmcp());
  leader.type({"play " + programs.front().panes.text("Game.List", "adventures.0.id")});
  programs.front().panes.take(leader.gmcp());
  for (const std::string name : {"bob", "cy", "di"}) {
    Client& member = server.log_in(name);
    member.type({"join " + programs.front().panes.text("Party.Info", "code")});
    programs.emplace_back(member);
  }
  for (int steps = 0; steps < 200; ++steps) {
    for (Explorer& program : programs) {
      program.step();
    }
  }
  for (const Explorer& program : programs) {
    EXPECT_EQ(program.panes.text("Game.End", "outcome"), "victory");
    EXPECT_EQ(program.panes.text("Game.Info", "id"), "green");
  }
}

}  // namespace
}  // namespace mud
