// One player cannot spoil the game for the rest.
#include <gmock/gmock.h>

#include <algorithm>

#include "mud/session/input_queue.h"
#include "tests/support/farm.h"
#include "world/play/items.h"

namespace test {
namespace {

using std::chrono::milliseconds;
using std::chrono::seconds;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kJunk = R"("items": [{"id": "boot", "name": "boot", "destination": "hand"}])";

TEST(Manners, IgnoreAndMuteStopEveryWayOfGettingAtSomeone) {
  for (const char* measure : {"ignore bob", "mute bob 1h rude"}) {
    SCOPED_TRACE(measure);
    Farmed farm(Farm{R"("mode": "shared", "hero": {"gold": 5})", kJunk});
    Client& cy = farm.player("cy", mud::Role::Admin);
    Client& bob = farm.player("bob");
    bob.type({"take boot", "follow cy"});
    cy.ask(measure);
    bob.type({"follow", "follow cy", "give boot to cy", "give 1 gold to cy", "invite cy", "wave cy",
              "tell cy hey", "say hey", "emote leers"});
    EXPECT_EQ(cy.read(), "");
    EXPECT_THAT(farm.hero("cy").items, testing::IsEmpty());
    EXPECT_THAT(cy.ask("north"), Not(HasSubstr("Bob")));
    EXPECT_EQ(farm.hero("bob").room, world::RoomId::of("yard"));
  }
}

TEST(Manners, AFollowerCanBeLostAndLetBack) {
  Farmed farm(Farm{kShared});
  Client& ben = farm.player("ben");
  ben.type({"follow ann"});
  EXPECT_THAT(farm.ann.ask("help follow"), HasSubstr("'lose'"));
  EXPECT_THAT(farm.ann.ask("lose ben"), HasSubstr("You give Ben the slip"));
  EXPECT_EQ(ben.ask("follow ann"), "Ann would rather be left alone.\n");
  EXPECT_THAT(farm.ann.ask("north"), Not(HasSubstr("Ben")));
  farm.ann.type({"south", "lose ben"});
  ben.type({"follow ann"});
  EXPECT_THAT(farm.ann.ask("north"), HasSubstr("Ben"));
}

TEST(Manners, AFollowerMeetsAGuardOnTheirOwnAccount) {
  Farmed farm(Farm{
      kShared,
      R"("items": [{"id": "badge", "name": "badge", "destination": "inventory"}], "exits": {"north": {"triggers": [
    {"action": "pass", "if": {"carries": "badge", "of": "hero"}, "fail": "No badge, no entry.", "effect": []}]}})"});
  Client& ben = farm.player("ben");
  ben.ask("follow ann");
  farm.ann.type({"take badge", "north"});
  EXPECT_THAT(ben.read(), HasSubstr("No badge, no entry."));
  EXPECT_EQ(farm.hero("ann").room, world::RoomId::of("shed"));
  EXPECT_EQ(farm.hero("ben").room, world::RoomId::of("yard"));
}

TEST(Manners, SpoilsGoToThoseWhoEarnedThem) {
  Farmed farm(
      Farm{R"("mode": "shared", "experience": [100], "hero": {"stats": {"hp": 50, "damage": 1}})",
           R"("items": [{"id": "axe", "name": "axe", "destination": "hand", "damage": 5}],
         "npcs": [{"id": "ram", "name": "ram", "stats": {"hp": 10, "damage": 1, "speed": -50}, "xp": 20, "gold": 30}])"});
  Client& bob = farm.player("bob");
  farm.ann.type({"take axe", "attack ram"});
  bob.type({"assist"});
  farm.ann.type({"attack ram"});
  ASSERT_THAT(farm.ann.read(), HasSubstr("The ram dies"));
  EXPECT_THAT(bob.ask("loot"), HasSubstr("Ann has earned what is in"));
  farm.ann.type({"loot"});
  EXPECT_EQ(std::pair(farm.hero("ann").experience, farm.hero("ann").gold), std::pair(20, 30));
  EXPECT_EQ(std::pair(farm.hero("bob").experience, farm.hero("bob").gold), std::pair(0, 0));
}

TEST(Manners, ComingAndGoingMakesNothing) {
  for (const std::string mode : {"", R"("mode": "shared",)"}) {
    for (const std::vector<std::string>& gift :
         std::vector<std::vector<std::string>>{{"give 5 gold to ann", "give knife to ann"},
                                               {"drop knife"},
                                               {"sell knife", "give 7 gold to ann"},
                                               {"buy knife", "give all to ann"}}) {
      SCOPED_TRACE(mode + gift.front());
      Farmed farm(Farm{
          .game = mode + R"("hero": {"gold": 5, "items": ["knife"]})",
          .yard = R"("npcs": [{"id": "pedlar", "name": "pedlar", "shop": {"sells": ["knife"]}}])",
          .more =
              R"("items": {"knife": {"name": "knife", "destination": "inventory", "value": 4}})"});
      farm.ann.type({"party create"});
      const std::string before = farm.ann.ask("i");
      for (int turn = 0; turn < 40; ++turn) {
        Client& guest = farm.server.connect();
        guest.type({"guest", "join " + farm.server.code_of("ann")});
        guest.type(gift);
        guest.type({"quit"});
        farm.ann.type({"take all"});
      }
      EXPECT_EQ(farm.ann.ask("i"), before);
    }
  }
}

Farm with_kit(const std::string& mode) {
  return {
      .game = mode + R"("experience": [10], "hero": {"gold": 5, "items": ["bag"]})",
      .yard =
          R"("items": [{"id": "gem", "name": "gem", "destination": "inventory"}], "triggers": [{"action": "study", "effect": {"xp": 10}}])",
      .more = R"("items": {"bag": {"name": "bag", "destination": "inventory", "contents": []}})"};
}

/// Of whoever has just arrived.
std::string newcomer_seen_by(Client& client) {
  const std::string arrival = client.read();
  return arrival.substr(0, arrival.find(' '));
}

TEST(Manners, NorDoGuestsWhoSetOutWithTheHost) {
  Farmed farm(with_kit(""));
  farm.ann.type({"leave", "y", "party create"});
  Client& guest = farm.server.connect();
  guest.type({"guest", "join " + farm.server.code_of("ann")});
  farm.ann.type({"play farm"});
  guest.type({"give 5 gold to ann", "give bag to ann", "quit"});
  EXPECT_EQ(farm.ann.ask("i"), "You carry: bag.\nYou have 5 gold.\n");
}

TEST(Manners, NorDoesAnAccountUntilItHasComeToStay) {
  Farmed farm(with_kit(R"("mode": "shared",)"));
  farm.player("bob").type({"give 5 gold to ann", "give bag to ann", "quit"});
  EXPECT_EQ(farm.ann.ask("i"), "You carry: bag.\nYou have 5 gold.\n");
  Client& bob = farm.player("bob");
  EXPECT_EQ(bob.ask("i"), "You carry: bag.\nYou have 5 gold.\n");
  bob.type({"study", "give 5 gold to ann", "quit"});
  EXPECT_EQ(farm.hero("ann").gold, 10);
}

TEST(Manners, AKitThatLeavesTakesNothingOfAnothersWithIt) {
  Farmed farm(with_kit(R"("mode": "shared",)"));
  farm.ann.type({"drop bag"});
  farm.ann.read();
  Client& guest = farm.server.connect();
  guest.type({"guest", "give 5 gold to ann", "give bag to ann"});
  farm.ann.type(
      {"give 5 gold to " + newcomer_seen_by(farm.ann), "take gem", "north", "put gem in bag"});
  EXPECT_EQ(farm.ann.ask("i"), "You carry: bag.\nYou have 5 gold.\n");
  guest.type({"quit"});
  EXPECT_EQ(farm.ann.ask("i"), "You carry: gem.\nYou have 5 gold.\n");
}

TEST(Manners, AKitThatComesBackIsNoEasierToCarry) {
  for (const std::string mode : {R"("mode": "shared")", R"("win-condition": {"in": "shed"})"}) {
    Farmed farm(Farm{mode + R"(, "hero": {"items": ["axe", "saw", "anvil"]})", "", "",
                     R"("items": {"axe": {"name": "axe", "destination": "hand"},
      "saw": {"name": "saw", "destination": "hand"}, "anvil": {"name": "anvil"}})"});
    const bool is_shared = farm.state().world.is_shared();
    const auto arrive = [&]() -> Client& {
      Client& bob = farm.player("bob");
      bob.type({is_shared ? "look" : "join " + farm.server.code_of("ann")});
      bob.read();
      return bob;
    };
    const auto lying = [&] { return farm.state().room(farm.hero("ann").room).loose.size(); };
    Client& bob = arrive();
    const std::string carried = bob.ask("i");
    EXPECT_THAT(carried, testing::AllOf(HasSubstr("axe"), testing::Not(HasSubstr("saw"))));
    EXPECT_EQ(lying(), 4U) << mode;
    bob.type({is_shared ? "quit" : "leave"});
    EXPECT_EQ(lying(), 2U) << mode;
    EXPECT_EQ(arrive().ask("i"), carried) << mode;
    EXPECT_EQ(lying(), 4U) << mode;
  }
}

TEST(Manners, NeitherTheIgnoredNorTheMutedGetInByAPartysCode) {
  Farmed farm(Farm{kShared});
  farm.ann.type({"party create"});
  const std::string join = "join " + farm.server.code_of("ann");
  Client& cy = farm.player("cy", mud::Role::Admin);
  Client& bob = farm.player("bob");
  cy.type({join, "ignore bob"});
  EXPECT_EQ(bob.ask(join), "Cy would rather be left alone.\n");
  cy.type({"ignore bob", "mute bob 1h rude"});
  EXPECT_THAT(bob.ask(join), HasSubstr("muted"));
  cy.type({"invite bob"});
  EXPECT_THAT(bob.ask(join), HasSubstr("You join Ann's party."));
}

TEST(Manners, IgnoringFollowsAGuestWhoRegisters) {
  Farmed farm(Farm{kShared});
  Client& guest = farm.server.connect();
  guest.type({"guest"});
  farm.ann.type({"ignore " + newcomer_seen_by(farm.ann)});
  guest.type({"register Gus", TestServer::kPassword, TestServer::kPassword});
  farm.ann.type({"quit"});
  EXPECT_EQ(farm.server.log_in("ann").ask("ignore"), "You are ignoring Gus.\n");
}

Farm pebbles() {
  return {kShared, R"("triggers": [{"action": "dig", "effect": {"give": "pebble", "count": 100}}])",
          "", R"("items": {"pebble": {"name": "pebble", "destination": "inventory"}})"};
}

TEST(Manners, LooseThingsHaveACapAndRefusalsAreSummedUp) {
  Farmed farm(pebbles());
  for (int dig = 0; dig < 200; ++dig) {
    farm.ann.type({"dig"});
  }
  EXPECT_EQ(farm.state().items_in(world::RoomId::of("yard")).size(), world::kMostLoose);
  EXPECT_LT(farm.ann.ask("take all").size() + farm.ann.ask("search").size(), 200U);
  const std::size_t carried = farm.hero("ann").items.size();
  EXPECT_EQ(farm.ann.ask("drop all"), "There is no room left on the ground here.\n");
  EXPECT_EQ(farm.hero("ann").items.size(), carried);
}

TEST(Manners, AnArmfulIsOneLineForEveryone) {
  Farmed farm(pebbles());
  farm.ann.type(std::vector<std::string>(5, "dig"));
  Client& bob = farm.player("bob");
  EXPECT_EQ(farm.ann.ask("drop all"), "You drop 500 things (pebble).\n");
  EXPECT_EQ(bob.read(), "Ann drops 500 things (pebble).\n");
}

TEST(Manners, AGiverIsToldThatTheOtherCanCarryNoMore) {
  Farmed farm(pebbles());
  farm.ann.type(std::vector<std::string>(5, "dig"));
  Client& bob = farm.player("bob");
  bob.type({"dig"});
  EXPECT_EQ(bob.ask("give pebble to ann"), "Ann cannot carry anything more.\n");
}

TEST(Manners, TheRateLimitChargesForWork) {
  const auto wait_after = [](milliseconds work) {
    mud::InputQueue queue;
    queue.limit(100, 50);
    for (int line = 0; line < 20; ++line) {
      static_cast<void>(queue.add({net::Input::Kind::Line, "drop all"}));
      static_cast<void>(queue.take(seconds(10)));
      queue.charge(work);
    }
    return queue.wait(seconds(10));
  };
  EXPECT_EQ(wait_after(milliseconds(1)), milliseconds(0));
  // Twenty times the work, less the two seconds that may be spent at once.
  EXPECT_EQ(wait_after(milliseconds(10)), milliseconds(2020));
}

}  // namespace
}  // namespace test
