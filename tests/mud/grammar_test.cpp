// What the parser makes of a line.

#include <gmock/gmock.h>

#include "mud/commands/verb_table.h"
#include "mud/view/library.h"
#include "tests/support/farm.h"
#include "tests/support/files.h"

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string loose(const std::vector<std::string>& names) {
  std::string items;
  for (const std::string& name : names) {
    items.append(R"({"destination": "inventory", "id": ")")
        .append(name)
        .append(R"(", "name": ")")
        .append(name)
        .append("\"},");
  }
  return items;
}

std::string lying(const std::vector<std::string>& names) {
  return R"("items": [)" + loose(names) + "]";
}

constexpr const char* kNails =
    R"("items": {"nail": {"name": "nail", "destination": "inventory", "value": 2},
  "knife": {"name": "knife", "destination": "inventory", "value": 4}})";

TEST(Lists, AreJoinedByAndOrCommasAndMayHaveExceptions) {
  Farmed farm(Farm{.yard = lying({"lamp", "rope", "sword"})});
  for (const auto& [line, carried] : std::vector<std::pair<std::string, std::string>>{
           {"take all except lamp", "rope, sword"},
           {"take everything but the rope and the sword", "lamp"},
           {"take all apart from the lamp, rope", "sword"},
           {"take lamp and rope", "lamp, rope"},
           {"pick the lamp, the sword, and the rope up.", "lamp, sword, rope"},
           {"get sword,lamp", "sword, lamp"},
           {"take lamp and lamp", "lamp"}}) {
    farm.ann.ask(line);
    EXPECT_EQ(farm.ann.ask("i"), "You carry: " + carried + ".\n") << line;
    farm.ann.type({"drop all", "take lamp, rope, sword", "drop them"});
  }
  EXPECT_EQ(farm.ann.ask("take moon and rope"), "You see no \"moon\" here.\nYou take the rope.\n");
}

TEST(Lists, ASlipInAnExceptionMovesNothing) {
  Farmed farm(Farm{.yard = lying({"lamp", "sword"})});
  farm.ann.ask("take all");
  EXPECT_EQ(farm.ann.ask("drop all but swrod"), "You are not carrying \"swrod\".\n");
  EXPECT_EQ(farm.ann.ask("drop all but sword"), "You drop the lamp.\n");
}

TEST(Lists, TakeCountsAndPlurals) {
  Farmed farm(
      Farm{.yard = R"("items": [{"ref": "nail", "count": 4}, {"ref": "knife", "count": 2}])",
           .more = kNails});
  farm.ann.type({"take 2 nails", "take one of the knives"});
  EXPECT_EQ(farm.ann.ask("i"), "You carry: nail (x2), knife.\n");
  EXPECT_EQ(farm.ann.ask("take three nails"),
            "You asked for \"three nails\", but can find only 2.\n");
  farm.ann.type({"take both nails and a knife", "drop nails"});
  EXPECT_EQ(farm.ann.ask("i"), "You carry: knife (x2).\n");
  EXPECT_EQ(farm.ann.ask("take the second nail"), "You take the nail.\n");
}

TEST(Names, MayHoldAnyWord) {
  const std::vector<std::string> names{
      "ship in a bottle",       "letter from home", "map to nowhere",
      "salt and pepper",        "12 rung ladder",   "cloak with holes",
      "all but forgotten song", "gold leaf",        "now and then book"};
  Farmed farm(Farm{.yard = R"("items": [{"id": "crate", "name": "crate", "contents": [)" +
                           loose(names) + "]}]"});
  Client& bob = farm.player("bob");
  bob.ask("join " + farm.server.code_of("ann"));
  for (const std::string& name : names) {
    const std::string taken = "You take the " + name + " from the crate.\n";
    EXPECT_EQ(farm.ann.ask("take " + name + " from crate"), taken);
    EXPECT_EQ(farm.ann.ask("put " + name + " crate"), "You put the " + name + " in the crate.\n");
    EXPECT_EQ(farm.ann.ask("take " + name), taken);
    EXPECT_EQ(farm.ann.ask("give bob " + name), "You give the " + name + " to Bob.\n");
    EXPECT_EQ(bob.ask("give the " + name + " to ann"), "You give the " + name + " to Ann.\n");
    EXPECT_EQ(farm.ann.ask("put " + name + " into the crate"),
              "You put the " + name + " in the crate.\n");
  }
}

TEST(Names, MayUseTheWordsOfADescriptionButNotOfAnotherThing) {
  Farmed farm(
      Farm{.yard = R"("items": [{"id": "key", "name": "brass key", "destination": "inventory",
    "details": "Small and bent."}])"});
  EXPECT_EQ(farm.ann.ask("take iron key"), "You see no \"iron key\" here.\n");
  EXPECT_EQ(farm.ann.ask("take the small bent key"), "You take the brass key.\n");
}

TEST(Names, ThatAreTheSameAreToldApartOrNotAskedAbout) {
  Farmed farm(Farm{.yard = R"("items": [
    {"id": "eggs", "name": "basket", "destination": "inventory", "details": "It is full of eggs. Brown ones."},
    {"id": "wool", "name": "basket", "destination": "inventory", "details": "It is full of wool."},
    {"id": "a", "name": "pail", "destination": "inventory"}, {"id": "b", "name": "pail", "destination": "inventory"}])"});
  EXPECT_EQ(
      farm.ann.ask("take basket"),
      "Which do you mean: (1) basket [It is full of eggs.] or (2) basket [It is full of wool.]?\n");
  farm.ann.ask("wool");
  EXPECT_EQ(farm.hero("ann").items.at(0).kind, world::ItemId::of("wool"));
  EXPECT_EQ(farm.ann.ask("take pail"), "You take the pail.\n");
}

TEST(Names, AWeaponAloneIsNoTarget) {
  Farmed farm(Farm{.yard = R"("npcs": [{"id": "rat", "name": "rat", "stats": {"hp": 1}}],
    "items": [{"id": "hoe", "name": "hoe", "destination": "hand", "damage": 3}])"});
  EXPECT_THAT(farm.ann.ask("take hoe and attack with hoe"), HasSubstr("The rat dies."));
}

TEST(Languages, HaveTheirOwnWordOrderPronounsAndCompounds) {
  Farmed farm(Farm{.yard = lying({"stallaterne", "rope"})});
  farm.ann.type(
      {"set language de", "ich will die Laterne nehmen", "set language es", "mira rope", "cógela"});
  EXPECT_EQ(farm.hero("ann").items.size(), 2U);
  farm.ann.ask("set language de");
  EXPECT_THAT(farm.ann.ask("sgae lass uns beenden"), HasSubstr("sgae"));
  for (const char* line : {"verlasse gruppe", "gruppe verlassen"}) {
    EXPECT_THAT(farm.ann.ask(line),
                HasSubstr(library().language("de").words.say(mud::Key{"confirm.give_up"}).plain()))
        << line;
    farm.ann.ask("n");
  }
}

TEST(Lists, AllIsRefusedBesideWordsThatAreNotUnderstood) {
  Farmed farm(Farm{.yard = R"("items": [{"ref": "nail", "count": 3}, "knife"])", .more = kNails});
  farm.ann.ask("take all");
  for (const char* line :
       {"drop all, excpet knife", "drop everything and keep the knife", "drop nails, bar one"}) {
    farm.ann.ask(line);
    EXPECT_EQ(farm.hero("ann").items.size(), 4U) << line;
  }
  farm.ann.ask("drop all, not the knife or one nail");
  EXPECT_THAT(farm.ann.ask("i"), HasSubstr("knife"));
  farm.ann.type({"take all", "drop all but one nail"});
  EXPECT_EQ(farm.ann.ask("i"), "You carry: nail.\n");
}

TEST(Names, MayBeParaphrasedButNoGiftGoesAstray) {
  Farmed farm(Farm{.yard = R"("items": [{"id": "bill", "name": "bill", "details": "Pay up."},
    {"id": "key", "name": "key", "destination": "inventory"}],
    "npcs": [{"id": "man", "name": "man", "greeting": "Ah.", "triggers": [{"action": "give", "effect": {"tell": "Mine."}}]}])"});
  for (const char* line :
       {"read the bill nailed to the tree", "take a closer look at the old bill",
        "what does the bill say?", "read the writing on the bill", "see what is on the bill"}) {
    EXPECT_EQ(farm.ann.ask(line), "Pay up.\n") << line;
  }
  EXPECT_EQ(farm.ann.ask("have a word with the little man sitting there"), "Ah.\n");
  EXPECT_EQ(farm.ann.ask("say good morning to the man"), "You say, \"good morning\"\nAh.\n");
  EXPECT_EQ(farm.ann.ask("take the key ring"), "You see no \"key ring\" here.\n");
  EXPECT_EQ(farm.ann.ask("take all from the chest"), "You see no \"chest\" here.\n");
  EXPECT_EQ(farm.ann.ask("take the key off its hook"), "You take the key.\n");
  EXPECT_EQ(farm.ann.ask("give key to bob"), "You see no \"bob\" here.\n");
  EXPECT_THAT(farm.ann.ask("give key, bob"), Not(HasSubstr("Mine.")));
  EXPECT_EQ(farm.ann.ask("frobnicate at the bill"), "You see no way to do that with the bill.\n");
  EXPECT_THAT(farm.ann.ask("exmaine the bill"), HasSubstr("Did you mean 'examine'?"));
}

TEST(Names, WhatAThingsTextSpeaksOfStandsForItButCannotBeTaken) {
  Farmed farm(Farm{.yard = R"("items": [{"id": "pump", "name": "pump", "details": "Water drips.",
    "triggers": [{"action": "drink", "effect": {"tell": "Cold."}}]}])"});
  EXPECT_THAT(farm.ann.ask("have a drink of water"), HasSubstr("Cold."));
  EXPECT_EQ(farm.ann.ask("take the water"),
            "You can't get that away from the pump, as things stand.\n");
}

TEST(Asides, EndAnyCommandButHideNoSecondOne) {
  Farmed farm(Farm{.yard = lying({"lamp", "rope", "sword"})});
  EXPECT_EQ(farm.ann.ask("quietly take the lamp without waking the dog"), "You take the lamp.\n");
  EXPECT_EQ(farm.ann.ask("take all without the sword"), "You take the rope.\n");
  EXPECT_EQ(farm.ann.ask("drop the rope for a while and take the sword"),
            "You drop the rope.\nYou take the sword.\n");
}

TEST(Lists, AllIncludesAContainerOnlyJustAfterItWasNamed) {
  Farmed farm(Farm{.yard = R"("items": [{"id": "crate", "name": "crate", "contents": [)" +
                           loose({"lamp"}) + "]}]"});
  EXPECT_EQ(farm.ann.ask("take all"), "There is nothing to take.\n");
  for (const char* line : {"look in the crate and take everything", "empty the crate",
                           "search the crate and take whatever is inside"}) {
    EXPECT_THAT(farm.ann.ask(line), HasSubstr("You take the lamp from the crate.")) << line;
    farm.ann.ask("put lamp in crate");
  }
  EXPECT_THAT(farm.ann.ask("look in crate, then take all but the lamp"),
              Not(HasSubstr("You take")));
}

TEST(Questions, GoToTheVerbThatAnswersThem) {
  Farmed farm(Farm{.yard = R"("npcs": [{"id": "rat", "name": "rat"}])"});
  for (const auto& [question, command] : std::vector<std::pair<std::string, std::string>>{
           {"what am I carrying?", "inventory"},
           {"what do I have", "inventory"},
           {"what quests do I have?", "quests"},
           {"how badly am I hurt?", "score"},
           {"how much money have I got?", "gold"},
           {"where am I?", "look"},
           {"which way can I go?", "exits"},
           {"is the rat dangerous?", "consider rat"},
           {"could I beat the rat in a fight?", "consider rat"},
           {"what is the rat doing?", "examine rat"}}) {
    EXPECT_EQ(farm.ann.ask(question), farm.ann.ask(command)) << question;
  }
  EXPECT_EQ(farm.ann.ask("do"), "You can't go that way.\n");
}

TEST(Replies, CanBeTypedOutButNeverTheirOpposite) {
  Farmed farm(Farm{
      .yard = R"("npcs": [{"id": "reeve", "name": "reeve", "dialogue": {"start": "a", "nodes": {
    "a": {"text": "Well?", "options": [{"text": "Tell me about the abbey.", "next": "b"},
                                       {"text": "Yes, I will do it.", "effect": {"gold": 1}}]},
    "b": "It is wet."}}}])"});
  farm.ann.ask("talk");
  EXPECT_THAT(farm.ann.ask("tell me about the abbey"), HasSubstr("It is wet."));
  farm.ann.type({"talk", "I will not do it", "what skills do I have?", "look"});
  EXPECT_EQ(farm.hero("ann").gold, 0);
  farm.ann.type({"talk", "yes", "talk", "tell him I will do it"});
  EXPECT_EQ(farm.hero("ann").gold, 2);
  farm.ann.type({"talk", "help", "help take", "okay, look around"});
  EXPECT_EQ(farm.hero("ann").gold, 2);
  farm.ann.ask("I'll do it");
  EXPECT_EQ(farm.hero("ann").gold, 3);
}

TEST(Shops, SellByNameCountOrPlaceInTheList) {
  Farmed farm(Farm{.game = R"("hero": {"gold": 100})",
                   .yard = R"("npcs": [{"id": "joiner", "name": "joiner", "shop": {"sells": [
                     "nail", {"id": "ladder", "name": "12 rung ladder", "value": 5}]}}])",
                   .more = kNails});
  EXPECT_THAT(farm.ann.ask("list"), HasSubstr("  1. nail, 2 gold\n  2. 12 rung ladder, 5 gold\n"));
  for (const char* line :
       {"buy 12 rung ladder", "buy 2", "buy #2", "buy a ladder from the joiner"}) {
    EXPECT_EQ(farm.ann.ask(line), "You buy the 12 rung ladder for 5 gold.\n") << line;
  }
  farm.ann.type({"buy 2 #1", "buy three nails"});
  EXPECT_EQ(farm.ann.ask("i"), "You carry: 12 rung ladder (x4), nail (x5).\nYou have 70 gold.\n");
  EXPECT_EQ(farm.ann.ask("buy 3"), "That is not for sale here. 'list' shows what is.\n");
  EXPECT_EQ(farm.ann.ask("ask joiner about nails"), "The joiner asks 2 gold for the nail.\n");
}

TEST(Gold, IsGivenAsAThingIs) {
  Farmed farm(Farm{.game = R"("mode": "shared", "hero": {"gold": 10})"});
  farm.player("ben");
  for (const char* line : {"give ben 2 gold", "give 2 gold to ben", "pay ben two coins"}) {
    EXPECT_EQ(farm.ann.ask(line), "You give Ben 2 gold.\n") << line;
  }
  EXPECT_THAT(farm.ann.ask("give gold to ben"), StartsWith("How much gold? You have 4."));
  EXPECT_THAT(farm.ann.ask("give 0 gold to ben"), StartsWith("How much gold?"));
  EXPECT_EQ(farm.ann.ask("give 2 gold to me"), "You cannot give anything to yourself.\n");
  EXPECT_THAT(farm.ann.ask("give 2 gold"), StartsWith("Usage: give"));
  EXPECT_EQ(farm.ann.ask("give all my gold to ben"), "You give Ben 4 gold.\n");
}

TEST(WorldVerbs, TakeSynonymsParticlesAndPrepositions) {
  const Farm punt{.yard = R"("items": [{"id": "punt", "name": "punt", "triggers": [
    {"action": ["lift", "turn", "look under"], "effect": [{"tell": "A frog."}, {"counter": "frogs"}]},
    {"action": "knock", "effect": {"tell": "Hollow."}}]},
    {"id": "fountain", "name": "fountain", "triggers": [{"action": "drink", "effect": {"tell": "Cold."}}]}])"};
  Farmed farm(punt);
  for (const char* line :
       {"lift punt", "turn punt over", "turn over the punt", "please lift the punt up, carefully",
        "look under the punt", "raise it", "I want to flip the punt with my hands"}) {
    EXPECT_THAT(farm.ann.ask(line), HasSubstr("A frog.")) << line;
  }
  EXPECT_EQ(farm.ann.ask("knock on the punt"), "Hollow.\n");
  EXPECT_EQ(farm.ann.ask("drink from fountain"), "Cold.\n");
  EXPECT_EQ(farm.ann.ask("look behind fountain"), "You find nothing.\n");
}

TEST(WorldVerbs, SynonymsShareTheirOnce) {
  Farmed farm(Farm{
      .yard =
          R"("triggers": [{"action": ["pray", "kneel"], "once": true, "effect": {"gold": 1}}])"});
  farm.ann.type({"kneel", "pray", "kneel"});
  EXPECT_EQ(farm.hero("ann").gold, 1);
  EXPECT_THAT(
      load_farm(Farm{.yard = R"("triggers": [{"action": [], "effect": {"gold": 1}}])"}.json())
          .report.text(),
      HasSubstr("a trigger has from 1 to 20 actions"));
}

TEST(WorldVerbs, KeepTheirWordsAgainstNewerVerbsSynonymsAndSocials) {
  std::string triggers;
  const std::vector<std::string> words{"smash", "break",   "wait",  "hint", "in",
                                       "out",   "back",    "again", "g",    "scan",
                                       "show",  "whistle", "shout", "junk"};
  for (const std::string& word : words) {
    triggers.append(R"({"action": ")")
        .append(word)
        .append(R"(", "effect": {"tell": "Own )")
        .append(word)
        .append(".\"}},");
  }
  Farmed farm(
      Farm{.yard = R"("items": [{"id": "box", "name": "box", "triggers": [)" + triggers + "]}]",
           .shed = R"("triggers": [)" + triggers + "]"});
  for (const std::string& word : words) {
    EXPECT_EQ(farm.ann.ask(word + " box"), "Own " + word + ".\n");
  }
  farm.ann.ask("north");
  for (const std::string& word : words) {
    EXPECT_EQ(farm.ann.ask(word), "Own " + word + ".\n");
  }
}

TEST(Abbreviations, OfAVerbThatYieldsTakeNothingFromAnotherVerb) {
  mud::VerbTable firm;
  for (const mud::Topic& topic : verbs().topics()) {
    mud::Topic copy = topic;
    copy.verbs.remove_if([](const mud::Verb& verb) { return verb.is(mud::Verb::kYields); });
    firm.add(std::move(copy));
  }
  for (const mud::Topic& topic : firm.topics()) {
    for (const mud::Verb& verb : topic.verbs) {
      for (std::size_t size = 1; size <= verb.name.size(); ++size) {
        const std::string_view prefix = verb.name.substr(0, size);
        if (const auto before = firm.starting(prefix, verb.role); before.size() == 1) {
          const auto now = verbs().starting(prefix, verb.role);
          EXPECT_TRUE(now.size() == 1 && now.front()->name == before.front()->name) << prefix;
        }
      }
    }
  }
  Farmed farm(Farm{});
  EXPECT_EQ(farm.ann.ask("smi"), "You smile.\n");
  EXPECT_THAT(farm.ann.ask("set a on"), StartsWith("Ascii is now on."));
  EXPECT_THAT(farm.ann.ask("exit north"), StartsWith("North: Shed"));
  farm.ann.ask("pass");
  EXPECT_TRUE(farm.ann.prompt_is_secret);
}

TEST(CommonVerbs, HaveAnswersThatClaimNoDeedAndThatAWorldCanReplace) {
  Farmed farm(
      Farm{.game = R"("responses": {"smell": "Pigs.", "xyzzy": "Not here."})",
           .yard = R"("items": [{"id": "pole", "name": "pole"}, {"id": "tree", "name": "tree",
                     "triggers": [{"action": "climb", "effect": {"tell": "Too smooth."}}]}])",
           .shed = R"("triggers": [{"action": "smell", "effect": {"tell": "Creosote."}}])"});
  EXPECT_EQ(farm.ann.ask("listen"), "You hear nothing out of the ordinary.\n");
  EXPECT_EQ(farm.ann.ask("pray for rain"), "If anyone is listening, they give no sign.\n");
  EXPECT_EQ(farm.ann.ask("touch"), "Touch what?\n");
  EXPECT_EQ(farm.ann.ask("climb pole"), "You see no way to climb the pole.\n");
  EXPECT_EQ(farm.ann.ask("climb up the tree"), "Too smooth.\n");
  EXPECT_EQ(farm.ann.ask("push pole"), "Nothing happens.\n");
  EXPECT_EQ(farm.ann.ask("sniff"), "Pigs.\n");
  EXPECT_EQ(farm.ann.ask("xyzzy"), "Not here.\n");
  farm.ann.ask("north");
  EXPECT_EQ(farm.ann.ask("smell"), "Creosote.\n");
}

TEST(Looking, FiresARoomsTriggerAndFindsWhatItsTextNames) {
  Farmed farm(R"({"graph": [{"id": "yard", "name": "Yard"}], "rooms": {"yard": {
    "description": "Mud all over. Two crows sit on the wall! Nothing else does.",
    "triggers": [{"action": "look", "once": true, "effect": {"tell": "A glint."}}]}}})");
  EXPECT_THAT(farm.ann.ask("look"), testing::EndsWith("A glint.\n"));
  EXPECT_THAT(farm.ann.ask("look around"), Not(HasSubstr("glint")));
  EXPECT_THAT(farm.ann.ask("examine the crow"), StartsWith("Two crows sit on the wall!\n"));
  EXPECT_THAT(farm.ann.ask("take crows"), StartsWith("You can do nothing with the crows"));
  EXPECT_EQ(farm.ann.ask("examine on"), "You see no \"on\" here.\n");
}

TEST(Looking, ATrailOfBloodCanBeExaminedAndFollowed) {
  Farmed farm(Farm{});
  farm.server.core.players.find_connected("ann")
      ->instance->game.rooms[world::RoomId::of("yard")]
      .trail = world::Trail{world::Direction::North, 100};
  EXPECT_THAT(farm.ann.ask("examine the blood trail"), StartsWith("A trail of blood leads north."));
  EXPECT_THAT(farm.ann.ask("follow the trail"), StartsWith("Shed\n"));
}

constexpr const char* kMiller =
    R"("items": [{"id": "cog", "name": "broken cog", "destination": "inventory"},
    {"id": "pass", "name": "ticket", "destination": "inventory"}, {"id": "bun", "name": "bun", "destination": "inventory"}],
  "npcs": [{"id": "miller", "name": "miller", "greeting": "Evening.",
    "topics": {"wheel cog": "Stuck.", "key": {"default": "No.", "conditionals": {"shown": "Soon."}}},
    "triggers": [{"action": "show", "target": "pass", "effect": {"addStatus": "shown"}}]}])";

TEST(People, HearTheNewsThatAQuestAwaitsBeforeATopic) {
  Farmed farm(R"({"game": {}, "graph": [{"id": "yard", "name": "Yard"}],
    "rooms": {"yard": {"description": ".", "npcs": [
      {"id": "miller", "name": "miller", "greeting": "Evening.", "topics": {"wheel": "Stuck."}}]}},
    "quests": {"word": {"title": "Word", "summary": ".", "automatic": true,
      "steps": [{"talk": "miller", "text": "Tell him."}], "reward": {"tell": "He is glad."}}}})");
  EXPECT_THAT(farm.ann.ask("tell the miller that the wheel turns"), HasSubstr("He is glad."));
  EXPECT_EQ(farm.ann.ask("tell the miller that the wheel turns"), "Stuck.\n");
}

TEST(Verbs, YieldToALongerOneThatTheyBegin) {
  Farmed farm(Farm{.yard = lying({"straw"})});
  EXPECT_EQ(farm.ann.ask("set fire to the straw"), farm.ann.ask("light the straw"));
  EXPECT_THAT(farm.ann.ask("set brief on"), StartsWith("Brief is now on"));
}

TEST(Verbs, OfAWorldAreALastResortOnlyWhereATriggerAnswers) {
  Farmed farm(Farm{.yard = R"("items": [{"id": "tree", "name": "tree", "scenery": true},
    {"id": "punt", "name": "punt", "scenery": true,
     "triggers": [{"action": "board", "effect": {"tell": "Afloat."}}]}])"});
  EXPECT_THAT(farm.ann.ask("take the punt to the abbey"), HasSubstr("Afloat."));
  EXPECT_EQ(farm.ann.ask("take the tree to the abbey"), "You can't carry the tree.\n");
}

constexpr const char* kPorter = R"({"game": {}, "graph": [{"id": "yard", "name": "Yard"}],
  "rooms": {"yard": {"description": ".", "npcs": [{"id": "porter", "name": "porter", "dialogue": "gate"}]}},
  "dialogues": {"gate": {"start": "hello", "nodes": {
    "hello": {"text": "Name?", "options": [
      {"text": "What now?", "if": "known", "next": "known"},
      {"text": "What now?", "if": {"not": "known"}, "next": "new"},
      {"text": "I have come to pay the rent.", "next": "rent", "effect": {"addStatus": "known"}},
      {"text": "I'll come back."}]},
    "known": {"text": "Go in."}, "new": {"text": "Wait."}, "rent": {"text": "Late."}}}}})";

TEST(Replies, ThatAreWordedAlikeGoByTheirConditions) {
  Farmed farm(kPorter);
  farm.ann.ask("talk");
  EXPECT_THAT(farm.ann.ask("1"), HasSubstr("Wait."));
  farm.ann.type({"talk", "2", "talk"});
  EXPECT_THAT(farm.ann.ask("1"), HasSubstr("Go in."));
}

TEST(Replies, TheLikestOfSeveralIsGiven) {
  Farmed farm(kPorter);
  farm.ann.ask("talk");
  EXPECT_THAT(farm.ann.ask("tell him I've come to pay the rent"), HasSubstr("Late."));
}

TEST(Passwords, CanBeGivenWithoutSay) {
  Farmed farm(Farm{.yard = R"("items": [{"id": "face", "name": "face", "scenery": true}],
    "triggers": [{"action": "say", "words": "interest", "effect": {"tell": "Right."}}])"});
  for (const char* line : {"I think the answer is interest", "you are interest",
                           "answer \"interest\"", "tell the face that it is interest"}) {
    EXPECT_EQ(farm.ann.ask(line), "Right.\n") << line;
  }
}

TEST(People, AnswerOnTheirTopics) {
  Farmed farm(Farm{.yard = kMiller});
  EXPECT_EQ(farm.ann.ask("talk"), "Evening.\n");
  for (const char* line :
       {"ask miller about the big wheel", "ask about wheels", "talk to the miller about his wheel",
        "ask the miller why the wheel has stopped", "tell miller about the wheel",
        "what ails the wheel, miller?"}) {
    EXPECT_EQ(farm.ann.ask(line), "Stuck.\n") << line;
  }
  EXPECT_EQ(farm.ann.ask("ask miller for the key"), "No.\n");
  EXPECT_EQ(farm.ann.ask("miller, give me the key"), "No.\n");
  EXPECT_EQ(farm.ann.ask("ask him about cheese"), "The miller has nothing to say about that.\n");
  EXPECT_EQ(farm.ann.ask("miller, hello"), "Evening.\n");
}

TEST(People, CanBeShownAThingWhichIsKept) {
  Farmed farm(Farm{.game = kShared, .yard = kMiller});
  Client& bob = farm.player("bob");
  farm.ann.ask("take all");
  EXPECT_EQ(farm.ann.ask("show cog to miller"), "Stuck.\n");
  EXPECT_EQ(farm.ann.ask("show the bun"), "The miller takes no interest in the bun.\n");
  EXPECT_EQ(farm.ann.ask("show miller my ticket"), "You show the ticket to the miller.\n");
  EXPECT_EQ(farm.ann.ask("ask miller about key"), "Soon.\n");
  bob.read();
  farm.ann.ask("show bob the bun");
  EXPECT_THAT(bob.read(), StartsWith("Ann shows you the bun.\n"));
  bob.ask("ignore ann");
  EXPECT_EQ(farm.ann.ask("show bob the bun"), "Bob would rather be left alone.\n");
  EXPECT_EQ(farm.hero("ann").items.size(), 3U);
}

TEST(People, ATellGoesToAPlayerBeforeACreatureOfTheName) {
  Farmed farm(Farm{.game = kShared, .yard = kMiller});
  Client& namesake = farm.player("miller");
  farm.ann.ask("tell miller about the wheel");
  EXPECT_THAT(namesake.read(), HasSubstr("Ann tells you, \"about the wheel\""));
  Client& mil = farm.player("mil");
  farm.ann.ask("tell mil the code is 4417");
  EXPECT_THAT(mil.read(), HasSubstr("4417"));
  EXPECT_THAT(farm.ann.ask("tell mi the code"), StartsWith("Nobody called"));
}

TEST(Help, TakesTheFirstOfSeveralWordsThatHasAPage) {
  Farmed farm(Farm{});
  for (const auto& [words, page] :
       std::vector<std::pair<std::string, std::string>>{{"party mode", "party"},
                                                        {"talk to", "talk"},
                                                        {"look in", "look"},
                                                        {"on the map", "map"},
                                                        {"smell", "senses"}}) {
    EXPECT_EQ(farm.ann.ask("help " + words), farm.ann.ask("help " + page)) << words;
  }
  for (const std::string page : {"newbie", "xp", "death", "senses"}) {
    EXPECT_THAT(farm.ann.ask("help " + page), Not(HasSubstr("no help"))) << page;
  }
}

TEST(Grammar, AFaultyPatternIsNamed) {
  const auto fault_of = [](const std::string& pattern) -> std::string {
    Scratch data;
    data.write("lang/en/all.json",
               R"({"parser": {"patterns": {"take": {"take": [")" + pattern + "\"]}}}}");
    try {
      static_cast<void>(mud::load_library({.data = data.path()}));
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return {};
  };
  EXPECT_EQ(fault_of("[up] THING"), "");
  EXPECT_THAT(fault_of("THNG"),
              AllOf(HasSubstr("parser.patterns.take"), HasSubstr("no slot THNG")));
  EXPECT_THAT(fault_of("<frm> THING"), HasSubstr("no list grammar.frm"));
}

}  // namespace
}  // namespace test
