#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <regex>

#include "tests/support/site.h"

namespace mud {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class EditingVerbs : public testing::Test {
 protected:
  [[nodiscard]] std::string farm() const { return site.file("farm/farm.json"); }

  test::Site site;
  const std::string original = farm();
  test::Client& ann = site.enter("ann");
};

TEST_F(EditingVerbs, DigMakesARoomAndBothExitsAndGoesThere) {
  EXPECT_EQ(ann.ask("dig east The Pig Sty; or not"),
            "Saved: new room pig-sty-or-not, east from yard.\nYou step between places.\nThe Pig "
            "Sty; or not\n[ Exits: west ]\n");
  std::string wanted = test::replaced(original, R"("north": "shed"})",
                                      R"("north": "shed", "east": "pig-sty-or-not"})");
  wanted = test::replaced(wanted, R"("south": "yard"})", R"("south": "yard"},
    {"id": "pig-sty-or-not", "name": "The Pig Sty; or not", "west": "yard"})");
  EXPECT_EQ(farm(), test::replaced(wanted, R"("Bare."})", R"("Bare."},
    "pig-sty-or-not": {
      "description": ""
    })"));
  EXPECT_EQ(ann.ask("dig west Again"),
            "The room pig-sty-or-not already has an exit west, to yard.\n");
  EXPECT_THAT(ann.ask("undo"), HasSubstr("Yard\n"));
  EXPECT_EQ(farm(), original);
}

TEST_F(EditingVerbs, DigJoinsARoomThatAlreadyLiesThere) {
  ann.type({"dig east Sty", "dig north Midden"});
  EXPECT_THAT(ann.ask("dig west Anything"),
              AllOf(HasSubstr("Shed already lies there"), HasSubstr("[ Exits: east south ]")));
  EXPECT_THAT(farm(), Not(HasSubstr("Anything")));
}

TEST_F(EditingVerbs, LinkAndUnlinkGoBothWaysUnlessOneWay) {
  ann.ask("link up shed one-way");
  EXPECT_THAT(ann.ask("up"), HasSubstr("[ Exits: south ]"));
  ann.ask("link down Yard");
  ann.ask("edit south status locked");
  EXPECT_THAT(ann.ask("down"), HasSubstr("The door (north) is locked."));
  ann.ask("unlink north");
  EXPECT_THAT(farm(), Not(HasSubstr("exits")));
  ann.ask("unlink up one-way");
  EXPECT_THAT(ann.ask("goto shed"), HasSubstr("[ Exits: down ]"));
}

TEST_F(EditingVerbs, WhatIsTypedStaysText) {
  const std::string text = R"(x", "dark": true, "y": "\u0041 \ // */ ü)";
  ann.ask("describe " + text);
  ann.ask(R"(edit lamp details {"default": "no"})");
  EXPECT_THAT(ann.ask("look"), HasSubstr(text));
  EXPECT_THAT(ann.ask("examine lamp"), HasSubstr(R"({"default": "no"})"));
}

TEST_F(EditingVerbs, EditReachesEveryKeyWithItsHelp) {
  EXPECT_THAT(ann.ask("edit old dog"),
              AllOf(HasSubstr("npc dog (farm/farm.json:21)\nname: old dog\n"),
                    HasSubstr("aggressive, bank, peaceful")));
  EXPECT_THAT(ann.ask("edit dog stats hp"), AllOf(HasSubstr("5\nThe NPC's maximum health."),
                                                  HasSubstr("a number from 1 to 1000000")));
  ann.type({"edit dog stats.damage 1d4", "edit dog peaceful yes", "edit dog keywords cur, mutt",
            "edit dog keywords - cur", R"(edit dog topics "big bone" Mine.)",
            R"(edit dog triggers + {"action": "pat", "effect": {"emote": "wags."}})",
            "edit dog triggers.1.effect.emote growls.", "edit dog greeting Woof.",
            R"(edit dog greeting.conditionals.rain Whine.)", "edit dog greeting Bark.",
            "edit dog stats.hp -", "edit here north.distance 3"});
  EXPECT_THAT(
      farm(),
      HasSubstr(
          R"("dog": {"name": "old dog", "stats": {"damage": "1d4"}, "peaceful": true, "keywords": ["mutt"], )"
          R"("topics": {"big bone": "Mine."}, "triggers": [{"action": "pat", "effect": {"emote": "growls."}}], )"
          R"("greeting": {"default": "Bark.", "conditionals": {"rain": "Whine."}}})"));
  EXPECT_THAT(farm(), HasSubstr(R"("north": {"node": "shed", "distance": 3})"));
  EXPECT_EQ(ann.ask("pat mutt"), "The old dog growls.\n");
}

TEST_F(EditingVerbs, AnEditThatWouldNotLoadChangesNothing) {
  EXPECT_EQ(ann.ask("edit here items + lmap"),
            "Nothing is changed, because the world would not load:\nfarm/farm.json:11: 'lmap' "
            "names no item; did you mean 'lamp'?\n");
  EXPECT_EQ(ann.ask("edit dog agressive true"),
            "It has no key \"agressive\". Did you mean aggressive?\n");
  EXPECT_THAT(ann.ask("edit dog triggers + {oops"), HasSubstr("That is not JSON."));
  EXPECT_THAT(site.enter("root", Role::Admin).ask("edit game mode party"),
              HasSubstr("cannot be changed"));
  EXPECT_EQ(farm(), original);
  EXPECT_EQ(ann.ask("undo"), "There is nothing to undo.\n");
}

TEST_F(EditingVerbs, AFullDiskIsARefusalAndLeavesNothingBehind) {
  const test::Files before = site.files();
  site.server->worker.holding = true;  // The store is on that disk too.
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{100, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const std::string answer = ann.ask("create zone Attic");
  const std::string second = ann.ask("describe Dust.");
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_EQ(second,
            "Nothing is changed, because farm/farm.json cannot be written: File too large.\n");
  EXPECT_THAT(answer, HasSubstr("cannot be written"));
  EXPECT_EQ(site.files(), before);
}

TEST_F(EditingVerbs, DeleteSaysWhatRefersToAThingAndWhoHoldsIt) {
  site.enter("bob", Role::Player).ask("take lamp");
  ann.type({"edit north key lamp"});
  EXPECT_THAT(ann.ask("delete lamp"), AllOf(HasSubstr("used by door yard-door (farm/farm.json:"),
                                            HasSubstr("These heroes have it: Bob.")));
  ann.ask("delete north");
  EXPECT_THAT(ann.ask("delete lamp"), AllOf(HasSubstr("Saved: deletion of item lamp."),
                                            HasSubstr("These heroes have it: Bob.")));
  EXPECT_THAT(farm(), Not(HasSubstr("lamp")));
  ann.ask("undo");
  EXPECT_EQ(site.hero("bob").items.size(), 1U);
}

TEST_F(EditingVerbs, DeleteTakesOneOfSeveralAndARoomWithItsLinks) {
  ann.type({"north", "edit here npcs + dog"});
  EXPECT_THAT(ann.ask("delete dog"),
              HasSubstr("It is still defined, because it is used by room yard"));
  EXPECT_THAT(ann.ask("delete here"), HasSubstr("Yard\n"));
  EXPECT_THAT(farm(), AllOf(Not(HasSubstr("shed")), HasSubstr("Where it begins"),
                            HasSubstr("Rarely used")));
  EXPECT_THAT(ann.ask("delete here"), HasSubstr("is used by game"));
}

TEST_F(EditingVerbs, EachBuilderUndoesTheirOwnEditsEvenAfterARestart) {
  test::Client& bob = site.enter("bob");
  ann.ask("dig east Sty");
  EXPECT_THAT(bob.read(), HasSubstr("[Ann saved: new room sty, east from yard]"));
  bob.ask("dig west Pond");
  site.restart();
  test::Client& back = site.enter("ann");
  EXPECT_THAT(back.ask("undo"), HasSubstr("Saved: undo of new room sty, east from yard."));
  EXPECT_THAT(farm(), AllOf(HasSubstr("Pond"), Not(HasSubstr("sty"))));
  EXPECT_EQ(back.ask("undo"), "There is nothing to undo.\n");
  EXPECT_THAT(back.ask("changes"),
              testing::MatchesRegex(
                  "3. Ann, .* ago: undo of new room sty.*\n2. Bob, .*pond.*\n1. Ann, .*\n"));
  EXPECT_THAT(back.ask("undo 2"), HasSubstr("was made by Bob"));
  back.ask("redo");
  EXPECT_THAT(farm(), HasSubstr("Sty"));
  back.type({"undo", "describe Slush."});
  EXPECT_EQ(back.ask("redo"), "There is nothing to redo.\n");
  EXPECT_THAT(site.enter("root", Role::Admin).ask("undo 2"), HasSubstr("undo of new room pond"));
}

TEST_F(EditingVerbs, NobodyUndoesWhatAnotherHasWrittenSince) {
  ann.type({"rename Court", "describe Ann's."});
  site.enter("bob").ask("describe Bob's.");
  EXPECT_THAT(ann.ask("undo"), HasSubstr("has been changed since"));
  EXPECT_THAT(ann.ask("undo 1"), HasSubstr("Saved"));
  EXPECT_EQ(farm(), test::replaced(original, "Mud.", "Bob's."));
}

TEST_F(EditingVerbs, UndoLeavesWhatAnotherHasAddedToAMapThatItBegan) {
  test::Client& bob = site.enter("bob");
  ann.type({"edit here extras.mud Deep.", "edit dog shop.sells + lamp"});
  bob.type({"edit here extras.sky Grey.", "edit dog shop.sells + lamp"});
  EXPECT_THAT(ann.ask_each({"undo", "undo"}), Not(HasSubstr("cannot")));
  EXPECT_THAT(farm(),
              AllOf(HasSubstr("Grey."), Not(HasSubstr("Deep.")), HasSubstr(R"(["lamp"]})")));
}

TEST_F(EditingVerbs, ABuilderWhoseRoomGoesSeesTheNextAsItNowIs) {
  ann.type({"north", "dig east Barn"});
  EXPECT_THAT(ann.ask("undo"), AllOf(HasSubstr("Shed"), HasSubstr("[ Exits: south ]")));
}

TEST_F(EditingVerbs, ChangingPartOfAnInheritedValueKeepsTheRest) {
  ann.type({"edit dog stats.defence 2", "edit dog keywords cur, mutt", "create npc pup",
            "edit pup like dog", "edit pup stats -"});
  EXPECT_THAT(ann.ask("edit pup stats.hp"), HasSubstr("\n5\n"));
  ann.type({"edit pup stats.hp 1", "edit pup keywords - cur"});
  EXPECT_THAT(farm(),
              AllOf(HasSubstr(R"({"hp": 1, "defence": 2})"), HasSubstr(R"("keywords": ["mutt"])")));
}

TEST_F(EditingVerbs, AStepTakesOneGoalInPlaceOfAnother) {
  ann.type(
      {"create quest Cull", "edit quest cull steps.1.kill dog", R"(edit here description "")"});
  EXPECT_THAT(farm(), AllOf(HasSubstr(R"({"text": "Cull", "kill": "dog"})"),
                            HasSubstr(R"("description": "",)")));
}

TEST_F(EditingVerbs, ACommentStaysWithItsValue) {
  site.save("farm/farm.json", test::replaced(original, R"(["lamp"])", R"(["lamp" /* dented */])"));
  ann.ask("edit here items + lamp");
  EXPECT_THAT(farm(), HasSubstr(R"(["lamp" /* dented */, "lamp"])"));
}

TEST_F(EditingVerbs, DeletingAFilesLastDefinitionCanBeUndone) {
  for (const std::string start : {"", "// Sharp.\n", "\xEF\xBB\xBF"}) {
    site.save("farm/sword.json", start + R"({"items": {"sword": {"name": "sword"}}})");
    const test::Files before = site.files();
    EXPECT_THAT(ann.ask("delete item sword"), HasSubstr("Saved"));
    EXPECT_EQ(site.files().contains("farm/sword.json"), !start.empty());
    ann.ask("undo");
    EXPECT_EQ(site.files(), before);
  }
}

TEST_F(EditingVerbs, TheHistoryCutsALongKeyShort) {
  ann.ask("edit dog topics." + std::string(2000, 'x') + " Woof.");
  EXPECT_THAT(ann.ask("changes"), AllOf(HasSubstr("xxx..."), testing::SizeIs(testing::Lt(300))));
}

TEST_F(EditingVerbs, BuildsOnAFileThatHasJustBeenSavedByHand) {
  const std::string by_hand = test::replaced(original, "Bare.", "Swept.");
  site.home.write("worlds/farm/farm.json", by_hand);
  ann.ask("describe Dust.");
  EXPECT_EQ(farm(), test::replaced(by_hand, "Mud.", "Dust."));
  site.server->wait(std::chrono::seconds(2));
  EXPECT_EQ(ann.read(), "") << "an edit is not announced again as a reload";
  site.save("farm/farm.json", original);
  EXPECT_THAT(ann.ask("look"), HasSubstr("Mud."));
}

TEST_F(EditingVerbs, AnEditIsFinishedAndRememberedIfItsBuilderDrops) {
  site.loader.holding = true;
  ann.ask("describe Dust.");
  ann.drop();
  site.loader.release();
  test::Client& back = site.enter("ann");
  EXPECT_THAT(back.ask("look"), HasSubstr("Dust."));
  back.ask("undo");
  EXPECT_EQ(farm(), original);
}

TEST_F(EditingVerbs, TheLineEditorChangesLines) {
  EXPECT_THAT(ann.ask("describe"), HasSubstr("1: Mud.\n"));
  ann.type({"north; two", "three", "/i 1   zero", "/d 2", "/e 3 last", "/d 9"});
  EXPECT_EQ(ann.ask("/l"), "1:   zero\n2: north; two\n3: last\n");
  EXPECT_EQ(ann.ask("."), "Saved: description of room yard.\n");
  EXPECT_THAT(farm(), HasSubstr(R"("description": ["  zero", "north; two", "last"],)"));
  ann.type({"describe", "/c", "/q"});
  EXPECT_THAT(ann.ask("look"), HasSubstr("last"));
}

TEST_F(EditingVerbs, TheLineEditorKeepsItsTextThroughARefusalADropAndAnothersEdit) {
  ann.type({"edit dog script ...", "function on.pat(e)", R"(  run { emote = "wags." })"});
  EXPECT_THAT(ann.ask("."),
              AllOf(HasSubstr("farm/dog.lua:3:"), HasSubstr("Your text is still here.")));
  ann.drop();
  test::Client& back = site.server->log_in("ann");
  EXPECT_THAT(back.read(), HasSubstr("You have an unsaved text."));
  site.enter("bob").type({"edit dog script ...", "-- Bob's.", "."});
  back.type({"edit", "end"});
  EXPECT_THAT(back.ask("."), HasSubstr("to replace theirs"));
  EXPECT_EQ(site.file("farm/dog.lua"), "-- Bob's.\n");
  back.ask(".");
  EXPECT_EQ(back.ask("pat dog"), "The old dog wags.\n");
}

TEST_F(EditingVerbs, TakeNoWordFromAWorldOrAPlayer) {
  site.save(
      "farm/more.json",
      R"({"game": {"responses": {"dig": "Clay."}, "triggers": {"action": "link", "effect": {"tell": "Clink."}}}})");
  EXPECT_EQ(ann.ask("dig"), "Clay.\n");
  EXPECT_EQ(ann.ask("link"), "Clink.\n");
  EXPECT_THAT(ann.ask("d"), Not(HasSubstr("Usage")));
  EXPECT_THAT(ann.ask("dig down Pit"), HasSubstr("Saved"));
  const std::string before = farm();
  site.enter("bob", Role::Player).type({"dig up Loft", "describe dog", "undo", "delete lamp"});
  EXPECT_EQ(farm(), before);
}

TEST_F(EditingVerbs, AnAdventureThatItsPlayerEditsEarnsNoScore) {
  site.save("trip.json",
            R"({"graph": {"id": "a", "name": "A"}, "rooms": {"a": {"description": ""}}})");
  ann.ask_each({"play trip", "describe Easy."});
  EXPECT_TRUE(
      site.server->core.players.find_connected("ann")->instance->game.progress.builder_acted);
}

TEST(EditingMessages, EveryNoteHasOne) {
  const Catalogue& words = test::library().language("en").words;
  const std::regex note(R"re(Refused\("(\w+)"|"(did\.\w+)")re");
  std::string code;
  for (const char* folder : {"world/edit", "mud/features/building"}) {
    for (const std::string& path : test::source_files(folder, ".cpp")) {
      code += test::read_file(path);
    }
  }
  for (auto at = std::sregex_iterator(code.begin(), code.end(), note); at != std::sregex_iterator();
       ++at) {
    EXPECT_TRUE(words.has("edit"_msg, (*at)[1].matched ? "refused." + at->str(1) : at->str(2)))
        << at->str();
  }
  for (const std::string& form : words.forms(Key{"edit.refused"})) {
    EXPECT_THAT(code, HasSubstr('"' + form + '"'));
  }
}

}  // namespace
}  // namespace mud
