#include "world/load/load.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include "tests/support/files.h"
#include "tests/support/worlds.h"
#include "world/load/world_files.h"
#include "world/play/dice.h"

namespace world {
namespace {

using test::replaced;
using testing::HasSubstr;

constexpr const char* kSmall = R"({
"game": {"win-condition": {"source": "rat", "condition": {"type": "comparison", "left": "hp", "symbol": "<=", "right": "0"}}},
"graph": [
{"id": "hall", "name": "Hall", "north": {"node": "cellar", "distance": 2}},
{"id": "cellar", "name": "Cellar", "south": {"node": "hall"}}],
"rooms": {
"hall": {"description": "Bare.", "exits": {"north": {"id": "door", "status": "locked"}}, "items": [
{"id": "key", "name": "key", "destination": "hand", "damage": 3, "triggers": [
{"action": "use", "effect": {"statusUpdate": "unlocked", "target": {"room": "hall", "exit": "door"}}}]}]},
"cellar": {"description": "Damp.", "npcs": [{"id": "rat", "name": "rat", "stats": {"hp": 1}}]}}})";

Loaded load(const std::string& json) { return load_world("w", {{"w.json", json}}); }

/// Each diagnostic as "line:column: message".
std::string faults(const std::string& json) {
  std::string all;
  for (const Diagnostic& one : load(json).report.diagnostics()) {
    all += (all.empty() ? "" : "\n") + std::to_string(one.line) + ":" + std::to_string(one.column) +
           (one.severity == Severity::Warning ? ": warning: " : ": ") + one.message;
  }
  return all;
}

std::string faults_with(const std::string& from, const std::string& to) {
  return faults(replaced(kSmall, from, to));
}

TEST(Load, ReadsTheBaseFormatWithItsDefaults) {
  const Loaded loaded = load(kSmall);
  ASSERT_EQ(loaded.report.text(), "");
  const World& world = *loaded.world;
  EXPECT_EQ(world.start, RoomId::of("hall"));
  EXPECT_EQ(world.hero.hp, 10);
  EXPECT_FALSE(world.is_shared());
  EXPECT_EQ(world.room(world.start).exit(Direction::North)->distance, 2);
  EXPECT_EQ(world.room(RoomId::of("cellar")).exit(Direction::South)->distance, 1);
}

TEST(Load, ShowsTheSourceLineWithACaretUnderTheFault) {
  EXPECT_EQ(load(replaced(kSmall, R"("Cellar", "south": {"node": "hall"})",
                          R"("地下", "south": {"node": "hal"})"))
                .report.text(),
            "w.json:5:50: error: 'hal' names no node of the graph; did you mean 'hall'?\n"
            R"({"id": "cellar", "name": "地下", "south": {"node": "hal"}}],)"
            "\n" +
                std::string(51, ' ') + "^\n");
}

TEST(Load, FindsEveryErrorInOneGo) {
  std::string json = replaced(kSmall, R"("distance": 2)", R"("distance": -2)");
  json = replaced(json, R"("hand")", R"("hnad")");
  json = replaced(json, R"("description": "Damp.")", R"("descripton": "Damp.")");
  EXPECT_EQ(faults(json),
            "4:72: 'distance' must be a whole number from 0 to 1000000, not '-2'\n"
            "8:45: 'destination' must be 'hand' or 'inventory', not 'hnad'; did you mean 'hand'?\n"
            "10:11: a room needs 'description'\n"
            "10:12: warning: unknown key 'descripton' in a room; did you mean 'description'?");
}

TEST(Load, PointsAMisplacedOrShortenedKeyToTheRightOne) {
  EXPECT_EQ(faults_with(R"("stats")", R"("damage": 2, "stats")"),
            "10:74: warning: 'damage' has no effect here; it belongs under 'stats'");
  EXPECT_EQ(faults_with(R"("south")", R"("d": "hall", "south")"),
            "5:36: warning: unknown key 'd' in a node; did you mean 'down'?");
}

TEST(Load, AReferenceToNothingIsAnError) {
  EXPECT_EQ(faults_with(R"("source": "rat")", R"("source": "rats")"),
            "2:38: 'rats' names no creature; did you mean 'rat'?");
  EXPECT_EQ(faults_with(R"("exit": "door")", R"("exit": "nroth")"),
            "9:93: the room 'hall' has no exit 'nroth'; did you mean 'north'?");
  EXPECT_EQ(faults_with(R"("use",)", R"("use", "target": "dor",)"),
            "9:29: 'dor' names no item, creature or door; did you mean 'door'?");
  EXPECT_EQ(faults_with(R"("Damp.",)", R"("Damp.", "exits": {"up": {}},)"),
            "10:46: the node 'cellar' has no link up for this exit to stand on");
}

TEST(Load, TwoMeaningsForOneIdAreAnErrorButARepeatIsNot) {
  const std::string rat = R"({"id": "rat", "name": "rat", "stats": {"hp": 1}})";
  EXPECT_EQ(faults_with(rat, rat + R"(, {"id": "rat", "name": "big rat"})"),
            "2:38: 'rat' could be any of 2 creatures; add a 'room' that has only one, or give the "
            "one you mean its own id\n"
            "10:102: the id 'rat' already means something else, at w.json:10");
  std::string twice = replaced(kSmall, R"("Bare.",)", R"("Bare.", "npcs": [)" + rat + "],");
  EXPECT_EQ(faults(replaced(twice, R"("left")", R"("room": "cellar", "left")")), "");
  EXPECT_EQ(faults_with(R"("damage": 3)", R"("damage": 3, "Damage": 4)"),
            "8:66: 'damage' is given twice; the first is at w.json:8");
  EXPECT_EQ(faults_with(R"("Damp.",)",
                        R"("Damp.", "exits": {"south": {"id": "door", "status": "open"}},)"),
            "10:62: the other side of the door 'door' has another status, at w.json:7");
}

TEST(Load, NamesTheCauseOfASyntaxError) {
  EXPECT_EQ(faults(""), "1:1: the file is empty");
  EXPECT_EQ(faults("{\"a\": 1\n \"b\": [{}\n {}]}"),
            "1:8: a comma is missing here\n2:10: a comma is missing here");
  EXPECT_EQ(faults("{\"a\": \"one\ntwo\"}"),
            R"(1:11: the line ends inside a string; close it, or write \n to break a line)");
  EXPECT_EQ(faults(R"({"a": "say "hi" now"})"),
            R"(1:12: this quote ends the string; write \" for a quote inside one)");
  EXPECT_EQ(faults("{“a”: 1}"), "1:2: JSON needs straight double quotes: \"");
  EXPECT_EQ(faults("{\"a\": [1,\n"), "1:7: the file ends before this is closed");
  EXPECT_EQ(faults("```json\n{}"), "1:1: this is a Markdown code fence; remove the line");
  EXPECT_EQ(faults("[]"), "1:1: a world must be an object, not a list");
}

TEST(Load, RefusesWhatIsPastItsLimits) {
  EXPECT_EQ(faults(std::string(100000, '[')), "1:65: nested deeper than the limit of 64 levels");
  EXPECT_THAT(faults_with("3,", "0.00000000001e-2147483639,"), HasSubstr("must be a whole number"));
  EXPECT_THAT(faults_with("3,", "1e400,"), HasSubstr("too large"));
  EXPECT_THAT(faults_with("3,", "2.5,"), HasSubstr("must be a whole number"));
  EXPECT_THAT(faults_with("3,", "\"NaN\","), HasSubstr("must be a whole number"));
  EXPECT_THAT(faults_with("3,", "\"1.000\","), HasSubstr("could be in thousands or not"));
  EXPECT_THAT(faults_with("Bare.", std::string(40000, 'x')), HasSubstr("limit of 32768 bytes"));
  test::Scratch folder;
  const std::string huge = folder.write("huge.json", "");
  ASSERT_EQ(truncate(huge.c_str(), kMostFileBytes + 1), 0);
  EXPECT_EQ(load_world(huge).report.text(),
            huge + ":1:1: error: the file is larger than the limit of 64 MiB\n");
}

TEST(Load, StopsListingAfterTwoHundredErrors) {
  std::string numbers;
  for (int i = 0; i < 1000; ++i) {
    numbers += "1,\n";
  }
  const std::vector<Diagnostic> all = load("{\"graph\": [" + numbers + "]}").report.diagnostics();
  ASSERT_EQ(all.size(), 201U);
  EXPECT_EQ(all.back().message, "more than 200 errors; the rest are not shown");
}

TEST(Load, TakesFilesAsPeopleTypeThem) {
  std::string json = replaced(kSmall, R"("damage": 3)", "\t\"DAMAGE\": \" 3.0 \" /* sharp */");
  json = replaced(json, R"("win-condition")", R"("Win_Condition")");
  json = replaced(json, R"("hand")", R"("Hand", "details": null)");
  json = replaced(json, "Bare.", "Ba\tre\\r\\nwalls. ");
  const test::WorldPointer world = test::world_of(json + " // the end");
  const ItemKind& key = world->items.at(ItemId::of("key"));
  EXPECT_EQ(key.damage.most(), 3);
  EXPECT_EQ(key.carry, Carry::Hand);
  EXPECT_TRUE(world->win);
  EXPECT_EQ(world->room(world->start).description.standard, "Ba re\nwalls.");
}

TEST(Load, KeepsControlsOutOfTextsAndDiagnostics) {
  const Loaded loaded = load(replaced(kSmall, R"("Bare.")", R"("\u001b[2J\udc00.", "\u001bx": 1)"));
  EXPECT_EQ(loaded.world->room(loaded.world->start).description.standard, "[2J.");
  EXPECT_THAT(loaded.report.text(), HasSubstr("the control characters in this text are left out"));
  EXPECT_EQ(loaded.report.text().find('\x1b'), std::string::npos);
}

TEST(Load, APlacedThingKeepsItsIdWhenAnotherIsPutBeforeIt) {
  const auto items = [](const std::string& json) {
    return test::world_of(json)->room(RoomId::of("hall")).items;
  };
  EXPECT_EQ(
      items(replaced(kSmall, R"("items": [)", R"("items": [{"id": "mat", "name": "mat"},)")).at(1),
      items(kSmall).at(0));
}

TEST(Load, MergesAFolderInNameOrderWithoutHiddenFilesAndBackups) {
  test::Scratch folder;
  folder.write(
      "cave/b/deep.JSON",
      R"({"graph": [{"id": "b", "name": "B", "up": {"node": "a"}}], "game": {"title": "T"}})");
  folder.write("cave/a.json", R"({"graph": [{"id": "a", "name": "A"}], "game": {"intro": "I"},
                                  "rooms": {"a": {"description": "a"}, "b": {"description": "b"}}})");
  for (const char* junk :
       {".a.json", ".git/x.json", "a.json~", "#a.json#", "a.json.bak", "notes.txt"}) {
    folder.write(std::string("cave/") + junk, "not JSON");
  }
  ASSERT_EQ(symlink("..", folder.path("cave/b/loop").c_str()), 0);
  const test::WorldPointer world = test::world_at(folder.path("cave/"));
  EXPECT_EQ(world->id + world->title + world->intro, "caveTI");
  EXPECT_EQ(world->room_order, (std::vector{RoomId::of("a"), RoomId::of("b")}));
}

TEST(Load, NoDamageToAFileCrashesItOrFailsInSilence) {
  const std::string original = test::read_file(test::source_path("tests/worlds/keep.json"));
  const std::vector<std::string> junk{"null",     "[]",   "{}",           "7", "\"\"", "[[1]]",
                                      "\"hall\"", "true", "{\"room\": 1}"};
  Dice dice{1};
  int refused = 0;
  for (int round = 0; round < 600; ++round) {
    std::string json = original;
    const std::size_t at = json.find("\": ", dice.below(json.size() - 200)) + 3;
    if (round % 4 == 0) {
      json.erase(at, dice.below(30));
    } else {
      // The old value stays, under a key of its own, so that the file still parses.
      json.insert(at, junk[dice.below(junk.size())] + ", \"old\": ");
    }
    const Loaded loaded = load(json);
    ASSERT_EQ(loaded.world == nullptr, loaded.report.has_errors()) << json;
    refused += loaded.world ? 0 : 1;
  }
  EXPECT_GT(refused, 300);
}

TEST(Load, TheBundledWorldsAndTheExampleInTheDocsAreFaultless) {
  EXPECT_TRUE(test::world_at(test::source_path("data/worlds/town"))->is_shared());
  EXPECT_TRUE(test::world_at(test::source_path("data/worlds/sluice.json"))->win);
  const std::string page = test::read_file(test::source_path("docs/worlds.md"));
  const std::size_t start = page.find("```json") + 7;
  EXPECT_EQ(test::world_of(page.substr(start, page.find("```", start) - start))->title,
            "The Cellar");
}

}  // namespace
}  // namespace world
