#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/farm.h"
#include "tests/support/files.h"

namespace mud {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Clickable {
  std::string text;                                        ///< With no tags.
  std::vector<std::pair<std::string, std::string>> links;  ///< What is shown, and its menu.
};

/// Reads output as a client in MXP's locked mode does.
Clickable read_mxp(std::string_view rest) {
  constexpr std::string_view kSecure = "\x1b[1z";
  constexpr std::string_view kLocked = "\x1b[7z";
  Clickable read;
  for (std::size_t at = rest.find(kSecure); at != std::string_view::npos; at = rest.find(kSecure)) {
    read.text += rest.substr(0, at);
    const std::size_t end = rest.find(kLocked, at);
    const std::string_view tag = rest.substr(at + kSecure.size(), end - at - kSecure.size());
    if (tag == "</send>") {
      read.links.back().first = rest.substr(0, at);
    } else {
      EXPECT_TRUE(tag.starts_with("<send href=\"") && tag.ends_with("\">")) << tag;
      read.links.emplace_back("", tag.substr(12, tag.size() - 14));
    }
    rest.remove_prefix(end + kLocked.size());
  }
  read.text += rest;
  return read;
}

TEST(Links, ChangeNeitherTheWordsNorWhereLinesBreak) {
  test::TestServer server(test::test_settings(),
                          {test::world_at(test::source_path("data/worlds/town"))});
  test::Client& ann = server.log_in("ann");
  for (const char* command :
       {"set width 20", "north", "set colour on", "south", "set width 45", "east"}) {
    ann.type({command});
    ann.window.links = false;
    const std::string plain = ann.ask("look");
    ann.window.links = true;
    const Clickable linked = read_mxp(ann.ask("look"));
    EXPECT_EQ(linked.text, plain);
    EXPECT_GE(linked.links.size(), 2U);
  }
}

TEST(Links, EveryCommandOnAMenuWorksInEachLanguage) {
  const test::Farm farm{
      .game = R"("hero": {"stats": {"hp": 50, "damage": 1}})",
      .yard =
          R"("items": [{"id": "cup", "name": "cup", "details": "Chipped.", "destination": "inventory",
                                              "triggers": {"action": "use", "effect": {"tell": "Slurp."}}}],
      "npcs": [{"id": "tom", "name": "Tom", "peaceful": true, "details": "Tall.", "greeting": "Hullo."},
               {"id": "rat", "name": "rat", "stats": {"hp": 900, "damage": 1}}])"};
  for (const char* language : {"en", "de", "es", "bg"}) {
    test::Farmed farmed(farm);
    test::Client& ann = farmed.ann;
    ann.window.links = true;
    ann.type({std::string("language ") + language});
    const auto click = [&](const char* view, std::size_t link, int choice) {
      std::string menu = read_mxp(ann.ask(view)).links.at(link).second;
      for (; choice > 0; --choice) {
        menu.erase(0, menu.find('|') + 1);
      }
      return ann.ask(menu.substr(0, menu.find('|')));
    };
    SCOPED_TRACE(language);
    EXPECT_THAT(click("look", 0, 0), HasSubstr("Chipped."));
    EXPECT_THAT(click("look", 1, 0), HasSubstr("Tall."));
    EXPECT_THAT(click("look", 1, 1), HasSubstr("Hullo."));
    click("look", 0, 1);
    EXPECT_THAT(click("inventory", 0, 1), HasSubstr("Slurp."));
    click("inventory", 0, 2);
    EXPECT_TRUE(farmed.hero("ann").items.empty());
    const world::RoomId yard = farmed.hero("ann").room;
    click("look", 3, 0);
    EXPECT_NE(farmed.hero("ann").room, yard);
    click("look", 0, 0);
    const std::string attacked = click("look", 2, 1);
    EXPECT_TRUE(farmed.state().room(yard).fight) << attacked;
  }
}

TEST(Links, CannotBeForgedByAPlayerOrABuilder) {
  test::Farmed farm(
      test::Farm{.yard = R"("items": [{"id": "cup", "name": "cup\"><send href=\"quit"}])"});
  farm.ann.window.links = true;
  EXPECT_THAT(read_mxp(farm.ann.ask("look")).links.at(0).second, Not(HasSubstr("quit")));
  const std::string said = farm.ann.ask("say \x1b[1z<send>quit</send> \x05quit\x05");
  EXPECT_THAT(said, HasSubstr("<send>quit</send>"));
  EXPECT_THAT(said, Not(HasSubstr("\x1b")));
  EXPECT_EQ(Text::literal("x").linked({Text::literal("a]]b")}).encoded(), "x");
}

}  // namespace
}  // namespace mud
