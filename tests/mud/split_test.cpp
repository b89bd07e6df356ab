#include "world/play/split.h"

#include <gmock/gmock.h>

#include "tests/support/farm.h"
#include "tests/support/files.h"

namespace test {
namespace {

using std::chrono::seconds;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Ann leads Bob in an adventure, and each walks freely.
struct SplitFarm : Farmed {
  explicit SplitFarm(const std::string& json) : Farmed(json), bob(join("bob")) {
    ann.ask("party mode free");
    bob.read();
  }
  explicit SplitFarm(const Farm& farm) : SplitFarm(farm.json()) {}

  Client& join(const std::string& name) {
    Client& client = player(name);
    client.ask("join " + server.code_of("ann"));
    return client;
  }
  [[nodiscard]] std::string room_of(const std::string& name) const {
    return state().world.room(hero(name).room).name;
  }
  [[nodiscard]] std::int64_t clock() const { return state().game.progress.clock; }
  [[nodiscard]] bool has(const std::string& status) const {
    return state().game.statuses.contains(world::StatusId::of(status));
  }

  Client& bob;
};

std::string winch() { return read_file(source_path("tests/worlds/winch.json")); }

/// Bob holds the lever, and Ann is beyond the gate.
struct HeldGate : SplitFarm {
  HeldGate() : SplitFarm(winch()) {
    bob.ask_each({"west", "pull lever"});
    ann.ask("north");
  }
};

TEST(Split, AWorldCanForbidIt) {
  SplitFarm farm(Farm{R"("split": false)"});
  EXPECT_THAT(farm.ann.ask("party mode free"), HasSubstr("the party stays together"));
  EXPECT_THAT(farm.bob.ask("north"), HasSubstr("You vote"));
}

TEST(Split, AnEditThatForbidsItBringsBackVotes) {
  SplitFarm farm(Farm{});
  farm.save(Farm{R"("split": false)"}.json());
  EXPECT_THAT(farm.bob.ask("party"), HasSubstr("moves by vote"));
  EXPECT_THAT(farm.bob.ask("north"), HasSubstr("You vote"));
}

TEST(Split, MembersShareChatButNotWhatIsSaid) {
  HeldGate farm;
  farm.ann.type({"say Psst", "chat Hello"});
  EXPECT_THAT(farm.bob.read(), AllOf(HasSubstr("Hello"), Not(HasSubstr("Psst"))));
  EXPECT_THAT(farm.bob.ask("where"), AllOf(HasSubstr("Vault"), HasSubstr("Winch")));
  EXPECT_THAT(farm.ann.ask("map"), HasSubstr("(&)"));
}

TEST(Split, MembersShareQuestsTheirRewardsAndTheEnding) {
  SplitFarm farm(Farm{R"("win-condition": {"quest": "look", "is": "done"})",
                      R"("triggers": [{"action": "vow", "effect": {"quest": "look"}}])", "",
                      R"("quests": {"look": {"title": "Look", "reward": {"xp": 7}, "steps": [
                           {"reach": "shed", "text": "Go."}, {"reach": "yard", "text": "Return."}]}})"});
  farm.bob.ask("north");
  EXPECT_THAT(farm.ann.ask("vow"), HasSubstr("Victory!"));
  EXPECT_THAT(farm.bob.read(), AllOf(HasSubstr("New quest: Look"), HasSubstr("7 experience"),
                                     HasSubstr("Victory!")));
  EXPECT_THAT(farm.bob.ask("scores farm"), AllOf(HasSubstr("Ann"), HasSubstr("Bob")));
}

TEST(Split, ThoseWhoStandTogetherVote) {
  SplitFarm farm(winch());
  Client& cy = farm.join("cy");
  farm.ann.ask_each({"west", "party mode vote"});
  EXPECT_THAT(farm.bob.ask("south"), HasSubstr("1 of 2 needed"));
  cy.ask("south");
  EXPECT_EQ(farm.room_of("ann") + farm.room_of("bob") + farm.room_of("cy"), "WinchLaneLane");
}

TEST(Split, ALeverIsHeldOnlyWhileSomebodyStandsThere) {
  const std::vector<std::function<void(HeldGate&)>> ways_to_let_go{
      [](HeldGate& farm) { farm.bob.ask("east"); },
      [](HeldGate& farm) { farm.bob.ask("leave"); },
      [](HeldGate& farm) { farm.bob.ask("quit"); },
      [](HeldGate& farm) { farm.bob.ask("faint"); },
      [](HeldGate& farm) { farm.ann.type({"party kick bob"}); },
      [](HeldGate& farm) {
        farm.bob.drop();
        farm.server.wait(seconds(5));
        EXPECT_TRUE(farm.has("lever held"));
        farm.server.wait(seconds(30));
      }};
  for (const auto& let_go : ways_to_let_go) {
    HeldGate farm;
    ASSERT_TRUE(farm.has("lever held"));
    let_go(farm);
    EXPECT_FALSE(farm.has("lever held"));
    EXPECT_THAT(farm.ann.read(), HasSubstr("gate"));
    farm.ann.ask("south");
    EXPECT_EQ(farm.room_of("ann"), "Vault");
  }
}

TEST(Split, AnIdleMemberStaysPutAndHoldsOn) {
  HeldGate farm;
  farm.bob.ask("afk");
  farm.ann.ask_each({"south", "north"});
  EXPECT_EQ(farm.room_of("ann") + farm.room_of("bob"), "VaultWinch");
}

TEST(Split, NobodyOutrunsTheirOwnLever) {
  SplitFarm farm(winch());
  farm.bob.ask_each({"west", "pull lever"});
  EXPECT_THAT(farm.bob.ask("1e1n"), HasSubstr("The gate (north) is locked."));
  EXPECT_EQ(farm.room_of("bob"), "Yard");
}

TEST(Split, StepsOverlapOnTheClockAndEachHasTheirOwnStatuses) {
  SplitFarm farm(Farm{"", R"("triggers": [{"action": "sip",
      "effect": {"addStatus": "tipsy", "duration": 3, "target": "hero", "expiry": "Sober."}}])"});
  farm.bob.ask("sip");
  farm.ann.ask_each({"north", "south", "north", "south"});
  EXPECT_EQ(farm.clock(), 4);
  EXPECT_THAT(farm.bob.ask_each({"north", "south"}), Not(HasSubstr("Sober.")));
  EXPECT_THAT(farm.bob.ask_each({"north", "south"}), HasSubstr("Sober."));
  EXPECT_EQ(farm.clock(), 4);
  farm.bob.ask("north");
  EXPECT_EQ(farm.clock(), 5);
  farm.ann.ask("wait");
  farm.bob.ask("wait");
  EXPECT_EQ(farm.clock(), 7);
}

TEST(Split, SpareTicksAreFewAndOutrunNoCountdown) {
  SplitFarm farm(Farm{"", R"("triggers": [{"action": "wind",
      "effect": {"addStatus": "ticking", "duration": 2}}])"});
  for (int lap = 0; lap < world::kMostSpareTicks; ++lap) {
    farm.ann.ask_each({"north", "south"});
  }
  EXPECT_EQ(farm.hero("bob").spare_ticks, world::kMostSpareTicks);
  farm.ann.ask("wind");
  farm.bob.ask_each({"north", "south"});
  EXPECT_FALSE(farm.has("ticking"));
}

TEST(Split, ASleeperWakesOnASpareTickAndFightsOnlyWhoIsThere) {
  SplitFarm farm(
      replaced(winch(), R"("aggressive": true)", R"("aggressive": true, "asleep": 100)"));
  farm.ann.ask_each({"south", "north", "south"});
  farm.bob.ask("east");
  EXPECT_EQ(farm.clock(), 3);
  EXPECT_TRUE(farm.state().room(farm.hero("bob").room).fight);
  EXPECT_THAT(farm.ann.ask("party gather"), HasSubstr("Bob is held up by a fight: Den."));
  farm.bob.ask("flee");
  EXPECT_EQ(farm.room_of("ann") + farm.room_of("bob"), "LaneYard");
}

TEST(Split, AHunterFindsAMemberWhoStandsStill) {
  SplitFarm farm(replaced(winch(), R"("aggressive": true)", R"("aggressive": true, "chases": 1)"));
  farm.ann.ask("south");
  EXPECT_TRUE(farm.state().room(farm.hero("bob").room).fight);
  EXPECT_FALSE(farm.state().room(farm.hero("ann").room).fight);
}

TEST(Split, AMoveEffectTakesOnlyThoseWhoWouldWalkAlong) {
  SplitFarm farm(Farm{"", R"("triggers": [{"action": "leap", "effect": {"move": "shed"}},
      {"action": "quake", "effect": {"move": "shed", "target": "everyone"}}])"});
  const auto apart = [&] { return is_split(farm.state()); };
  farm.bob.ask("leap");
  EXPECT_TRUE(apart());
  farm.bob.ask_each({"south", "follow ann"});
  farm.ann.ask("leap");
  EXPECT_FALSE(apart());
  farm.ann.ask("south");
  farm.bob.ask_each({"follow me", "quake"});
  EXPECT_FALSE(apart());
  EXPECT_EQ(farm.hero("ann").room, world::RoomId::of("shed"));
}

TEST(Split, OneWhoFallsAloneLiesThereUntilHelpComes) {
  SplitFarm farm(winch());
  farm.bob.ask_each({"east", "auto on"});
  EXPECT_THAT(farm.wait(seconds(60)),
              AllOf(HasSubstr("Bob is down, and needs someone"), Not(HasSubstr("wolf"))));
  EXPECT_THAT(farm.bob.ask("west"), HasSubstr("You are down"));
  farm.bob.ask_each({"leave", "join " + farm.server.code_of("ann")});
  EXPECT_TRUE(farm.hero("bob").down);
  EXPECT_THAT(farm.ann.ask("party gather"), HasSubstr("Bob is down"));
  farm.ann.ask_each({"take stick", "east", "auto on"});
  farm.wait(seconds(60));
  EXPECT_FALSE(farm.hero("bob").down);
}

TEST(Split, GatheringWalksTheMembersBackAndRestoresTheMode) {
  SplitFarm farm(winch());
  Client& cy = farm.join("cy");
  farm.ann.ask_each({"party mode leader", "party mode free", "south"});
  farm.bob.ask_each({"west", "pull lever"});
  cy.ask("north");
  EXPECT_THAT(cy.ask("party gather"), HasSubstr("Only the leader"));
  EXPECT_THAT(farm.ann.ask("party gather"), HasSubstr("goes where its leader goes"));
  EXPECT_EQ(farm.room_of("bob") + farm.room_of("cy"), "LaneLane");
  EXPECT_THAT(farm.bob.read(), Not(HasSubstr("brings you to a stop")));
  EXPECT_THAT(farm.ann.ask("party gather"), HasSubstr("already together"));
}

TEST(Split, NothingTakesAMemberThroughAShutGate) {
  HeldGate farm;
  const std::string join = "join " + farm.server.code_of("ann");
  EXPECT_THAT(farm.ann.ask("party gather"), HasSubstr("Bob knows of no open way"));
  EXPECT_EQ(farm.room_of("bob"), "Yard");
  EXPECT_THAT(farm.bob.ask_each({"leave", join}), HasSubstr("Vault"));
  EXPECT_EQ(farm.room_of("bob"), "Yard");
  EXPECT_THAT(farm.ann.ask_each({"park", "resume"}), HasSubstr("walks freely"));
  EXPECT_EQ(farm.room_of("ann") + farm.room_of("bob"), "VaultYard");
  farm.join("cy");
  EXPECT_EQ(farm.room_of("cy"), "Vault");
}

TEST(Split, ACheckpointKeepsEachWhereTheyWere) {
  HeldGate farm;
  farm.ann.ask_each({"pray", "faint"});
  EXPECT_THAT(farm.bob.ask("faint"), HasSubstr("Defeat"));
  farm.ann.ask("resume");
  EXPECT_EQ(farm.room_of("ann") + farm.room_of("bob"), "VaultWinch");
  EXPECT_TRUE(farm.has("lever held"));
}

TEST(Split, ALeverIsLetGoIfItsHolderDoesNotResume) {
  HeldGate farm;
  farm.ann.ask("park");
  farm.bob.ask("leave");
  farm.ann.ask_each({"resume", "y"});
  EXPECT_EQ(farm.room_of("ann"), "Vault");
  EXPECT_FALSE(farm.has("lever held"));
}

/// A party on the bundled adventure for two to four, having walked there from the town.
class Gannock {
 public:
  Gannock(const std::vector<std::string>& names, const std::string& language = "en") {
    for (const std::string& name : names) {
      Client& client = *party.emplace_back(&server_.log_in(name));
      client.ask(party.size() == 1 ? "party create" : "join " + server_.code_of(names.front()));
      client.ask("set language " + language);
      client.window.width = 1000;
    }
    party.front()->ask_each({"south", "south"});
    party.front()->type({"east"});
  }

  /// Each line is a member's number and what they type. Fights are played out.
  void play(const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
      party.at(static_cast<std::size_t>(line.front() - '1'))->type({line.substr(2)});
      if (line.ends_with("auto on")) {
        server_.wait(seconds(30));
      }
    }
  }

  std::vector<Client*> party;

 private:
  static const std::vector<WorldPointer>& worlds() {
    static const std::vector<WorldPointer> loaded{
        world_at(source_path("data/worlds/town")),
        world_at(source_path("data/worlds/gannock.json"))};
    return loaded;
  }

  TestServer server_{test_settings(), worlds()};
};

TEST(Gannock, TellsALonePlayerThatItTakesTwo) {
  Gannock alone({"ann"});
  EXPECT_THAT(alone.party[0]->read(), HasSubstr("It takes two"));
  EXPECT_THAT(alone.party[0]->ask("hint"), HasSubstr("It takes two"));
  Gannock pair({"ann", "bob"});
  EXPECT_THAT(pair.party[0]->read() + pair.party[1]->ask("hint"), Not(HasSubstr("It takes two")));
}

// The words are those that the hints give.
TEST(Gannock, IsWonByTwoInEachLanguage) {
  const std::map<std::string, std::vector<std::string>> deeds{
      {"en",
       {"party mode free", "take tinderbox", "pull lever", "pull bolt", "take herring", "read dial",
        "turn pike", "turn heron", "turn goose", "give herring to cormorant", "take wick",
        "push pump", "light lamp"}},
      {"de",
       {"gruppe modus frei", "nimm zunderbüchse", "zieh hebel", "zieh riegel", "nimm hering",
        "lies anzeiger", "drehe hecht", "drehe reiher", "drehe gans", "gib dem kormoran den hering",
        "nimm docht", "drücke pumpe", "zünde lampe"}},
      {"es",
       {"grupo modo libre", "tomar yesquero", "tirar de la palanca", "tirar del cerrojo",
        "tomar arenque", "leer indicador", "girar lucio", "girar garza", "girar ganso",
        "dar arenque al cormorán", "tomar mecha", "empujar bomba", "encender lámpara"}},
      {"bg",
       {"група режим свободно", "вземи огнивото", "дръпни лоста", "дръпни резето",
        "вземи херингата", "прочети циферблата", "завърти щуката", "завърти чаплата",
        "завърти гъската", "дай херингата на корморана", "вземи фитила", "натисни помпата",
        "запали лампата"}}};
  const std::vector<std::string> plan{
      "1 *",     "1 east",      "1 north", "1 auto on", "1 *",    "1 south", "1 west", "1 north",
      "2 north", "2 west",      "2 *",     "1 north",   "1 east", "1 *",     "1 *",    "1 west",
      "2 east",  "2 northeast", "2 west",  "1 up",      "1 *",    "2 down",  "2 *",    "2 *",
      "2 *",     "1 up",        "1 south", "1 *",       "1 *",    "1 north", "2 *",    "1 *"};
  for (const auto& [language, words] : deeds) {
    Gannock game({"ann", "bob"}, language);
    auto next = words.begin();
    for (const std::string& step : plan) {
      game.play({step.ends_with('*') ? step.substr(0, 2) + *next++ : step});
    }
    for (Client* member : game.party) {
      EXPECT_THAT(member->ask_each({"set language en", "scores gannock"}), HasSubstr("Ann"))
          << language;
    }
  }
}

TEST(Gannock, HasWorkForFour) {
  Gannock game({"ann", "bob", "cyd", "dot"});
  game.play({"1 party mode free",
             "3 follow ann",
             "4 follow ann",
             "2 north",
             "2 west",
             "2 pull lever",
             "1 east",
             "1 take oar",
             "1 north",
             "3 auto on",
             "4 auto on",
             "1 auto on",
             "1 lift boat",
             "1 take tinderbox",
             "1 south",
             "1 west",
             "3 follow me",
             "4 follow me",
             "3 west",
             "3 ring bell",
             "1 north",
             "1 north",
             "1 east",
             "1 pull bolt",
             "1 west",
             "2 east",
             "2 northeast",
             "2 west",
             "2 down",
             "2 turn pike"});
  EXPECT_THAT(game.party[1]->read(), HasSubstr("It will not budge"));
  game.play({"1 up", "2 turn pike", "2 turn eel"});
  EXPECT_THAT(game.party[0]->read(), AllOf(HasSubstr("HERON"), HasSubstr("FOOL")));
  game.play({"2 turn pike", "2 turn heron", "2 turn goose", "1 up", "1 south", "1 auto on",
             "1 attack cormorant", "1 auto on", "1 take wick", "1 north", "1 light lamp"});
  EXPECT_THAT(game.party[0]->read(), HasSubstr("The burner is dry"));
  game.play({"2 push pump", "1 light lamp"});
  for (Client* member : game.party) {
    EXPECT_THAT(member->read(),
                AllOf(HasSubstr("dips her flag"), HasSubstr("ham"), HasSubstr("sixty parcels"),
                      HasSubstr("Victory!"), HasSubstr("coal merchant")));
  }
}

}  // namespace
}  // namespace test
