// Panes are written only when they may have changed, and lists may be sent as their changes.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <map>

#include "tests/support/farm.h"
#include "tests/support/protocols.h"
#include "world/play/dice.h"

namespace mud {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::MatchesRegex;

constexpr const char* kAllByChanges =
    R"(Core.Supports.Add ["Play 1", "Map 1", "Char.Items 2", "Play.Things 2"])";

std::string flattened(const world::Json& json) {
  std::string text(json.text());
  for (const world::Json& child : json.children()) {
    text.append("(").append(child.key()).append(":").append(flattened(child)).append(")");
  }
  return text;
}

/// All that a client has been told, put together as docs/gmcp.md says.
struct Mirror {
  void take(const std::vector<std::string>& messages) {
    for (const std::string& message : messages) {
      const std::string name = message.substr(0, message.find(' '));
      test::Panes one;
      one.take({message});
      if (name.starts_with("Char.Items")) {
        take_items(name, one);
      } else if (name.starts_with("Play.Things")) {
        take_details(name, one);
      } else if (!name.starts_with("Comm.") && name != "Game.End" && name != "Play.Score" &&
                 !name.starts_with("Char.Login")) {
        states[name] = message;
      }
    }
  }

  void take_items(const std::string& name, const test::Panes& one) {
    if (name == "Char.Items.List") {
      const std::string where = one.has("inv") ? "inv" : "room";
      lists[where].clear();
      for (const world::Json& item : one.at(where, "items").children()) {
        lists[where].push_back(flattened(item));
      }
      return;
    }
    ++changes;
    std::vector<std::string>& list = lists[one.text(name, "location")];
    if (name == "Char.Items.Add") {
      const std::size_t index = std::stoul(one.text(name, "index"));
      ASSERT_LE(index, list.size());
      list.insert(list.begin() + static_cast<long>(index), flattened(one.at(name, "item")));
    } else {
      const std::string start = "(id:" + one.text(name, "item.id") + ")";
      EXPECT_EQ(std::erase_if(list, [&](const auto& item) { return item.starts_with(start); }), 1U);
    }
  }

  void take_details(const std::string& name, const test::Panes& one) {
    if (name == "Play.Things") {
      details.clear();
    } else {
      for (const world::Json& id : one.at(name, "remove").children()) {
        EXPECT_EQ(details.erase(std::string(id.text())), 1U);
      }
    }
    for (const world::Json& thing :
         one.at(name, name == "Play.Things" ? "things" : "add").children()) {
      details[std::string(thing.key())] = flattened(thing);
    }
  }

  std::map<std::string, std::string> states;
  std::map<std::string, std::vector<std::string>> lists;
  std::map<std::string, std::string> details;
  int changes = 0;
};

TEST(GmcpChanges, WhatAClientHasPiecedTogetherIsWhatItWouldBeSentAfresh) {
  constexpr std::array kCommands{"look",
                                 "say hello",
                                 "north",
                                 "south",
                                 "east",
                                 "west",
                                 "down",
                                 "up",
                                 "take all",
                                 "drop all",
                                 "take coin",
                                 "drop coin",
                                 "take key",
                                 "use key on gate",
                                 "ring bell",
                                 "break crate",
                                 "take plank",
                                 "take sword",
                                 "wield plank",
                                 "attack rat",
                                 "attack ghost",
                                 "flee",
                                 "loot",
                                 "rest",
                                 "afk",
                                 "move rug",
                                 "give coin to bob",
                                 "party invite ann",
                                 "party invite bob",
                                 "join",
                                 "join",
                                 "party leave",
                                 "party leader cy",
                                 "party mode free",
                                 "party mode leader",
                                 "play keep",
                                 "leave",
                                 "y",
                                 "language de",
                                 "language en",
                                 "auto on",
                                 "auto off",
                                 "follow ann",
                                 "open gate",
                                 "close gate"};
  int changes = 0;
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    test::TestServer server(test::test_settings(), test::test_worlds(), seed);
    std::array<test::Client*, 3> clients{&server.log_in("ann"), &server.log_in("bob"),
                                         &server.log_in("cy")};
    std::array<Mirror, 3> mirrors;
    for (std::size_t i = 0; i < clients.size(); ++i) {
      mirrors.at(i).take(clients.at(i)->gmcp({kAllByChanges}));
    }
    world::Dice dice{seed};
    for (int step = 0; step < 400; ++step) {
      const char* command = kCommands.at(dice.next() % kCommands.size());
      clients.at(dice.next() % 3)->type({command});
      if (dice.next() % 4 == 0) {
        // A door that is reset in silence is shown when the player next sends anything.
        server.wait(std::chrono::seconds(5));
        for (test::Client* client : clients) {
          client->type({""});
        }
      }
      const std::size_t who = dice.next() % 3;
      Mirror& pieced = mirrors.at(who);
      pieced.take(clients.at(who)->gmcp());
      Mirror fresh;
      fresh.take(clients.at(who)->gmcp({kAllByChanges}));
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", step " << step << ": " << command);
      // What happens in another room reaches the map only when the hero next acts.
      pieced.states["Map.View"] = fresh.states.at("Map.View");
      for (const auto& [name, message] : fresh.states) {
        ASSERT_EQ(pieced.states[name], message);
      }
      ASSERT_EQ(pieced.lists, fresh.lists);
      ASSERT_EQ(pieced.details, fresh.details);
    }
    changes += mirrors[0].changes;
  }
  EXPECT_GT(changes, 20);
}

TEST(GmcpChanges, OnlyAClientThatAsksIsSentAChangeInPlaceOfTheList) {
  test::Farmed farm(test::Farm{
      .game = test::kShared,
      .yard =
          R"("items": [{"ref": "knife", "count": 100}, {"ref": "knife", "count": 100}, {"ref": "knife", "count": 50}], "npcs": {"id": "rat", "name": "rat"})",
      .more =
          R"("items": {"knife": {"name": "knife", "damage": "1d4", "destination": "inventory"}})"});
  test::Client& bob = farm.player("bob");
  test::Client& cy = farm.player("cy");
  bob.gmcp({kAllByChanges});
  cy.gmcp({R"(Core.Supports.Add ["Char.Items 1"])"});
  farm.ann.type({"take knife"});
  EXPECT_THAT(
      bob.gmcp(),
      ElementsAre(
          MatchesRegex(R"(Char.Items.Remove \{"location":"room","item":\{"id":"[0-9]+"\}\})"),
          MatchesRegex(R"(Char.Items.Add \{"location":"room","item":\{[^{]*\},"index":199\})"),
          MatchesRegex(
              R"(Play.Things.Change \{"remove":\["[0-9]+"\],"add":\{"[0-9]+":\{[^{]*\}\}\})")));
  EXPECT_THAT(cy.gmcp(), ElementsAre(HasSubstr("Char.Items.List")));
  bob.gmcp({R"(Core.Supports.Remove ["Char.Items", "Play.Things", "Play"])"});
  farm.ann.type({"take knife"});
  EXPECT_THAT(bob.gmcp(), ElementsAre(HasSubstr("Char.Items.List")));
}

}  // namespace
}  // namespace mud
