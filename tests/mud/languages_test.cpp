#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "mud/commands/verb_table.h"
#include "mud/view/catalogue_check.h"
#include "tests/support/files.h"
#include "tests/support/process.h"
#include "tests/support/test_server.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using test::Client;
using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::vector<test::WorldPointer> bundled() {
  static const std::vector<test::WorldPointer> worlds{
      test::world_at(test::source_path("data/worlds/town")),
      test::world_at(test::source_path("data/worlds/sluice.json"))};
  return worlds;
}

class EachLanguage : public testing::TestWithParam<std::string> {
 protected:
  const Language& english = test::library().language("en");
  const Language& language = test::library().languages.at(GetParam());
};

TEST_P(EachLanguage, HasEveryMessageWithItsPlaceholders) {
  Catalogue alone;
  alone.load(test::source_path("data/lang/" + GetParam()));
  for (const auto& [key, text] : english.words.messages()) {
    EXPECT_TRUE(alone.messages().contains(key) || key.starts_with("guest.") ||
                key.starts_with("parser.") || key == "name.reserved_words" ||
                key == "name.official_words")
        << key;
  }
  EXPECT_THAT(mismatched_messages(language.words, english.words), IsEmpty());
  EXPECT_THAT(lost_placeholders(language.words, english.words), IsEmpty());
}

TEST_P(EachLanguage, HasEveryHelpPage) {
  for (const auto& [name, page] : english.help) {
    EXPECT_NE(language.help.at(name).encoded(), page.encoded()) << name;
  }
}

TEST_P(EachLanguage, HasAWordForEveryVerbThatMeansNoOtherInEnglish) {
  std::vector<std::string> verbs = english.grammar.socials();
  for (const std::string& verb : english.grammar.common_verbs()) {
    EXPECT_THAT(language.words.spellings(verb), Not(IsEmpty())) << verb;
  }
  for (const Topic& topic : test::verbs().topics()) {
    for (const Verb& verb : topic.verbs) {
      verbs.emplace_back(verb.name);
    }
  }
  for (const std::string& verb : verbs) {
    EXPECT_THAT(language.words.spellings(verb), Not(IsEmpty())) << verb;
    for (const Text& spelling : language.words.spellings(verb)) {
      const Verb* taken = test::verbs().named(world::fold(spelling.plain()), Role::Admin);
      EXPECT_TRUE(taken == nullptr || taken->name == verb) << spelling.plain();
    }
  }
}

TEST_P(EachLanguage, HasAllOfEveryBundledWorld) {
  const test::Scratch home;
  for (const std::string world : {"town", "sluice", "arrears", "gannock"}) {
    const test::Ran ran = test::rushlight({"translate", world, "--lang", GetParam()}, home);
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.output, AllOf(HasSubstr("\"texts\": {}"), Not(HasSubstr("\"\"")))) << world;
  }
}

TEST_P(EachLanguage, WinsTheSluiceTypedInItAndInEnglish) {
  const test::Scratch home;
  for (const std::string& suffix : {"-" + GetParam(), std::string()}) {
    const std::string lines =
        test::read_file(test::source_path("tests/worlds/sluice-walkthrough" + suffix + ".txt"));
    EXPECT_THAT(test::rushlight({"play", "sluice", "--lang", GetParam()}, home, lines).output,
                AllOf(EndsWith(language.words.say("ending.victory"_msg).plain() + "\n"),
                      Not(HasSubstr("You "))));
  }
}

TEST_P(EachLanguage, UnderstandsWholeSentences) {
  test::TestServer spoken(test::test_settings(), bundled());
  test::TestServer plain(test::test_settings(), bundled());
  Client& ann = spoken.log_in("ann");
  Client& twin = plain.log_in("ann");
  ann.type({"set language " + GetParam(), "play sluice"});
  twin.type({"set language " + GetParam(), "play sluice"});
  const std::string pairs =
      test::read_file(test::source_path("tests/worlds/sentences-" + GetParam() + ".txt"));
  ASSERT_FALSE(pairs.empty());
  for (std::string_view rest = pairs; !rest.empty();) {
    const std::string line(world::take_line(rest));
    const std::size_t arrow = line.find(" => ");
    ASSERT_NE(arrow, std::string::npos) << line;
    EXPECT_EQ(ann.ask(line.substr(0, arrow)), twin.ask(line.substr(arrow + 4))) << line;
  }
}

INSTANTIATE_TEST_SUITE_P(Languages, EachLanguage, testing::Values("es", "de", "bg"));

TEST(Languages, AMissingMessageAndAWrongPlaceholderAreFound) {
  test::Scratch data;
  data.write("en/all.json", R"({"a": "{n} and {m}", "b": "{n}", "c": "c"})");
  data.write("de/all.json", R"({"a": "{n}", "b": "{x}"})");
  Catalogue english;
  Catalogue german;
  english.load(data.path("en"));
  german.load(data.path("de"));
  EXPECT_THAT(mismatched_messages(german, english), testing::UnorderedElementsAre("b", "c"));
  EXPECT_THAT(lost_placeholders(german, english), testing::Contains(testing::StartsWith("a")));
}

TEST(Languages, EachOfAPartyReadsTheirOwn) {
  Settings settings = test::test_settings();
  settings.language = "es";
  test::TestServer server(settings, bundled());
  const auto sign_up = [&](std::vector<std::string> lines, const std::string& name) -> Client& {
    Client& client = server.connect();
    lines.insert(lines.end(),
                 {name, "y", test::TestServer::kPassword, test::TestServer::kPassword});
    client.type(lines);
    return client;
  };
  Client& ana = sign_up({}, "ana");
  Client& uwe = sign_up({"language Deutsch"}, "uwe");
  Client& iva = sign_up({"language bg"}, "ива");
  ana.type({"jugar sluice"});
  uwe.type({"join " + server.code_of("ana")});
  iva.type({"join " + server.code_of("ana")});
  uwe.read();
  iva.read();
  EXPECT_EQ(ana.ask("coger bichero"), "Tomas el bichero.\n");
  EXPECT_EQ(uwe.read(), "Ana nimmt den Bootshaken.\n");
  EXPECT_EQ(iva.read(), "Ana взема канджата.\n");

  uwe.drop();
  Client& again = server.connect();
  again.type({"connect uwe correct horse"});
  EXPECT_THAT(again.read(), HasSubstr("[ Ausgänge: "));
}

TEST(Languages, AVerbsSecondWordMayEndTheLineButNotInSpeech) {
  test::TestServer server;
  Client& uwe = server.log_in("uwe");
  uwe.type({"set language de", "play keep", "take key"});
  EXPECT_THAT(uwe.ask("sag hör auf"), HasSubstr("hör auf"));
  uwe.type({"leg iron key ab", "set language en"});
  EXPECT_THAT(uwe.ask("inventory"), Not(HasSubstr("key")));
}

TEST(Languages, NoLanguagesCommandsOrDirectionsCanBeNames) {
  test::TestServer server;
  for (const std::string name : {"Север", "Norden", "Gast", "Ayuda", "Resume"}) {
    EXPECT_THAT(server.connect().ask(name), HasSubstr("cannot be a name")) << name;
  }
}

TEST(Languages, AStaleTranslationIsReportedAndTheOriginalIsRead) {
  test::Scratch home;
  home.write("keep.json", test::read_file(test::source_path("tests/worlds/keep.json")));
  home.write("keep.de.lang.json",
             "{\"texts\": {\"Gate\": \"Tor\",\n\"An old arch.\": \"Ein Bogen.\"}}");
  EXPECT_THAT(test::rushlight({"check", "keep.json"}, home).errors,
              AllOf(HasSubstr("keep.de.lang.json:2:1: warning: "), HasSubstr("stale")));
  EXPECT_THAT(test::rushlight({"play", "keep.json", "--lang", "de"}, home).output,
              HasSubstr("Tor\nAn arch.\n"));
}

TEST(Languages, ATranslatedTopicDoesNotGiveAwayARiddle) {
  test::Scratch home;
  home.write("gate.json", R"({"graph": [{"id": "gate", "name": "Gate"}], "rooms": {"gate": {
    "description": "A gate.",
    "npcs": [{"id": "owl", "name": "owl", "stats": {"hp": 1, "damage": 0}, "topics": {"debt interest": "Hoo."}}],
    "triggers": [{"action": "say", "words": "interest", "effect": {"tell": "It opens."}}]}}})");
  home.write("gate.de.lang.json", R"({"phrases":
    {"interest": ["zinsen"], "debt interest": ["schulden", "zinsen"]}})");
  const auto answer = [&](const std::string& line) {
    return test::rushlight({"play", "gate.json", "--lang", "de"}, home, line).output;
  };
  EXPECT_THAT(answer("sag Schulden\n"), AllOf(HasSubstr("Schulden"), Not(HasSubstr("It opens."))));
  EXPECT_THAT(answer("sag Zinsen\n"), HasSubstr("It opens."));
}

TEST(ScreenReader, GetsWordsInPlaceOfDrawingsAndNoColour) {
  test::TestServer server(test::test_settings(), bundled());
  Client& ann = server.log_in("ann");
  ann.window = {.colour = true, .screen_reader = true};
  for (const std::string line : {"look", "map", "who", "score", "commands", "help"}) {
    EXPECT_THAT(ann.ask(line),
                AllOf(Not(IsEmpty()), Not(testing::ContainsRegex("[\x1b|#@]|--|[^ \n]   "))))
        << line;
  }
}

}  // namespace
}  // namespace mud
