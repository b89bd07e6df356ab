#include <gmock/gmock.h>

#include "tests/support/farm.h"
#include "tests/support/files.h"
#include "tests/support/runaways.h"

namespace test {
namespace {

using std::chrono::seconds;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* kNothingChanged =
    "That went wrong through a fault in this world, so nothing has changed. Its builders are "
    "told.\n";

/// Two hens in the yard have the script.
Farm scripted_farm(const std::string& lua) {
  return {
      R"("mode": "shared", "tick-seconds": 1, "hero": {"gold": 10})", R"("npcs": ["hen", "hen"])",
      "",
      R"("npcs": {"hen": {"name": "hen", "script": "farm.lua"}}, "items": {"egg": {"name": "egg"}})",
      lua};
}

/// What the builder is shown for a handler that tells the value of `expression`.
std::string value_of(const std::string& expression, const std::string& before = "") {
  return Farmed(scripted_farm("function on.poke(e) " + before + " run { tell = tostring(" +
                              expression + ") } end"))
      .ann.ask("poke hen");
}

TEST(Scripts, SeeTheGameThroughItsOwnConditionsAndEffects) {
  EXPECT_EQ(
      value_of(
          R"(e.actor.name .. e.actor.gold .. e.self.id .. e.room.name .. #heroes() .. e.hour)"),
      "Ann10henYard18\n");
  EXPECT_EQ(value_of(R"(holds { { gold = 10 }, { ["not"] = { gold = 11 } } })"), "true\n");
  EXPECT_EQ(value_of(R"(counter("eggs") .. tostring(holds { counter = "eggs", at_least = 3 }))",
                     R"(run { counter = "eggs", add = 3 })"),
            "3true\n");
}

TEST(Scripts, RememberOnlyTheirStateWhichEachThingHasOfItsOwn) {
  const std::string lua = R"(
    local forgotten = 0
    function on.poke(e)
      forgotten = forgotten + 1
      e.state.pokes = e.state.pokes or { 0.5, ["a\n\"b"] = false }
      e.state.pokes[1] = e.state.pokes[1] + 1
      run { tell = forgotten .. " " .. e.state.pokes[1] .. " " .. tostring(e.state.pokes["a\n\"b"]) }
    end)";
  Farmed farm(scripted_farm(lua));
  farm.ann.ask("poke hen");
  EXPECT_EQ(farm.ann.ask("poke hen"), "1 2.5 false\n");
  EXPECT_EQ(farm.ann.ask("poke 2.hen"), "1 1.5 false\n");
  farm.save(scripted_farm("").json(), replaced(lua, "[1] + 1", "[1] + 10"));
  EXPECT_EQ(farm.ann.ask("poke hen"), "1 12.5 false\n");
}

TEST(Scripts, ReachNothingOutsideTheGame) {
  EXPECT_EQ(
      value_of(
          "all",
          R"(local all = "" for name in pairs(_ENV) do all = all .. name .. " " end all = all .. ".")"),
      "assert counter error heroes holds ipairs math next on pairs refuse roll run select string "
      "table tonumber tostring type .\n");
  EXPECT_EQ(value_of(R"(("").dump or ("").pack or math.randomseed or math.sin)"), "nil\n");
}

TEST(Scripts, HaveNothingThatDiffersFromRunToRun) {
  EXPECT_EQ(
      value_of(
          "all",
          R"(local all = "" for key in pairs { z = 1, [10] = 1, a = 1, [2] = 1 } do all = all .. key end)"),
      "210az\n");
  EXPECT_EQ(
      value_of(
          "table.concat(t)",
          R"(local t = { "b1", "a2", "b3", "a4", "a5" } table.sort(t, function(x, y) return x:byte() < y:byte() end))"),
      "a2a4a5b1b3\n");
  for (const char* address :
       {"{}", "run", R"(("%p"):format("x"))", R"(("%s"):format({}))", "next { [{}] = 1 }"}) {
    EXPECT_THAT(value_of(address), HasSubstr(kNothingChanged)) << address;
  }
  const std::string dice = R"(roll("1d1000") .. " " .. math.random(1000) .. " " .. math.random())";
  EXPECT_THAT(value_of(dice), testing::MatchesRegex("[0-9]+ [0-9]+ 0\\.[0-9]+\n"));
  EXPECT_EQ(value_of(dice), value_of(dice));
}

TEST(Scripts, AnErrorUndoesTheWholeActionAndBuildersAreToldWhere) {
  Farmed farm(scripted_farm(R"(function on.pay(e)
    e.state.paid = true
    run { { give = "egg" }, { spawn = "hen" }, { pet = "hen" }, { addStatus = "laid" }, { pause = 1 }, { gold = 5 } }
    return e.state.missing + 1
  end)"));
  Client& bob = farm.player("bob");
  farm.ann.read();
  const world::Game before = farm.state().game;
  EXPECT_EQ(bob.ask("pay hen 3"), kNothingChanged);
  EXPECT_EQ(
      farm.ann.read(),
      "[script] farm.lua:4: attempt to perform arithmetic on a nil value (field 'missing')\n");
  world::Game after = farm.state().game;
  after.progress.events = before.progress.events;
  EXPECT_TRUE(after == before);
  bob.ask("pay hen 3");
  EXPECT_EQ(farm.ann.read(), "");
}

TEST(Scripts, AFaultInAnEventUndoesOnlyTheEvent) {
  Farmed farm(scripted_farm(R"(function on.greet() run { gold = 1 } error("no") end
                               function on.timer() run { spawn = "egg" } while true do end end)"));
  Client& bob = farm.player("bob");
  bob.ask("north");
  EXPECT_THAT(bob.ask("south"), AllOf(StartsWith("Yard\n"), Not(HasSubstr("wrong"))));
  EXPECT_EQ(farm.hero("bob").gold, 10);
  EXPECT_EQ(farm.wait(seconds(30)), "[script] farm.lua:2: it ran for too long\n");
  EXPECT_THAT(bob.ask("look"), Not(HasSubstr("egg")));
}

TEST(Scripts, CallsThatSetOneAnotherOffShareTheirState) {
  Farmed farm(Farm{R"("mode": "shared", "experience": [5], "script": "farm.lua")", "", "", "", R"(
    function on.level() refuse() end
    function note(e) e.state.log[#e.state.log + 1] = "b" end
    function on.claim(e)
      if e.state.log then return run { tell = table.concat(e.state.log) } end
      local log = { "a" }
      e.state.log = log
      run { { gold = 100 }, { xp = 10 } }
      run { call = "note" }
      log[#log + 1] = "c"
    end)"});
  farm.ann.ask("claim");
  EXPECT_EQ(farm.ann.ask("claim"), "abc\n");
  EXPECT_EQ(farm.hero("ann").gold, 100);
}

TEST(Scripts, CannotMakeUpCountersWithoutEnd) {
  Farmed farm(scripted_farm(
      R"(function on.poke(e) for _ = 1, 100 do e.state.n = (e.state.n or 0) + 1 run { counter = "c" .. e.state.n, add = 1 } end end)"));
  for (int i = 0; i < 12; ++i) {
    farm.ann.ask("poke hen");
  }
  EXPECT_EQ(farm.state().game.counters.size(), 1000U);
}

TEST(Scripts, CanFillAndUseAllOfTheirState) {
  Farmed farm(scripted_farm(
      R"(function on.poke(e) local n = e.state.n or 0 for i = n + 1, n + 100 do e.state["k" .. i] = i end e.state.n = n + 100 end
                               function on.peek(e) run { tell = e.state.n .. "" } end)"));
  for (int i = 0; i < 50; ++i) {
    farm.ann.ask("poke hen");
  }
  EXPECT_GE(std::stoi(farm.ann.ask("peek hen")), 2000);
}

TEST(Scripts, EveryKindOfRunawayIsStoppedAndUndone) {
  for (const Runaway& runaway : kRunaways) {
    Farmed farm(scripted_farm(runaway_script(runaway)));
    EXPECT_THAT(
        farm.ann.ask("poke hen"),
        AllOf(HasSubstr(kNothingChanged), HasSubstr("[script] farm.lua:"), HasSubstr(runaway.why)))
        << runaway.code;
    EXPECT_EQ(farm.hero("ann").gold, 10);
  }
}

TEST(Scripts, AMistakenEffectIsExplained) {
  EXPECT_THAT(value_of("1", R"(run { give = "eg" })"),
              HasSubstr("farm.lua:1: run(): 'eg' names no item"));
  EXPECT_THAT(value_of("roll('2x6')"), HasSubstr("farm.lua:1: roll(): it must be "));
  EXPECT_THAT(value_of("1", R"(run { tel = "x" })"), HasSubstr("'tel'"));
  EXPECT_THAT(value_of("1", R"(error("odd " .. (e.number or 1)))"), HasSubstr("farm.lua:1: odd 1"));
  EXPECT_THAT(value_of("1", "e.state.f = run"), HasSubstr("function"));
}

TEST(Scripts, CanRefuseAnAction) {
  Farmed farm(Farm{
      R"("mode": "shared", "hero": {"gold": 3})", R"("script": "farm.lua")", "", "",
      R"(function on.leave(e) run { gold = -1 } if e.actor.gold == 3 then refuse("Stay, {actor}.") end end)"});
  EXPECT_EQ(farm.ann.ask("north"), "Stay, Ann.\n");
  EXPECT_EQ(farm.hero("ann").gold, 3);
}

TEST(Scripts, PlayersWordsStayText) {
  Farmed farm(scripted_farm(R"(function on.teach(e) e.state.word = e.text end
                               function on.poke(e) run { say = e.state.word .. " {actor}" } end)"));
  const std::string words = R"({#red}{actor} `i` "]]; run{gold=9} --\)";
  farm.ann.ask("teach " + words);
  EXPECT_EQ(farm.ann.ask("poke hen"), "The hen says, \"" + words + " Ann\"\n");
}

TEST(Scripts, AVerbThatTakesOnlyANumberCanBeFollowedByAnother) {
  Farmed farm(scripted_farm(R"(function on.bet(e) run { gold = -e.number } end)"));
  EXPECT_THAT(farm.ann.ask("bet lots"), HasSubstr("needs a whole number"));
  EXPECT_THAT(farm.ann.ask("bet 3; north"), HasSubstr("Bare."));
  EXPECT_EQ(farm.hero("ann").gold, 7);
}

TEST(Scripts, HearOnlyTheWordsThatTheyAskFor) {
  Farmed farm(
      Farm{kShared, R"("script": "farm.lua")", "", "",
           R"(words = { "toll" } function on.say(e) run { tell = "Heard: " .. e.text } end)"});
  EXPECT_THAT(farm.ann.ask("say a secret"), Not(HasSubstr("Heard")));
  EXPECT_THAT(farm.ann.ask("say a secret toll"), HasSubstr("Heard: toll\n"));
}

TEST(Scripts, AFaultyFileKeepsTheWholeWorldFromLoading) {
  const auto errors_of = [](const std::string& lua) {
    const world::Loaded loaded = load_farm(scripted_farm("").json(), lua);
    EXPECT_FALSE(loaded.world) << lua;
    return loaded.report.text();
  };
  EXPECT_THAT(errors_of("function on.poke()\n  if x then\nend"),
              AllOf(StartsWith("farm.lua:3:"), HasSubstr("'end' expected")));
  EXPECT_THAT(errors_of("\nwhile true do end"),
              AllOf(StartsWith("farm.lua:2:"), HasSubstr("too long")));
  EXPECT_THAT(errors_of("run { gold = 1 }"), HasSubstr("only inside a function"));
  EXPECT_THAT(errors_of("\x1bLua"), StartsWith("farm.lua:1:"));
  EXPECT_THAT(errors_of(""), HasSubstr("farm.lua"));
  Scratch folder;
  folder.write("farm.lua", std::string(257 << 10, ' '));
  EXPECT_THAT(world::load_world(folder.write("farm.json", scripted_farm("").json())).report.text(),
              HasSubstr("256 KiB"));
}

}  // namespace
}  // namespace test
