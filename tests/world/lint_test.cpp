#include "world/analysis/lint.h"

#include <gmock/gmock.h>

#include "tests/support/farm.h"
#include "tests/support/files.h"
#include "world/load/world_files.h"

namespace test {
namespace {

using namespace world;

std::vector<std::string> warnings_of(const std::string& json) {
  Loaded loaded = load_world("w", {{"w.json", json}});
  EXPECT_EQ(loaded.report.text(), "");
  lint(loaded);
  std::vector<std::string> warnings;
  for (const Diagnostic& one : loaded.report.diagnostics()) {
    warnings.push_back(std::to_string(one.line) + ": " + one.message);
  }
  return warnings;
}

constexpr const char* kFaulty = R"({"game": {GAME},
  "graph": [{"id": "a", "name": "A", "north": "b", "down": "c", "east": "d"}, {"id": "b", "name": "B", "south": "c"},
            {"id": "c", "name": "C", "north": "b"}, {"id": "d", "name": "D", "west": "a"}],
  "rooms": {
    "a": {ROOM "description": {"default": ".", "conditionals": {"lit": "!"}}, "exits": {"east": {"status": "locked"}}},
    "b": {"description": ".", "items": [{"id": "x", "name": "old key"}, {"id": "y", "name": "key, old"}]},
    "c": {"description": ".", "npcs": ["hermit"], "items": [
      {"id": "anvil", "name": "anvil", "triggers": [{"action": "take", "effect": {"tell": "Oof."}}]}]},
    "d": {"description": "."}},
  "npcs": {"hermit": {"name": "hermit", "dialogue": {"nodes": {"hello": {"text": "Hm.", "effect": {"quest": "errand"}},
    "lost": {"text": "Eh?"}}}}},
  "quests": {"errand": {"title": "Errand", "steps": [{"reach": "d", "text": "Go."}]}}})";

std::string marked(const std::string& game, const std::string& room) {
  return replaced(replaced(kFaulty, "GAME", game), "ROOM", room);
}

TEST(Lint, FindsEachKindOfMistakeAtItsLine) {
  EXPECT_THAT(
      warnings_of(marked("", "")),
      testing::UnorderedElementsAre(
          "5: the exit north from 'a' leads to 'b', but going back south leads to 'c' [twisted]",
          "5: the exit east from 'a' is locked, and nothing opens it [no-key]",
          "5: the exit down from 'a' leads to 'c', which has no exit back [one-way]",
          "5: 'lit' is tested, but never set [never-set]",
          "6: no words tell 'x' from 'y' in 'b' [alike]",
          "8: the 'take' trigger of 'anvil' can never fire [never-fires]",
          "9: the room 'd' cannot be reached [unreachable]",
          "11: no conversation can come to the node 'lost' [unreachable]",
          "12: step 1 of the quest 'errand' cannot be done [unfinishable]"));
}

TEST(Lint, LeavesOutWhatIsIntended) {
  EXPECT_THAT(
      warnings_of(marked(R"("intended": ["unreachable", "unfinishable", "never-fires"])",
                         R"("intended": ["twisted", "no-key", "one-way", "never-set", "alike"],)")),
      testing::ElementsAre("6: no words tell 'x' from 'y' in 'b' [alike]"));
}

TEST(Lint, WarnsOfWhatWouldSilentlyDoNothing) {
  EXPECT_THAT(warnings_of(Farm{R"("win-condition": {"in": "yard"})"}.json()),
              testing::ElementsAre(testing::EndsWith("[already-met]")));
  EXPECT_THAT(
      warnings_of(Farm{
          kShared,
          R"("triggers": [{"action": "change", "effect": {"gold": 5}}, {"action": "clap", "effect": {"addStatus": "x"}}])"}
                      .json()),
      testing::ElementsAre(testing::EndsWith("[no-actor]")));
  EXPECT_THAT(
      warnings_of(Farm{
          .yard = R"("triggers": [{"action": "begin", "effect": {"quest": "chores"}}])",
          .more =
              R"("quests": {"chores": {"title": "Chores", "steps": [{"reach": "shed", "text": "Go."}]}})"}
                      .json()),
      testing::ElementsAre(testing::EndsWith("[restarts-quest]")));
}

TEST(Lint, TheBundledWorldsHaveNoWarning) {
  for (const std::string& path : find_worlds(source_path("data/worlds"))) {
    Loaded loaded = load_world(path);
    lint(loaded);
    EXPECT_EQ(loaded.report.text(), "");
  }
}

}  // namespace
}  // namespace test
