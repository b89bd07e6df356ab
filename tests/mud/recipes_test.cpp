// Plays each recipe of docs/recipes.md, and compares what Ann sees with what the page says.
#include <gmock/gmock.h>

#include <sstream>

#include "tests/support/farm.h"
#include "tests/support/files.h"
#include "world/text/unicode.h"

namespace test {
namespace {

struct Recipe {
  std::string title;
  std::map<std::string, std::string> blocks;  ///< By the word after the fence.
};

/// The first is the world that the others go into.
std::vector<Recipe> read_recipes() {
  std::vector<Recipe> recipes(1);
  std::istringstream page(read_file(source_path("docs/recipes.md")));
  std::string* block = nullptr;
  for (std::string line; std::getline(page, line);) {
    if (line.starts_with("```")) {
      block = block == nullptr ? &recipes.back().blocks[line.substr(3)] : nullptr;
    } else if (block != nullptr) {
      block->append(line).append("\n");
    } else if (line.starts_with("## ")) {
      recipes.push_back({line.substr(3)});
    }
  }
  return recipes;
}

/// The base world, less the rooms and nodes that the recipe has.
std::string base_for(const std::string& base, const std::string& recipe) {
  std::istringstream lines(base);
  std::string kept;
  for (std::string line; std::getline(lines, line);) {
    // As far as the id, in `{"id": "quay", ` or `"quay": {`.
    const std::string_view text = world::trimmed(line);
    const std::string_view start = text.substr(0, text.find(text.starts_with('{') ? ',' : '{') + 1);
    kept += line.starts_with("  ") && recipe.find(start) != std::string::npos ? "" : line + "\n";
  }
  return kept;
}

/// From "(2 seconds later)".
std::chrono::seconds time_in(const std::string& line) {
  const int unit = line.find("hour") != std::string::npos     ? 3600
                   : line.find("minute") != std::string::npos ? 60
                                                              : 1;
  return std::chrono::seconds(std::stoi(line.substr(1)) * unit);
}

void play_recipe(const Recipe& base, Recipe recipe) {
  const world::Loaded loaded = world::load_world(
      "port", {{"port/a.json", "{" + base_for(base.blocks.at("json"), recipe.blocks["json"]) + "}"},
               {"port/b.json", "{" + recipe.blocks["json"] + "}"},
               {"port/dice.lua", recipe.blocks["lua"]}});
  ASSERT_EQ(loaded.report.text(), "");
  TestServer server(test_settings(),
                    {loaded.world, world_at(source_path("data/worlds/sluice.json"))});
  Client* ann = &server.log_in("ann", mud::Role::Player);
  ann->ask("set width 1000");
  std::istringstream lines(recipe.blocks[""]);
  std::string seen;
  int compared = 0;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("> ")) {
      seen = "\n" + ann->ask(line.substr(2));
    } else if (line.starts_with('(')) {
      server.wait(time_in(line) - std::chrono::seconds(1));
      ann->read();
      server.wait(std::chrono::seconds(1));
      seen = "\n" + ann->read();
      // She may have been logged out for idling.
      ann = ann->receiver != nullptr ? ann : &server.log_in("ann");
    } else {
      EXPECT_THAT(seen, testing::HasSubstr("\n" + line + "\n"));
      ++compared;
    }
  }
  EXPECT_GE(compared, 2);
}

TEST(Recipes, PlayAsThePageSays) {
  const std::vector<Recipe> recipes = read_recipes();
  ASSERT_EQ(recipes.size(), 10U);
  for (const Recipe& recipe : std::span(recipes).subspan(1)) {
    SCOPED_TRACE(recipe.title);
    play_recipe(recipes.front(), recipe);
  }
}

}  // namespace
}  // namespace test
