#include <gmock/gmock.h>

#include <set>

#include "mud/commands/verb_table.h"
#include "mud/view/layout.h"
#include "tests/support/files.h"
#include "tests/support/test_server.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

const Language& english() { return test::library().language("en"); }

std::set<std::string> keys_in_source() {
  std::set<std::string> keys;
  for (const std::string& path : test::source_files("mud", "")) {
    const std::string code = test::read_file(path);
    for (auto end = code.find("\"_msg"); end != std::string::npos;
         end = code.find("\"_msg", end + 1)) {
      const std::size_t start = code.rfind('"', end - 1) + 1;
      keys.insert(code.substr(start, end - start));
    }
  }
  std::erase_if(keys, [](const std::string& key) { return key.empty() || key == "..."; });
  return keys;
}

/// Crosses off the keys that are found, and returns the messages that none of them reaches.
std::vector<std::string> unused_under(const std::string& group, std::set<std::string>& keys) {
  std::vector<std::string> unused;
  for (const std::string& form : english().words.forms(Key{group})) {
    const std::string key = group.empty() ? form : std::string(group).append(".").append(form);
    const bool used = keys.erase(key) > 0;
    const std::vector<std::string> below =
        english().words.forms(Key{key}).empty() ? std::vector{key} : unused_under(key, keys);
    unused.insert(unused.end(), below.begin(), used ? below.begin() : below.end());
  }
  return unused;
}

TEST(Catalogue, HasEveryMessageThatTheSourceAsksForAndNoOther) {
  std::set<std::string> keys = keys_in_source();
  ASSERT_GT(keys.size(), 200U);
  EXPECT_THAT(unused_under("", keys), testing::IsEmpty());
  EXPECT_THAT(keys, testing::IsEmpty());
}

TEST(Verbs, EachHasAUsageAndAHelpPageAndNoWordMeansTwo) {
  std::set<std::string_view> words;
  for (const Topic& topic : test::verbs().topics()) {
    for (const Verb& verb : topic.verbs) {
      EXPECT_TRUE(english().words.has("usage"_msg, verb.name)) << verb.name;
      EXPECT_TRUE(english().help.contains(verb.name)) << verb.name;
      EXPECT_TRUE(words.insert(verb.name).second) << verb.name;
      for (const std::string_view alias : verb.aliases) {
        EXPECT_TRUE(words.insert(alias).second) << alias;
      }
    }
  }
  for (const std::string& social : english().words.forms("social"_msg)) {
    EXPECT_FALSE(words.contains(social)) << social;
  }
}

TEST(Help, NoNameIsThatOfTwoPages) {
  for (const auto& [code, language] : test::library().languages) {
    std::set<std::string> names;
    for (const std::string& path : test::source_files("data/help/" + code, ".txt")) {
      const std::string text = test::read_file(path);
      for (std::string_view rest = text; !rest.empty();) {
        std::string_view line = world::take_line(rest);
        for (const bool is_heading = world::take_word(line) == "@"; is_heading && !line.empty();) {
          const std::string name(world::take_word(line));
          EXPECT_TRUE(names.insert(name).second) << path << ": " << name;
        }
      }
    }
  }
}

TEST(Library, TakesTheOperatorsPagesHoweverTheyWereSaved) {
  test::Scratch folder;
  folder.write("help/Rules.TXT",
               "\xef\xbb\xbf"
               "Be kind.\r\n");
  folder.write("help/more.txt", "@ look\nOur own.\n@ cafe bar\nCafé.\n");
  const Library library = load_library({test::source_path("data"), folder.path("help"),
                                        folder.write("banner", " `o` {#item}\n"), ""});
  const auto page = [&](const char* name) {
    return lay_out(library.language("en").help.at(name), {});
  };
  EXPECT_EQ(page("rules") + page("look") + page("bar"), "Be kind.\nOur own.\nCafé.\n");
  EXPECT_EQ(lay_out(library.banner, {}), " `o` {#item}\n");
}

TEST(Library, AnotherLanguageFallsBackToEnglish) {
  test::Scratch data;
  data.write("lang/en/all.json", R"({"a": "one {x}", "b": "two"})");
  data.write("lang/de/all.json", R"({"a": "{X} eins"})");
  const Library library = load_library({.data = data.path()});
  const Catalogue& german = library.language("de").words;
  EXPECT_EQ(lay_out(german.say(Key{"a"}, {{"x", Text::literal("ä")}}) + german.say(Key{"b"}), {}),
            "Ä einstwo\n");
}

}  // namespace
}  // namespace mud
